import { newlyWounded } from "../../core/care";
import { byName } from "../../core/data";
import type { Condition } from "../../core/ruleset";
import { currentScore, higherOf } from "./characteristics";
import { type Fighter, type Hits, MAX_STUNNED_ROUNDS } from "./schemas";
import { type Overflow, PHYSICAL } from "./tables";

export function hitsLeft({ max, damage }: Hits): number {
  return Math.max(0, max - damage);
}

/** The points of damage that would kill. */
export function pointsLeft(fighter: Fighter): number {
  if (fighter.hits) return hitsLeft(fighter.hits);
  return currentScore(fighter, "str") + currentScore(fighter, "dex") + currentScore(fighter, "end");
}

/** A fighter with Hits falls with a tenth of them left; any other with STR or DEX at 0. */
export function isKnockedOut(fighter: Fighter): boolean {
  if (fighter.hits) return 10 * hitsLeft(fighter.hits) <= fighter.hits.max;
  return currentScore(fighter, "str") === 0 || currentScore(fighter, "dex") === 0;
}

export function conditionOf(fighter: Fighter): Condition {
  if (pointsLeft(fighter) === 0) return "dead";
  return (isKnockedOut(fighter) && !fighter.awake) || fighter.stunnedRounds > 0 ? "unconscious" : "active";
}

/** From its wounds. Stun only wears off. */
export function mayWake(fighter: Fighter): boolean {
  return isKnockedOut(fighter) && !fighter.awake && pointsLeft(fighter) > 0;
}

export function pastEndurance(fighter: Fighter, points: number): number {
  return Math.max(0, points - currentScore(fighter, "end"));
}

export function defaultOverflow(fighter: Fighter): Overflow {
  return higherOf(fighter, "str", "dex");
}

function loseHits(hits: Hits, points: number): Hits {
  return { ...hits, damage: hits.damage + Math.min(points, hitsLeft(hits)) };
}

/** END first, then the characteristic chosen, then the other. */
function loseCharacteristics(fighter: Fighter, points: number, overflow: Overflow): Fighter {
  const past = pastEndurance(fighter, points);
  const first = Math.min(past, currentScore(fighter, overflow));
  const second = Math.min(past - first, currentScore(fighter, overflow === "str" ? "dex" : "str"));
  const { str, dex, end } = fighter.damage;
  const damage = {
    str: str + (overflow === "str" ? first : second),
    dex: dex + (overflow === "dex" ? first : second),
    end: end + points - past,
  };
  return { ...fighter, damage };
}

/** Stun damage stops at END, and each point left over is a round of stun. */
function stun(fighter: Fighter, points: number): Fighter {
  const rounds = pastEndurance(fighter, points);
  return {
    ...fighter,
    damage: { ...fighter.damage, end: fighter.damage.end + points - rounds },
    stunnedRounds: Math.min(MAX_STUNNED_ROUNDS, fighter.stunnedRounds + rounds),
  };
}

export function lessStunned(fighter: Fighter): Fighter {
  return { ...fighter, stunnedRounds: Math.max(0, fighter.stunnedRounds - 1) };
}

/** Any damage puts out again a fighter who had come round. */
export function wound(before: Fighter, points: number, isStun: boolean, overflow = defaultOverflow(before)): Fighter {
  const fighter = points === 0 ? before : newlyWounded(before.awake ? { ...before, awake: false } : before);
  if (fighter.hits) return { ...fighter, hits: loseHits(fighter.hits, points) };
  return isStun ? stun(fighter, points) : loseCharacteristics(fighter, points, overflow);
}

/** The fewest points of one `wound` that leave the fighter not active. */
export function pointsToFall(fighter: Fighter, isStun: boolean, overflow = defaultOverflow(fighter)): number {
  if (conditionOf(fighter) !== "active") return 0;
  if (isKnockedOut(fighter)) return 1;
  if (fighter.hits) return hitsLeft(fighter.hits) - Math.floor(fighter.hits.max / 10);
  return currentScore(fighter, "end") + (isStun ? 1 : currentScore(fighter, overflow));
}

/** No more can be lost than the fighter has. */
export function boundDamage(fighter: Fighter): Fighter {
  return { ...fighter, damage: byName(PHYSICAL, (name) => Math.min(fighter.damage[name], fighter[name])) };
}
