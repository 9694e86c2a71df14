// What the target of a blow decides. Karma is never taken from an answer.
import { Distribution } from "../../core/distribution";
import type { Attack, Target } from "../../core/ruleset";
import type { Input, Table } from "../../core/table";
import { skillWith } from "./attack-test";
import { codeText } from "./damage-code";
import { ratingOf } from "./faults";
import { blowOf, strikerOf } from "./melee-damage";
import { diceAfterLosing, exchangeOdds, lossOdds } from "./melee-odds";
import {
  defenceModifiers,
  type Guard,
  guardOf,
  meleeWeapons,
  reachLead,
  standingGuard,
  strikeModifiers,
} from "./melee-test";
import { defencePool, type PoolDice } from "./pool";
import { resistanceModifiers } from "./resistance";
import type { Choices, Shadowrun } from "./schemas";
import { t } from "./strings";
import { successesOf, targetNumberOf } from "./success-test";

function guardInputs(attack: Attack<Shadowrun>, target: Target<Shadowrun>): Input[] {
  const weapons = meleeWeapons(target).map(({ id = "", name }) => ({ value: id, label: name ?? id }));
  const choices = [...weapons, { value: "", label: t("unarmed") }];
  const guards = choices.map(({ value }) => guardOf(target, { ...target.choices, weaponId: value }));
  const bestSkill = Math.max(...guards.map(({ fighter, weapon }) => skillWith(fighter, weapon)));
  const mostDice = Math.min(bestSkill, defencePool(target.fighter));
  return [
    ...(weapons.length > 0 ? [{ name: "weaponId", choices }] : []),
    ...(mostDice > 0 ? [{ name: "meleeDice", max: mostDice }] : []),
    ...(guards.some((guard) => reachLead(attack, guard) < 0) ? [{ name: "reachUse" }] : []),
    { name: "fullDefence" },
  ];
}

/** As against a shot, the defender has seen the attack's roll. Its weapon's Reach may yet change what that is worth. */
export async function askGuard(
  attack: Attack<Shadowrun>,
  target: Target<Shadowrun>,
  dice: number[],
  table: Table,
): Promise<Guard> {
  const standing = guardOf(target);
  if (!standing.isActive) return standing;
  const successesAgainst = (guard: Guard): number => successesOf(dice, targetNumberOf(strikeModifiers(attack, guard)));
  const answer = await table.ask<Choices>({
    name: "meleeDefence",
    facts: [
      { text: t("prompt.blow", { count: successesAgainst(standing) }), featured: true },
      { text: t("prompt.defend") },
      { text: t("prompt.fullDefence") },
      { text: t("prompt.poolLeft", { count: defencePool(target.fighter) }) },
    ],
    inputs: guardInputs(attack, target),
    otherwise: { ...standingGuard(target), meleeDice: standing.poolDice },
    secretHarm: true,
    forecast(choices) {
      const guard = guardOf(target, choices);
      return exchangeOdds(attack, guard, target.choices, Distribution.certain(successesAgainst(guard)));
    },
  });
  return guardOf(target, answer);
}

/** For a defender who has lost the opposed test by `net`. */
export async function askAfterLosing(
  attack: Attack<Shadowrun>,
  { choices }: Target<Shadowrun>,
  guard: Guard,
  net: number,
  table: Table,
): Promise<PoolDice> {
  const { fighter, fullDefence } = guard;
  const left = defencePool(fighter);
  if (left === 0) return diceAfterLosing(guard, choices);
  const blow = blowOf(strikerOf(attack), { fighter, blocked: false }, net);
  const dodge = { targetNumber: targetNumberOf(defenceModifiers(attack, guard)), needed: net + 1 };
  const resist = { targetNumber: targetNumberOf(resistanceModifiers(fighter, blow)), body: ratingOf(fighter, "body") };
  const answer = await table.ask<Choices>({
    name: fullDefence ? "meleeDodge" : "meleeResistance",
    facts: [
      { text: t("prompt.struck", { code: codeText(blow) }), featured: true },
      ...(fullDefence ? [{ text: t("prompt.dodgeBlow", dodge) }] : []),
      { text: t("prompt.resist", resist) },
      { text: t(fullDefence ? "prompt.pool" : "prompt.poolLeft", { count: left }) },
    ],
    inputs: [...(fullDefence ? ["dodgeDice"] : []), "resistDice"].map((name) => ({ name, max: left, sharesMax: true })),
    // The referee reads the weapon from the last answer.
    otherwise: { ...choices, ...diceAfterLosing(guard, choices), weaponId: guard.weapon.id ?? "" },
    forecast: (dice) => lossOdds(attack, guard, { ...choices, ...diceAfterLosing(guard, dice) }, net),
  });
  return diceAfterLosing(guard, answer);
}
