import { childOf, type Data, isData, unlessBlank, valueAt, withValue } from "../../core/data";
import { nameKey } from "../../core/notation";
import { isSystemEntry } from "../links/placed-links";

/** Foundry merges objects and drops undefined, so a cleared value is stored as null. Lists are replaced whole. */
function storable(value: unknown): unknown {
  if (!isData(value)) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, storable(each)]));
}

/** The part of `state` to merge into a flag so that each path takes its value, and nothing else is written. */
export function patchOf(state: unknown, paths: readonly string[][]): Data {
  return paths.reduce<Data>((patch, path) => {
    const list = path.findIndex((_, depth) => Array.isArray(valueAt(state, path.slice(0, depth))));
    const stored = list < 0 ? path : path.slice(0, list);
    return withValue(patch, stored, storable(valueAt(state, stored))) as Data;
  }, {});
}

/** Skills are stored as a list: as keys, a dot in a name would be read as a path, and a deleted one would come back. */
export function withSkillsByName(stored: Data): Data {
  if (!Array.isArray(stored.skills)) return stored;
  const keyOf = (skill: unknown): string => nameKey(String(childOf(skill, "name") ?? ""));
  const isTheSystems = (skill: unknown): boolean => isSystemEntry(childOf(skill, "id"));
  // The game system's skill wins over one of the same name that was typed in before.
  const taken = new Set(["", ...stored.skills.filter(isTheSystems).map(keyOf)]);
  const named = stored.skills.filter((skill: unknown) => isTheSystems(skill) || !taken.has(keyOf(skill)));
  const levels = named.map((skill: unknown) => [childOf(skill, "name"), unlessBlank(childOf(skill, "level"))]);
  return { ...stored, skills: Object.fromEntries(levels) };
}
