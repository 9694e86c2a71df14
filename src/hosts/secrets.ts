import { say, type Value } from "../core/text";
import type { FoundryActor, FoundryToken, FoundryUser } from "../foundry/documents";
import { tableSetting } from "./settings";
import { ownName } from "./token-names";

/** Whether a user may know a fighter's figures. Players' characters keep no secrets from the party. */
export function mayObserve(user: FoundryUser, actor: FoundryActor | undefined): boolean {
  if (user.isGM || tableSetting("openSecrets")) return true;
  return actor !== undefined && (actor.hasPlayerOwner || actor.testUserPermission(user, "OBSERVER"));
}

/** Full odds give away armour. "own" is only what follows from the user's own side. */
export function oddsFor(user: FoundryUser, target: FoundryActor | undefined): "full" | "own" | "none" {
  const shown = tableSetting("odds");
  if (shown === "off" || (shown === "gm" && !user.isGM)) return "none";
  return shown === "open" || mayObserve(user, target) ? "full" : "own";
}

export interface Name {
  name: string;
  /** The token does not show its name to everyone. */
  nameHidden: boolean;
}

export function nameOf(actor: FoundryActor, token: FoundryToken | undefined): Name {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { displayName } = token ?? actor.prototypeToken;
  const isShown = (displayName === HOVER || displayName === ALWAYS) && !token?.hidden;
  return { name: ownName(actor, token ?? null), nameHidden: !isShown && !actor.hasPlayerOwner };
}

export function nameFor(user: FoundryUser, actor: FoundryActor | undefined, { name, nameHidden }: Name): Value {
  return nameHidden && !mayObserve(user, actor) ? say("card.someone") : name;
}

export function publicName({ name, nameHidden }: Name): Value {
  return nameHidden && !tableSetting("openSecrets") ? say("card.someone") : name;
}
