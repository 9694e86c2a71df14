// Which actors are fighters and which items weapons, and of what game. Render hooks ask this before any rules load.
import { valueAt } from "../../core/data";
import { flagOf, type FoundryActor, type FoundryItem } from "../../foundry/documents";
import { fighterLinks, systemRuleset, weaponLinks } from "../links/system-links";
import { worldRuleset } from "../settings";
import { ownRuleset } from "./records";

/** Bare hands, in place of an item's id, which has sixteen characters. */
export const UNARMED = "unarmed";

export function rulesetOfActor(actor: FoundryActor): string {
  const system = systemRuleset();
  return ownRuleset(actor) ?? (system && fighterLinks(actor, system) ? system : worldRuleset());
}

export function isFighter(actor: FoundryActor, ruleset: string = rulesetOfActor(actor)): boolean {
  return Boolean(valueAt(flagOf(actor, "fighters"), [ruleset]) ?? fighterLinks(actor, ruleset));
}

export function rulesetOfWeapon(actor: FoundryActor, item: FoundryItem): string {
  const system = systemRuleset();
  return ownRuleset(item) ?? (system && weaponLinks(item, system) ? system : rulesetOfActor(actor));
}

export function isWeapon(item: FoundryItem): boolean {
  return Boolean(flagOf(item, "weapon") ?? (item.parent && weaponLinks(item, rulesetOfWeapon(item.parent, item))));
}
