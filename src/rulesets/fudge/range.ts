import { bandIndex } from "../../core/common";
import type { Aim, Attack } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import { signed } from "../../core/text";
import { ratingText, wordFor } from "./ladder";
import { isThrown } from "./modes";
import type { Fudge } from "./schemas";
import { t } from "./strings";
import { type Band, BANDS } from "./tables";

const EXTREME = BANDS[5];
const FRACTIONS: Record<number, string> = { 0.25: "¼", 0.5: "½" };

const METRES_PER_LEVEL = 2;

/** A throw is judged on the point aimed at, wherever its victims stand. */
export function distanceTo({ weapon, action }: Attack<Fudge>, { distance }: Aim<Fudge>): number {
  return isThrown(weapon) ? action.distance : distance;
}

/** How far off a throw lands. */
export function scatterAt(margin: number): number {
  return Math.max(0, -margin) * METRES_PER_LEVEL;
}

export function reachOf(baseRange: number): number {
  return baseRange * EXTREME.ratio;
}

/** A shot fired anyway from past the last band counts as extreme range. */
export function bandAt(distance: number, baseRange: number): Band {
  const limits = BANDS.map(({ ratio }) => ratio * baseRange);
  return BANDS[bandIndex(distance, limits) ?? BANDS.length] ?? EXTREME;
}

/** A shot need only meet its difficulty. */
export function shotHits(margin: number): boolean {
  return margin >= 0;
}

export function rangeSteps(distance: number, baseRange: number): Step[] {
  const { name, ratio, difficulty } = bandAt(distance, baseRange);
  const needs = { band: t(`band.${name}`), difficulty: t(`difficulty.${name}`), level: ratingText(difficulty) };
  return [
    { text: t("step.difficulty", needs), featured: true },
    { text: t("step.distance", { distance, ratio: FRACTIONS[ratio] ?? ratio, baseRange }) },
  ];
}

export function marginStep(result: number, against: number): Step {
  const values = { margin: signed(result - against), result: wordFor(result), against: wordFor(against) };
  return { text: t("step.margin", values) };
}
