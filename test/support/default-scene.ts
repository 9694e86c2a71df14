// Who stands on the practice table's default scene, and requests in their names.
export const tokenUuid = (id: string) => `Scene.scene00000000000.Token.${id}`;

export const SAMURAI = "Actor.samurai000000000";
export const PISTOL = `${SAMURAI}.Item.itemsamurai00001`;
export const [GUARD_ID, OTHER_GUARD_ID, SAMURAI_ID] = ["guard00000000001", "guard00000000002", "samurai000000001"];
export const GUARD = tokenUuid(GUARD_ID);
export const OTHER_GUARD = tokenUuid(OTHER_GUARD_ID);

/** The pistol gives the guard a Serious wound: 6 boxes, armour 4 → 2, 2 Stress on the cyberarm, knocked down. */
export const SERIOUS_HIT = [5, 4, 3, 2, 1, 1, ...[5, 4, 1, 1, 1, 1], ...[1, 1, 50, 4, 5], ...[1, 1, 1, 1]];

export function attackRequest(targets = [GUARD], more: object = {}) {
  const acting = { actor: SAMURAI, token: tokenUuid(SAMURAI_ID), weapon: "itemsamurai00001", privacy: "public" };
  const aimed = targets.map((token) => ({ token, typed: {} }));
  return { kind: "attack", ...acting, action: {}, targets: aimed, overrule: false, ...more };
}

export function guardsRequest(guard: string, targets: string[], more: object = {}) {
  const acting = { actor: `${guard}.Actor.guard00000000000`, token: guard, weapon: "itemguard0000001" };
  return attackRequest(targets, { ...acting, ...more });
}

export function cardRequest(card: string, command: string, parts: number[], more: object = {}) {
  return { kind: "card", card, command, parts, ...more };
}
