import { reread } from "../../core/notation";
import { type Modifier, type Step, totalOf } from "../../core/steps";
import type { Text } from "../../core/text";
import { burstRounds, fullThrees } from "./burst";
import { codeText, type Damage, type DamageCode, DEADLY, parseDamageCode, withStrength } from "./damage-code";
import type { Weapon } from "./schemas";
import { t } from "./strings";

export type Ammunition = Weapon["ammunition"];

const POWER_CHANGES: Partial<Record<Ammunition, number>> = { explosive: 1, exExplosive: 2, gel: -2 };

/** A code such as 9S(f) means flechettes, unless the weapon names other special ammunition. */
export function ammunitionOf(weapon: Weapon, code = reread(parseDamageCode, weapon.damage)): Ammunition {
  return weapon.ammunition === "regular" && code.flechette ? "flechette" : weapon.ammunition;
}

export function isFlechette(ammunition: Ammunition): boolean {
  return ammunition === "flechette" || ammunition === "shot";
}

/** In metres, and 0 for anything but shot. */
export function coneWidth(weapon: Weapon, distance: number): number {
  return weapon.ammunition === "shot" ? Math.max(1, Math.ceil(distance / weapon.choke)) : 0;
}

/** Each metre of cone past the first is -1 Power and -1 to the target number. */
export function addSpread(modifiers: Modifier[], weapon: Weapon, distance: number): void {
  const width = coneWidth(weapon, distance);
  if (width > 1) modifiers.push({ label: t("modifier.cone", { width }), value: 1 - width });
}

export interface Delivery {
  rounds: number;
  calledShot: boolean;
  distance: number;
  /** The user's. */
  strength: number;
}

/** The damage that reaches a target, before armour. */
export interface FiredDamage extends Damage {
  ammunition: Ammunition;
  /** The weapon's own code. */
  listed: DamageCode;
  /** How the Power adds up. */
  modifiers: Modifier[];
}

export function damageOf(weapon: Weapon, { rounds, calledShot, distance, strength }: Delivery): FiredDamage {
  const code = withStrength(reread(parseDamageCode, weapon.damage), strength);
  const ammunition = ammunitionOf(weapon, code);
  const modifiers: Modifier[] = [{ label: t("modifier.weaponPower"), value: code.power, base: true }];
  const added = burstRounds(rounds);
  if (added > 0) modifiers.push({ label: t("modifier.burst", { rounds }), value: added });
  const change = POWER_CHANGES[ammunition];
  if (change) modifiers.push({ label: t(`choice.ammunition.${ammunition}`), value: change });
  addSpread(modifiers, weapon, distance);
  // A code marked (f) already includes the level that flechettes gain against the unarmoured.
  const level = code.level - Number(code.flechette) + fullThrees(rounds) + Number(calledShot);
  return {
    power: Math.max(0, totalOf(modifiers)),
    level: Math.min(DEADLY, level),
    track: ammunition === "gel" ? "stun" : code.track,
    ammunition,
    listed: code,
    modifiers,
  };
}

function damageText(damage: FiredDamage): Text {
  const { listed } = damage;
  const [code, from] = [codeText(damage), codeText(listed)];
  if (listed.flechette) return t("step.coded", { code, from });
  return damage.level > listed.level ? t("step.raised", { code, from }) : t("step.damage", { code });
}

export function damageStep(damage: FiredDamage): Step {
  const { modifiers } = damage;
  const step: Step = { text: damageText(damage), ...(damage.listed.addsStrength && { secret: "actor" }) };
  return modifiers.length > 1 ? { ...step, modifiers } : step;
}
