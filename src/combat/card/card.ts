// A card on its chat message: reading it, naming its parts, and what a user may do to each.
import * as v from "valibot";
import { valueAt } from "../../core/data";
import { FORMAT, refuseNewer } from "../../core/format";
import { MAX_TARGETS } from "../../core/max-targets";
import { invalid } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import { actorAt, flagOf, flagsOf, type FoundryUser, owns } from "../../foundry/documents";
import { privacyNow } from "../../foundry/privacy";
import { tableSetting } from "../../hosts/settings";
import { readRecord } from "../../hosts/storage/records";
import { fromFormat1 } from "./format-1";
import { CARD_FORMAT, fromFormat2 } from "./format-2";
import { type Holder, holderAt, messageOf, storedCardOf, storedPartOf } from "./holders";
import { type Card, cardSchema, type Part } from "./schema";
import { type Giver, is, mayGive, type PartCommand, type PartFacts, type PartState, stateAfter } from "./states";

/** A player's card is read on every client, so it may be no larger than an attack with no GM online can make it. */
const PLAYERS_CARD_CHARACTERS = { packed: 80_000, plain: 400_000 };

export { glanceAtParts, isCard } from "./holders";

export function findCard(id: string): Holder {
  const holder = holderAt(id);
  if (!holder) throw invalid(say("error.cardGone"));
  return holder;
}

export function formatOf(holder: Holder): number {
  return Number(flagOf(messageOf(holder), "format") ?? FORMAT);
}

function unpacked(stored: unknown): unknown {
  try {
    return fromFormat2(stored);
  } catch {
    throw invalid(say("error.unreadable", { name: say("card.thisCard"), path: "card" }));
  }
}

export function checkedCard(card: unknown): Card {
  return readRecord(v.object({ card: cardSchema }), { card }, say("card.thisCard")).card;
}

export function readCard(holder: Holder): Card {
  const [name, message, stored] = [say("card.thisCard"), messageOf(holder), storedCardOf(holder)];
  refuseNewer(flagsOf(message), name, CARD_FORMAT);
  const isPacked = formatOf(message) === CARD_FORMAT;
  const isTooLarge = (): boolean =>
    Object.keys(valueAt(stored, ["parts"]) ?? {}).length > MAX_TARGETS + 1 ||
    JSON.stringify(stored ?? "").length > PLAYERS_CARD_CHARACTERS[isPacked ? "packed" : "plain"];
  if (message.author && !message.author.isGM && isTooLarge()) throw invalid(say("error.cardTooLarge"));
  const card = isPacked ? checkedCard(unpacked(stored)) : fromFormat1(checkedCard(stored));
  return { ...card, privacy: privacyNow([...message.whisper].map(String), card.privacy, card.by) };
}

/** The cards of one message. */
const lastRead = new Map<Holder, { stored: string; card: Card }>();

/** As `readCard`, for those who change nothing in it: one write is read by several of them. */
export function peekAtCard(holder: Holder): Card {
  const message = messageOf(holder);
  const stored = JSON.stringify([formatOf(holder), message.author?.isGM, [...message.whisper], storedCardOf(holder)]);
  const known = lastRead.get(holder);
  if (known?.stored === stored) return known.card;
  for (const other of lastRead.keys()) if (messageOf(other) !== message) lastRead.delete(other);
  const card = readCard(holder);
  lastRead.set(holder, { stored, card });
  return card;
}

/** Names one part of one card, in a document's marks. */
export function partKey(message: Holder, index: number): string {
  return `${message.id}.${index}`;
}

/** Whether the part that a mark names is still unfinished on its card, so that only the mark knows what was written. */
export function isUnsettled(key: string): boolean {
  const [id = "", index = ""] = key.split(".");
  const holder = holderAt(id);
  return is({ state: holder && valueAt(storedPartOf(holder, Number(index)), ["state"]) }, "unfinished");
}

export function isCost({ kind }: Card, { role }: Part): boolean {
  return kind === "attack" && role === "actor";
}

/** What the attacker spent. */
export function costOf(card: Card): Part | undefined {
  return card.parts.find((part) => isCost(card, part));
}

/** The attacker has its rounds back, so its shots would be free. */
export function isRefunded(card: Card): boolean {
  return is(costOf(card) ?? {}, "reverted");
}

export function targetsOf({ parts }: Card): Part[] {
  return parts.filter(({ role }) => role === "target");
}

/** Whether this client's user may know that the fighter was there at all. */
export function isSeen({ actor: uuid, isUnseen }: Pick<Part, "actor" | "isUnseen">): boolean {
  if (!isUnseen || game.user.isGM) return true;
  const actor = actorAt(uuid);
  return actor !== undefined && owns(game.user, actor);
}

