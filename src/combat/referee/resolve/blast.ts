// Who is caught by a throw.
import { metresFromLanding, type Offset, offsetOf, type Scatter } from "../../../core/area";
import { MAX_TARGETS } from "../../../core/common";
import type { FoundryToken } from "../../../foundry/documents";
import { centreOf } from "../../../foundry/grid";
import { metresPerUnit } from "../../request/distance";

export interface Caught extends Offset {
  token: FoundryToken;
}

/** Undefined where the scene cannot tell. A thrower with no token there throws up the map. */
function placedAround(aimed: FoundryToken, thrower: FoundryToken | undefined): Caught[] | undefined {
  const [scene, metres] = [aimed.parent, metresPerUnit(aimed)];
  if (!scene || metres === undefined) return undefined;
  const inMetres = (token: FoundryToken): { x: number; y: number } => {
    const { x, y } = centreOf(token);
    return { x: x * metres, y: y * metres };
  };
  const point = inMetres(aimed);
  const from = thrower?.parent === scene ? inMetres(thrower) : point;
  return scene.tokens.contents.map((token) => ({ token, ...offsetOf(inMetres(token), point, from) }));
}

export interface Blast {
  /** Nearest first, and each actor once. */
  caught: Caught[];
  /** Only the token aimed at could be placed. */
  isUnmeasured: boolean;
  /** How many more were in reach than an attack can take. */
  leftOut: number;
}

export function blastAround(
  aimed: FoundryToken,
  thrower: FoundryToken | undefined,
  scatter: Scatter,
  radius: number,
): Blast {
  const placed = placedAround(aimed, thrower);
  const metres = (each: Offset): number => metresFromLanding(scatter, each);
  const inReach = (placed ?? [{ token: aimed, along: 0, across: 0 }])
    .filter((each) => each.token.actor && metres(each) <= radius)
    .sort((left, right) => metres(left) - metres(right));
  const actors = inReach.map(({ token }) => token.actor?.uuid);
  const once = inReach.filter((_, index) => actors.indexOf(actors[index]) === index);
  return { caught: once.slice(0, MAX_TARGETS), isUnmeasured: !placed, leftOut: Math.max(0, once.length - MAX_TARGETS) };
}

export function actorsOnSceneOf(token: FoundryToken | undefined): string[] {
  return token?.parent?.tokens.contents.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
}
