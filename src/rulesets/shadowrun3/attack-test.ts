// The attacker's own test, whether it shoots, strikes or throws.
import { skillLevel } from "../../core/common";
import { nameKey } from "../../core/notation";
import type { Objection } from "../../core/refusal";
import type { Attack } from "../../core/ruleset";
import { type Modifier, type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { ratingOf } from "./faults";
import { affordableRerolls, type NextReroll, payRerolls } from "./karma";
import { nextReroll, rerollFailures, rerollSteps, type Throws } from "./karma-test";
import { poolLeft, spendPool } from "./pool";
import type { Fighter, Shadowrun, Weapon } from "./schemas";
import { t } from "./strings";
import { rollOpenEnded, successesOf, targetNumberOf, testStep } from "./success-test";
import { UNARMED_SKILLS } from "./tables";

/** 0 for the untrained. Unarmed Combat goes by its English or its French name. */
export function skillWith(fighter: Fighter, { skill }: Weapon): number {
  const level = skillLevel(fighter, skill);
  if (level !== undefined || !UNARMED_SKILLS.some((name) => nameKey(name) === nameKey(skill ?? ""))) return level ?? 0;
  return Math.max(...UNARMED_SKILLS.map((name) => skillLevel(fighter, name) ?? 0));
}

export function skillOf({ attacker, weapon }: Attack<Shadowrun>): number {
  return skillWith(attacker, weapon);
}

export function mostPool(attack: Attack<Shadowrun>): number {
  return Math.min(skillOf(attack), poolLeft(attack.attacker));
}

export function poolObjections(attack: Attack<Shadowrun>): Objection[] {
  const { pool } = attack.action;
  if (pool === 0 || pool <= mostPool(attack)) return [];
  const values = { pool, skill: skillOf(attack), left: poolLeft(attack.attacker) };
  return [{ code: "poolExceeded", reason: t("refusal.pool", values) }];
}

/** The skill and pool dice, or one attribute alone for the untrained. */
export function skillDice(
  fighter: Fighter,
  weapon: Weapon,
  pool: number,
  linked: "quickness" | "strength",
): Modifier[] {
  const skill = skillWith(fighter, weapon);
  if (skill === 0) return [{ label: t(`field.${linked}`), value: ratingOf(fighter, linked), base: true }];
  const name = weapon.skill === UNARMED_SKILLS[0] ? t("skill.unarmedCombat") : (weapon.skill ?? "");
  const modifiers: Modifier[] = [{ label: t("modifier.skill", { skill: name }), value: skill, base: true }];
  if (pool > 0) modifiers.push({ label: t("field.pool"), value: pool });
  return modifiers;
}

export function attackDice({ attacker, weapon, action }: Attack<Shadowrun>): Modifier[] {
  return skillDice(attacker, weapon, action.pool, action.mode === "melee" ? "strength" : "quickness");
}

export function diceStep(attack: Attack<Shadowrun>): Step {
  const modifiers = attackDice(attack);
  return { text: t("step.dice", { count: totalOf(modifiers) }), modifiers, secret: "actor" };
}

export function targetNumberStep(modifiers: Modifier[]): Step {
  return { text: t("step.targetNumber", { targetNumber: targetNumberOf(modifiers) }), modifiers, featured: true };
}

/** The attacker once it has made its test, Karma aside. */
export function afterAttack({ attacker, weapon, action }: Attack<Shadowrun>, rounds: number, target?: string): Fighter {
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target };
  return { ...spendPool(attacker, action.pool), offBalance: false, turn: [...attacker.turn, entry] };
}

/** Karma throws again the dice that fail `targetNumber`. */
export async function rollAttack(
  attack: Attack<Shadowrun>,
  targetNumber: number,
  table: Table,
  roll = "attack",
): Promise<Throws> {
  const first = await rollOpenEnded(table, roll, totalOf(attackDice(attack)), "actor");
  const rerolls = affordableRerolls(attack.attacker, attack.action.rerolls);
  return rerollFailures(table, first, { roll, by: "actor", targetNumber, rerolls });
}

export function paidFor(attacker: Fighter, { rerolls = 0 }: Throws): Fighter {
  return payRerolls(attacker, rerolls);
}

export function nextAttackReroll(throws: Throws, targetNumber: number): NextReroll[] {
  return nextReroll(throws, targetNumber, t("test.attack"), (rerolls) => ({ rerolls }));
}

/** The dice give away a skill or an attribute, and the target number wounds and breakdowns. */
export function attackSteps(throws: Throws, modifiers: Modifier[]): Step[] {
  const { dice, first } = throws;
  const publicText = t("step.attackSuccesses", { count: successesOf(dice, targetNumberOf(modifiers)) });
  return [
    ...rerollSteps(throws, modifiers, "actor"),
    { ...testStep(t("test.attack"), dice, modifiers, first), featured: true, secret: "actor", publicText },
  ];
}
