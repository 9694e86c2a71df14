import { childOf, type Data, isData, isSame, valueAt, withValue } from "../../core/data";
import { nameKey } from "../../core/notation";
import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import type { Link, SystemWrite } from "./links";
import { ENTRY_PREFIX, isSystemEntry, type Links, type PlacedLink } from "./placed-links";

const BOUND_PREFIX = `${ENTRY_PREFIX}bound-`;

function entriesIn(data: unknown, list: string): unknown[] {
  const entries = childOf(data, list);
  return Array.isArray(entries) ? entries : [];
}

function isOpen({ isSoft, doubt }: Link): boolean {
  return isSoft === true || doubt !== undefined;
}

/**
 * The typed-in entries that the system's have replaced, by the id of the system's: a skill of the same name, or armour
 * that a binding names. An adapter's armour is an item, so a typed piece beside it is a second one.
 */
function replacedIn(flags: Data, list: string, { all }: Links): Map<string, Data> {
  const own = entriesIn(flags, list)
    .filter(isData)
    .filter(({ id }) => !isSystemEntry(id));
  const pairs = all.flatMap(({ path: [key, id = "", field], link }): [string, Data][] => {
    if (key !== list || field !== "name" || !(list === "skills" || id.startsWith(BOUND_PREFIX))) return [];
    const typed = own.find(({ name }) => typeof name === "string" && nameKey(name) === nameKey(String(link.value)));
    return typed ? [[id, typed]] : [];
  });
  return new Map(pairs);
}

/** What the flags hold, with the system's values over it. Flags keep the entries of gear that is put away or replaced, unseen. */
export function merged(flags: Data, links: Links): Data {
  const { all, lists } = links;
  let data: Data = { ...flags };
  for (const list of Object.keys({ ...flags, ...lists })) {
    if (!(list in lists) && !entriesIn(flags, list).some((entry) => isSystemEntry(childOf(entry, "id")))) continue;
    const replaced = replacedIn(flags, list, links);
    const unseen = new Set<unknown>(replaced.values());
    const own = entriesIn(flags, list).filter((entry) => !isSystemEntry(childOf(entry, "id")) && !unseen.has(entry));
    const kept = (id: string): Data => ({ ...replaced.get(id), ...(valueAt(flags, [list, id]) as Data), id });
    data[list] = [...(lists[list] ?? []).map(kept), ...own];
  }
  for (const { path, link } of all) {
    const value = isOpen(link) ? (valueAt(data, path) ?? link.doubt?.text ?? link.value) : link.value;
    data = withValue(data, path, value) as Data;
  }
  return data;
}

function startsWith(path: readonly string[], start: readonly string[]): boolean {
  return start.every((key, index) => path[index] === key);
}

/** The link that decides the value at `path`, if the system has the last word on it. */
export function firmLinkAt({ all }: Links, path: readonly string[]): PlacedLink | undefined {
  return all.find((placed) => !isOpen(placed.link) && startsWith(path, placed.path));
}

function withoutLinked(entry: unknown, list: string, { all }: Links): unknown {
  const within = all.filter(({ path }) => startsWith(path, [list, String(childOf(entry, "id"))]));
  return within.reduce((rest, { path: [, , ...inner], link }) => {
    const isTheSystems = !isOpen(link) || isSame(valueAt(rest, inner), link.value);
    return isTheSystems ? withValue(rest, inner, undefined) : rest;
  }, entry);
}

export interface Split {
  system: SystemWrite[];
  /** The paths left for the flags, and the state to take them from. */
  paths: string[][];
  state: Data;
}

/** Sends each changed path to the system or to the flags. An entry's other fields go along, such as its rating when new. */
export function split(state: Data, changed: readonly string[][], links: Links, flags: Data): Split {
  const firm = new Set(changed.flatMap((path) => firmLinkAt(links, path) ?? []));
  const system = [...firm].flatMap(({ path, link }) => {
    if (!link.write) throw invalid(say("error.systemField"));
    return link.write(valueAt(state, path), state);
  });
  const paths = changed.filter((path) => Array.isArray(state[path[0] ?? ""]) || !firmLinkAt(links, path));
  // A value that is put back to the system's hint follows the system again.
  const hinted = links.all.filter(
    ({ path, link }) => link.isSoft && path.length === 1 && isSame(valueAt(state, path), link.value),
  );
  const forFlags = { ...hinted.reduce((rest, { path }) => withValue(rest, path, undefined) as Data, state) };
  for (const list of new Set(paths.map(([key = ""]) => key))) {
    if (!entriesIn(state, list).every(isData) || !Array.isArray(state[list])) continue;
    const isPutAway = (id: unknown): boolean => isSystemEntry(id) && !links.lists[list]?.includes(String(id));
    const replaced = new Set<unknown>(replacedIn(flags, list, links).values());
    const unseen = entriesIn(flags, list).filter((entry) => isPutAway(childOf(entry, "id")) || replaced.has(entry));
    forFlags[list] = [...entriesIn(state, list).map((entry) => withoutLinked(entry, list, links)), ...unseen];
  }
  return { system, paths, state: forFlags };
}
