// Spending luck on a card, and adding a forgotten modifier to it.
import { hasShared } from "../../../core/common";
import { invalid, orRefusal, Refusal } from "../../../core/refusal";
import { say, signed } from "../../../core/text";
import { costOf, isAmendable, isCard, isCost, nextState, partsOfTarget, placesOf, readCard } from "../../card/card";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import { checkStillDue } from "../../network/job";
import { applyCard } from "../apply/apply";
import { replaceCard } from "../apply/post";
import { playTwice } from "../pipeline";
import { amendedCard, type Amendment } from "../resolve/amend";
import { playOf, type Rework, reworkOf } from "../resolve/rework";
import { isClear, takeBack } from "./linked-commands";
import type { Command } from "./part-commands";

function amendmentOf({ request, card, job, rules }: Command, { attack }: Rework, part: Part): Amendment {
  const { command, luck = 0, modifier = 0 } = request;
  if (command === "modify") {
    if (!hasShared(rules.schemas.action, "modifier")) throw invalid(say("error.noOperation"));
    const values = { modifier: attack.action.modifier + modifier };
    return { values, note: say("card.modified", { user: job.sender.name, modifier: signed(modifier) }) };
  }
  const offer = part.luck?.[luck];
  if (!offer) throw invalid(say("error.alreadyDone"));
  const note = say("card.luckSpent", { user: job.sender.name, luck: offer.label });
  return { target: isCost(card, part) ? undefined : part, values: offer.values, note };
}

/** Whether a later card of the referee's is about one of these fighters. */
function isOvertaken({ message }: Command, parts: Part[]): boolean {
  const actors = parts.map(({ actor }) => actor);
  const { contents } = game.messages;
  return contents
    .slice(contents.findIndex(({ id }) => id === message.id) + 1)
    .filter((later) => isCard(later) && later.author?.isGM)
    .map((later) => orRefusal(() => readCard(later)))
    .flatMap((card) => (card instanceof Refusal || card.kind === "initiative" ? [] : card.parts))
    .some((part) => actors.includes(part.actor) && !is(part, "takenBack"));
}

/** The new result is worked out first. The old one is then taken back, and the new one applied in its place. */
export async function amendCard(command: Command, given: "luck" | "modify"): Promise<void> {
  const { message, card, request, job, rules } = command;
  const [place = 0] = request.parts;
  const part = card.parts[place];
  const isCurrent = part && (request.revision ?? 0) === card.notes.length;
  if (!isCurrent || !nextState(job.sender, given, command, part)) throw invalid(say("error.alreadyDone"));
  if (!isAmendable(command, part)) throw invalid(say("notice.notAmendable"));
  const reached = part === costOf(card) ? card.parts : partsOfTarget(card, part);
  if (!job.sender.isGM && isOvertaken(command, reached)) throw invalid(say("notice.overtaken"));

  const rework = reworkOf(command);
  const amendment = amendmentOf(command, rework, part);
  const amended = await playTwice(
    job,
    playOf(rework, (tray) => amendedCard(rework, tray, amendment)),
  );
  await checkStillDue(job);

  // A part is known to marks and histories by its place, so no other may be moved to make room for a counter-blow.
  const isReplaced = (old: Part): boolean => amended.parts[card.parts.indexOf(old)] !== old;
  const places = placesOf(card, isReplaced);
  if (places.some((each) => !reached.includes(card.parts[each] as Part))) throw invalid(say("notice.notAmendable"));
  await takeBack({ ...command, request: { ...request, parts: places }, isLinked: true });
  if (!isClear(message, places)) throw invalid(say("notice.notTakenBack"));
  await replaceCard(rules, message, amended);
  await applyCard({ message, card: amended }, rules);
}
