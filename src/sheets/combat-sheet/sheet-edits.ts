import { requestListEdit } from "../../combat/request/edit-list";
import { hasShared, type WeaponBase } from "../../core/common";
import type { Data } from "../../core/data";
import { say } from "../../core/text";
import { clientLanguage } from "../../foundry/language";
import { builtInGear, checkGear, WEAPONS } from "../../hosts/armoury/gear";
import type { Gear } from "../../hosts/armoury/gear-schema";
import { tell } from "../../hosts/notify";
import { editStanding, setPrompted, setWeapon } from "../../hosts/storage/edits";
import { type Seat, storedFighter } from "../../hosts/storage/fighters";
import { createWeapon, findWeapon } from "../../hosts/storage/weapons";
import { confirmRemoval } from "../confirm-removal";
import type { Edit } from "../controls";
import { editEntry, editFigure, editWeaponFigure } from "./dependants";
import { addSkill, withFittingSkill, withOnlySkill } from "./weapon-skill";

export { editFighter, enlist } from "../../hosts/storage/edits";
export { train } from "./weapon-skill";

function isWithinList(seat: Seat, [list = "", , field]: string[]): boolean {
  return field !== undefined && Array.isArray(storedFighter(seat)[list]);
}

/** Saves one control of the combat sheet. Its name starts with what it belongs to. */
export async function saveEdit(seat: Seat, { path: [scope, ...path], value }: Edit): Promise<unknown> {
  const [itemId = "", ...withinItem] = path;
  switch (scope) {
    case "fighter":
      return (isWithinList(seat, path) ? editEntry : editFigure)(seat, path, value);
    case "standing":
      return editStanding(seat, path, value);
    case "prompted":
      return setPrompted(seat.actor, value === true);
    case "weapon":
      return editWeaponFigure(seat, findWeapon(seat.actor, itemId), withinItem, value);
    case "itemName":
      return value === null ? undefined : findWeapon(seat.actor, itemId).update({ name: String(value) });
    default:
      return undefined;
  }
}

function isSkills({ rules }: Seat, list: string): boolean {
  return list === "skills" && hasShared(rules.schemas.fighter, list);
}

async function appendEntry(seat: Seat, list: string, entry: Data): Promise<string> {
  const id = foundry.utils.randomID();
  await requestListEdit(seat, [list, id], { ...entry, id });
  return id;
}

/** The fighter gets a copy, which later changes to the armoury leave alone. Returns the new key, unless cancelled. */
export async function addGear(seat: Seat, gear: Gear): Promise<string | undefined> {
  const { ruleset, list, name } = gear;
  const read = checkGear(seat.rules, gear);
  const data = structuredClone(gear.data);
  if (list !== WEAPONS) return appendEntry(seat, list, { ...data, name });
  const weapon = await withFittingSkill(seat, name, data, read as WeaponBase);
  return weapon && createWeapon(seat.actor, name, ruleset, weapon);
}

/** `choice` is "" for a blank entry, "gear.<index>", "skill.<name>", or "item.<id>" for one of the actor's own. Returns the new key. */
export async function addEntry(seat: Seat, list: string, choice: string): Promise<string | undefined> {
  const { actor, rules } = seat;
  const [source, which = ""] = choice.split(".");
  if (source === "skill") return addSkill(seat, choice.slice("skill.".length));
  const gear = source === "gear" ? builtInGear(rules, clientLanguage)[Number(which)] : undefined;
  if (gear) return addGear(seat, gear);
  if (list !== WEAPONS) return appendEntry(seat, list, isSkills(seat, list) ? { name: "", level: 0 } : {});
  const weapon = withOnlySkill(seat, rules.sheet.newWeapon);
  const item = source === "item" ? actor.items.get(which) : undefined;
  if (!item) return createWeapon(actor, tell(say("sheet.newWeapon")), rules.id, weapon);
  await setWeapon(item, rules.id, weapon);
  return which;
}

/** A weapon's item belongs to the game system, so only the module's figures go. */
export async function removeEntry(seat: Seat, list: string, key: string, name: string): Promise<void> {
  const question = say(list === "weapons" ? "sheet.confirmWeapon" : "sheet.confirmEntry", { name });
  if (!isSkills(seat, list) && !(await confirmRemoval(question))) return;
  if (list === "weapons") return setWeapon(findWeapon(seat.actor, key), seat.rules.id, null);
  await requestListEdit(seat, [list, key], null);
}
