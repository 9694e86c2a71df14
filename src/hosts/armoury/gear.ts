import { childOf, entryKey } from "../../core/data";
import { nameKey, strictKey } from "../../core/notation";
import { invalid } from "../../core/refusal";
import { hasMagazine } from "../../core/reload";
import type { Ruleset } from "../../core/ruleset";
import { type Language, write } from "../../core/text";
import { validate } from "../../core/validate";
import { gameName } from "../rules";
import type { Gear } from "./gear-schema";
import { t } from "./strings";

export const WEAPONS = "weapons";
export const MAX_GEAR = 5000;

/** Two pieces with one key are the same piece, and the later replaces the earlier. */
export function gearKey({ ruleset, list, name }: Gear): string {
  return `${ruleset} ${list} ${nameKey(name)}`;
}

/** Tells apart even the names that an earlier release took for two, such as "Cœur" and "Coeur". */
export function rowKey({ ruleset, list, name }: Gear): string {
  return `${ruleset} ${list} ${strictKey(name)}`;
}

export function withGear(known: Gear[], added: Gear[]): Gear[] {
  const keysOf = (gear: Gear): string[] => [
    gearKey(gear),
    ...(gear.original ? [`${gear.ruleset}:${gear.original}`] : []),
  ];
  const replaced = new Set(added.flatMap(keysOf));
  return [...known.filter((gear) => !keysOf(gear).some((key) => replaced.has(key))), ...added];
}

/** An export gives no count for a full gun, so that it follows a change to its capacity. */
export function withoutFullCount({ schemas }: Ruleset, gear: Gear): Gear {
  const { loaded, ...data } = gear.data;
  return gear.list === WEAPONS && hasMagazine(schemas.weapon) && loaded === data.capacity ? { ...gear, data } : gear;
}

export function builtInGear({ id, sheet }: Ruleset, language: Language): Gear[] {
  return (sheet.gear ?? []).map(({ list, name, skill, data }) => ({
    ruleset: id,
    list,
    name: write(name, language),
    original: name.key,
    data: skill ? { ...data, skill: write(skill, language) } : data,
  }));
}

/** Its figures with their defaults filled in, or a refusal that names the field at fault. */
export function checkGear({ id, schemas }: Ruleset, { ruleset, list, name, data }: Gear): unknown {
  if (ruleset !== id) throw invalid(t("error.otherGame", { name, game: gameName(ruleset), current: gameName(id) }));
  const named = { ...data, name };
  if (list === WEAPONS) return validate(id, schemas.weapon, named, name);
  // The path to a list's field already holds the piece's name.
  const entry = childOf(childOf(validate(id, schemas.fighter, { [list]: [named] }, ""), list), entryKey(named, 0));
  if (!entry) throw invalid(t("error.noList", { name }));
  return entry;
}
