import { effectOf } from "../../core/effects";
import { type Formula, rollFormula } from "../../core/formula";
import type { Condition, Outcome } from "../../core/ruleset";
import { type Die, type Modifier, type Side, type Step, totalOf, withoutZeros } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { ammunitionName } from "./ammunition";
import { protectionAgainst, wornProtection } from "./armour";
import { afterResistance, afterThreshold, damageThrough, formulaText } from "./damage";
import { DAMAGE, wounded } from "./hit-points";
import type { Ammunition, DamageType, Fallout, Fighter, Options } from "./schemas";
import { t } from "./strings";
import { armourOf } from "./wear";

/** Damage as it arrives, before armour. */
export interface Blow {
  damage: number;
  type: DamageType;
  ammunition: Ammunition;
  /** Whose armour and hit points the steps give away. */
  on: Side;
}

export interface DamageSource {
  source: "ammunition" | "weapon" | "melee" | "typed";
  formula: Formula;
}

export function conditionOf({ hitPoints, knockedOut }: Fighter): Condition {
  if (hitPoints === 0) return "dead";
  return knockedOut > 0 ? "unconscious" : "active";
}

/** The sources are rolled in order and added up. */
export async function rollDamage(
  table: Table,
  sources: readonly DamageSource[],
  type: DamageType,
): Promise<{ damage: number; step: Step }> {
  const dice: Die[] = [];
  const modifiers: Modifier[] = [];
  for (const { source, formula } of sources) {
    const rolled = await rollFormula(table, formula, "damage", "actor");
    dice.push(...rolled.dice);
    const label = t(`source.${source}`, { formula: formulaText(formula) });
    modifiers.push({ label, value: rolled.total, base: modifiers.length === 0 });
  }
  const damage = Math.max(0, totalOf(modifiers));
  const text = t("step.damage", { damage, type: t(`damageOfType.${type}`) });
  return { damage, step: { text, dice, modifiers, featured: true } };
}

/** What gets through the armour, and how. */
export function absorb(blow: Blow, fighter: Fighter, options: Options): { damage: number; steps: Step[] } {
  const { rounding } = options;
  const worn = wornProtection(armourOf(fighter, options), blow.type);
  const protection = protectionAgainst(worn, blow.ammunition);
  const { threshold, resistance } = protection;
  const left = afterThreshold(blow.damage, protection);
  const exact = afterResistance(left, protection);
  const damage = damageThrough(blow.damage, protection, rounding);
  const modifiers = withoutZeros([
    { label: t("modifier.worn", { name: say("field.armour") }), value: worn.resistance, base: true },
    { label: t("modifier.ammunition", { name: ammunitionName(blow.ammunition) }), value: blow.ammunition.resistance },
  ]);

  const steps: Step[] = [];
  if (threshold > 0) steps.push({ text: t("step.threshold", { threshold, from: blow.damage, to: left }) });
  if (left > 0 && (resistance > 0 || worn.resistance > 0)) {
    const text = t("step.resistance", { resistance, from: left, to: exact });
    steps.push(resistance === worn.resistance ? { text } : { text, modifiers });
  }
  if (exact !== damage) steps.push({ text: t(`step.rounded.${rounding}`, { exact, damage }) });
  if (steps.length === 0 && damage > 0)
    steps.push({ text: t("step.unprotected", { type: t(`damageOfType.${blow.type}`) }) });
  return { damage, steps: steps.map((step) => ({ ...step, secret: blow.on })) };
}

export function hitPointsStep(before: Fighter, after: Fighter, secret: Side): Step {
  return { text: t("outcome.hitPoints", { from: before.hitPoints, to: after.hitPoints }), secret };
}

export function loseHitPoints(
  before: Fighter,
  damage: number,
  on: Side,
): Pick<Outcome<Fallout>, "fighter" | "summary" | "effects"> {
  const fighter = wounded(before, damage);
  if (damage === 0) return { fighter, summary: [{ text: t("outcome.noDamage") }] };
  // Beside the damage rolled, the damage taken would give away the armour.
  const taken = { text: t("outcome.damage", { count: damage }), secret: on, publicText: t("outcome.wounded") };
  return {
    fighter,
    summary: [taken, hitPointsStep(before, fighter, on)],
    effects: [effectOf(DAMAGE, { points: damage })],
  };
}
