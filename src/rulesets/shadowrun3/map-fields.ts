import type { MapFields } from "../../core/ruleset";
import { ratingOf } from "./faults";
import type { Fighter, Shadowrun } from "./schemas";

/** A fighter walks as many metres as its Quickness. */
function hasRun(metres: number, fighter: Fighter): boolean {
  return metres > ratingOf(fighter, "quickness");
}

export const mapFields: MapFields<Shadowrun> = {
  partial: { partialCover: true },
  hidden: { blindFire: true },
  // Blind fire is already the price of not seeing the target. Melee has no such modifier.
  hiddenReplacesLight: ({ action }) => action.mode !== "melee",
  attackerMoved: (metres, fighter) => ({ movement: hasRun(metres, fighter) ? "running" : "walking" }),
  targetMoved: (metres, fighter) => (fighter && hasRun(metres, fighter) ? { targetMovement: "running" } : {}),
};
