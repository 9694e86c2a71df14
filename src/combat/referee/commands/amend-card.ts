// Spending luck on a card, and adding a forgotten modifier to it.
import { hasShared } from "../../../core/common";
import { invalid, orRefusal, Refusal } from "../../../core/refusal";
import { say, signed } from "../../../core/text";
import {
  isAmendable,
  isCost,
  luckOf,
  nextState,
  partKey,
  partsOfTarget,
  placesOf,
  readCard,
  rollsForAll,
  targetsOf,
} from "../../card/card";
import { holdersIn, messageOf, slotOf } from "../../card/holders";
import { cardsOfAttack } from "../../card/linked-cards";
import type { Card, Part } from "../../card/schema";
import { is } from "../../card/states";
import { checkStillDue } from "../../network/job";
import { applyCard } from "../apply/apply";
import { replaceCard } from "../apply/post";
import { fitsHistory } from "../apply/writing";
import { playTwice } from "../pipeline";
import { amendedCard, type Amendment } from "../resolve/amend";
import { playOf, type Rework, reworkOf } from "../resolve/rework";
import { isClear, takeBack } from "./linked-commands";
import type { Command } from "./part-commands";

function modifierOn({ request: { modifier = 0 }, job, rules }: Command, { attack }: Rework): Amendment {
  if (!hasShared(rules.schemas.action, "modifier")) throw invalid(say("error.noOperation"));
  if (modifier === 0) throw invalid(say("notice.noModifier"));
  const values = { modifier: attack.action.modifier + modifier };
  return { values, note: say("card.modified", { user: job.sender.name, modifier: signed(modifier) }) };
}

function luckOn({ request: { luck = 0 }, card, job }: Command, part: Part): Amendment {
  const offer = luckOf(card, part)[luck];
  if (!offer) throw invalid(say("error.alreadyDone"));
  const note = say("card.luckSpent", { user: job.sender.name, luck: offer.label });
  return { target: isCost(card, part) ? undefined : part, values: offer.values, note };
}

async function playedAgain(command: Command, given: "luck" | "modify", part: Part): Promise<Card> {
  if (command.card.treated)
    return (await import("../medicine/amend-treatment")).amendedTreatment(command, luckOn(command, part));
  if (command.card.kind === "operation")
    return (await import("../resolve/amend-operation")).amendedOperation(command, part, luckOn(command, part));
  const rework = reworkOf(command);
  const amendment = given === "modify" ? modifierOn(command, rework) : luckOn(command, part);
  return playTwice(
    command.job,
    playOf(rework, (tray) => amendedCard(rework, tray, amendment)),
  );
}

/** Whether a later card of the referee's is about one of these fighters. */
function isOvertaken({ message }: Command, parts: Part[]): boolean {
  const actors = parts.map(({ actor }) => actor);
  const { contents } = game.messages;
  return contents
    .slice(contents.findIndex(({ id }) => id === messageOf(message).id))
    .flatMap(holdersIn)
    .slice(slotOf(message) + 1)
    .filter((later) => later.author?.isGM)
    .map((later) => orRefusal(() => readCard(later)))
    .flatMap((card) => (card instanceof Refusal || card.kind === "initiative" ? [] : card.parts))
    .some((part) => actors.includes(part.actor) && !is(part, "takenBack"));
}

/** A later card that was dealt these shots keeps the roll as it was, and would be taken back with it. */
function isDealtOn({ message }: Command): boolean {
  return cardsOfAttack(message)
    .filter((each) => each !== message)
    .some((each) => targetsOf(readCard(each)).some((part) => is(part, "holdingShots")));
}

/** A card offers the luck that was left when it was rolled. A conflict that the old result meets too is not the luck's. */
function isLuckSpentSince({ message, card, rules }: Command, amended: Card, place: number): boolean {
  const fits = (part: Part | undefined, applied: boolean): boolean =>
    !part || fitsHistory({ rules, key: partKey(message, place), part, applied });
  return fits(card.parts[place], false) && !fits(amended.parts[place], true);
}

/** The new result is worked out first. The old one is then taken back, and the new one applied in its place. */
export async function amendCard(command: Command, given: "luck" | "modify"): Promise<void> {
  const { message, card, request, job, rules } = command;
  const [place = 0] = request.parts;
  const part = card.parts[place];
  const isCurrent = part && (request.revision ?? 0) === card.notes.length;
  if (!isCurrent || !nextState(job.sender, given, command, part)) throw invalid(say("error.alreadyDone"));
  if (!isAmendable(command, part)) throw invalid(say("notice.notAmendable"));
  if (isCost(card, part) && isDealtOn(command)) throw invalid(say("notice.dealtOn"));
  const reached = rollsForAll(card, part) ? card.parts : partsOfTarget(card, part);
  if (!job.sender.isGM && isOvertaken(command, reached)) throw invalid(say("notice.overtaken"));

  const amended = await playedAgain(command, given, part);
  await checkStillDue(job);
  if (given === "luck" && isLuckSpentSince(command, amended, place)) throw invalid(say("notice.luckSpentSince"));

  // A part is known to marks and histories by its place, so no other may be moved to make room for a counter-blow.
  const isReplaced = (old: Part): boolean => amended.parts[card.parts.indexOf(old)] !== old;
  const places = placesOf(card, isReplaced);
  if (places.some((each) => !reached.includes(card.parts[each] as Part))) throw invalid(say("notice.notAmendable"));
  await takeBack({ ...command, request: { ...request, parts: places }, isLinked: true });
  if (!isClear(message, places)) throw invalid(say("notice.notTakenBack"));
  await replaceCard(rules, message, amended);
  await applyCard({ message, card: amended }, rules);
}
