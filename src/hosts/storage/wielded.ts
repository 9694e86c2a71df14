// What a fighter attacks with: one of its items, or its bare hands in a game that gives everyone those.
import { invalid } from "../../core/refusal";
import type { Game } from "../../core/ruleset";
import { say, type Value } from "../../core/text";
import type { FoundryActor, FoundryItem } from "../../foundry/documents";
import type { Rules } from "../rules";
import { rulesetOfActor, rulesetOfWeapon, UNARMED } from "./recognise";
import { findWeapon, readWeapon } from "./weapons";

export interface Wielded {
  name: Value;
  /** Undefined for bare hands. */
  item: FoundryItem | undefined;
  read(): Game["weapon"];
}

export function rulesetOfWielded(actor: FoundryActor, id: string): string {
  return id === UNARMED ? rulesetOfActor(actor) : rulesetOfWeapon(actor, findWeapon(actor, id));
}

export function findWielded(rules: Rules, actor: FoundryActor, id: string): Wielded {
  if (id !== UNARMED) {
    const item = findWeapon(actor, id);
    return { name: item.name, item, read: () => readWeapon(rules, item) };
  }
  const unarmed = rules.descriptor.hasUnarmed && rules.sheet.unarmed;
  if (!unarmed) throw invalid(say("error.noUnarmed"));
  return { name: unarmed.name, item: undefined, read: () => rules.schemas.weapon.read({ ...unarmed.data, id }) };
}
