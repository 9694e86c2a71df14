// An edit on the combat sheet carries along what depends on the value that it changes.
import { requestListEdit } from "../../combat/request/edit-list";
import { childOf, type Data, entryKey, valueAt, withValue } from "../../core/data";
import type { Field } from "../../core/fields";
import { nameKey, readNumber } from "../../core/notation";
import { invalid, orRefusal, Refusal } from "../../core/refusal";
import { hasMagazine } from "../../core/reload";
import { say } from "../../core/text";
import type { FoundryItem } from "../../foundry/documents";
import { weaponLinks } from "../../hosts/links/system-links";
import { checkListEdit, editFighter, editStanding, editWeapon } from "../../hosts/storage/edits";
import { checkFighter, type Seat, storedFighter } from "../../hosts/storage/fighters";
import { actorRecord } from "../../hosts/storage/records";
import { withSkillsByName } from "../../hosts/storage/stored-values";
import { isTimed } from "../../hosts/storage/timed";
import { readWeapon, storedWeapon, weaponsOf } from "../../hosts/storage/weapons";
import { hasSkill } from "./usual-skill";

/** The path of each field that names this skill. */
function pathsNaming(skill: string, field: Field, value: unknown): string[][] {
  const within = (key: string, child: Field): string[][] =>
    pathsNaming(skill, child, childOf(value, key)).map((path) => [key, ...path]);
  if (field.kind === "group") return Object.entries(field.fields).flatMap(([key, child]) => within(key, child));
  if (field.kind === "list" && Array.isArray(value))
    return value.flatMap((entry: unknown, index) => within(entryKey(entry, index), field.entry));
  return field.kind === "skill" && typeof value === "string" && nameKey(value) === nameKey(skill) ? [[]] : [];
}

/** A game system's value is its own, and an answer about it is shared with other fighters. */
function isTheSystems({ rules }: Seat, item: FoundryItem, key: string): boolean {
  return weaponLinks(item, rules.id)?.all.some(({ path, link }) => path[0] === key && !link.isSoft) ?? false;
}

async function renameSkill(seat: Seat, from: string, to: string): Promise<void> {
  const { actor, rules } = seat;
  for (const item of weaponsOf(actor, rules.id)) {
    for (const path of pathsNaming(from, rules.schemas.weapon.field, storedWeapon(item, rules.id)))
      if (!isTheSystems(seat, item, path[0] ?? "")) await editWeapon(seat, item, path, to);
  }
  for (const path of pathsNaming(from, rules.schemas.standing.field, actorRecord(actor).standing[rules.id]))
    await editStanding(seat, path, to);
  const stored = storedFighter(seat);
  for (const path of pathsNaming(from, rules.schemas.fighter.field, stored)) {
    const isInList = Array.isArray(stored[path[0] ?? ""]) && !isTimed(rules, path[0]);
    await (isInList ? requestListEdit : editFighter)(seat, path, to);
  }
}

async function carryToWeapons(seat: Seat, stored: Data, edited: Data): Promise<void> {
  const { actor, rules } = seat;
  for (const item of weaponsOf(actor, rules.id)) {
    const changes = orRefusal(() =>
      rules.sheet.carried?.(readWeapon(rules, item), checkFighter(seat, stored), checkFighter(seat, edited)),
    );
    for (const [key, value] of Object.entries(changes instanceof Refusal ? {} : (changes ?? {})))
      if (!isTheSystems(seat, item, key)) await editWeapon(seat, item, [key], value);
  }
}

/** Of two skills of one name only one would count, and their weapons could not be told apart again. */
function refuseNamesake({ skills }: Data, [list, key, field]: string[], name: unknown): void {
  if (list !== "skills" || field !== "name" || typeof name !== "string" || !Array.isArray(skills)) return;
  const others = skills.filter((skill: unknown, index) => entryKey(skill, index) !== key);
  const names = others.map((skill: unknown) => String(childOf(skill, "name") ?? ""));
  if (nameKey(name) !== "" && hasSkill(names, name)) throw invalid(say("sheet.skillTaken", { name }));
}

/** Sets a field of an entry in one of the fighter's lists. */
export async function editEntry(seat: Seat, path: string[], typed: unknown): Promise<void> {
  checkListEdit(seat, path, typed);
  // Where "56%" is a valid level, it is stored as the number that macros expect.
  const value = path[2] === "level" && typeof typed === "string" ? readNumber(typed.replace(/%$/, "")) : typed;
  const stored = storedFighter(seat);
  refuseNamesake(stored, path, value);
  const edited = withValue(stored, path, value) as Data;
  await requestListEdit(seat, path, value);
  const [from, [list, , field]] = [valueAt(stored, path), path];
  if (list !== "skills") return carryToWeapons(seat, stored, edited);
  if (field !== "name" || typeof from !== "string" || typeof value !== "string") return;
  const left = Object.keys(withSkillsByName(edited).skills ?? {}).filter((name) => name !== value);
  if (from !== "" && !hasSkill(left, from)) await renameSkill(seat, from, value);
}

/** A field that can follow others does so again once it is emptied. */
export async function editFigure(seat: Seat, path: string[], value: unknown): Promise<void> {
  await editFighter(seat, path, value);
  const key = path.join(".");
  if (value === null && seat.rules.sheet.following?.includes(key)) await editFighter(seat, ["follows", key], true);
}

/** A gun that is given a capacity starts full, and one that was full stays so. */
export async function editWeaponFigure(seat: Seat, item: FoundryItem, path: string[], value: unknown): Promise<void> {
  const { rules } = seat;
  const { loaded = null, capacity = null } = storedWeapon(item, rules.id);
  await editWeapon(seat, item, path, value);
  if (path.join() !== "capacity" || typeof value !== "number" || !hasMagazine(rules.schemas.weapon)) return;
  const isFull = loaded === capacity || (typeof loaded === "number" && loaded > value);
  if (isFull && !isTheSystems(seat, item, "loaded")) await editWeapon(seat, item, ["loaded"], value);
}
