import { childOf, clamp, type Data, entryKey, isData, isSame, valueAt, withValue } from "./data";
import type { Field } from "./fields";
import { locate } from "./labels";

/**
 * One difference between two states. A `count` is replayed as a difference, so it commutes with other changes.
 * An `entry` joins the list at `path` (`from` is null) or leaves it (`to` is null). Anything else is a `value`.
 */
export interface Change {
  kind: "count" | "entry" | "value";
  path: string[];
  from: unknown;
  to: unknown;
}

function idOf(entry: unknown): unknown {
  return isData(entry) ? entry.id || undefined : undefined;
}

export function isSameEntry(left: unknown, right: unknown): boolean {
  return idOf(left) ? idOf(left) === idOf(right) : isSame(left, right);
}

function repeatsAName(entries: unknown[]): boolean {
  return entries.some((entry, index) => typeof entry === "string" && entries.indexOf(entry) < index);
}

function listChanges(before: unknown[], after: unknown[], path: string[]): Change[] {
  // An entry that is a name joins a list only once, so a list with one twice changes as a whole.
  if (repeatsAName(before) || repeatsAName(after)) return [{ kind: "value", path, from: before, to: after }];
  const isEditedInPlace =
    before.length === after.length &&
    before.every((entry, index) => isData(entry) && idOf(entry) === idOf(after[index]));
  if (isEditedInPlace)
    return before.flatMap((entry, index) => changesBetween(entry, after[index], [...path, entryKey(entry, index)]));

  const added = [...after];
  const changes = before.flatMap((entry, index): Change[] => {
    const match = added.findIndex((other) => isSameEntry(entry, other));
    if (match < 0) return [{ kind: "entry", path, from: entry, to: null }];
    return changesBetween(entry, added.splice(match, 1)[0], [...path, entryKey(entry, index)]);
  });
  return [...changes, ...added.map((entry): Change => ({ kind: "entry", path, from: null, to: entry }))];
}

export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (isSame(before, after)) return [];
  if (typeof before === "number" && typeof after === "number")
    return [{ kind: "count", path, from: before, to: after }];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (isData(before) && isData(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], [...path, key]),
    );
  }
  return [{ kind: "value", path, from: before ?? null, to: after ?? null }];
}

export function pathsChanged(before: unknown, after: unknown): string[][] {
  return changesBetween(before, after).map(({ path }) => path);
}

/** The changes between two states do not depend on each other, and in their first order they rebuild a list as it was. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, from: change.to, to: change.from }));
}

function withEntry(entries: unknown[], { from, to }: Change): unknown[] {
  if (from === null) {
    // Turn entries may repeat. A name, or an entry with an id, is in a list once.
    const isThere = (!isData(to) || idOf(to)) && entries.some((entry) => isSameEntry(entry, to));
    return isThere ? entries : [...entries, to];
  }
  const index = entries.findLastIndex((entry) => isSameEntry(entry, from));
  return entries.filter((_, position) => position !== index);
}

/** A counter stays within its schema, and does not rise past the field that caps it. */
function withinBounds(root: Field, before: Data, state: unknown, path: string[]): unknown {
  const { field } = locate("", root, state, path);
  const amount = valueAt(state, path);
  if (field.kind !== "number" || typeof amount !== "number") return state;
  const cap = field.atMost ? childOf(valueAt(state, path.slice(0, -1)), field.atMost) : undefined;
  const max = typeof cap === "number" ? Math.max(cap, Number(valueAt(before, path))) : field.max;
  return withValue(state, path, clamp(amount, field.min, Math.min(max, field.max)));
}

/** The counters that have gone past their bounds: from where each is, to where it is held. */
export function boundsPassed(root: Field, before: Data, state: Data): Change[] {
  const counts = changesBetween(before, state).filter(({ kind }) => kind === "count");
  const held = counts.reduce<unknown>((each, { path }) => withinBounds(root, before, each, path), state);
  return changesBetween(state, held);
}

export function withChangesSet(state: Data, changes: readonly Change[]): Data {
  return changes.reduce((each, { path, to }) => withValue(each, path, to) as Data, state);
}

export interface Replay {
  state: Data;
  /** Changes whose field has since been edited or removed. */
  conflicts: Change[];
}

/** Plays changes onto a state that may have moved on since they were made. `overwrite` sets edited values all the same. */
export function playChanges(before: Data, changes: readonly Change[], overwrite: boolean): Replay {
  const conflicts: Change[] = [];
  let state: unknown = before;
  for (const change of changes) {
    const { kind, path, from, to } = change;
    const now = valueAt(state, path);
    if (kind === "count" && typeof now === "number") state = withValue(state, path, now + Number(to) - Number(from));
    else if (kind === "entry" && Array.isArray(now)) state = withValue(state, path, withEntry(now, change));
    else if (kind !== "value" || !isData(valueAt(state, path.slice(0, -1)))) conflicts.push(change);
    else if (!isSame(now, to)) {
      if (!isSame(now, from)) conflicts.push(change);
      if (isSame(now, from) || overwrite) state = withValue(state, path, to ?? undefined);
    }
  }
  return { state: state as Data, conflicts };
}

export interface ReplayOptions {
  overwrite: boolean;
  settle?: (state: Data) => Data;
}

/** The same, with counters settled and then held to their bounds. */
export function replayChanges(root: Field, before: Data, changes: readonly Change[], options: ReplayOptions): Replay {
  const { state, conflicts } = playChanges(before, changes, options.overwrite);
  const settled = options.settle?.(state) ?? state;
  return { state: withChangesSet(settled, boundsPassed(root, before, settled)), conflicts };
}
