import { isSame } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import type { Rules } from "../../../hosts/rules";
import { isTimed } from "../../../hosts/storage/timed";
import { isTrusted, nextState, type Posted } from "../../card/card";
import type { Part } from "../../card/schema";
import { is, type PartCommand, type PartState } from "../../card/states";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { failed, finishParts, moveOf, UNTROUBLED } from "../apply/apply";
import { saveCard } from "../apply/post";
import { conflictsOf } from "../apply/writing";
import { mayApply } from "../hooks";
import { playTwice } from "../pipeline";
import { playOf, resolveAgain, reworkOf, withDamage } from "../resolve/rework";

/** A request about a card, once its turn has come. */
export interface Command extends Posted {
  rules: Rules;
  request: RequestOf<"card">;
  job: Job;
}

/** Starts an undo or a redo, unless it would trample an edit that the GM has not yet ruled on. */
function begin({ rules, message, request, job }: Command, part: Part, index: number, state: PartState): Part {
  const isResumed = part.state === state;
  const overwrite = (job.sender.isGM ? request.overwrite : undefined) ?? (isResumed ? part.overwrite : undefined);
  const begun: Part = { ...part, ...UNTROUBLED, state, overwrite };
  if (overwrite !== undefined || isResumed) return begun;
  try {
    const conflicts = conflictsOf(moveOf(rules, message, index, begun));
    return conflicts.length > 0 ? { ...part, conflicts } : begun;
  } catch (error) {
    return failed(part, error);
  }
}

/** The new preview waits where the old one did. */
function replacing(part: Part, next: Part): Part {
  return { ...next, state: part.state, revision: (part.revision ?? 0) + 1 };
}

function alter(command: Command, part: Part, damage: number): Promise<Part> {
  const rework = reworkOf(command);
  return playTwice(
    command.job,
    playOf(rework, (tray) => withDamage(rework, tray, part, damage)),
  );
}

/** A preview is applied only if it still holds, and is the one that was clicked. Otherwise the GM sees the new result first. */
async function confirm(command: Command, part: Part, state: PartState): Promise<Part> {
  const { request, job } = command;
  if (request.revision !== undefined && request.revision !== (part.revision ?? 0)) return part;
  const rework = reworkOf(command);
  const shot = { aim: part.aim ?? 0, token: part.token ?? "" };
  const transcript = structuredClone(part.transcript);
  const now = await (part.altered
    ? alter(command, part, part.damage ?? 0)
    : playTwice(
        job,
        playOf(rework, (tray) => resolveAgain(rework, tray, shot, transcript)),
      ));
  if (now.remark) return { ...part, remark: now.remark };
  const lasting = ({ changes }: Part): Part["changes"] =>
    changes.filter(({ path }) => path[0] !== "turn" || !isTimed(command.rules, "turn"));
  return isSame(lasting(now), lasting(part))
    ? { ...part, ...UNTROUBLED, state }
    : replacing(part, { ...now, remark: say("card.changed") });
}

async function nextPart(command: Command, given: PartCommand, part: Part, index: number): Promise<Part> {
  const state = nextState(command.job.sender, given, command, part);
  if (!state) return part;
  if (given === "alter") return replacing(part, await alter(command, part, command.request.damage ?? 0));
  if (!is({ state }, "unfinished")) return { ...part, ...UNTROUBLED, state };
  return is(part, "unconfirmed") ? confirm(command, part, state) : begin(command, part, index, state);
}

/** The card says what is meant before anything is written, so an interrupted command can be finished. */
export async function changeParts(command: Command, given: PartCommand): Promise<void> {
  const { rules, message, card, request } = command;
  const parts = [...card.parts];
  for (const index of request.parts) {
    const part = parts[index];
    if (part) parts[index] = await nextPart(command, given, part, index);
  }
  // What was cut short is finished without asking, or a veto would leave it half-applied.
  const begun = parts.filter((part, index) => is(part, "arriving") && !is(card.parts[index] ?? {}, "unfinished"));
  if (!mayApply(message.id ?? "", card, begun)) throw invalid(say("card.cancelled"));
  await saveCard(message, { ...card, parts });
  if (given === "dismiss" || given === "alter") return;
  const writable = request.parts.filter((index) => {
    const part = parts[index];
    return part && isTrusted(message, part) && !part.conflicts;
  });
  await finishParts({ message, card: { ...card, parts } }, given === "undo" ? writable.reverse() : writable, rules);
}
