// A fighter is what its applied cards and the edits by hand make of it, in their order.
import { type Change, changesBetween, playChanges, reversed } from "./changes";
import { type Data, isSame } from "./data";
import { type Deed, type Edit, excessOf, playDeed, playEdit } from "./history-entries";
import type { Game, Ruleset } from "./ruleset";
import { say, type Value } from "./text";

/** Older entries are merged into the start, and their cards can then be undone only by their differences. */
export const MAX_ENTRIES = 100;

/** A fighter outside any round, and its weapons by id. */
export interface Holdings {
  fighter: Game["fighter"];
  weapons: Record<string, Game["weapon"]>;
}

export interface CardEntry extends Deed {
  /** Names the card's part. */
  key: string;
  applied: boolean;
}

export type HistoryEntry = CardEntry | Edit;

export interface History {
  /** It holds only the weapons that an entry is about. */
  start: Holdings;
  entries: HistoryEntry[];
  /** What the last write left stored under active effects, by the path on the actor. */
  stored?: Data;
}

export interface Conflict {
  text: Value;
  /** The place of the entry that no longer fits. */
  entry: number;
  /** It is over an edit, which the GM may keep or overwrite. Otherwise there is one way to go on. */
  isEdit: boolean;
}

interface Replayed {
  state: Holdings;
  conflicts: Conflict[];
  /** What active effects took past the ends of a field. The stored value still moves by it. */
  excess: Change[];
  /** How many entries have been played. */
  count: number;
}

function isEdit(entry: HistoryEntry): entry is Edit {
  return "edited" in entry;
}

function weaponIdOf(entry: HistoryEntry): string | undefined {
  return isEdit(entry) ? entry.weapon : entry.weapon?.id;
}

export function hasEntry(history: History | undefined, key: string): boolean {
  return history?.entries.some((entry) => !isEdit(entry) && entry.key === key) ?? false;
}

/** The weapons whose present state `rewrite` needs, besides that of the entry that it is given. */
export function weaponIdsOf(history: History | undefined): string[] {
  return Object.keys(history?.start.weapons ?? {});
}

interface Step {
  state: Holdings;
  conflicts: Value[];
  excess?: Change[];
}

/** An active effect is in conflict with no card. */
function playShown(rules: Ruleset, holdings: Holdings, { edited }: Edit): Step {
  const { state } = playChanges({ ...holdings.fighter }, edited, true);
  const excess = excessOf(
    rules.schemas.fighter.field,
    state,
    edited.map(({ path }) => path),
  );
  const fighter = playChanges(state, reversed(excess), true).state as unknown as Game["fighter"];
  return { state: { ...holdings, fighter }, conflicts: [], excess };
}

function playEntry(rules: Ruleset, holdings: Holdings, entry: HistoryEntry): Step {
  const { fighter, weapons } = holdings;
  const id = weaponIdOf(entry);
  const weapon = id === undefined ? undefined : weapons[id];
  const holding = (changed: Game["weapon"] | undefined): Holdings["weapons"] =>
    id !== undefined && changed ? { ...weapons, [id]: changed } : weapons;
  if (!isEdit(entry)) {
    if (!entry.applied) return { state: holdings, conflicts: [] };
    const { state, conflicts } = playDeed(rules, { fighter, weapon }, entry);
    return { state: { fighter: state.fighter, weapons: holding(state.weapon) }, conflicts };
  }
  if (entry.isShownOnly) return playShown(rules, holdings, entry);
  if (weapon) {
    const { state, conflicts } = playEdit(rules.id, rules.schemas.weapon.field, weapon, entry);
    const named = conflicts.map((inner) => (weapon.name ? say("error.within", { outer: weapon.name, inner }) : inner));
    return { state: { fighter, weapons: holding(state) }, conflicts: named };
  }
  const { state, conflicts } = playEdit(rules.id, rules.schemas.fighter.field, fighter, entry, settleOf(rules));
  return { state: { fighter: state, weapons }, conflicts };
}

export function settleOf(rules: Ruleset): (state: Data) => Data {
  return (state) => ({ ...(rules.settle?.(state as unknown as Game["fighter"]) ?? state) });
}

/** Goes on from `done`, which has played the first entries. */
function replay(rules: Ruleset, entries: readonly HistoryEntry[], done: Replayed): Replayed {
  const [conflicts, excess] = [[...done.conflicts], [...done.excess]];
  let { state } = done;
  for (const [place, entry] of [...entries.entries()].slice(done.count)) {
    const played = playEntry(rules, state, entry);
    conflicts.push(...played.conflicts.map((text) => ({ text, entry: place, isEdit: isEdit(entry) })));
    excess.push(...(played.excess ?? []));
    state = played.state;
  }
  return { state, conflicts, excess, count: entries.length };
}

function unplayed(start: Holdings): Replayed {
  return { state: start, conflicts: [], excess: [], count: 0 };
}

/** Whether only an active effect has moved a fighter's counter from where the history, `expected`, has it. */
export type IsShownOnly = (change: Change, expected: Game["fighter"]) => boolean;

