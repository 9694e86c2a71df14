// The writes of one move: the actor, then its items, then the icons. After a failure, the marks tell what is left.
import { valueAt } from "../../../core/data";
import { hasEntry, MAX_ENTRIES } from "../../../core/history";
import { invalid } from "../../../core/refusal";
import { say, type Value } from "../../../core/text";
import {
  actorAt,
  flagsByPath,
  flagsUpdate,
  type FoundryActor,
  updateFlags,
  updateItems,
} from "../../../foundry/documents";
import { publicName } from "../../../hosts/secrets";
import type { Seat } from "../../../hosts/storage/fighters";
import { readHistory } from "../../../hosts/storage/histories";
import { followActorAgain } from "../../../hosts/storage/inheritance";
import type { Mark } from "../../../hosts/storage/records";
import { itemFields, switchIcons } from "../../../hosts/storage/writes";
import { isUnsettled } from "../../card/card";
import { asReferee } from "../../network/referee-lease";
import { whileWriting } from "../queue";
import { fighterByDifferences, type Pending, weaponByDifferences } from "./by-differences";
import { byHistory } from "./by-history";
import { isDone, marked, markOf, marksOf, type Move } from "./marks";

interface Plan {
  /** Undefined if the actor has nothing to take, or has taken it already. */
  write: Pending | undefined;
  /** The write holds the weapon's changes too. */
  isByHistory: boolean;
  /** Its entry has been merged into the start of the history. */
  isTooOld?: boolean;
}

export interface Moved {
  conflicts: Value[];
  isOneWay: boolean;
  /** Nothing was written, because the GM has to rule on the conflicts first. */
  isHeldBack: boolean;
}

/** Only a copied set-up needs it. */
let setUps: typeof import("./set-up-writing");

function planOf(move: Move, seat: Seat): Plan {
  const { key, part, applied } = move;
  const { deed, setUp, overwrite, begunFrom } = part;
  if (isDone(seat.actor, move)) {
    const mark = markOf(seat.actor, key);
    return { write: undefined, isByHistory: mark ? mark.serial !== undefined : deed !== undefined };
  }
  if (setUp) return { write: setUps.setUpWrite(seat, setUp, applied, overwrite !== false), isByHistory: false };
  const history = deed && readHistory(seat);
  const isListed = hasEntry(history, key);
  if (deed && (isListed || applied)) {
    const isTooOld = !isListed && begunFrom !== undefined && history?.entries.length === MAX_ENTRIES;
    return { write: byHistory(move, seat, deed, history), isByHistory: true, isTooOld };
  }
  const hasWork = part.changes.length > 0 || deed !== undefined;
  return {
    write: hasWork ? fighterByDifferences(move, seat) : undefined,
    isByHistory: false,
    isTooOld: deed !== undefined,
  };
}

/** What a mark with a serial number has left for the items. Each item takes that number along with its edits. */
function updatesOwed(actor: FoundryActor, { part, applied, serial, items: edits }: Mark): { _id: string }[] {
  return [...new Set(edits.map(({ item }) => item))].flatMap((id) => {
    const item = actor.items.get(id);
    if (!item || markOf(item, part)?.serial === serial) return [];
    const flags = marked(item, {}, { part, applied, serial });
    return [{ _id: id, ...itemFields(actor, id, edits), ...flagsByPath(flags) }];
  });
}

/** By differences: the weapon, and whatever else the game system keeps on items, such as worn armour. */
function updatesByDifferences(move: Move, actor: FoundryActor): { _id: string }[] {
  const weapon = weaponByDifferences(move, actor);
  const weaponId = weapon && move.part.weapon?.id;
  const edits = [...(markOf(actor, move.key)?.items ?? []), ...(weapon?.items ?? [])];
  return [...new Set([...edits.map(({ item }) => item), ...(weaponId ? [weaponId] : [])])].flatMap((id) => {
    const item = actor.items.get(id);
    if (!item || isDone(item, move)) return [];
    const flags = marked(item, (id === weaponId && weapon?.flags) || {}, { part: move.key, applied: move.applied });
    return [{ _id: id, ...itemFields(actor, id, edits), ...flagsUpdate(flags) }];
  });
}

