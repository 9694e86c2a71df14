import { rollFormula } from "../../core/formula";
import { reread } from "../../core/notation";
import type { Attack } from "../../core/ruleset";
import { type Die, type Modifier, type Side, type Step, totalOf, withoutZeros } from "../../core/steps";
import { inTheOpen, type Table } from "../../core/table";
import type { Text } from "../../core/text";
import { characteristicModifier } from "./characteristics";
import { parseDamageCode } from "./damage-code";
import { isRanged } from "./modes";
import type { Traveller } from "./schemas";
import { t } from "./strings";

const DESTRUCTIVE_FACTOR = 10;
export const TELLING_EFFECT = 6;

/** One hit on its way to a fighter, from an attack or entered by hand. */
export interface Blow {
  code: string | number;
  effect: number;
  /** What is added besides the Effect. */
  bonuses: Modifier[];
  protection: number;
  on: Side;
  /** The attacker's STR counts, so the dice are its secret. */
  isMelee?: boolean;
  /** The Effect is the target's secret, and so is the total. */
  isDodging?: boolean;
}

/** In melee the attacker's STR DM, even if negative; in a burst the weapon's Auto score. */
export function damageBonuses(attack: Attack<Traveller>): Modifier[] {
  if (!isRanged(attack)) return withoutZeros([characteristicModifier(attack.attacker, "str", "actor")]);
  const { auto } = attack.weapon;
  return attack.action.mode === "burst" && auto > 0 ? [{ label: t("choice.mode.burst"), value: auto }] : [];
}

/** `total` is the dice, the Effect and every bonus. */
export function damageDealt(total: number, destructive: boolean): number {
  return Math.max(0, total) * (destructive ? DESTRUCTIVE_FACTOR : 1);
}

/** An Effect of 6 or more does at least 1 point. */
export function damageTaken(dealt: number, protection: number, effect: number): number {
  return Math.max(dealt - protection, effect >= TELLING_EFFECT ? 1 : 0);
}

/** Nobody sees both the dice and a total that holds a figure which they may not know. */
function rolledSteps(
  { isMelee, isDodging, on }: Blow,
  text: Text,
  dice: Die[],
  roll: Modifier,
  added: Modifier[],
): Step[] {
  const secret = isMelee ? "actor" : undefined;
  const modifiers = [{ ...roll, secret } as const, ...added];
  if (!isDodging) return [{ text, dice, modifiers, featured: true, ...(secret && { secret, publicText: text }) }];
  return [
    { text: roll.label, dice, featured: true, secret },
    { text, modifiers, featured: true, secret: on },
  ];
}

/** Rolls a blow's damage, and gives the points that get through. */
export async function rollDamage(blow: Blow, table: Table): Promise<{ points: number; steps: Step[] }> {
  const { effect, protection } = blow;
  const { formula, destructive } = reread(parseDamageCode, blow.code);
  const { total: rolled, dice } = await rollFormula(
    blow.isMelee ? table : inTheOpen(table),
    formula,
    "damage",
    "actor",
  );
  const roll = { label: t("modifier.code", { code: String(blow.code) }), value: rolled, base: true };
  const added = withoutZeros([{ label: t("field.effect"), value: effect }, ...blow.bonuses]);
  const total = rolled + totalOf(added);
  const dealt = damageDealt(total, destructive);
  const points = damageTaken(dealt, protection, effect);
  const text = destructive ? t("step.destructive", { dealt, total }) : t("step.damage", { dealt });
  const steps: Step[] = [
    ...rolledSteps(blow, text, dice, roll, added),
    { text: t("step.through", { dealt, protection, left: Math.max(0, dealt - protection) }), secret: blow.on },
  ];
  if (points > 0 && dealt <= protection) steps.push({ text: t("step.atLeastOne"), secret: blow.on });
  return { points, steps };
}
