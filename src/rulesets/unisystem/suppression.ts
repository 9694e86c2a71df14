import type { Aim } from "../../core/ruleset";
import { diceOf, type Step } from "../../core/steps";
import { inTheOpen, rollOne, type Table } from "../../core/table";
import { SUPPRESSION_DIE } from "./fire-modes";
import type { Unisystem } from "./schemas";
import { t } from "./strings";

export function isAnyoneThere({ id, fighter }: Aim<Unisystem>): boolean {
  return fighter !== undefined || id !== undefined;
}

/** Bullets land only as long as the magazine lasts. */
export function bulletsOf(rolled: number, roundsLeft: number): number {
  return Math.min(rolled, roundsLeft);
}

/** One target's share of suppressive fire: 1d4 bullets. */
export async function rollBullets(table: Table, roundsLeft: number): Promise<{ bullets: number; step: Step }> {
  if (roundsLeft === 0) return { bullets: 0, step: { text: t("step.ranDry"), featured: true } };
  const face = await rollOne(inTheOpen(table), { name: "bullets", sides: SUPPRESSION_DIE, by: "actor" });
  const count = bulletsOf(face, roundsLeft);
  const text = t(count < face ? "step.lastBullets" : "step.bullets", { count });
  return { bullets: count, step: { text, dice: diceOf([face], SUPPRESSION_DIE), featured: true } };
}
