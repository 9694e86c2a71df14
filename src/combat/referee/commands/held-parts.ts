// An attack's cost and its hits are undone and redone together, as are a treatment's dose and its healing. So each
// waits for a ruling on the other's conflict.
import { say } from "../../../core/text";
import { rollsForAll } from "../../card/card";
import type { Card, Part } from "../../card/schema";
import { is } from "../../card/states";

const HELD = say("card.awaitsRuling");

export function isHeld({ remark }: Part): boolean {
  return remark?.key === HELD.key;
}

/** What a part stays as, if it has to wait. `done` are those that the same command has just dealt with. */
export function heldPart(card: Card, before: Part | undefined, done: Part[]): Part | undefined {
  if (!before || !(is(before, "written") || is(before, "reverted"))) return undefined;
  const mustWait = done.some((part) => part.conflicts && (rollsForAll(card, part) || rollsForAll(card, before)));
  return mustWait ? { ...before, remark: HELD, conflicts: undefined, isOneWay: undefined } : undefined;
}

export function released(part: Part): Part {
  return isHeld(part) ? { ...part, remark: undefined } : part;
}
