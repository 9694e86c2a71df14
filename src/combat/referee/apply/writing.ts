import { describeChange } from "../../../core/change-text";
import { type Change, changesBetween, replayChanges, reversed } from "../../../core/changes";
import type { Data } from "../../../core/data";
import type { Field } from "../../../core/fields";
import { invalid } from "../../../core/refusal";
import type { Game } from "../../../core/ruleset";
import { say, type Value } from "../../../core/text";
import {
  actorAt,
  flagsUpdate,
  type FoundryActor,
  type FoundryItem,
  updateFlags,
  updateItems,
} from "../../../foundry/documents";
import type { Rules } from "../../../hosts/rules";
import { publicName } from "../../../hosts/secrets";
import { checkFighter, planWrite, readFighter, type Seat, withCondition } from "../../../hosts/storage/fighters";
import { actorRecord, FORMAT, type ItemEdit, itemRecord, type Mark } from "../../../hosts/storage/records";
import { checkWeapon, isWeapon, planWeaponWrite, readWeapon } from "../../../hosts/storage/weapons";
import { itemFields, switchIcons, type Write } from "../../../hosts/storage/writes";
import { isUnsettled } from "../../card/card";
import type { Part } from "../../card/schema";
import { asReferee } from "../../network/referee-lease";
import { moveCopiedWeapons, setUpWrite } from "./set-up-writing";

/** A mark is needed only until its card has been updated, a moment later. */
const KEPT_MARKS = 30;
/** With the older marks of cards that are still unfinished, whose Finish would otherwise write again. */
const MOST_MARKS = 100;

/** Taking one part of a card to applied, or back from it. */
export interface Move {
  rules: Rules;
  /** The card's id and the part's place in it. */
  key: string;
  part: Part;
  applied: boolean;
}

/** What is left to write, and the fields that it cannot set cleanly. */
interface Pending extends Write {
  conflicts: Value[];
}

function marksOf(document: FoundryActor | FoundryItem): Mark[] {
  const { marks } = document.documentName === "Actor" ? actorRecord(document) : itemRecord(document);
  return marks.filter((mark) => mark.document === document.uuid);
}

function markOf(document: FoundryActor | FoundryItem, { key }: Move): Mark | undefined {
  return marksOf(document).find(({ part }) => part === key);
}

function isDone(document: FoundryActor | FoundryItem, move: Move): boolean {
  return (markOf(document, move) ?? move.part).applied === move.applied;
}

/** The mark goes in the same update as the change, so neither can land without the other. */
function marked(
  document: FoundryActor | FoundryItem,
  move: Move,
  flags: Data,
  toFollow?: Pick<Mark, "items" | "icons">,
): Data {
  const mark = { document: document.uuid, part: move.key, applied: move.applied, ...toFollow };
  const all = [...marksOf(document).filter(({ part }) => part !== move.key), mark];
  const marks = all
    .filter(({ part }, index) => index >= all.length - KEPT_MARKS || isUnsettled(part))
    .slice(-MOST_MARKS);
  return { ...flags, format: FORMAT, marks };
}

function replay(
  move: Move,
  root: Field,
  before: object,
  changes: Change[],
  settle?: (state: Data) => Data,
): { state: Data; conflicts: Value[] } {
  const directed = move.applied ? changes : reversed(changes);
  const { state, conflicts } = replayChanges(root, before as Data, directed, {
    overwrite: move.part.overwrite !== false,
    settle,
  });
  return { state, conflicts: conflicts.map((change) => describeChange(move.rules.id, root, before, change)) };
}

function pathsChanged(before: object, after: object): string[][] {
  return changesBetween(before, after).map(({ path }) => path);
}

