import { ammunitionObjections, magazineSteps, MAX_TARGETS, rangeObjections } from "../../core/common";
import type { Aim, Attack, Limits, Plan } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import { signed } from "../../core/text";
import { attackModifiers, DIFFICULTY, MOST_AIM } from "./attack-roll";
import { positionOf } from "./cover";
import { damageBonuses } from "./damage";
import { hasAttacked } from "./dodge";
import { attacksAt, attacksMade, isRanged, isThrow, roundsUsed } from "./modes";
import type { Position, Traveller } from "./schemas";
import { t } from "./strings";
import { EXTREME, SHELTER_PROTECTION } from "./tables";
import { traitSteps } from "./traits";

/** Metres. Further off, the table warns. */
const MELEE_REACH = 2;
const POSITION_INPUTS = ["cover", "prone", "hiding", "moved"].map((name) => ({ name }));

export function costSteps(attack: Attack<Traveller>): Step[] {
  return [
    ...magazineSteps(attack.weapon, roundsUsed(attack)),
    ...(attack.attacker.inHiding ? [{ text: t("step.leavesHiding") }] : []),
  ];
}

function aimSteps(attack: Attack<Traveller>, aim: Aim<Traveller>, index: number): Step[] {
  const modifiers = attackModifiers(attack, aim);
  const dm = totalOf(modifiers);
  const steps: Step[] = [
    { text: t("step.needs", { dm: signed(dm), needed: DIFFICULTY - dm }), modifiers, featured: true },
  ];
  if (attack.action.mode === "fullAuto") {
    steps.push({ text: t("step.attacks", { count: attacksAt(attack, index) }), isDamage: true });
  }
  if (isRanged(attack) && aim.hiding !== "none") {
    steps.push({ text: t("step.shelter", { protection: SHELTER_PROTECTION[aim.hiding] }) });
  }
  return steps;
}

export function limits(attack: Attack<Traveller>): Limits {
  const { options, attacker, weapon, action, aims } = attack;
  const throws = isThrow(attack);
  const objections = isRanged(attack) ? rangeObjections(throws ? [action] : aims, EXTREME.reach * weapon.range) : [];
  if (weapon.loaded !== undefined) objections.push(...ammunitionObjections(weapon, roundsUsed(attack)));
  if (options.oneAttack && hasAttacked(attacker)) {
    objections.push({ code: "tooManyActions", reason: t("refusal.oneAttack") });
  }
  return { objections, maxTargets: throws ? MAX_TARGETS : attacksMade(attack) };
}

export function plan(attack: Attack<Traveller>): Plan {
  const { weapon, action, aims } = attack;
  const ranged = isRanged(attack);
  return {
    ...limits(attack),
    inputs: action.mode === "single" ? [{ name: "aim", max: MOST_AIM }] : [],
    targetInputs: ranged ? POSITION_INPUTS : [],
    steps: [
      { text: t("step.damageCode", { code: String(weapon.damage) }), modifiers: damageBonuses(attack) },
      ...traitSteps(attack),
      ...costSteps(attack),
    ],
    aims: aims.map((aim, index) => aimSteps(attack, aim, index)),
    ...(!ranged && { reach: MELEE_REACH }),
    ...(isThrow(attack) && { area: { radius: weapon.blast }, targetInputs: [] }),
  };
}

export function suggest({ aims }: Attack<Traveller>): { positions: Partial<Position>[] } {
  return { positions: aims.map(({ fighter }) => (fighter ? positionOf(fighter) : {})) };
}
