import { bandIndex } from "../../core/common";
import type { Attack } from "../../core/ruleset";
import { type Modifier, withoutZeros } from "../../core/steps";
import { say } from "../../core/text";
import type { Test } from "./d10-test";
import { changePenalty, hasChanged } from "./declaration";
import { luckModifiers, usableLuck } from "./luck";
import { turnPenalties } from "./multiple-actions";
import type { Action, Unisystem } from "./schemas";
import { skillModifiers, usualAttribute } from "./skills";
import { t } from "./strings";
import { type Band, BANDS, LIGHT_MODIFIERS, type Location, LOCATION_MODIFIERS, SHOT_BONUSES } from "./tables";
import { woundPenalties } from "./vitality";

/** Nobody picks a spot in the dark, with suppressive fire or with a throw. */
function isBlind({ mode, light }: Action): boolean {
  return mode === "suppressive" || mode === "throw" || light === "dark";
}

export function locationOf(action: Action): Location {
  return isBlind(action) ? "body" : action.location;
}

export function isAimed(action: Action): boolean {
  return action.aim && action.mode !== "melee" && !isBlind(action);
}

/** A throw is at a point, wherever its victims stand. */
export function rangeOf({ action, aims }: Attack<Unisystem>): number {
  return action.mode === "throw" ? action.distance : aims[0].distance;
}

export function attackLuck({ attacker, action }: Attack<Unisystem>): number {
  return usableLuck(attacker, action, action.luck);
}

/** Melee has no band. A shot that is allowed past the last limit counts as extreme. */
export function bandOf({ weapon, action }: Attack<Unisystem>, distance: number): Band | undefined {
  if (action.mode === "melee" || !weapon.ranges) return undefined;
  return BANDS.at(bandIndex(distance, weapon.ranges) ?? -1);
}

/** Whether the fighter's own round calls for the −2, whatever the dialog says. */
export function breaksDeclaration({ attacker, weapon, action }: Attack<Unisystem>): boolean {
  return hasChanged(attacker, isAimed(action) ? "aim" : "attack", weapon.skill);
}

export function aimTest({ attacker, weapon }: Attack<Unisystem>): Test {
  const modifiers = [
    ...skillModifiers(attacker, "perception", weapon.skill, "actor"),
    ...withoutZeros([{ label: t("field.scope"), value: weapon.scope }]),
  ];
  return { roll: "aim", by: "actor", label: t("test.aim"), modifiers };
}

function shootingModifiers(attack: Attack<Unisystem>, distance: number): Modifier[] {
  const band = bandOf(attack, distance);
  if (!band) return [];
  const { damageType } = attack.weapon;
  return [
    { label: t(`band.${band.name}`), value: band.roll },
    ...withoutZeros([{ label: t(`choice.damageType.${damageType}`), value: SHOT_BONUSES[damageType] ?? 0 }]),
  ];
}

/** In the dark the d10 stands alone. */
export function attackModifiers(attack: Attack<Unisystem>, distance: number, aimLevels: number): Modifier[] {
  const { attacker, weapon, action, options } = attack;
  if (action.light === "dark") return [];
  const location = locationOf(action);
  return [
    ...skillModifiers(attacker, action.attribute ?? usualAttribute(attacker, weapon.skill), weapon.skill, "actor"),
    ...shootingModifiers(attack, distance),
    ...withoutZeros([
      { label: t("test.aim"), value: aimLevels },
      { label: t(`choice.location.${location}`), value: LOCATION_MODIFIERS[location] },
      { label: t(`modifier.light.${action.light}`), value: LIGHT_MODIFIERS[action.light] },
      ...turnPenalties(attacker, action.mode, weapon.heavyRecoil),
      ...changePenalty(action.changed || breaksDeclaration(attack)),
      ...woundPenalties(attacker, options, "actor"),
      { label: say("field.modifier"), value: action.modifier },
      ...luckModifiers(attackLuck(attack), "actor"),
    ]),
  ];
}

export function attackTest(attack: Attack<Unisystem>, distance: number, aimLevels: number): Test {
  const label = t(attack.action.light === "dark" ? "test.attackInTheDark" : "test.attack");
  return { roll: "attack", by: "actor", label, modifiers: attackModifiers(attack, distance, aimLevels) };
}