/** The target's part, with its counter-blow if it strikes one. */
export function partsOfTarget({ parts }: Card, target: Part): Part[] {
  const next = parts[parts.indexOf(target) + 1];
  return next?.role === "counter" ? [target, next] : [target];
}

/** A request names parts by their places on the card. */
export function placesOf({ parts }: Card, wanted: (part: Part) => boolean): number[] {
  return parts.flatMap((part, index) => (wanted(part) ? [index] : []));
}

/** One of the GM's tools, on several fighters or weapons. */
export function isGroupCard(card: Card): boolean {
  return card.kind === "operation" && card.parts.length > 1 && !isTreatment(card);
}

/** A healer's part and a patient's, which are undone together. */
export function isTreatment(card: Card): boolean {
  return card.kind === "operation" && targetsOf(card).length > 0;
}

/** An attacker's roll, or a healer's, decides every part of its card. */
export function rollsForAll(card: Card, part: Part): boolean {
  return isCost(card, part) || isTreatment(card);
}

export function hasAdvancedClock(message: Holder): boolean {
  return flagOf(messageOf(message), "clockAdvanced") === true;
}

/** A rest offers it until it is taken, but not while all that the rest did is undone. */
export function offersClock({ message, card: { clock, parts } }: Posted): boolean {
  const isUndone = parts.some((part) => is(part, "takenBack")) && !parts.some((part) => is(part, "written"));
  return clock !== undefined && message.author?.isGM === true && !hasAdvancedClock(message) && !isUndone;
}

/** Nothing needs saying of a part that stands as it reads. */
export function statusOf(part: Part): Text | undefined {
  if (part.state === "applied" || part.state === "told") return undefined;
  if (is(part, "reverted") && part.undoneBy) return say("state.undoneBy", { user: part.undoneBy });
  return say((part.problem ?? part.remark) && is(part, "unfinished") ? "state.failed" : `state.${part.state}`);
}

/** An author can rewrite their own message, so a player's card is believed only about what that player owns. */
export function isTrusted({ author }: Holder, part: Part): boolean {
  const actor = actorAt(part.actor);
  return author !== null && (author.isGM || (actor !== undefined && owns(author, actor)));
}

/** A card, and what holds it: a message, or one attack of a group attack's message. */
export interface Posted {
  message: Holder;
  card: Card;
}

/** Taking a roll back would let its owner roll again, or have back the luck that did not help. */
function isOwnRoll({ kind }: Card, { transcript }: Part): boolean {
  return kind === "operation" && Object.values(transcript.faces).some((faces) => faces.length > 0);
}

function factsOf({ message, card }: Posted, part: Part): PartFacts {
  return {
    state: part.state,
    role: isCost(card, part) ? "cost" : isTreatment(card) ? "actor" : part.role,
    lacksData: part.lacksData === true,
    isFighterGone: !actorAt(part.actor),
    isTrusted: isTrusted(message, part),
    gmOnly: card.gmOnly || isOwnRoll(card, part) || !tableSetting("playersUndo"),
    hasConflicts: part.conflicts !== undefined,
    begunFrom: part.begunFrom,
  };
}

function giverOf(user: FoundryUser, part: Part): Giver {
  if (user.isGM) return "gm";
  const actor = actorAt(part.actor);
  return actor && owns(user, actor) ? "owner" : "other";
}

export function mayCommand(user: FoundryUser, command: PartCommand, posted: Posted, part: Part): boolean {
  return mayGive(command, factsOf(posted, part), giverOf(user, part));
}

/** Where that user's command would take the part. Undefined if it would do nothing. */
export function nextState(user: FoundryUser, command: PartCommand, posted: Posted, part: Part): PartState | undefined {
  return stateAfter(command, factsOf(posted, part), giverOf(user, part));
}

/** Luck on a throw comes before luck against its blast, so that it never takes a point that is already spent there. */
export function luckOf(card: Card, part: Part): NonNullable<Part["luck"]> {
  const hasSpentSince = ({ actor, met, earlier }: Part): boolean => actor === part.actor && !!met && !!earlier;
  return isCost(card, part) && targetsOf(card).some(hasSpentSince) ? [] : (part.luck ?? []);
}

/** Whether all that luck or a modifier on this part would change is still as it was rolled. */
export function isAmendable(posted: Posted, part: Part): boolean {
  const { message, card } = posted;
  const isAsRolled = (each: Part): boolean =>
    !each.altered && !each.lacksData && !each.conflicts && is(each, "asRolled");
  if (!message.author?.isGM || !card.time || formatOf(message) < CARD_FORMAT) return false;
  return rollsForAll(card, part) ? !card.origin && card.parts.every(isAsRolled) : isAsRolled(part);
}
