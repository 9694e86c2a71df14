import { skillLevel } from "../../core/common";
import type { Attack, Target } from "../../core/ruleset";
import { type Modifier, type Side, withoutZeros } from "../../core/steps";
import { say, type Text } from "../../core/text";
import { encumbranceOf } from "./armour";
import { POOR, wordFor } from "./ladder";
import { isMelee, isThrown, MODE_EFFECTS } from "./modes";
import { pointsModifier, pointsSpent } from "./points";
import type { Fighter, Fudge } from "./schemas";
import { t } from "./strings";
import { CALLED_SHOTS, type Location } from "./tables";
import { woundPenalty } from "./wounds";

/** Whoever lacks a skill is Poor at it. */
export function levelIn(fighter: Fighter, skill: string | undefined): number {
  return skillLevel(fighter, skill) ?? POOR;
}

/** "Pistols: Good", or "Untrained: Poor". */
export function skillText(fighter: Fighter, skill: string | undefined): Text {
  const word = wordFor(levelIn(fighter, skill));
  if (skill === undefined) return t("modifier.trait", { trait: t("modifier.untrained"), word });
  return t(skillLevel(fighter, skill) === undefined ? "modifier.lacking" : "modifier.trait", { trait: skill, word });
}

export function skillModifier(fighter: Fighter, skill: string | undefined): Modifier {
  return { label: skillText(fighter, skill), value: levelIn(fighter, skill), base: true };
}

/** A fighter's own share of a roll: its trait, its wounds and, if the roll needs agility, its armour. */
export function ownModifiers(fighter: Fighter, trait: Modifier, roll: { agile: boolean; by: Side }): Modifier[] {
  return withoutZeros([
    trait,
    { label: t("field.wounds"), value: woundPenalty(fighter) },
    { label: t("modifier.encumbrance"), value: roll.agile ? encumbranceOf(fighter) : 0 },
  ]).map((modifier) => ({ ...modifier, secret: roll.by }));
}

/** A throw calls no shot. */
export function calledPart({ weapon, action }: Attack<Fudge>): Location | undefined {
  return isThrown(weapon) ? undefined : action.location;
}

/** `index` is the aim's: Fudge points go to a spray's first roll. */
export function attackModifiers(attack: Attack<Fudge>, index: number): Modifier[] {
  const { attacker, weapon, action, options } = attack;
  const { mode, modifier } = action;
  const location = calledPart(attack);
  const melee = isMelee(weapon);
  const calledShot = location && {
    label: t("modifier.calledShot", { part: t(`part.${location}`) }),
    value: CALLED_SHOTS[location],
  };
  return withoutZeros([
    ...ownModifiers(attacker, skillModifier(attacker, weapon.skill), { agile: melee, by: "actor" }),
    { label: t(`choice.mode.${mode}`), value: MODE_EFFECTS[mode].skill },
    { label: t("field.scope"), value: Number(weapon.scope && options.scopes && !melee && !isThrown(weapon)) },
    ...(calledShot ? [calledShot] : []),
    { label: say("field.modifier"), value: modifier },
    pointsModifier(index === 0 ? pointsSpent(attacker, action.points) : 0),
  ]);
}

export function defenceModifiers({ fighter, choices }: Target<Fudge>, skill: string | undefined): Modifier[] {
  return withoutZeros([
    ...ownModifiers(fighter, skillModifier(fighter, skill), { agile: true, by: "target" }),
    pointsModifier(pointsSpent(fighter, choices.points)),
  ]);
}
