import { isSame } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import type { FoundryMessage } from "../../../foundry/documents";
import type { Rules } from "../../../hosts/rules";
import { reasonOf } from "../../../hosts/notify";
import { type Card, isDismissible, isTrusted, isUnfinished, type Part, type PartState } from "../../card/card";
import type { RequestOf } from "../../network/protocol";
import { finishParts, moveOf } from "../apply/apply";
import { mayApply } from "../hooks";
import type { Job } from "../job";
import { saveCard } from "../apply/post";
import { reworkOf, strikeAnew, withDamage } from "../resolve/rework";
import { conflictsOf } from "../apply/writing";

/** A request about a card, once its turn has come. */
export interface Command {
  rules: Rules;
  message: FoundryMessage;
  card: Card;
  request: RequestOf<"card">;
  job: Job;
}

export const UNDOABLE: readonly PartState[] = ["applied", "applying", "undoing"];
const REDOABLE: readonly PartState[] = ["undone", "applying", "undoing"];

/** Starts an undo or a redo, unless it would trample an edit that the GM has not yet ruled on. */
function begin(
  { rules, message, request, job }: Command,
  part: Part,
  index: number,
  state: "applying" | "undoing",
): Part {
  const isResumed = part.state === state;
  const overwrite = (job.sender.isGM ? request.overwrite : undefined) ?? (isResumed ? part.overwrite : undefined);
  const begun: Part = { ...part, state, overwrite, problem: undefined, conflicts: undefined };
  if (overwrite !== undefined || isResumed) return begun;
  try {
    const conflicts = conflictsOf(moveOf(rules, message, index, begun));
    return conflicts.length > 0 ? { ...part, conflicts } : begun;
  } catch (error) {
    return { ...part, problem: reasonOf(error) };
  }
}

function replacing(part: Part, next: Part): Part {
  return { ...next, state: "waiting", revision: (part.revision ?? 0) + 1 };
}

/** A preview is applied only if it still holds, and is the one that was clicked. Otherwise the GM sees the new result first. */
async function confirm({ rules, message, card, request, job }: Command, part: Part): Promise<Part> {
  if (request.revision !== undefined && request.revision !== (part.revision ?? 0)) return part;
  const rework = reworkOf(rules, message, card, job);
  const now = part.altered
    ? await withDamage(rework, part, part.damage ?? 0)
    : await strikeAnew(rework, part.aim ?? 0, part.token ?? "", structuredClone(part.transcript));
  if (now.problem) return { ...part, problem: now.problem };
  const lasting = ({ changes }: Part): Part["changes"] => changes.filter(({ path }) => path[0] !== "turn");
  return isSame(lasting(now), lasting(part))
    ? { ...part, state: "applying", problem: undefined }
    : replacing(part, { ...now, problem: say("card.changed") });
}

async function nextPart(command: Command, part: Part, index: number): Promise<Part> {
  const { rules, message, card, request, job } = command;
  const takesBack = request.command !== "apply" && request.command !== "alter";
  if (takesBack && job.sender.isGM && isDismissible(part)) {
    return { ...part, state: "dismissed", problem: undefined, conflicts: undefined };
  }
  if (!isTrusted(message, part) || request.command === "dismiss") return part;
  if (takesBack) return UNDOABLE.includes(part.state) ? begin(command, part, index, "undoing") : part;
  const isWaiting = part.state === "waiting" && job.sender.isGM;
  if (request.command === "alter") {
    if (!isWaiting) return part;
    return replacing(part, await withDamage(reworkOf(rules, message, card, job), part, request.damage ?? 0));
  }
  if (isWaiting) return confirm(command, part);
  return REDOABLE.includes(part.state) ? begin(command, part, index, "applying") : part;
}

/** The card says what is meant before anything is written, so an interrupted command can be finished. */
export async function changeParts(command: Command): Promise<void> {
  const { rules, message, card, request } = command;
  const parts = [...card.parts];
  for (const index of request.parts) {
    const part = parts[index];
    if (part) parts[index] = await nextPart(command, part, index);
  }
  // What was cut short is finished without asking, or a veto would leave it half-applied.
  const begun = parts.filter(({ state }, index) => state === "applying" && !isUnfinished(card.parts[index] as Part));
  if (!mayApply(message.id ?? "", card, begun)) throw invalid(say("card.cancelled"));
  await saveCard(message, { ...card, parts });
  if (request.command === "dismiss" || request.command === "alter") return;
  const writable = request.parts.filter((index) => {
    const part = parts[index];
    return part && isTrusted(message, part) && !part.conflicts;
  });
  await finishParts(message, { ...card, parts }, request.command === "undo" ? writable.reverse() : writable, rules);
}