/** Whatever differs from what the history gives was done by hand, or by something that keeps no history. */
function editsBetween(expected: Holdings, now: Holdings, isShownOnly: IsShownOnly): Edit[] {
  const ofWeapons = Object.entries(expected.weapons).map(([id, weapon]) => ({
    weapon: id,
    edited: changesBetween(weapon, now.weapons[id] ?? weapon),
  }));
  const changes = changesBetween(expected.fighter, now.fighter);
  const shown = changes.filter((change) => change.kind === "count" && isShownOnly(change, expected.fighter));
  const byHand = changes.filter((change) => !shown.includes(change));
  const all = [{ edited: byHand }, { edited: shown, isShownOnly: true }, ...ofWeapons];
  return all.filter(({ edited }) => edited.length > 0);
}

function shortened(rules: Ruleset, { start, entries }: History): History {
  const kept = entries.slice(-MAX_ENTRIES);
  const { fighter, weapons } = replay(rules, entries.slice(0, -MAX_ENTRIES), unplayed(start)).state;
  const used = Object.entries(weapons).filter(([id]) => kept.some((entry) => weaponIdOf(entry) === id));
  return { start: { fighter, weapons: Object.fromEntries(used) }, entries: kept };
}

/** Only what the two replays disagree on is changed, so nothing else of the present state can be lost. */
function movedLike(now: Holdings, from: Holdings, to: Holdings): Holdings {
  const move = <State extends object>(state: State, before: unknown, after: unknown): State =>
    playChanges(state as Data, changesBetween(before, after), true).state as State;
  const weapons = Object.entries(now.weapons).map(([id, weapon]): [string, Game["weapon"]] => [
    id,
    move(weapon, from.weapons[id], to.weapons[id]),
  ]);
  return { fighter: move(now.fighter, from.fighter, to.fighter), weapons: Object.fromEntries(weapons) };
}

interface Tried {
  entries: HistoryEntry[];
  state: Holdings;
  excess: Change[];
  conflicts: Conflict[];
}

function besides(known: readonly Conflict[], conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter((conflict) => !known.some((old) => isSame(old, conflict)));
}

/** A ruling on one edit changes what the later ones meet, and holds for those that it brings into conflict. */
function ruledOn(tried: Tried, overwrite: boolean, attempt: (entries: HistoryEntry[]) => Tried): Tried {
  const { entries, conflicts } = tried;
  const isOpen = (each: HistoryEntry, place: number): boolean =>
    isEdit(each) && (each.overwritten ?? false) !== overwrite && conflicts.some(({ entry }) => entry === place);
  if (!entries.some(isOpen)) return tried;
  const next = attempt(
    entries.map((each, place) => (isOpen(each, place) ? { ...each, overwritten: overwrite } : each)),
  );
  return ruledOn({ ...next, conflicts: [...conflicts, ...besides(conflicts, next.conflicts)] }, overwrite, attempt);
}

export interface Rewritten {
  history: History;
  after: Holdings;
  /** What the stored fighter moves by besides, which `after` cannot hold. */
  excess: Change[];
  /** Those that this change brings about. `after` is the state if the GM goes on. */
  conflicts: Conflict[];
}

/**
 * Applies, undoes or redoes one card's part. An entry keeps its place in the order, and a new one comes last.
 * `overwrite` is the GM's ruling on the edits in conflict.
 */
export function rewrite(
  rules: Ruleset,
  stored: History | undefined,
  now: Holdings,
  entry: CardEntry,
  overwrite = false,
  isShownOnly: IsShownOnly = () => false,
): Rewritten {
  const known = stored ?? { start: now, entries: [] };
  const start = { fighter: known.start.fighter, weapons: { ...now.weapons, ...known.start.weapons } };
  const expected = replay(rules, known.entries, unplayed(start));
  const earlier = [...known.entries, ...editsBetween(expected.state, now, isShownOnly)];
  const before = replay(rules, earlier, expected);

  const isNew = !hasEntry(known, entry.key);
  const switched = isNew
    ? [...earlier, entry]
    : earlier.map((each) => (!isEdit(each) && each.key === entry.key ? entry : each));
  const attempt = (entries: HistoryEntry[], done = unplayed(start)): Tried => {
    const { state, excess, conflicts } = replay(rules, entries, done);
    return { entries, state, excess, conflicts: besides(before.conflicts, conflicts) };
  };
  const tried = attempt(switched, isNew ? before : undefined);
  const { entries, state, excess, conflicts: met } = ruledOn(tried, overwrite, attempt);
  // The GM is asked before choosing, and so hears of what the other ruling would meet too.
  const conflicts = [...met, ...besides(met, ruledOn(tried, !overwrite, attempt).conflicts)];
  return {
    history: shortened(rules, { start, entries }),
    after: movedLike(now, before.state, state),
    excess: [...reversed(before.excess), ...excess],
    conflicts,
  };
}
