import { effectOf } from "../../core/effects";
import type { Attack, Outcome } from "../../core/ruleset";
import { type Modifier, type Side, type Step, totalOf, withoutZeros } from "../../core/steps";
import { say, type Text } from "../../core/text";
import { bestArmour, protectionOf } from "./armour";
import { woundEffect } from "./effects";
import { MODE_EFFECTS } from "./modes";
import { damageParts, partsBehind } from "./ratings";
import type { Fighter, Fudge } from "./schemas";
import { t } from "./strings";
import { boxFor, levelOf, spanOf, wounded } from "./wounds";

/** Everything that the attacker adds to the margin. A mode's skill bonus is not here: it is already in the margin. */
export function offenceModifiers({ attacker, weapon, action }: Attack<Fudge>): Modifier[] {
  const parts = partsBehind(weapon.damage, damageParts(weapon));
  return withoutZeros([
    ...(parts.length > 0 ? parts : [{ label: say("field.weapon"), value: weapon.damage, base: true }]),
    { label: t(`choice.mode.${action.mode}`), value: MODE_EFFECTS[action.mode].damage },
    { label: t("field.strength"), value: action.mode === "melee" ? attacker.strength : 0, secret: "actor" },
  ]);
}

/** They add up to a hit's damage before armour. */
export function dealtModifiers(attack: Attack<Fudge>, margin: number): Modifier[] {
  return [...offenceModifiers(attack), { label: t("modifier.margin"), value: margin }];
}

export function protectionModifiers(fighter: Fighter, armourCounts: boolean): Modifier[] {
  const name = bestArmour(fighter)?.name;
  return withoutZeros([
    {
      label: name ? t("modifier.armour", { name }) : say("field.armour"),
      value: armourCounts ? -protectionOf(fighter) : 0,
    },
    { label: t("field.damageCapacity"), value: -fighter.damageCapacity },
  ]);
}

export function damageTaken(dealt: number, protection: readonly Modifier[]): number {
  return Math.max(0, dealt + totalOf(protection));
}

/** What the wound is called, and how the damage came to fill that box. */
function woundAccount(fighter: Fighter, damage: number): { verdict: Text; reasons: Text[] } {
  const level = levelOf(damage);
  if (!level) return { verdict: t("outcome.noWound"), reasons: [] };
  const wound = t(`field.${level}`);
  const reasons = [t("step.level", { span: spanOf(level), wound })];
  const box = boxFor(fighter, level);
  if (!box) return { verdict: t("outcome.fatal"), reasons: [...reasons, t("step.noBox", { wound })] };
  const verdict = t(`field.${box}`);
  if (box !== level) reasons.push(t("step.passedUp", { wound, box: verdict }));
  const from = fighter.wounds[box];
  reasons.push(t("step.boxes", { box: verdict, from, to: from + 1, boxes: fighter.woundBoxes[box] }));
  return { verdict, reasons };
}

/** `damage` is past armour. `on` is the wounded fighter's side, whose secret its boxes are. */
export function takeWound(fighter: Fighter, damage: number, on: Side): Outcome<Fudge> {
  const { verdict, reasons } = woundAccount(fighter, damage);
  const level = levelOf(damage);
  return {
    fighter: wounded(fighter, damage),
    summary: [{ text: verdict }, { text: t("outcome.damage", { count: damage }), secret: on }],
    steps: reasons.map((text) => ({ text, secret: on })),
    effects: level ? [effectOf(woundEffect, { level })] : [],
  };
}

export interface Blow {
  dealt: number;
  armourCounts: boolean;
  on: Side;
}

export function sufferBlow(fighter: Fighter, { dealt, armourCounts, on }: Blow): Outcome<Fudge> & { damage: number } {
  const protection = protectionModifiers(fighter, armourCounts);
  const damage = damageTaken(dealt, protection);
  const modifiers = [{ label: t("modifier.dealt"), value: dealt, base: true }, ...protection];
  const taken: Step = { text: t("step.taken", { damage }), modifiers, secret: on };
  const outcome = takeWound(fighter, damage, on);
  return { ...outcome, damage, steps: [taken, ...outcome.steps] };
}
