import { invalid } from "../../../core/refusal";
import { say, type Text } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import { notify, reasonOf } from "../../../hosts/notify";
import type { Rules } from "../../../hosts/rules";
import { partKey, type Posted } from "../../card/card";
import { type Holder, holderAt, messageOf } from "../../card/holders";
import type { Card, Part } from "../../card/schema";
import { finishedState, is } from "../../card/states";
import { pointOutUnfinished } from "../../card/unfinished";
import { announceChanges, mayApply } from "../hooks";
import { saveCard, saveCards } from "./post";
import { writeMove } from "./writing";

export const UNTROUBLED = {
  problem: undefined,
  remark: undefined,
  conflicts: undefined,
  isOneWay: undefined,
} satisfies Partial<Part>;

/** A token that has been linked since has another actor, and its own is out of use. */
function remarkOnGone({ token }: Part): Text {
  return say(tokenAt(token)?.actor ? "card.linkedSince" : "error.actorGone");
}

/** An error may quote the fighter's figures. That the fighter is gone is no secret. */
function failed(part: Part, error: unknown): Part {
  return actorAt(part.actor)
    ? { ...part, remark: undefined, problem: reasonOf(error) }
    : { ...part, remark: remarkOnGone(part), problem: undefined };
}

/** What the writes did not reach. */
function remarkOnWritten({ actor, token, weapon }: Part): Text | undefined {
  if (weapon && !actorAt(actor)?.items.get(weapon.id)) return say("card.weaponGone");
  return (tokenAt(token)?.actor?.uuid ?? actor) === actor ? undefined : say("card.unlinkedSince");
}

/** A part that fails stays unfinished and says why, and the others go on. */
export async function finish(rules: Rules, message: Holder, index: number, part: Part): Promise<Part> {
  const key = partKey(message, index);
  const applied = is(part, "arriving");
  const settled = { ...part, ...UNTROUBLED, begunFrom: undefined, overwrite: undefined };
  try {
    const { conflicts, isOneWay, isHeldBack } = await writeMove({ rules, key, part, applied });
    if (isHeldBack) return { ...settled, state: part.begunFrom ?? part.state, conflicts, isOneWay };
    // A player's own card could take a token anywhere.
    const mayPush = part.push && message.author?.isGM;
    const pushed = mayPush && (await (await import("./push-writing")).writePush(message, part, applied));
    // With no ruling, these are of a first apply, whose fighter was changed as the card was posted.
    const problem =
      conflicts.length > 0 && part.overwrite === undefined ? say("card.notAsTold", { conflicts }) : undefined;
    const done = {
      ...settled,
      state: finishedState(part),
      applied,
      problem,
      remark: remarkOnWritten(part),
      preview: [],
      ...pushed,
    };
    return applied ? { ...done, undoneBy: undefined, wentAlong: undefined } : done;
  } catch (error) {
    return failed(part, error);
  }
}

/** The writes are made by now, so the sender must not take a failure here for an attack that never happened. */
export async function recordOutcome(cards: Posted[]): Promise<void> {
  const save = async (): Promise<void> => {
    if (cards.every(({ message }) => holderAt(message.id ?? ""))) return saveCards(cards);
    const problems = cards
      .flatMap(({ card }) => card.parts)
      .flatMap((part) => (is(part, "unfinished") && part.problem) || []);
    notify(
      "warn",
      problems.length > 0 ? say("notice.deletedUnfinished", { problems }) : say("notice.deletedMeanwhile"),
    );
  };
  try {
    await save().catch(save);
  } catch {
    pointOutUnfinished();
    throw invalid(say("notice.cardBehind"));
  }
}

/** Writes the unfinished parts among `indices`, in order, and then marks the card. `holding` may keep one from being written. */
export async function finishParts(
  { message, card }: Posted,
  indices: readonly number[],
  rules: Rules,
  holding?: (index: number, tried: Part[]) => Part | undefined,
): Promise<void> {
  const parts = [...card.parts];
  const written = new Set<Part>();
  for (const index of indices) {
    const part = parts[index];
    if (!part || !is(part, "unfinished")) continue;
    const held = holding?.(index, [...written]);
    parts[index] = held ?? (await finish(rules, message, index, part));
    if (!held) written.add(parts[index]);
  }
  const tried = parts.filter((part) => written.has(part));
  if (tried.length > 0) await recordOutcome([{ message, card: { ...card, parts } }]);
  announceChanges(
    messageOf(message).id ?? "",
    card,
    tried.filter(({ conflicts }) => !conflicts),
  );
}

/** What would have been applied later goes too, since its cost has not been paid. */
export function cancelled(card: Card): Card {
  const isOpen = (part: Part): boolean => is(part, "unfinished") || is(part, "unconfirmed") || is(part, "unplayed");
  const [first, remark] = [card.parts.find(isOpen), say("card.cancelled")];
  const parts = card.parts.map((part): Part =>
    isOpen(part) ? { ...part, state: "dismissed", ...(part === first && { remark }) } : part,
  );
  return { ...card, parts };
}

/** Writes a new card's changes, unless a hook cancels them. */
export async function applyCard(posted: Posted, rules: Rules): Promise<void> {
  const { message, card } = posted;
  const due = card.parts.filter((part) => is(part, "unfinished"));
  if (!mayApply(messageOf(message).id ?? "", card, due)) {
    await saveCard(message, cancelled(card));
    throw invalid(say("card.cancelled"));
  }
  await finishParts(posted, [...card.parts.keys()], rules);
}
