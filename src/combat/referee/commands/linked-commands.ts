// An undo takes back what depends on the parts that it names, and a redo brings back what went with them.
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { isCost, isRefunded, nextState, placesOf, type Posted, readCard } from "../../card/card";
import { type Holder, holderAt } from "../../card/holders";
import { cardsOfAttack, followersOf, originOf, partsGiving } from "../../card/linked-cards";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import { type RequestOf, send } from "../../network/protocol";
import { changeParts, type Command } from "./part-commands";

type Request = RequestOf<"card">;

/** Some parts of one card. */
export interface Selection {
  message: Holder;
  places: number[];
  /** The user did not name them. They go with what was named. */
  isLinked: boolean;
}

function everyPartOf(message: Holder): Selection {
  return { message, places: [...readCard(message).parts.keys()], isLinked: true };
}

function withFollowers(selection: Selection): Selection[] {
  return [selection, ...followersOf(selection.message, selection.places).map(everyPartOf).flatMap(withFollowers)];
}

function isWholeAttack({ whole, parts }: Request, { card }: Posted): boolean {
  return whole === true || placesOf(card, (part) => isCost(card, part)).some((place) => parts.includes(place));
}

/** Each comes after what it depends on. */
export function selectionsOf(request: Request, posted: Posted): Selection[] {
  const named = { message: posted.message, places: request.parts, isLinked: false };
  if (!isWholeAttack(request, posted)) return withFollowers(named);
  return cardsOfAttack(posted.message)
    .map((message) => (message === posted.message && !request.whole ? named : everyPartOf(message)))
    .flatMap(withFollowers);
}

function partsOf({ message, places }: Selection): Part[] {
  return readCard(message).parts.filter((_, place) => places.includes(place));
}

/** The GM's ruling on a conflict holds for the card that showed it, and no other. */
async function give(
  command: Command,
  selection: Selection,
  given: "undo" | "apply",
  wanted: (part: Part) => boolean,
): Promise<void> {
  const { message, places, isLinked } = selection;
  const card = readCard(message);
  const parts = placesOf(card, wanted).filter((place) => places.includes(place));
  const request = { ...command.request, parts, ...(isLinked && { overwrite: undefined }) };
  if (parts.length === 0) return;
  await changeParts({ ...command, message, card, request, isLinked: isLinked || command.isLinked }, given);
  // A card that luck amends is taken back only to be replaced.
  if (card.follows && (isLinked || !command.isLinked)) await (await import("./offers")).updateOffer(message);
}

/** Whether some shots went on to a card that has since been deleted. */
function hasLostCard(message: Holder): boolean {
  const cards = cardsOfAttack(message).map((each) => readCard(each).parts.filter(({ role }) => role === "target"));
  const isContinued = ({ aim }: Part, place: number): boolean =>
    cards.slice(place + 1).some((later) => later.some((part) => part.aim === aim));
  return cards.some((parts, place) => parts.some((part) => is(part, "passedOn") && !isContinued(part, place)));
}

/** Latest first. It stops where a card cannot be taken back cleanly, so that nothing stands without its cause. */
export async function takeBack(command: Command): Promise<void> {
  const selections = selectionsOf(command.request, command).reverse();
  for (const selection of selections) {
    await give(command, selection, "undo", () => true);
    const posted = { message: selection.message, card: readCard(selection.message) };
    const isStuck = (part: Part): boolean =>
      nextState(game.user, "undo", posted, part) !== undefined && (part.conflicts ?? part.problem) !== undefined;
    if (selection !== selections.at(-1) && partsOf(selection).some(isStuck)) throw invalid(say("notice.linkedStuck"));
  }
  if (isWholeAttack(command.request, command) && hasLostCard(command.message))
    send({ type: "toGms", text: say("notice.laterCardLost") });
}

/** Whether nothing of these parts is left on their fighters. */
export function isClear(message: Holder, places: number[]): boolean {
  return !partsOf({ message, places, isLinked: false }).some((part) => is(part, "written") || is(part, "unfinished"));
}

/** Whether the part whose offer this card took up still stands. A card that has been deleted leaves it standing. */
function hasItsCause(message: Holder): boolean {
  const { follows } = readCard(message);
  const earlier = follows && holderAt(follows.card);
  return !earlier || !is(readCard(earlier).parts[follows.part] ?? {}, "takenBack");
}

/** The cost is on the attack's first card. */
export function isAttackUndone({ message }: Posted): boolean {
  const first = holderAt(originOf(message));
  return !!first && isRefunded(readCard(first));
}

/** Whether another part gives the same shots to the same fighter, or will when the whole attack is redone. */
function isReplaced(message: Holder, part: Part, isWhole: boolean): boolean {
  if (part.role !== "target" || !is(part, "takenBack")) return false;
  const willReturn = (other: Part): boolean => isWhole && other.wentAlong === true && !part.wentAlong;
  return partsGiving(message, part.aim, part.actor).some((other) => is(other, "holdingShots") || willReturn(other));
}

/** Applies, finishes or redoes the parts that were named, then redoes those that were undone along with them. */
export async function bringBack(command: Command): Promise<void> {
  for (const selection of selectionsOf(command.request, command)) {
    const { message, places, isLinked } = selection;
    const isRetaken = readCard(message).follows && (await import("./offers")).isOfferRetaken(message);
    if (!isLinked) {
      const parts = partsOf(selection);
      const isRedo = parts.some((part) => is(part, "reverted"));
      if (isRedo && !hasItsCause(message)) throw invalid(say("notice.causeUndone"));
      if (isRedo && !isWholeAttack(command.request, command) && isAttackUndone(command))
        throw invalid(say("notice.redoWhole"));
      if (parts.some((part) => isReplaced(message, part, false))) throw invalid(say("notice.shotsTaken"));
      if (isRetaken) throw invalid(say("notice.offerRetaken"));
    }
    const isFirstCard =
      command.request.whole === true && originOf(message) === originOf(command.message) && !readCard(message).origin;
    const returns = (part: Part): boolean =>
      is(part, "takenBack") && (part.wentAlong === true || isFirstCard) && !isReplaced(message, part, true);
    if (!isLinked || (hasItsCause(message) && !isRetaken))
      await give(command, selection, "apply", (part) => !isLinked || returns(part));
    // No hit comes back until its rounds have been paid for.
    const card = readCard(message);
    if (placesOf(card, (part) => isCost(card, part) && !!part.conflicts).some((place) => places.includes(place)))
      return;
  }
}
