import { ammunitionObjections, magazineSteps, MAX_TARGETS, rangeObjections } from "../../core/common";
import type { Objection } from "../../core/refusal";
import type { Aim, Attack, Plan } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import type { Input } from "../../core/table";
import { signed } from "../../core/text";
import { offenceModifiers } from "./damage";
import { ratingText } from "./ladder";
import { isMelee, isThrown, MELEE_REACH, roundsFired, SPRAY_TARGETS, turnObjections } from "./modes";
import { attackModifiers } from "./modifiers";
import { distanceTo, rangeSteps, reachOf } from "./range";
import type { Fudge } from "./schemas";
import { t } from "./strings";
import { CALLED_SHOTS, namesIn } from "./tables";

const locationInput: Input = {
  name: "location",
  choices: [
    { value: "", label: t("offer.anywhere") },
    ...namesIn(CALLED_SHOTS).map((value) => ({
      value,
      label: t("offer.location", { part: t(`choice.location.${value}`), penalty: CALLED_SHOTS[value] }),
    })),
  ],
};

function aimSteps(attack: Attack<Fudge>, aim: Aim<Fudge>, index: number): Step[] {
  const distance = distanceTo(attack, aim);
  const { range } = attack.weapon;
  const modifiers = attackModifiers(attack, isThrown(attack.weapon) ? 0 : index);
  return [
    ...(range === undefined ? [{ text: t("step.opposed"), featured: true }] : rangeSteps(distance, range)),
    { text: t("step.rollFrom", { level: ratingText(totalOf(modifiers)) }), modifiers },
  ];
}

function costSteps(attack: Attack<Fudge>): Step[] {
  const { weapon, action, aims } = attack;
  const modifiers = offenceModifiers(attack);
  return [
    ...(action.mode === "spray" && aims.length === 1 ? [{ text: t("step.loneSpray") }] : []),
    { text: t("step.offence", { damage: signed(totalOf(modifiers)) }), modifiers },
    ...(isThrown(weapon) ? [{ text: t("step.blast", { blast: weapon.blast }) }] : []),
    ...(isMelee(weapon) && attack.options.simultaneous ? [{ text: t("step.simultaneous") }] : []),
    ...magazineSteps(weapon, roundsFired(weapon, action.mode)),
  ];
}

function distanceObjections(attack: Attack<Fudge>): Objection[] {
  const { weapon, aims } = attack;
  if (weapon.range === undefined) return isThrown(weapon) ? [{ code: "invalid", reason: t("refusal.noRange") }] : [];
  const distances = aims.map((aim) => ({ distance: distanceTo(attack, aim) }));
  return rangeObjections(distances, reachOf(weapon.range));
}

export function plan(attack: Attack<Fudge>): Plan {
  const { attacker, weapon, action, aims } = attack;
  return {
    objections: [
      ...distanceObjections(attack),
      ...ammunitionObjections(weapon, roundsFired(weapon, action.mode)),
      ...turnObjections(attacker, weapon, action.mode),
    ],
    maxTargets: action.mode === "spray" ? SPRAY_TARGETS : 1,
    inputs: [locationInput],
    steps: costSteps(attack),
    aims: aims.map((aim, index) => aimSteps(attack, aim, index)),
    ...(isMelee(weapon) && { reach: MELEE_REACH }),
    ...(isThrown(weapon) && { area: { radius: weapon.blast }, maxTargets: MAX_TARGETS, inputs: [] }),
  };
}
