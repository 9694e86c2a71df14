// Tokens of one name get a number. It is worked out when read, and put into their names before a change could move it.
import { type Namesake, newNames } from "../core/numbering";
import type { FoundryActor, FoundryToken } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { attempt } from "./notify";
import { tableSetting } from "./settings";
import { isFighter } from "./storage/recognise";

type FoundryScene = Scene.Implementation;

/** An option of the update that stores the numbers. */
const NUMBERING = "fusilladeNumbering";

const known = new WeakMap<FoundryScene, Map<string, string>>();

/** By token id: the numbered names that are not stored yet. */
function unstoredNames(scene: FoundryScene | null | undefined): Map<string, string> | undefined {
  if (!scene) return undefined;
  if (!known.has(scene)) known.set(scene, newNames(scene.tokens.contents as Namesake[]));
  return known.get(scene)?.size && tableSetting("numberTokens") ? known.get(scene) : undefined;
}

/** What the map, lists and cards call a token, such as "Zombie 3". `nameOf` and `nameFor` add who may know it. */
export function numberedName(token: FoundryToken): string {
  return unstoredNames(token.parent)?.get(token.id ?? "") ?? token.name;
}

/** What a window or a refusal calls a fighter. Unlinked tokens share their actor's name, so each goes by its own. */
export function ownName(actor: FoundryActor, token: FoundryToken | null = actor.token): string {
  return (token && numberedName(token)) || actor.name;
}

/** `names` are as they were before a change, and come first. */
function store(scene: FoundryScene | null | undefined, names?: Map<string, string>): void {
  if (scene && game.user.isGM && (names ?? unstoredNames(scene)))
    attempt(async () =>
      (await import("./store-token-names")).storeNames(scene, [() => names, () => unstoredNames(scene)], {
        [NUMBERING]: true,
      }),
    );
}

/** Opening a world writes nothing. The GM who next changes its tokens, or takes them into a combat, stores the numbers. */
export function numberTokens(): void {
  const before = new WeakMap<FoundryToken, Map<string, string> | undefined>();
  const changed = (token: FoundryToken, userId: unknown): void => {
    if (token.parent) known.delete(token.parent);
    const isOurs = userId === game.user.id || (!game.users.get(String(userId))?.isGM && game.users.activeGM?.isSelf);
    if (isOurs) store(token.parent, before.get(token));
    before.delete(token);
  };
  onHook("preDeleteToken", (token: FoundryToken) => void before.set(token, unstoredNames(token.parent)));
  onHook("preUpdateToken", (token: FoundryToken, changes: object, options: object) => {
    if (NUMBERING in options || !("name" in changes || "hidden" in changes)) return;
    const names = new Map(unstoredNames(token.parent));
    if ("name" in changes) names.delete(token.id ?? "");
    if (names.size > 0) before.set(token, names);
  });
  for (const hook of ["createToken", "deleteToken"])
    onHook(hook, (token: FoundryToken, _options: unknown, userId: string) => changed(token, userId));
  onHook("updateToken", (token: FoundryToken, changes: object, _options: unknown, userId: string) => {
    if (["name", "hidden", "actorId", "actorLink"].some((field) => field in changes)) changed(token, userId);
  });
  // Foundry's own tracker shows only stored names.
  const storeFor = (combatant: Combatant.Implementation | null | undefined): void => {
    if (game.users.activeGM?.isSelf) store(combatant?.token?.parent);
  };
  onHook("createCombatant", storeFor);
  onHook("updateCombat", (combat: Combat.Implementation) => storeFor(combat.turns[0]));
  onHook("refreshToken", (drawn: Token.Implementation) => {
    const name = unstoredNames(drawn.document.parent)?.get(drawn.document.id ?? "");
    if (name && drawn.nameplate && drawn.actor && isFighter(drawn.actor)) drawn.nameplate.text = name;
  });
}
