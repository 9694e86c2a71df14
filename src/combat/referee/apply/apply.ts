import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import type { FoundryMessage } from "../../../foundry/documents";
import type { Rules } from "../../../hosts/rules";
import { reasonOf } from "../../../hosts/notify";
import { type Card, isDismissible, isUnfinished, type Part } from "../../card/card";
import { pointOutUnfinished } from "../../card/unfinished";
import { announceChanges, mayApply } from "../hooks";
import { postCard, saveCard } from "./post";
import { type Move, writeMove } from "./writing";

export function moveOf(rules: Rules, message: FoundryMessage, index: number, part: Part): Move {
  return { rules, key: `${message.id}.${index}`, part, applied: part.state === "applying" };
}

/** A part that fails stays unfinished and says why, and the others go on. */
async function finish(move: Move): Promise<Part> {
  const { part, applied } = move;
  try {
    const { weaponGone } = await writeMove(move);
    const problem = weaponGone ? say("card.weaponGone") : undefined;
    return { ...part, state: applied ? "applied" : "undone", applied, problem, overwrite: undefined, preview: [] };
  } catch (error) {
    return { ...part, problem: reasonOf(error) };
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
export async function finishParts(
  message: FoundryMessage,
  card: Card,
  indices: readonly number[],
  rules: Rules,
): Promise<void> {
  const parts = [...card.parts];
  for (const index of indices) {
    const part = parts[index];
    if (part && isUnfinished(part)) parts[index] = await finish(moveOf(rules, message, index, part));
  }
  const tried = parts.filter((part, index) => part !== card.parts[index]);
  if (tried.length > 0) await recordOutcome(message, { ...card, parts });
  announceChanges(message.id ?? "", card, tried);
}

/** What would have been applied later goes too, since its cost has not been paid. */
async function cancel(message: FoundryMessage, card: Card): Promise<never> {
  const isOpen = (part: Part): boolean => isUnfinished(part) || isDismissible(part);
  const [first, problem] = [card.parts.find(isOpen), say("card.cancelled")];
  const parts = card.parts.map((part): Part =>
    isOpen(part) ? { ...part, state: "dismissed", ...(part === first && { problem }) } : part,
  );
  await saveCard(message, { ...card, parts });
  throw invalid(problem);
}

/** The card comes first, so that whatever happens next, there is a record of what was meant. */
export async function postAndApply(id: string, card: Card, rules: Rules, onPosted?: () => void): Promise<void> {
  const message = await postCard(id, card).catch((error: unknown) => {
    // A connection that dropped may have let the card through.
    if (game.messages.get(id)) pointOutUnfinished();
    throw error;
  });
  onPosted?.();
  if (!mayApply(id, card, card.parts.filter(isUnfinished))) await cancel(message, card);
  await finishParts(message, card, [...card.parts.keys()], rules);
}
