import type { Attack } from "../../core/ruleset";
import { roundsUsed } from "./ammunition";
import { POINT_BLANK_METRES } from "./chance";
import type { Fallout } from "./schemas";

export const MAX_BURST_TARGETS = 3;

/** A burst's rounds are dealt to its targets in rotation. */
export function shareOf(attack: Attack<Fallout>, index: number): number {
  return Math.max(0, Math.ceil((roundsUsed(attack) - index) / attack.aims.length));
}

/** How many d100s are rolled against one aim. Past point blank, half of its share of a burst goes wide. */
export function rollsAt(attack: Attack<Fallout>, index: number): number {
  if (attack.action.mode !== "burst") return 1;
  const { distance } = attack.aims[index] ?? attack.aims[0];
  return Math.ceil(shareOf(attack, index) / (distance <= POINT_BLANK_METRES ? 1 : 2));
}
