import { isCard, isTrusted, placesOf, readCard } from "../combat/card/card";
import type { Card, Part } from "../combat/card/schema";
import { is } from "../combat/card/states";
import { orRefusal, Refusal } from "../core/refusal";
import { actorAt, type FoundryMessage, tokenAt } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { audienceOf } from "../foundry/privacy";
import { mayObserve } from "../hosts/secrets";
import { RULESETS } from "../rulesets";

const STYLE = { fill: "#ff6b57", fontSize: 32, stroke: 0x000000, strokeThickness: 4 };

/** For each card that is being written, the places of the parts that are. */
const applying = new Map<string, number[]>();

/** The number tells nobody more than the card does. */
function maySee(message: FoundryMessage, card: Card, part: Part): boolean {
  const isInAudience = audienceOf(card.privacy, card.by)?.includes(game.user.id) ?? true;
  const isSecret = RULESETS.some(({ id, secretDamage }) => id === card.ruleset && secretDamage);
  return isInAudience && isTrusted(message, part) && (!isSecret || mayObserve(game.user, actorAt(part.actor)));
}

function float({ token: uuid, damage }: Part): void {
  const token = tokenAt(uuid);
  if (!damage || !canvas.ready || !token?.object?.visible || token.isSecret) return;
  void canvas.interface?.createScrollingText(token.object.center, `−${damage}`, STYLE);
}

function follow(message: FoundryMessage): void {
  if (!isCard(message)) return;
  const card = orRefusal(() => readCard(message));
  // A card that cannot be read says so in the chat.
  if (card instanceof Refusal) return;
  const id = message.id ?? "";
  for (const index of applying.get(id) ?? []) {
    const part = card.parts[index];
    if (part && is(part, "written") && maySee(message, card, part)) float(part);
  }
  const unfinished = placesOf(card, (part) => is(part, "arriving"));
  if (unfinished.length > 0) applying.set(id, unfinished);
  else applying.delete(id);
}

/** Each client floats a hit's damage over its token, once the hit has been written. */
export function floatDamageNumbers(): void {
  onHook("createChatMessage", follow);
  onHook("updateChatMessage", follow);
}
