import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { actorAt, type FoundryMessage } from "../../../foundry/documents";
import { reasonOf } from "../../../hosts/notify";
import type { Rules } from "../../../hosts/rules";
import { partKey, type Posted } from "../../card/card";
import type { Card, Part } from "../../card/schema";
import { finishedState, is } from "../../card/states";
import { pointOutUnfinished } from "../../card/unfinished";
import { announceChanges, mayApply } from "../hooks";
import { saveCard } from "./post";
import { type Move, writeMove } from "./writing";

export const UNTROUBLED = { problem: undefined, remark: undefined, conflicts: undefined } satisfies Partial<Part>;

/** An error may quote the fighter's figures. That the fighter is gone is no secret. */
export function failed(part: Part, error: unknown): Part {
  return actorAt(part.actor)
    ? { ...part, remark: undefined, problem: reasonOf(error) }
    : { ...part, remark: say("error.actorGone"), problem: undefined };
}

export function moveOf(rules: Rules, message: FoundryMessage, index: number, part: Part): Move {
  return { rules, key: partKey(message, index), part, applied: is(part, "arriving") };
}

/** A part that fails stays unfinished and says why, and the others go on. */
async function finish(move: Move): Promise<Part> {
  const { part, applied } = move;
  try {
    const { weaponGone } = await writeMove(move);
    const remark = weaponGone ? say("card.weaponGone") : undefined;
    return { ...part, ...UNTROUBLED, state: finishedState(part), applied, remark, overwrite: undefined, preview: [] };
  } catch (error) {
    return failed(part, error);
  }
}

/** The writes are made by now, so the sender must not take a failure here for an attack that never happened. */
async function recordOutcome(message: FoundryMessage, card: Card): Promise<void> {
  try {
    await saveCard(message, card).catch(() => saveCard(message, card));
  } catch {
    pointOutUnfinished();
    throw invalid(say("notice.cardBehind"));
  }
}

/** Writes the unfinished parts among `indices`, in order, and then marks the card. */
export async function finishParts({ message, card }: Posted, indices: readonly number[], rules: Rules): Promise<void> {
  const parts = [...card.parts];
  for (const index of indices) {
    const part = parts[index];
    if (part && is(part, "unfinished")) parts[index] = await finish(moveOf(rules, message, index, part));
  }
  const tried = parts.filter((part, index) => part !== card.parts[index]);
  if (tried.length > 0) await recordOutcome(message, { ...card, parts });
  announceChanges(message.id ?? "", card, tried);
}

/** What would have been applied later goes too, since its cost has not been paid. */
async function cancel({ message, card }: Posted): Promise<never> {
  const isOpen = (part: Part): boolean => is(part, "unfinished") || is(part, "unconfirmed") || is(part, "unplayed");
  const [first, remark] = [card.parts.find(isOpen), say("card.cancelled")];
  const parts = card.parts.map((part): Part =>
    isOpen(part) ? { ...part, state: "dismissed", ...(part === first && { remark }) } : part,
  );
  await saveCard(message, { ...card, parts });
  throw invalid(remark);
}

/** Writes a new card's changes, unless a hook cancels them. */
export async function applyCard(posted: Posted, rules: Rules): Promise<void> {
  const { message, card } = posted;
  const due = card.parts.filter((part) => is(part, "unfinished"));
  if (!mayApply(message.id ?? "", card, due)) await cancel(posted);
  await finishParts(posted, [...card.parts.keys()], rules);
}
