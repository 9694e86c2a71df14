// A throw: one d100 at a point, then a roll of damage for each of those near where it lands.
import { DIRECTIONS, metresFromLanding, rollDirection, type Scatter, scatterStep } from "../../core/area";
import { range, sum } from "../../core/data";
import type { Attack, Impact, Target } from "../../core/ruleset";
import { diceOf, type Modifier, type Step, totalOf } from "../../core/steps";
import { rollOne, type Table } from "../../core/table";
import { ATTACK_DIE, chanceToHit } from "./chance";
import { takeHits } from "./hits";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { chanceModifiers } from "./to-hit";

const POINTS_PER_METRE = 10;

/** No armour class lowers it. */
export function throwChance(attack: Attack<Fallout>): { needed: number; modifiers: Modifier[] } {
  const modifiers = chanceModifiers(attack, attack.aims[0]);
  return { needed: chanceToHit(totalOf(modifiers), 0, "subtract"), modifiers };
}

function metresOff(roll: number, needed: number): number {
  return Math.max(0, Math.ceil((roll - needed) / POINTS_PER_METRE));
}

/** For each face of the d100. */
export function scatters(attack: Attack<Fallout>): number[] {
  const { needed } = throwChance(attack);
  return range(1, ATTACK_DIE).map((roll) => metresOff(roll, needed));
}

export async function rollThrow(attack: Attack<Fallout>, table: Table): Promise<{ scatter: Scatter; steps: Step[] }> {
  const { needed, modifiers } = throwChance(attack);
  const roll = await rollOne(table, { name: "attack", sides: ATTACK_DIE, by: "actor" });
  const scatter = await rollDirection(table, metresOff(roll, needed));
  const step: Step = {
    text: t("blast.roll", { roll, needed }),
    dice: diceOf([roll], ATTACK_DIE),
    modifiers,
    featured: true,
    secret: "actor",
    publicText: t("step.rolled", { roll }),
  };
  return { scatter, steps: [step, scatterStep(scatter)] };
}

export function chanceOfBlast(attack: Attack<Fallout>, target: Target<Fallout>): number {
  const caught = scatters(attack).map(
    (metres) =>
      DIRECTIONS.filter((direction) => metresFromLanding({ metres, direction }, target) <= attack.weapon.blast).length,
  );
  return sum(caught) / (ATTACK_DIE * DIRECTIONS.length);
}

export async function blastImpact(
  attack: Attack<Fallout>,
  target: Target<Fallout>,
  scatter: Scatter,
  table: Table,
): Promise<Impact<Fallout>> {
  const { fighter } = target;
  const metres = metresFromLanding(scatter, target);
  const place: Step = { text: t("blast.distance", { metres }) };
  if (metres > attack.weapon.blast)
    return { fighter, hits: 0, damage: 0, summary: [{ text: t("blast.clear") }], steps: [place] };
  const hit = await takeHits(attack, fighter, [ATTACK_DIE], table);
  return { ...hit, summary: [{ text: t("blast.caught") }, ...hit.summary], steps: [place, ...hit.steps] };
}
