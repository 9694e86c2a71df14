import { skillLevel } from "../../core/common";
import { sum } from "../../core/data";
import type { Aim, Attack } from "../../core/ruleset";
import type { Modifier } from "../../core/steps";
import { say } from "../../core/text";
import { characteristicModifier, dmOf, higherOf } from "./characteristics";
import { hasCover } from "./cover";
import { dodgesMade } from "./dodge";
import { isAutomatic, isRanged, isThrow } from "./modes";
import type { Fighter, Shot, Traveller } from "./schemas";
import { t } from "./strings";
import { BANDS, EXTREME } from "./tables";

export const DIFFICULTY = 8;
export const MOST_AIM = 6;
export const UNTRAINED_DM = -3;
const UNAIDED_REACH = 100;
const COVER_DM = -2;
const METRES_PER_DM = 10;

export function effectOn(rolled: number, dm: number, dodge: number): number {
  return rolled + dm - dodge - DIFFICULTY;
}

export function effectOf({ dice, dm }: Shot, dodge: number): number {
  return effectOn(sum(dice), dm, dodge);
}

export function isHit(effect: number): boolean {
  return effect >= 0;
}

/** Automatic fire and throws gain nothing from aiming, and so nothing from a scope or a laser sight. */
function aimTaken(attack: Attack<Traveller>): number {
  return isAutomatic(attack) || isThrow(attack) ? 0 : Math.min(attack.action.aim, MOST_AIM);
}

/** A shot fired anyway from past the last band counts as extreme range. */
function rangeModifier(attack: Attack<Traveller>, distance: number): Modifier {
  const { options, weapon } = attack;
  const band = BANDS.find(({ reach }) => distance <= reach * weapon.range) ?? EXTREME;
  const isScoped = weapon.scope && aimTaken(attack) > 0;
  if (band !== EXTREME && options.extremePast100m && distance > UNAIDED_REACH && !isScoped) {
    return { label: t("band.unaided", { distance }), value: EXTREME.dm };
  }
  return { label: t(`band.${band.name}`, { distance }), value: band.dm };
}

export function skillModifier(fighter: Fighter, skill: string | undefined): Modifier {
  const level = skillLevel(fighter, skill);
  return level === undefined
    ? { label: t("modifier.untrained"), value: UNTRAINED_DM, secret: "actor" }
    : { label: t("modifier.skill", { skill: skill ?? "" }), value: level, secret: "actor" };
}

/** A throw is judged on the point aimed at, wherever its victims stand. */
export function distanceTo(attack: Attack<Traveller>, aim: Aim<Traveller>): number {
  return isThrow(attack) ? attack.action.distance : aim.distance;
}

/** Skill, characteristic and range are listed even at 0, since a reader looks for them. */
export function attackModifiers(attack: Attack<Traveller>, aim: Aim<Traveller>): Modifier[] {
  const { attacker, weapon, action } = attack;
  const ranged = isRanged(attack);
  const modifiers = [
    skillModifier(attacker, weapon.skill),
    characteristicModifier(attacker, ranged ? "dex" : higherOf(attacker, "str", "dex"), "actor"),
  ];
  if (ranged) modifiers.push(rangeModifier(attack, distanceTo(attack, aim)));
  const aimed = aimTaken(attack);
  if (aimed > 0) modifiers.push({ label: t("modifier.aim"), value: aimed });
  if (aimed > 0 && weapon.laserSight) modifiers.push({ label: t("field.laserSight"), value: 1 });
  if (ranged && !isThrow(attack)) {
    if (hasCover(aim)) modifiers.push({ label: t("modifier.cover"), value: COVER_DM });
    if (aim.prone) modifiers.push({ label: t("modifier.prone"), value: -1 });
    const moved = Math.floor(aim.moved / METRES_PER_DM);
    if (moved > 0) modifiers.push({ label: t("modifier.moved", { metres: aim.moved }), value: -moved });
  }
  const bulk = weapon.bulky > 0 ? dmOf(attacker, "str") - weapon.bulky : 0;
  if (bulk < 0) {
    modifiers.push({ label: t(weapon.bulky > 1 ? "trait.veryBulky" : "trait.bulky"), value: bulk, secret: "actor" });
  }
  const dodges = dodgesMade(attacker);
  if (dodges > 0) modifiers.push({ label: t("modifier.dodges"), value: -dodges });
  if (action.modifier !== 0) modifiers.push({ label: say("field.modifier"), value: action.modifier });
  return modifiers;
}
