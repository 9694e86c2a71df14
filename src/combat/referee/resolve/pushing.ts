// What the map makes of a hit that drives its target back.
import type { Footprint, Point } from "../../../core/map/geometry";
import { obstacleTo, pushedTo, type Spaces } from "../../../core/map/push";
import type { FoundryToken } from "../../../foundry/documents";
import { isAt, placeOf } from "../../../foundry/grid";
import { deadStatus } from "../../../foundry/statuses";
import { footprintOf, type FoundryScene, tokensOn, wallsOn } from "../../../hosts/map/scene-map";
import { unlessBroken } from "../../../hosts/map/unless-broken";
import type { Part } from "../../card/schema";
import { standpointOf } from "../../map/areas";
import type { Ground } from "./tables";

type Standing = Footprint & { corner: Point };

/** A token that this card has already pushed counts where it stood before. */
function standing(token: FoundryToken, { replaced = [] }: Pick<Ground, "replaced">): Standing {
  const [{ centre, ...size }, { x, y }] = [footprintOf(token), placeOf(token)];
  const push = replaced.find((part) => part.token === token.uuid && part.applied)?.push;
  const corner = push && !push.isMissed && isAt(token, push.to) ? push.from : { x, y };
  return { ...size, corner, centre: { x: centre.x + corner.x - x, y: centre.y + corner.y - y } };
}

/** Not the dead, nor one at another height. Nor a hidden token, which the card would give away. */
function standsInTheWay(other: FoundryToken, pushed: FoundryToken): boolean {
  const { actor, hidden } = other;
  const isLevel = placeOf(other).elevation === placeOf(pushed).elevation;
  return other !== pushed && !hidden && isLevel && actor !== null && !actor.statuses.has(deadStatus());
}

function othersAround(token: FoundryToken, scene: FoundryScene, ground: Pick<Ground, "replaced">): Standing[] {
  return tokensOn(scene, token).flatMap(({ token: other }) =>
    standsInTheWay(other, token) ? [standing(other, ground)] : [],
  );
}

/** For a push that was worked out earlier, and takes the token's corner to that point. */
export function isWayBlocked(token: FoundryToken, { x, y }: Point): boolean {
  const scene = token.parent;
  if (!scene) return false;
  const body = standing(token, {});
  const end = { x: body.centre.x + x - body.corner.x, y: body.centre.y + y - body.corner.y };
  const walls = unlessBroken(() => wallsOn(scene, token)) ?? [];
  return obstacleTo(body, end, walls, othersAround(token, scene, {})) !== undefined;
}

function spacesOf({ grid }: FoundryScene): Spaces | undefined {
  return grid.isGridless ? undefined : { size: grid.size, centreOf: (point) => grid.getCenterPoint(point) };
}

/** `source` is where a blast landed, or the token that struck. Empty where the map cannot tell, which is left to the GM. */
export function pushOnMap(
  token: FoundryToken | undefined,
  source: Point | FoundryToken,
  metres: number,
  ground: Ground,
): Pick<Part, "push" | "blockedBy"> {
  const standpoint = standpointOf(token);
  if (!token || !standpoint || ("uuid" in source && source.parent !== standpoint.scene)) return {};
  const { scene, pixelsPerMetre } = standpoint;
  const body = standing(token, ground);
  const start = "uuid" in source ? standing(source, ground).centre : source;
  const end = pushedTo(body.centre, start, metres * pixelsPerMetre, spacesOf(scene));
  const walls = unlessBroken(() => wallsOn(scene, token));
  if (!end || !walls) return {};

  const blockedBy = obstacleTo(body, end, walls, [...othersAround(token, scene, ground), ...ground.claimed]);
  if (blockedBy) return { blockedBy };
  const { width, height } = scene.dimensions;
  if (end.x < 0 || end.y < 0 || end.x > width || end.y > height) return {};
  if (!token.hidden) ground.claimed.push({ ...body, centre: end });
  const { corner: from, centre } = body;
  return { push: { from, to: { x: Math.round(from.x + end.x - centre.x), y: Math.round(from.y + end.y - centre.y) } } };
}