function fighterWrite(move: Move, seat: Seat): Pending | undefined {
  const { actor, rules } = seat;
  const { setUp, overwrite } = move.part;
  if (setUp) return isDone(actor, move) ? undefined : setUpWrite(seat, setUp, move.applied, overwrite !== false);
  if (move.part.changes.length === 0 || isDone(actor, move)) return undefined;
  const before = readFighter(seat);
  const settle = (state: Data): Data => ({ ...(rules.settle?.(state as unknown as Game["fighter"]) ?? state) });
  const { state, conflicts } = replay(
    move,
    rules.schemas.fighter.field,
    before,
    move.part.changes,
    move.applied ? undefined : settle,
  );
  const after = checkFighter(seat, state);
  const planned = planWrite(seat, after, pathsChanged(before, after));
  return { ...withCondition(planned, seat, rules.condition(before), rules.condition(after)), conflicts };
}

function weaponWrite(move: Move, actor: FoundryActor): Pending | undefined {
  const { rules, part } = move;
  const item = part.weapon && actor.items.get(part.weapon.id);
  if (!part.weapon || !item || !isWeapon(item) || isDone(item, move)) return undefined;
  const before = readWeapon(rules, item);
  const { state, conflicts } = replay(move, rules.schemas.weapon.field, before, part.weapon.changes);
  const after = checkWeapon(rules, item, state);
  return { ...planWeaponWrite(rules, actor, item, after, pathsChanged(before, after)), conflicts };
}

/** The weapon, and whatever else the game system keeps on items, such as worn armour or a magazine. */
function itemUpdates(move: Move, actor: FoundryActor, fighterEdits: ItemEdit[]): { _id: string }[] {
  const weapon = weaponWrite(move, actor);
  const weaponId = weapon && move.part.weapon?.id;
  const edits = [...fighterEdits, ...(weapon?.items ?? [])];
  return [...new Set([...edits.map(({ item }) => item), ...(weaponId ? [weaponId] : [])])].flatMap((id) => {
    const item = actor.items.get(id);
    if (!item || isDone(item, move)) return [];
    const flags = marked(item, move, (id === weaponId && weapon?.flags) || {});
    return [{ _id: id, ...itemFields(actor, id, edits), ...flagsUpdate(flags) }];
  });
}

function seatFor({ rules, part }: Move): Seat {
  const actor = actorAt(part.actor);
  if (!actor) throw invalid(say("error.actorGone"));
  return { actor, rules, moment: part.moment, name: publicName(part) };
}

/** The fields that the move cannot set cleanly, because they have been edited since. */
export function conflictsOf(move: Move): Value[] {
  const seat = seatFor(move);
  return [fighterWrite(move, seat), weaponWrite(move, seat.actor)].flatMap((write) => write?.conflicts ?? []);
}

/** The actor, then its items, then the icons. It can be run again after a failure: marks tell what is left. */
export async function writeMove(move: Move): Promise<{ weaponGone: boolean }> {
  const first = seatFor(move);
  const write = fighterWrite(move, first);
  const flags = write && marked(first.actor, move, write.flags, { items: write.items, icons: write.icons });
  if (flags) await asReferee(() => updateFlags(first.actor, flags, write.fields));
  // Foundry may have built an unlinked token's actor anew.
  const seat = seatFor(move);
  const { actor } = seat;
  // A game system's own `update` may write and return nothing, so only the marks tell whether a write was vetoed.
  if (flags && !isDone(actor, move)) throw invalid(say("error.vetoed"));
  const { items = [], icons = {} } = markOf(actor, move) ?? {};
  await asReferee(() => updateItems(actor, itemUpdates(move, actor, items)));
  const isWritten = itemUpdates(move, actor, items).length === 0 && (await asReferee(() => switchIcons(actor, icons)));
  if (!isWritten) throw invalid(say("error.vetoed"));
  const { setUp } = move.part;
  if (setUp) await asReferee(() => moveCopiedWeapons(seat, setUp, move.key, move.applied));
  return { weaponGone: move.part.weapon !== undefined && !actor.items.get(move.part.weapon.id) };
}
