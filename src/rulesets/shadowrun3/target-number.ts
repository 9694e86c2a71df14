import { bandIndex } from "../../core/common";
import type { Aim, Attack } from "../../core/ruleset";
import { type Modifier, withoutZeros } from "../../core/steps";
import { say } from "../../core/text";
import { addSpread } from "./ammunition";
import { skillOf } from "./attack-test";
import { addRecoil, isHeavy, shotsThisPhase } from "./burst";
import { balancePenalty, faultPenalties, isHampered, ratingOf, servedBonus } from "./faults";
import { woundModifier } from "./monitors";
import type { Action, Fighter, Implant, Shadowrun } from "./schemas";
import { t } from "./strings";
import { BANDS, goesByStrength, RANGE_LIMITS, STRENGTH_LIMITS, VISIBILITY, VISIONS } from "./tables";

const LASER_REACH = 50;
const TARGET_MOVEMENT = { stationary: -1, running: 2 };
const MOVEMENT = { walking: 1, running: 4 };
const DIFFICULT_MOVEMENT = { walking: 2, running: 6 };

export function mostAim(attack: Attack<Shadowrun>): number {
  return Math.floor(skillOf(attack) / 2);
}

export function rangeLimits({ attacker, weapon: { ranges, category } }: Attack<Shadowrun>): number[] {
  if (ranges || !category) return ranges ?? [];
  if (!goesByStrength(category)) return RANGE_LIMITS[category];
  return STRENGTH_LIMITS[category].map((multiple) => multiple * ratingOf(attacker, "strength"));
}

/** An attack made anyway from past the last band counts as extreme range. A band can give away Strength. */
function rangeModifier(attack: Attack<Shadowrun>, distance: number): Modifier {
  const { ranges, category } = attack.weapon;
  const { name, shot, thrown } = BANDS[bandIndex(distance, rangeLimits(attack)) ?? BANDS.length] ?? BANDS[3];
  const value = attack.action.mode === "throw" ? thrown : shot;
  const modifier = { label: t(`band.${name}`, { distance }), value, base: true };
  return !ranges && goesByStrength(category) ? { ...modifier, secret: "actor" } : modifier;
}

function sightBonus({ attacker, weapon, action }: Attack<Shadowrun>, distance: number): number {
  if (action.secondFirearm) return 0;
  if (weapon.sight === "smartlink") return servedBonus(attacker, "smartlink", weapon.ammunition === "shot" ? 1 : 2);
  if (weapon.category === "shotgun") return 0;
  return weapon.sight === "goggles" || distance <= LASER_REACH ? 1 : 0;
}

/** An entry with no target means the present one. */
function otherTargets({ attacker }: Attack<Shadowrun>, aim: Aim<Shadowrun>): number {
  if (attacker.turn.length === 0) return 0;
  const targets = shotsThisPhase(attacker).map(({ target }) => target);
  return new Set(targets.filter((id) => id !== undefined && id !== aim.id)).size;
}

type Sight = Pick<Action, "visibility" | "vision">;
type TargetSituation = Pick<Action, "calledShot" | "blindFire" | "partialCover" | "targetMovement">;

/** Broken eyes lose some or all of what they gain over normal sight. */
export function visibilityModifier(fighter: Fighter, action: Sight): Modifier {
  const vision = action.vision ?? fighter.vision;
  const row = VISIBILITY[action.visibility];
  const normal = row[0] ?? 0;
  const listed = row[VISIONS.indexOf(vision)] ?? normal;
  const isImplanted = listed < normal && vision.startsWith("cyber");
  const value = isImplanted ? normal - servedBonus(fighter, "vision", normal - listed) : listed;
  return { label: t(`choice.visibility.${action.visibility}`), value, secret: "actor" };
}

