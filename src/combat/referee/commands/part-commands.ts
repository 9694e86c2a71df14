import { isSame } from "../../../core/data";
import { invalid, orRefusal } from "../../../core/refusal";
import { say } from "../../../core/text";
import type { Rules } from "../../../hosts/rules";
import { isTreatment, isTrusted, nextState, partKey, type Posted, readCard } from "../../card/card";
import { messageOf } from "../../card/holders";
import { isCommandBegun } from "../../card/linked-cards";
import type { Part } from "../../card/schema";
import { is, type PartCommand, type PartState } from "../../card/states";
import { checkStillDue, type Job } from "../../network/job";
import { type RequestOf, send } from "../../network/protocol";
import { RefereeLost } from "../../network/referee-lease";
import { racingWithdrawal } from "../../network/withdrawal";
import { finishParts, UNTROUBLED } from "../apply/apply";
import { saveCard } from "../apply/post";
import { fitsHistory } from "../apply/writing";
import { mayApply } from "../hooks";
import { heldPart, released } from "./held-parts";

/** A request about a card, once its turn has come. */
export interface Command extends Posted {
  rules: Rules;
  request: RequestOf<"card">;
  job: Job;
  /** These parts go with those that the user named, whoever may command them alone. */
  isLinked: boolean;
}

/** Starts an undo or a redo, or takes up one that was cut short. */
function begin({ request, job, isLinked }: Command, part: Part, state: PartState): Part {
  const ruling = job.sender.isGM ? request.overwrite : undefined;
  if (part.state === state) return { ...part, ...UNTROUBLED, overwrite: ruling ?? part.overwrite };
  const begun = { ...part, ...UNTROUBLED, state, begunFrom: part.state, overwrite: ruling };
  // A part that was held back at a conflict still goes along, when the GM has ruled on it.
  const wentAlong = isLinked || (part.conflicts && part.wentAlong) || undefined;
  return is(begun, "arriving") ? begun : { ...begun, undoneBy: job.sender.name, wentAlong };
}

/** A second part is new to the card. */
async function nextPart(command: Command, given: PartCommand, part: Part): Promise<[Part, Part?]> {
  const state = nextState(command.isLinked ? game.user : command.job.sender, given, command, part);
  if (!state) return [part];
  if (given === "dismiss" && state === part.state) return [{ ...part, ...UNTROUBLED }];
  if (given === "alter") return [await (await import("./previews")).alter(command, part, command.request.damage ?? 0)];
  if (is({ state }, "unfinished"))
    return is(part, "unconfirmed")
      ? (await import("./previews")).confirm(command, part, state)
      : [begin(command, part, state)];
  // What an undo dismisses, a redo brings back as it was.
  const isSetAside = given === "undo" && !is(part, "unfinished");
  const begunFrom = isSetAside ? part.state : undefined;
  return [{ ...part, ...UNTROUBLED, state, begunFrom, wentAlong: isSetAside || undefined }];
}

/** If the sender gave up before this write reached the server, it has been told that nothing was done. */
async function recordIntent({ message, card, job, request }: Command, parts: Part[]): Promise<void> {
  const isBegun = (): boolean => isCommandBegun(request.card, job.id);
  const save = (): Promise<void> => saveCard(message, { ...card, parts }, job.id);
  if (isBegun()) return save();
  await checkStillDue(job);
  if (!(await racingWithdrawal(job, isBegun, save)).isTooLate) return;
  await saveCard(message, card);
  throw new RefereeLost();
}

function tellGms({ message, card, job, isLinked }: Command, given: PartCommand): void {
  if (job.sender.isGM || isLinked) return;
  const values = { user: job.sender.name, title: card.title };
  const parts = readCard(message).parts.filter((part, index) => !isSame(part, card.parts[index]));
  if (parts.some(({ conflicts }) => conflicts)) send({ type: "toGms", text: say("notice.playerConflict", values) });
  else if (parts.some((part) => !is(part, "unfinished")))
    send({ type: "toGms", text: say(given === "undo" ? "notice.playerUndid" : "notice.playerRedid", values) });
}

function willConflict({ rules, message }: Command, parts: Part[], index = -1): boolean {
  const [part, key] = [parts[index], partKey(message, index)];
  return !!part && orRefusal(() => fitsHistory({ rules, key, part, applied: is(part, "arriving") })) === false;
}

/** The card says what is meant before anything is written, so an interrupted command can be finished. */
export async function changeParts(command: Command, given: PartCommand): Promise<void> {
  const { rules, message, card, request } = command;
  const leavesConflict = given === "dismiss" && request.parts.some((index) => card.parts[index]?.conflicts);
  const parts = leavesConflict ? card.parts.map(released) : [...card.parts];
  for (const index of request.parts) {
    const part = index < card.parts.length && parts[index];
    if (!part) continue;
    const [next, added] = await nextPart(command, given, part);
    parts[index] = next;
    if (added) parts.push(added);
  }
  // What was cut short is finished without asking, or a veto would leave it half-applied.
  const begun = parts.filter((part, index) => is(part, "arriving") && !is(card.parts[index] ?? {}, "unfinished"));
  if (!mayApply(messageOf(message).id ?? "", card, begun)) throw invalid(say("card.cancelled"));
  await recordIntent(command, parts);
  if (given === "dismiss" || given === "alter") return;
  const writable = request.parts.filter((index) => parts[index] && isTrusted(message, parts[index]));
  // The cost is the last to be undone, and the first to be redone.
  writable.sort((one, other) => (given === "undo" ? other - one : one - other));
  // A dose and its healing stand or fall together, so the one that will meet a conflict is tried first.
  if (isTreatment(card) && willConflict(command, parts, writable[1])) writable.reverse();
  await finishParts({ message, card: { ...card, parts } }, writable, rules, (index, tried) =>
    heldPart(card, card.parts[index], tried),
  );
  tellGms(command, given);
}
