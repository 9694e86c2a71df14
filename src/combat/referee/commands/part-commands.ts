import { isSame } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import type { Rules } from "../../../hosts/rules";
import { isTimed } from "../../../hosts/storage/timed";
import { isTrusted, nextState, type Posted, readCard } from "../../card/card";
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
import { mayApply } from "../hooks";
import { playTwice } from "../pipeline";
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

/** The new preview waits where the old one did. */
function replacing(part: Part, next: Part): Part {
  return { ...next, state: part.state, earlier: part.earlier, revision: (part.revision ?? 0) + 1 };
}

async function alter(command: Command, part: Part, damage: number): Promise<Part> {
  const { playOf, reworkOf, withDamage } = await import("../resolve/rework");
  const rework = reworkOf(command, part);
  return playTwice(
    command.job,
    playOf(rework, (tray) => withDamage(rework, tray, part, damage)),
  );
}

/** A preview is applied only if it still holds, and is the one that was clicked. Otherwise the GM sees the new result first. */
async function confirm(command: Command, part: Part, state: PartState): Promise<Part> {
  const { request, job, rules } = command;
  if (request.revision !== undefined && request.revision !== (part.revision ?? 0)) return part;
  // A counter-blow stands as it was rolled, and its deed fits whatever has happened to the attacker since.
  if (part.role === "counter") return { ...part, ...UNTROUBLED, state };
  const { playOf, resolveAgain, reworkOf } = await import("../resolve/rework");
  const rework = reworkOf(command, part);
  const shot = { aim: part.aim ?? 0, token: part.token ?? "" };
  const transcript = structuredClone(part.transcript);
  const now = await (part.altered
    ? alter(command, part, part.damage ?? 0)
    : playTwice(
        job,
        playOf(rework, async (tray) => (await resolveAgain(rework, tray, shot, transcript))[0]),
      ));
  if (now.remark) return { ...part, remark: now.remark };
  const lasting = ({ changes }: Part): Part["changes"] =>
    changes.filter(({ path }) => path[0] !== "turn" || !isTimed(rules, "turn"));
  return isSame(lasting(now), lasting(part)) && now.damage === part.damage && now.blockedBy === part.blockedBy
    ? { ...part, ...UNTROUBLED, state, push: now.push }
    : replacing(part, { ...now, remark: say("card.changed") });
}

async function nextPart(command: Command, given: PartCommand, part: Part): Promise<Part> {
  const state = nextState(command.isLinked ? game.user : command.job.sender, given, command, part);
  if (!state) return part;
  if (given === "dismiss" && state === part.state) return { ...part, ...UNTROUBLED };
  if (given === "alter") return replacing(part, await alter(command, part, command.request.damage ?? 0));
  if (is({ state }, "unfinished"))
    return is(part, "unconfirmed") ? confirm(command, part, state) : begin(command, part, state);
  // What an undo dismisses, a redo brings back as it was.
  const isSetAside = given === "undo" && !is(part, "unfinished");
  return {
    ...part,
    ...UNTROUBLED,
    state,
    begunFrom: isSetAside ? part.state : undefined,
    wentAlong: isSetAside || undefined,
  };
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

/** The card says what is meant before anything is written, so an interrupted command can be finished. */
export async function changeParts(command: Command, given: PartCommand): Promise<void> {
  const { rules, message, card, request } = command;
  const leavesConflict = given === "dismiss" && request.parts.some((index) => card.parts[index]?.conflicts);
  const parts = leavesConflict ? card.parts.map(released) : [...card.parts];
  for (const index of request.parts) {
    const part = parts[index];
    if (part) parts[index] = await nextPart(command, given, part);
  }
  // What was cut short is finished without asking, or a veto would leave it half-applied.
  const begun = parts.filter((part, index) => is(part, "arriving") && !is(card.parts[index] ?? {}, "unfinished"));
  if (!mayApply(messageOf(message).id ?? "", card, begun)) throw invalid(say("card.cancelled"));
  await recordIntent(command, parts);
  if (given === "dismiss" || given === "alter") return;
  const writable = request.parts.filter((index) => parts[index] && isTrusted(message, parts[index]));
  // The cost is the last to be undone, and the first to be redone.
  writable.sort((one, other) => (given === "undo" ? other - one : one - other));
  await finishParts({ message, card: { ...card, parts } }, writable, rules, (index, tried) =>
    heldPart(card, card.parts[index], tried),
  );
  tellGms(command, given);
}