/** A game system's own `update` may write and return nothing, so only the marks tell whether a write was vetoed. */
async function writeItems(actor: FoundryActor, updatesDue: () => { _id: string }[]): Promise<void> {
  if (updatesDue().length === 0) return;
  await asReferee(() => updateItems(actor, updatesDue()));
  if (updatesDue().length > 0) throw invalid(say("error.vetoed"));
}

/** Read afresh after each write, since Foundry may build an unlinked token's actor anew. */
function seatFor({ rules, part }: Move): Seat {
  const actor = actorAt(part.actor);
  if (!actor) throw invalid(say("error.actorGone"));
  return { actor, rules, moment: part.moment, name: publicName(part) };
}

/** Whether the fighter's history has room for this deed, in place of any that the part has now. Nothing is written. */
export function fitsHistory(move: Move): boolean {
  const { deed } = move.part;
  if (!deed) return true;
  const seat = seatFor(move);
  const lasting = { ...move, part: { ...move.part, changes: [] } };
  return byHistory(lasting, seat, deed, readHistory(seat)).conflicts.length === 0;
}

/** The history counts these as written already, and would take an item that lags behind for an edit by hand. */
async function writeOwedItems(move: Move): Promise<void> {
  const isOwing = ({ part, serial }: Mark): boolean => serial !== undefined && (part === move.key || isUnsettled(part));
  for (const mark of marksOf(seatFor(move).actor).filter(isOwing)) {
    const { actor } = seatFor(move);
    await writeItems(actor, () => updatesOwed(actor, mark));
  }
}

async function writeActor(move: Move, { flags, fields, items, icons }: Pending, isByHistory: boolean): Promise<void> {
  const { actor } = seatFor(move);
  const serial = isByHistory ? foundry.utils.randomID(6) : undefined;
  const update = marked(actor, flags, { part: move.key, applied: move.applied, items, icons, serial });
  await asReferee(() => updateFlags(actor, update, fields));
  if (!isDone(seatFor(move).actor, move)) throw invalid(say("error.vetoed"));
}

async function writeRest(move: Move, { write, isByHistory }: Plan): Promise<void> {
  const { rules, key, part, applied } = move;
  const { actor } = seatFor(move);
  await (isByHistory ? writeOwedItems(move) : writeItems(actor, () => updatesByDifferences(move, actor)));
  const icons = markOf(actor, key)?.icons ?? {};
  if (!(await asReferee(() => switchIcons(actor, icons)))) throw invalid(say("error.vetoed"));
  const { setUp } = part;
  if (setUp) return asReferee(() => setUps.moveCopiedWeapons(seatFor(move), setUp, key, applied));
  const fields = Object.keys(valueAt(write?.flags, ["fighters", rules.id]) ?? {});
  if (!applied) await asReferee(() => followActorAgain(seatFor(move), fields));
}

/** An undo or a redo stops at a conflict that the GM has not ruled on. A first apply has been worked out just now. */
export function writeMove(move: Move): Promise<Moved> {
  const { actor, begunFrom, overwrite } = move.part;
  return whileWriting(actor, async () => {
    if (move.part.setUp) setUps = await import("./set-up-writing");
    await writeOwedItems(move);
    const seat = seatFor(move);
    const plan = planOf(move, seat);
    const pending = [plan.write, plan.isByHistory ? undefined : weaponByDifferences(move, seat.actor)].flatMap(
      (each) => each ?? [],
    );
    const conflicts = [...(plan.isTooOld ? [say("card.tooOld")] : []), ...pending.flatMap((each) => each.conflicts)];
    const isOneWay = pending.every((each) => each.isOneWay ?? each.conflicts.length === 0);
    const isHeldBack = conflicts.length > 0 && begunFrom !== undefined && overwrite === undefined;
    if (!isHeldBack) {
      if (plan.write) await writeActor(move, plan.write, plan.isByHistory);
      await writeRest(move, plan);
    }
    return { conflicts, isOneWay, isHeldBack };
  });
}
