import type { Data } from "../../core/data";
import { locate } from "../../core/labels";
import { invalid } from "../../core/refusal";
import type { Game } from "../../core/ruleset";
import { say, type Text } from "../../core/text";
import { InvalidField, validate } from "../../core/validate";
import type { FoundryActor, FoundryItem } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { openDoubts, withAnswers } from "../links/answers";
import { merged, split } from "../links/linked-data";
import { type Links, NO_LINKS, type PlacedLink } from "../links/placed-links";
import { systemRuleset, weaponLinks } from "../links/system-links";
import type { Rules } from "../rules";
import { ownName } from "../token-names";
import { isWeapon, rulesetOfWeapon } from "./recognise";
import { FORMAT, itemRecord } from "./records";
import { patchOf } from "./stored-values";
import { systemWrites, type Write } from "./writes";

export { isWeapon, rulesetOfWeapon } from "./recognise";

const NAME_LENGTH = 200;
/** What game systems call an item that can be a weapon, best first. */
const WEAPON_TYPES = ["weapon", "firearm", "arme"];
const PLAIN_TYPES = ["equipment", "item", "gear"];

export function findWeapon(actor: FoundryActor, id: string): FoundryItem {
  const item = actor.items.get(id);
  if (!item || !isWeapon(item)) throw invalid(say("error.weaponGone", { name: ownName(actor) }));
  return item;
}

/** With the answers that users have given in place of the system's doubts. */
function linksOfWeapon(item: FoundryItem, ruleset: string): Links {
  return withAnswers(item, weaponLinks(item, ruleset) ?? NO_LINKS);
}

export function doubtsOf(item: FoundryItem, ruleset: string): PlacedLink[] {
  return openDoubts(item, weaponLinks(item, ruleset) ?? NO_LINKS);
}

export function storedWeapon(item: FoundryItem, ruleset: string): Data {
  return merged(itemRecord(item).weapon ?? {}, linksOfWeapon(item, ruleset));
}

function ownerOf(item: FoundryItem): Text {
  return say("error.within", { outer: item.parent ? ownName(item.parent) : "", inner: item.name });
}

export function checkWeapon(rules: Rules, item: FoundryItem, stored: object): Game["weapon"] {
  const named = { ...stored, id: item.id, name: item.name.slice(0, NAME_LENGTH) };
  return validate(rules.id, rules.schemas.weapon, named, ownerOf(item));
}

/** A weapon is never read with a guess in place of an answer. */
export function readWeapon(rules: Rules, item: FoundryItem): Game["weapon"] {
  const [doubt] = doubtsOf(item, rules.id);
  if (!doubt) return checkWeapon(rules, item, storedWeapon(item, rules.id));
  const { label } = locate(rules.id, rules.schemas.weapon.field, {}, doubt.path);
  const where = say("error.within", { outer: ownerOf(item), inner: label });
  throw new InvalidField(doubt.path, say("error.at", { where, problem: say("system.unanswered") }));
}

/** Sends each path of `weapon` to the game system, or to the item's flags. */
export function planWeaponWrite(
  rules: Rules,
  actor: FoundryActor,
  item: FoundryItem,
  weapon: object,
  changed: string[][],
): Write {
  const { system, paths, state } = split(
    weapon as Data,
    changed,
    linksOfWeapon(item, rules.id),
    itemRecord(item).weapon ?? {},
  );
  const flags = paths.length > 0 ? { format: FORMAT, weapon: patchOf(state, paths) } : {};
  return { flags, ...systemWrites(actor, system), icons: {} };
}

export function weaponFlags(ruleset: string, weapon: Data): Data {
  return { format: FORMAT, ruleset, weapon };
}

/** A weapon is one of the game system's own items, so that it has a row on the system's sheet. */
export async function createWeapon(
  actor: FoundryActor,
  name: string,
  ruleset: string,
  weapon: Data,
  moreFlags: Data = {},
): Promise<string> {
  const types: string[] = [...game.documentTypes.Item].filter((type) => type !== "base");
  // An adapter would read the defaults of the system's own weapon in place of these figures.
  const wanted = systemRuleset() === ruleset ? PLAIN_TYPES : [...WEAPON_TYPES, ...PLAIN_TYPES];
  const type = wanted.find((known) => types.includes(known)) ?? types[0];
  const source = {
    name,
    type,
    flags: { [MODULE_ID]: { ...weaponFlags(ruleset, weapon), ...moreFlags } },
  } as Item.CreateData;
  const [created] = (type ? await actor.createEmbeddedDocuments("Item", [source]) : undefined) ?? [];
  if (!created) throw invalid(say("error.noItem", { name: ownName(actor) }));
  return created.id;
}

export function weaponsOf(actor: FoundryActor, ruleset: string): FoundryItem[] {
  return actor.items.filter((item) => isWeapon(item) && rulesetOfWeapon(actor, item) === ruleset);
}
