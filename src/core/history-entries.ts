// How one entry of a fighter's history is played onto the state that the entries before it leave.
import { describeBound, describeChange, describeRemoval } from "./change-text";
import { boundsPassed, type Change, changesBetween, isSameEntry, playChanges, withChangesSet } from "./changes";
import { clamp, type Data, isSame, sum, valueAt } from "./data";
import { type Armed, type Effect, SHARED_EFFECTS } from "./effects";
import type { Field } from "./fields";
import { locate } from "./labels";
import type { Game, Ruleset } from "./ruleset";
import type { Value } from "./text";

/** What one part of a card did: its effects, then as plain differences whatever those leave unsaid. */
export interface Deed {
  effects: Effect[];
  changes: Change[];
  weapon?: { id: string; changes: Change[] };
}

/** What was changed by hand, on the fighter or on one weapon. */
export interface Edit {
  edited: Change[];
  weapon?: string;
  /** The GM's ruling for the fields in conflict: they follow the cards, and not this edit. */
  overwritten?: boolean;
  /** Nobody made it: an active effect changed what is shown, and what is stored stayed. */
  isShownOnly?: boolean;
}

export interface Played<State> {
  state: State;
  conflicts: Value[];
}

export function addEffects(rules: Ruleset, armed: Armed<Game>, effects: readonly Effect[]): Played<Armed<Game>> {
  const kinds = [...(rules.effects ?? []), ...SHARED_EFFECTS];
  const conflicts: Value[] = [];
  let state = armed;
  for (const effect of effects) {
    const known = kinds.find(({ kind }) => kind === effect.kind);
    if (!known) throw new Error(`The game "${rules.id}" has no effect "${effect.kind}"`);
    const { conflict, ...added } = known.add(state, known.values.read(effect), rules);
    state = { fighter: added.fighter ?? state.fighter, weapon: added.weapon ?? state.weapon };
    if (conflict) conflicts.push(conflict);
  }
  return { state, conflicts };
}

/** `isLasting` says which of the fighter's fields outlive a round. The others are no part of its history. */
export function deedOf(
  rules: Ruleset,
  before: Armed<Game>,
  after: Armed<Game>,
  effects: readonly Effect[],
  isLasting: (field: string | undefined) => boolean,
): Deed {
  const { fighter, weapon } = addEffects(rules, before, effects).state;
  const changes = changesBetween(fighter, after.fighter).filter(({ path }) => isLasting(path[0]));
  const id = before.weapon?.id;
  const isArmed = id !== undefined && after.weapon !== undefined;
  return {
    effects: [...effects],
    changes,
    ...(isArmed && { weapon: { id, changes: changesBetween(weapon, after.weapon) } }),
  };
}

function addChanges<State extends object>(
  ruleset: string,
  root: Field,
  before: State,
  changes: Change[],
): Played<State> {
  if (changes.length === 0) return { state: before, conflicts: [] };
  const { state, conflicts } = playChanges(before as Data, changes, true);
  const bounded = boundsPassed(root, before as Data, state);
  // A later card sets a value whatever it was.
  const lost = conflicts.filter(({ kind }) => kind !== "value");
  return {
    state: withChangesSet(state, bounded) as State,
    conflicts: [
      ...lost.map((change) => describeChange(ruleset, root, before, change)),
      ...bounded.map((change) => describeBound(ruleset, root, before, change)),
    ],
  };
}

export function playDeed(rules: Ruleset, armed: Armed<Game>, deed: Deed): Played<Armed<Game>> {
  const { state, conflicts } = addEffects(rules, armed, deed.effects);
  const { schemas, id } = rules;
  const fighter = addChanges(id, schemas.fighter.field, state.fighter, deed.changes);
  const weapon = state.weapon && addChanges(id, schemas.weapon.field, state.weapon, deed.weapon?.changes ?? []);
  return {
    state: { fighter: fighter.state, weapon: weapon?.state },
    conflicts: [...conflicts, ...fighter.conflicts, ...(weapon?.conflicts ?? [])],
  };
}

/** An entry that was removed by hand, and that the cards now leave otherwise than it was then. */
function isRemovedUnlike(state: unknown, { kind, path, from }: Change): boolean {
  const entries = valueAt(state, path);
  const now: unknown = kind === "entry" && Array.isArray(entries) && entries.find((each) => isSameEntry(each, from));
  return from !== null && Boolean(now) && !isSame(now, from);
}

/** The counters that their fields cannot hold: from the nearest figure that fits, to the one that they have. */
export function excessOf(root: Field, state: object, paths: readonly string[][]): Change[] {
  return paths.flatMap((path) => {
    const [{ field }, amount] = [locate("", root, state, path), valueAt(state, path)];
    if (field.kind !== "number" || typeof amount !== "number") return [];
    return changesBetween(clamp(amount, field.min, field.max), amount, path);
  });
}

/** Nobody types a hidden number. An edit clears one along with the wound that it was about, whatever it holds. */
function clearsNote(root: Field, state: object, { path, to }: Change): boolean {
  const { field } = locate("", root, state, path);
  return to === null && field.kind === "number" && field.hidden === true;
}

/** A number that was edited moves by the edit's difference. Any other value is set. */
export function playEdit<State extends object>(
  ruleset: string,
  root: Field,
  before: State,
  { edited, overwritten = false }: Edit,
  settle?: (state: Data) => Data,
): Played<State> {
  const played = playChanges(before as Data, edited, !overwritten);
  const conflicts = [
    ...played.conflicts
      .filter((change) => !clearsNote(root, before, change))
      .map((change) => describeChange(ruleset, root, before, change)),
    ...edited
      .filter((each) => isRemovedUnlike(before, each))
      .map((each) => describeRemoval(ruleset, root, before, each)),
  ];
  // An edit that meets what it met at first is taken as it was typed.
  const isAsFound = edited.every(({ kind, path, from }) => kind === "entry" || isSame(valueAt(before, path), from));
  if (isAsFound) return { state: played.state as State, conflicts };

  const settled = settle?.(played.state) ?? played.state;
  // Settling that only moves points between counters is a spill. Where it loses some, it has met a bound.
  const moved = changesBetween(played.state, settled).filter(({ kind }) => kind === "count");
  const lost = sum(moved.map(({ from, to }) => Number(to) - Number(from))) === 0 ? [] : moved;
  const held = [...lost, ...boundsPassed(root, before as Data, settled)].map((bound) => {
    const typed = edited.find(({ path }) => isSame(path, bound.path));
    conflicts.push(typed ? describeChange(ruleset, root, before, typed) : describeBound(ruleset, root, before, bound));
    return typed ? { ...bound, to: overwritten ? valueAt(before, bound.path) : typed.to } : bound;
  });
  return { state: withChangesSet(settled, held) as State, conflicts };
}
