import { ammunitionObjections, magazineSteps, rangeObjections } from "../../core/common";
import type { Objection } from "../../core/refusal";
import type { Aim, Attack, Plan } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import { ammunitionUsed, formulaOf, roundsUsed } from "./ammunition";
import { reachOf } from "./chance";
import { formulaText } from "./damage";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { againstArmour, chanceModifiers } from "./to-hit";

function objectionsTo({ weapon, action, aims }: Attack<Fallout>): Objection[] {
  if (action.mode === "melee" || !weapon.modes.includes(action.mode)) return [];
  if (weapon.range === undefined) return [{ code: "invalid", reason: t("refusal.noRange") }];
  return [...rangeObjections(aims, reachOf(weapon.range)), ...ammunitionObjections(weapon, 1)];
}

function aimSteps(attack: Attack<Fallout>, aim: Aim<Fallout>): Step[] {
  const modifiers = chanceModifiers(attack, aim.distance);
  const chance = totalOf(modifiers);
  return [
    { text: t("step.chance", { chance }), modifiers, featured: true },
    ...againstArmour(attack, chance, aim.fighter).steps,
  ];
}

export function plan(attack: Attack<Fallout>): Plan {
  const { weapon } = attack;
  const damage = formulaText(formulaOf(ammunitionUsed(attack)), formulaOf(weapon));
  return {
    objections: objectionsTo(attack),
    maxTargets: 1,
    inputs: [],
    steps: [
      { text: t("step.damage", { damage, type: t(`damageOfType.${weapon.damageType}`) }) },
      ...magazineSteps(weapon, roundsUsed(attack)),
    ],
    aims: attack.aims.map((aim) => aimSteps(attack, aim)),
  };
}
