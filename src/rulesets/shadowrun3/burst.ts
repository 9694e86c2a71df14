import { ammunitionObjections, roundsLeft, usedWeapon } from "../../core/common";
import { clamp } from "../../core/data";
import type { Objection } from "../../core/refusal";
import type { Attack } from "../../core/ruleset";
import { type Modifier, withoutZeros } from "../../core/steps";
import type { Fighter, Shadowrun, Weapon } from "./schemas";
import { t } from "./strings";
import { HEAVY_CATEGORIES, isFireMode } from "./tables";

const SIMPLE_ACTIONS = 2;

export interface Burst {
  /** The rounds that go at the target. One round is a plain shot. */
  rounds: number;
  /** The rounds spent walking the fire onto it. */
  wasted: number;
}

export function burstLimits({ highVelocity }: Weapon): { least: number; mostInPhase: number } {
  return highVelocity ? { least: 6, mostInPhase: 18 } : { least: 3, mostInPhase: 10 };
}

export function isHeavy({ heavy, category }: Weapon): boolean {
  return heavy || (category !== undefined && HEAVY_CATEGORIES.includes(category));
}

/** Blows and throws cause no recoil, and count as no target shot at. */
export function shotsThisPhase({ turn }: Fighter): Fighter["turn"] {
  return turn.filter(({ mode }) => isFireMode(mode));
}

export function roundsThisPhase({ turn }: Fighter): number {
  return turn.reduce((total, { mode, rounds }) => total + (isFireMode(mode) ? rounds : 0), 0);
}

function burstAskedFor({ weapon, action }: Attack<Shadowrun>): Burst {
  if (action.mode === "FA") return { rounds: action.rounds ?? burstLimits(weapon).least, wasted: action.wasted };
  return { rounds: action.mode === "BF" ? burstLimits(weapon).least : 1, wasted: 0 };
}

/** Wasted rounds go first, and a magazine that runs short fires what it has. */
export function burstOf(attack: Attack<Shadowrun>): Burst {
  const { rounds, wasted } = burstAskedFor(attack);
  return { rounds: clamp(roundsLeft(attack.weapon) - wasted, 0, rounds), wasted };
}

/** What a burst adds to Power and to its own recoil. */
export function burstRounds(rounds: number): number {
  return rounds > 1 ? rounds : 0;
}

export function fullThrees(rounds: number): number {
  return Math.floor(rounds / 3);
}

export function addRecoil(modifiers: Modifier[], attack: Attack<Shadowrun>): void {
  const { attacker, weapon, action } = attack;
  const { rounds, wasted } = burstOf(attack);
  const recoil = roundsThisPhase(attacker) + wasted + burstRounds(rounds);
  if (recoil === 0) return;
  const compensated = Math.min(recoil, weapon.recoilCompensation);
  const doubles = isHeavy(weapon) || (weapon.category === "shotgun" && action.mode === "BF");
  modifiers.push(
    ...withoutZeros([
      { label: t("modifier.recoil"), value: recoil },
      { label: t("field.recoilCompensation"), value: -compensated },
      { label: t("modifier.recoilDoubled"), value: doubles ? recoil - compensated : 0 },
    ]),
  );
}

export function actionObjections({ attacker, weapon, action }: Attack<Shadowrun>): Objection[] {
  const { turn } = attacker;
  if (turn.length === 0) return [];
  if (turn.some(({ mode }) => [mode, action.mode].includes("melee"))) {
    return [{ code: "tooManyActions", reason: t("refusal.meleeAlone") }];
  }
  const isComplex = action.mode === "FA";
  const mixesActions = turn.some(({ mode }) => (mode === "FA") !== isComplex);
  if (mixesActions || (!isComplex && turn.length >= SIMPLE_ACTIONS)) {
    const throws = [...turn, action].some(({ mode }) => mode === "throw");
    return [{ code: "tooManyActions", reason: t(throws ? "refusal.noActionToThrow" : "refusal.phaseFull") }];
  }
  if (action.mode === "throw") return [];
  const firesAgain = shotsThisPhase(attacker).some(
    (entry) => usedWeapon(entry, weapon) && [entry.mode, action.mode].includes("SS"),
  );
  return firesAgain ? [{ code: "tooManyActions", reason: t("refusal.singleShot") }] : [];
}

function fullAutoObjections(attack: Attack<Shadowrun>): Objection[] {
  const { least, mostInPhase } = burstLimits(attack.weapon);
  const { rounds, wasted } = burstAskedFor(attack);
  const total = roundsThisPhase(attack.attacker) + wasted + rounds;
  if (rounds < least) return [{ code: "illegalBurst", reason: t("refusal.burstTooShort", { least }) }];
  return total > mostInPhase
    ? [{ code: "illegalBurst", reason: t("refusal.burstTooLong", { total, mostInPhase }) }]
    : [];
}

export function burstObjections(attack: Attack<Shadowrun>): Objection[] {
  const objections = ammunitionObjections(attack.weapon, burstAskedFor(attack).wasted + 1);
  objections.push(...actionObjections(attack));
  if (attack.action.mode === "FA") objections.push(...fullAutoObjections(attack));
  return objections;
}
