// Plays a part's differences between fields, forwards or back: for another module's game, and for a card of format 1.
import { describeChange } from "../../../core/change-text";
import { type Change, pathsChanged, playChanges, replayChanges, reversed } from "../../../core/changes";
import type { Data } from "../../../core/data";
import type { Field } from "../../../core/fields";
import { settleOf } from "../../../core/history";
import type { Game } from "../../../core/ruleset";
import type { Value } from "../../../core/text";
import type { FoundryActor } from "../../../foundry/documents";
import { checkFighter, planWrite, readFighter, type Seat, withCondition } from "../../../hosts/storage/fighters";
import { isWeapon } from "../../../hosts/storage/recognise";
import { checkWeapon, planWeaponWrite, readWeapon } from "../../../hosts/storage/weapons";
import type { Write } from "../../../hosts/storage/writes";
import { isDone, type Move } from "./marks";

/** What is left to write, and what it cannot do cleanly. */
export interface Pending extends Write {
  conflicts: Value[];
  /** No edit is at stake, so the GM has only to go on or not. */
  isOneWay?: boolean;
}

export function replay(
  move: Move,
  root: Field,
  before: object,
  changes: Change[],
  settle?: (state: Data) => Data,
): { state: Data; conflicts: Value[] } {
  const directed = move.applied ? changes : reversed(changes);
  const overwrite = move.part.overwrite !== false;
  const { state, conflicts } = replayChanges(root, before as Data, directed, { overwrite, settle });
  return { state, conflicts: conflicts.map((change) => describeChange(move.rules.id, root, before, change)) };
}

/** `unseen` moves the stored values further than the fighter can show. */
export function fighterWrite(seat: Seat, before: Game["fighter"], state: Data, unseen: Change[] = []): Write {
  const { rules } = seat;
  const after = checkFighter(seat, state);
  const moved = playChanges({ ...after }, unseen, true).state;
  const planned = planWrite(seat, moved, pathsChanged(before, moved));
  return withCondition(planned, seat, rules.condition(before), rules.condition(after));
}

export function fighterByDifferences(move: Move, seat: Seat): Pending {
  const { rules, part, applied } = move;
  const before = readFighter(seat);
  const settle = applied ? undefined : settleOf(rules);
  const { state, conflicts } = replay(move, rules.schemas.fighter.field, before, part.changes, settle);
  return { ...fighterWrite(seat, before, state), conflicts };
}

export function weaponByDifferences(move: Move, actor: FoundryActor): Pending | undefined {
  const { rules, part } = move;
  const item = part.weapon && actor.items.get(part.weapon.id);
  if (!part.weapon || !item || !isWeapon(item) || isDone(item, move)) return undefined;
  const before = readWeapon(rules, item);
  const { state, conflicts } = replay(move, rules.schemas.weapon.field, before, part.weapon.changes);
  const after = checkWeapon(rules, item, state);
  return { ...planWeaponWrite(rules, actor, item, after, pathsChanged(before, after)), conflicts };
}
