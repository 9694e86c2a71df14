// The opposed test of melee: each side's weapon, dice and target number.
import { reread } from "../../core/notation";
import type { Aim, Attack, Target } from "../../core/ruleset";
import { type Modifier, type Side, totalOf, withoutZeros } from "../../core/steps";
import { say } from "../../core/text";
import { skillDice, skillWith } from "./attack-test";
import { parseDamageCode } from "./damage-code";
import { balancePenalty, faultPenalties } from "./faults";
import { conditionOf, woundModifier } from "./monitors";
import { defencePool } from "./pool";
import { type Action, type Choices, type Fighter, type Shadowrun, type Weapon, weaponSchema } from "./schemas";
import { t } from "./strings";
import { visibilityModifier } from "./target-number";
import { UNARMED } from "./tables";

const FISTS = weaponSchema.read(UNARMED);

export function isFists(weapon: Weapon): boolean {
  return weapon === FISTS;
}

/** How a target meets a blow. */
export interface Guard {
  fighter: Fighter;
  weapon: Weapon;
  /** A fighter who is not active rolls nothing, and has no Reach. */
  isActive: boolean;
  poolDice: number;
  fullDefence: boolean;
  reachUse: Choices["reachUse"];
}

export function meleeWeapons({ weapons = [] }: Aim<Shadowrun>): Weapon[] {
  return weapons.filter(({ id, modes }) => id !== undefined && modes.includes("melee"));
}

/** The best skill, then the longest Reach, then the gravest damage. */
function bestWeapon(target: Target<Shadowrun>): Weapon {
  const skill = (weapon: Weapon): number => skillWith(target.fighter, weapon);
  const level = ({ damage }: Weapon): number => reread(parseDamageCode, damage).level;
  const [best = FISTS] = [...meleeWeapons(target), FISTS].sort(
    (left, right) => skill(right) - skill(left) || right.reach - left.reach || level(right) - level(left),
  );
  return best;
}

/** The target's own choices, with the weapon that standing choices leave to the rules. */
export function standingGuard(target: Target<Shadowrun>): Choices {
  const { choices } = target;
  const picks = choices.picksWeapon && !choices.weaponId && target.weapons !== undefined;
  return picks ? { ...choices, weaponId: bestWeapon(target).id ?? "" } : choices;
}

function chosenWeapon(target: Target<Shadowrun>, { weaponId }: Choices): Weapon {
  if (target.weapons && !weaponId && target.choices.picksWeapon) return FISTS;
  return (weaponId && meleeWeapons(target).find(({ id }) => id === weaponId)) || (target.choices.weapon ?? FISTS);
}

export function guardOf(target: Target<Shadowrun>, choices = standingGuard(target)): Guard {
  const { fighter } = target;
  const { fullDefence, meleeDice, reachUse } = choices;
  const weapon = chosenWeapon(target, choices);
  const poolDice = fullDefence ? 0 : Math.min(meleeDice, skillWith(fighter, weapon), defencePool(fighter));
  return { fighter, weapon, isActive: conditionOf(fighter) === "active", poolDice, fullDefence, reachUse };
}

export function defenceDice({ fighter, weapon, isActive, poolDice }: Guard): number {
  return isActive ? totalOf(skillDice(fighter, weapon, poolDice, "strength")) : 0;
}

/** How much longer the attacker's Reach is than the defender's. */
export function reachLead({ attacker, weapon }: Attack<Shadowrun>, guard: Guard | undefined): number {
  return attacker.reach + weapon.reach - (guard?.isActive ? guard.fighter.reach + guard.weapon.reach : 0);
}

/** The longer side takes its lead off its own target number, or adds it to the other's. */
function reachModifier(lead: number, own: Action["reachUse"], foe: Action["reachUse"] | undefined): Modifier {
  if (lead > 0) return { label: t("field.reach"), value: own === "own" ? -lead : 0 };
  return { label: t("modifier.foeReach"), value: foe === "foe" ? -lead : 0 };
}

/** What comes of one side's own state. Visibility counts half, but for full darkness. */
function ownModifiers(
  fighter: Fighter,
  weapon: Weapon,
  sight: Pick<Action, "visibility" | "vision">,
  secret: Side,
): Modifier[] {
  const seen = visibilityModifier(fighter, sight);
  return [
    { label: t("modifier.untrained"), value: skillWith(fighter, weapon) > 0 ? 0 : 4 },
    { label: t("modifier.wounds"), value: woundModifier(fighter) },
    ...faultPenalties(fighter, "strength", ["vision"]),
    ...balancePenalty(fighter),
    { ...seen, value: sight.visibility === "fullDarkness" ? seen.value : Math.floor(seen.value / 2) },
  ].map((modifier) => ({ ...modifier, secret }));
}

const BASE: Modifier = { label: t("choice.mode.melee"), value: 4, base: true };

export function strikeModifiers(attack: Attack<Shadowrun>, guard: Guard | undefined): Modifier[] {
  const { attacker, weapon, action } = attack;
  return withoutZeros([
    BASE,
    ...ownModifiers(attacker, weapon, action, "actor"),
    { label: t("modifier.foeProne"), value: guard?.fighter.prone ? -2 : 0 },
    { label: t("modifier.friends"), value: -action.friends },
    reachModifier(reachLead(attack, guard), action.reachUse, guard?.reachUse),
    { label: t("field.superior"), value: action.superior ? -1 : 0 },
    { label: t("modifier.calledBlow"), value: action.calledShot ? 4 : 0 },
    { label: say("field.modifier"), value: action.modifier },
  ]);
}

export function defenceModifiers(attack: Attack<Shadowrun>, guard: Guard): Modifier[] {
  const { attacker, action } = attack;
  return withoutZeros([
    BASE,
    ...ownModifiers(guard.fighter, guard.weapon, { visibility: action.visibility, vision: undefined }, "target"),
    { label: t("modifier.foeProne"), value: attacker.prone ? -2 : 0 },
    { label: t("modifier.friends"), value: action.friends },
    reachModifier(-reachLead(attack, guard), guard.reachUse, action.reachUse),
  ]);
}
