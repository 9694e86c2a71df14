import { bandIndex } from "../../core/common";
import { clamp } from "../../core/data";
import type { Options } from "./schemas";

export const ATTACK_DIE = 100;
export const BEST_CHANCE = 95;
export const POINT_BLANK_SKILL = 25;
const POINT_BLANK_UNSKILLED_CHANCE = 50;
export const POINT_BLANK_METRES = 2;

const BANDS = ["pointBlank", "short", "medium", "long"] as const;
export type Band = (typeof BANDS)[number];
const SKILL_FACTOR = { short: 1.5, medium: 1, long: 0.5 };

function bandLimits(range: number): number[] {
  return [POINT_BLANK_METRES, range / 2, range, 2 * range];
}

export function reachOf(range: number): number {
  return Math.max(...bandLimits(range));
}

/** A shot from too far, once allowed, is at long range. */
export function bandAt(distance: number, range: number): Band {
  return BANDS[bandIndex(distance, bandLimits(range)) ?? -1] ?? "long";
}

/** It can end in a half, which is kept until armour class has been counted. */
export function baseChance(skill: number, band: Band): number {
  if (band !== "pointBlank") return skill * SKILL_FACTOR[band];
  return skill > POINT_BLANK_SKILL ? BEST_CHANCE : POINT_BLANK_UNSKILLED_CHANCE;
}

/** Dividing last keeps a whole result whole: 90 × (1 − 0.3) is just under 63 in floating point. */
export function lowered(chance: number, armourClass: number, rule: Options["armourClass"]): number {
  return rule === "subtract" ? chance - armourClass : (chance * (100 - armourClass)) / 100;
}

/** What a d100 must not exceed. This is the only place where a chance is rounded or bounded. */
export function chanceToHit(chance: number, armourClass: number, rule: Options["armourClass"]): number {
  return clamp(Math.floor(lowered(chance, armourClass, rule)), 0, BEST_CHANCE);
}
