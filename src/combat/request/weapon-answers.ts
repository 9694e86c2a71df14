import { childOf, type Data } from "../../core/data";
import type { FoundryItem, FoundryUser } from "../../foundry/documents";
import { saveAnswers } from "../../hosts/links/answers";
import { loadRules, type Rules } from "../../hosts/rules";
import { rulesetOfWeapon } from "../../hosts/storage/recognise";
import { checkWeapon, doubtsOf, findWeapon, storedWeapon } from "../../hosts/storage/weapons";
import type { RequestOf } from "../network/protocol";
import { actingActor } from "./prepare";

/** Takes the answers to the doubts that are still open, and only if they make a valid weapon. */
export async function acceptAnswers(rules: Rules, item: FoundryItem, values: Data): Promise<void> {
  const given = doubtsOf(item, rules.id).map((doubt) => ({ doubt, key: doubt.path[0] ?? "" }));
  const answered = Object.fromEntries(given.map(({ key }) => [key, childOf(values, key)]));
  const weapon = checkWeapon(rules, item, { ...storedWeapon(item, rules.id), ...answered });
  const valueOf = (key: string): unknown => ((answered[key] ?? "") === "" ? null : childOf(weapon, key));
  if (given.length > 0)
    await saveAnswers(
      item,
      given.map(({ doubt, key }) => ({ doubt, value: valueOf(key) })),
    );
}

/** A player's answer reaches every copy of the weapon through the referee, but never replaces an earlier one. */
export async function refereeAnswers(request: RequestOf<"answers">, sender: FoundryUser): Promise<void> {
  const actor = actingActor(request, sender);
  const item = findWeapon(actor, request.weapon);
  await acceptAnswers(await loadRules(rulesetOfWeapon(actor, item)), item, request.values);
}