function addSituation(
  modifiers: Modifier[],
  { attacker, action }: Attack<Shadowrun>,
  at: TargetSituation & Sight,
): void {
  if (at.visibility !== "clear") modifiers.push(...withoutZeros([visibilityModifier(attacker, at)]));
  if (at.calledShot) modifiers.push({ label: t("field.calledShot"), value: 4 });
  if (at.blindFire) modifiers.push({ label: t("field.blindFire"), value: 8 });
  if (at.partialCover) modifiers.push({ label: t("field.partialCover"), value: 4 });
  if (at.targetMovement !== "normal") {
    modifiers.push({ label: t(`modifier.target.${at.targetMovement}`), value: TARGET_MOVEMENT[at.targetMovement] });
  }
  if (action.movement !== "still") {
    const value = (action.difficultGround ? DIFFICULT_MOVEMENT : MOVEMENT)[action.movement];
    modifiers.push({ label: t(`modifier.shooter.${action.movement}`), value });
  }
  if (action.meleeOpponents > 0) modifiers.push({ label: t("field.meleeOpponents"), value: 2 * action.meleeOpponents });
  if (action.secondFirearm) modifiers.push({ label: t("field.secondFirearm"), value: 2 });
  if (action.modifier !== 0) modifiers.push({ label: say("field.modifier"), value: action.modifier });
}

/** The skills of heavy weapons, bows and what is thrown are linked to Strength; the rest, and the untrained, to Quickness. */
function shooterFaults({ attacker, weapon, action }: Attack<Shadowrun>, isTrained: boolean): Modifier[] {
  const linked = (isHeavy(weapon) || goesByStrength(weapon.category)) && isTrained ? "strength" : "quickness";
  const used: Implant["serves"][] = ["shooting", "vision"];
  if (weapon.sight === "smartlink" && !action.secondFirearm && action.mode !== "throw") used.push("smartlink");
  return faultPenalties(attacker, linked, used);
}

/** The range, then all that comes of the attacker's own state. */
function baseModifiers(attack: Attack<Shadowrun>, distance: number): Modifier[] {
  const { attacker } = attack;
  const modifiers = [rangeModifier(attack, distance)];
  const isTrained = skillOf(attack) > 0;
  if (!isTrained) modifiers.push({ label: t("modifier.untrained"), value: 4, secret: "actor" });
  const wounds = woundModifier(attacker);
  if (wounds > 0) modifiers.push({ label: t("modifier.wounds"), value: wounds, secret: "actor" });
  if (isHampered(attacker)) {
    const penalties = [...shooterFaults(attack, isTrained), ...balancePenalty(attacker)];
    for (const penalty of penalties) modifiers.push({ ...penalty, secret: "actor" });
  }
  return modifiers;
}

/** Only those that count are made. A target's own cover, movement and visibility come before the action's. */
export function attackModifiers(attack: Attack<Shadowrun>, aim: Aim<Shadowrun>): Modifier[] {
  const { weapon, action } = attack;
  const modifiers = baseModifiers(attack, aim.distance);
  addRecoil(modifiers, attack);
  const others = otherTargets(attack, aim);
  if (others > 0) modifiers.push({ label: t("modifier.otherTargets"), value: 2 * others });
  const sighted = weapon.sight ? sightBonus(attack, aim.distance) : 0;
  if (weapon.sight && sighted > 0) {
    modifiers.push({ label: t(`choice.sight.${weapon.sight}`), value: -sighted, secret: "actor" });
  }
  const aimed = action.aim > 0 ? Math.min(action.aim, mostAim(attack)) : 0;
  if (aimed > 0) modifiers.push({ label: t("modifier.aim"), value: -aimed, secret: "actor" });
  addSpread(modifiers, weapon, aim.distance);
  addSituation(modifiers, attack, {
    calledShot: action.calledShot,
    vision: action.vision,
    partialCover: aim.partialCover ?? action.partialCover,
    blindFire: aim.blindFire ?? action.blindFire,
    targetMovement: aim.targetMovement ?? action.targetMovement,
    visibility: aim.visibility ?? action.visibility,
  });
  return modifiers;
}

/** A throw takes no sight, aim or recoil, and nothing that concerns a target. */
export function throwModifiers(attack: Attack<Shadowrun>): Modifier[] {
  const { action } = attack;
  const modifiers = baseModifiers(attack, action.distance);
  addSituation(modifiers, attack, { ...action, calledShot: false, partialCover: false, targetMovement: "normal" });
  return modifiers;
}
