// Cards that depend on each other: an attack's shots given to other tokens, and what was done on a card's offer.
import { valueAt } from "../../core/data";
import { flagOf, type FoundryMessage } from "../../foundry/documents";
import { readCard } from "./card";
import type { Part } from "./schema";

function glanceAt(message: FoundryMessage, ...path: string[]): unknown {
  return valueAt(flagOf(message, "card"), path);
}

/** The id of the card that first recorded the attack. A player's card cannot claim another's. */
export function originOf(message: FoundryMessage): string {
  const origin = message.author?.isGM ? glanceAt(message, "origin") : undefined;
  return typeof origin === "string" ? origin : (message.id ?? "");
}

/** All the cards of one attack, oldest first. */
export function cardsOfAttack(message: FoundryMessage): FoundryMessage[] {
  const origin = originOf(message);
  return game.messages.contents.filter((each) => originOf(each) === origin);
}

/** The parts, on the referees' cards of this attack, that give one aim's shots to that actor. A throw's aims share one blast. */
export function partsGiving(message: FoundryMessage, aim: number | undefined, actor: string | undefined): Part[] {
  const isThrow = readCard(message).aimedAt !== undefined;
  return cardsOfAttack(message)
    .filter((each) => each.author?.isGM)
    .flatMap((each) => readCard(each).parts)
    .filter((part) => part.role === "target" && (isThrow || part.aim === aim))
    .filter((part) => part.actor === actor && !part.lacksData);
}

/** The referees' cards that took up an offer of these parts, oldest first. */
export function followersOf(message: FoundryMessage, places: readonly number[]): FoundryMessage[] {
  return game.messages.contents.filter(
    (each) =>
      glanceAt(each, "follows", "card") === message.id &&
      each.author?.isGM &&
      places.includes(Number(glanceAt(each, "follows", "part"))),
  );
}

const RECENT_MESSAGES = 200;

/** A request's card has the request's id, unless a player's message took that id first. */
export function cardOfRequest(id: string): FoundryMessage | undefined {
  const isReferees = ({ author }: FoundryMessage): boolean => (author?.isGM ?? false) || !game.users.activeGM;
  const named = game.messages.get(id);
  if (named && isReferees(named)) return named;
  return game.messages.contents
    .slice(-RECENT_MESSAGES)
    .find((each) => glanceAt(each, "request") === id && isReferees(each));
}

/** Whether a card shows that a referee has begun this command on it. */
export function isCommandBegun(card: string, id: string): boolean {
  const message = game.messages.get(card);
  return message !== undefined && cardsOfAttack(message).some((each) => flagOf(each, "command") === id);
}
