import { UNTENDED } from "../../core/care";
import type { Condition } from "../../core/ruleset";
import { boxesOf, DEADLY, type Track } from "./damage-code";
import { type Fighter, TRACK_BOXES } from "./schemas";

function trackModifier(boxes: number): number {
  return Number(boxes >= 1) + Number(boxes >= 3) + Number(boxes >= 6);
}

export function woundModifier({ physical, stun }: Fighter): number {
  return trackModifier(physical) + trackModifier(stun);
}

export function conditionOf({ physical, stun, overflow, body }: Fighter): Condition {
  if (overflow > body) return "dead";
  return physical >= TRACK_BOXES || stun >= TRACK_BOXES ? "unconscious" : "active";
}

export function isBleeding({ overflow, body, stabilised }: Fighter): boolean {
  return overflow > 0 && overflow <= body && !stabilised;
}

/** Only a Deadly wound needs it. */
export function stabilised(fighter: Fighter): Fighter {
  return fighter.physical < TRACK_BOXES ? fighter : { ...fighter, stabilised: true, bledRounds: 0 };
}

/** A new wound needs stabilising, treating and resting anew. */
export const UNDONE_BY_WOUND = {
  physical: { ...UNTENDED, stabilised: false, healingLevel: undefined, healingLeft: undefined },
  stun: { stunLeft: undefined },
} satisfies Record<Track, Partial<Fighter>>;

/** Stun past its track spills into Physical, and Physical past its track into overflow. */
export function fillBoxes(fighter: Fighter, track: Track, boxes: number): Fighter {
  const filled = fighter[track] + boxes;
  const next = { ...fighter, [track]: Math.min(TRACK_BOXES, filled) };
  if (boxes > 0) Object.assign(next, UNDONE_BY_WOUND[track]);
  const spilled = filled - TRACK_BOXES;
  if (spilled <= 0) return next;
  return track === "stun" ? fillBoxes(next, "physical", spilled) : { ...next, overflow: next.overflow + spilled };
}

/** The fewest boxes on a track that leave the fighter not active. */
export function boxesToFall(fighter: Fighter, track: Track): number {
  return conditionOf(fighter) === "active" ? TRACK_BOXES - fighter[track] : 0;
}

/** Overflow exists only past a full Physical track. */
export function settleOverflow(fighter: Fighter): Fighter {
  const boxes = fighter.physical + fighter.overflow;
  return { ...fighter, physical: Math.min(TRACK_BOXES, boxes), overflow: Math.max(0, boxes - TRACK_BOXES) };
}

/** Overflow heals first. */
export function healBoxes(fighter: Fighter, physicalHealed: number, stunHealed: number): Fighter {
  const physical = Math.max(0, fighter.physical + fighter.overflow - physicalHealed);
  return settleOverflow({
    ...fighter,
    physical,
    overflow: 0,
    stun: Math.max(0, fighter.stun - stunHealed),
    stabilised: fighter.stabilised && physical >= TRACK_BOXES,
    bledRounds: physical > TRACK_BOXES ? fighter.bledRounds : 0,
  });
}

/** From 0, for no wound, to Deadly. */
export function physicalLevel({ physical }: Fighter): number {
  return physical >= TRACK_BOXES ? DEADLY : trackModifier(physical);
}

/** To the lowest box of the level below. */
export function levelHealed(fighter: Fighter): Fighter {
  return healBoxes(fighter, fighter.physical + fighter.overflow - boxesOf(physicalLevel(fighter) - 1), 0);
}

/** At Deadly it only stabilises. */
export function givenFirstAid(fighter: Fighter): Fighter {
  return physicalLevel(fighter) === DEADLY ? stabilised(fighter) : levelHealed(fighter);
}

/** A round has passed. Every Body rounds of bleeding fill one more box. */
export function bled(fighter: Fighter): Fighter {
  if (!isBleeding(fighter)) return fighter;
  const bledRounds = fighter.bledRounds + 1;
  if (bledRounds < fighter.body) return { ...fighter, bledRounds };
  return { ...fighter, overflow: fighter.overflow + 1, bledRounds: 0 };
}

/** How many more rounds can open before a bleeding fighter is dead, the last one included. */
export function roundsToLive({ body, overflow, bledRounds }: Fighter): number {
  return (body - overflow) * body + Math.max(1, body - bledRounds);
}
