import { reread } from "../../core/notation";
import type { Aim, Attack, Target } from "../../core/ruleset";
import { type Ammunition, damageOf, type FiredDamage, isFlechette } from "./ammunition";
import { isUnarmoured, protectionOf } from "./armour";
import { type DamageCode, DEADLY, parseDamageCode, withStrength } from "./damage-code";
import { ratingOf } from "./faults";
import type { Threat } from "./resistance";
import type { Fighter, Shadowrun, Weapon } from "./schemas";

export function firedDamage(
  { attacker, weapon, action }: Attack<Shadowrun>,
  aim: Aim<Shadowrun>,
  rounds: number,
): FiredDamage {
  const strength = ratingOf(attacker, "strength");
  return damageOf(weapon, { rounds, calledShot: action.calledShot, distance: aim.distance, strength });
}

/** The weapon's own code, in this fighter's hands. */
export function listedDamage(fighter: Fighter, { damage }: Weapon): DamageCode {
  return withStrength(reread(parseDamageCode, damage), ratingOf(fighter, "strength"));
}

/** A blow or a blast meets Impact, whatever the ammunition. A code marked (f) keeps its level only against no armour. */
export function impactThreat(
  { power, level, track, flechette }: DamageCode,
  { fighter, blocked }: Pick<Target<Shadowrun>, "fighter" | "blocked">,
): Threat {
  return {
    power,
    level: level - Number(flechette && !isUnarmoured(fighter)),
    track,
    protection: protectionOf(fighter, "regular", "impact"),
    isGel: false,
    blocked,
    on: "target",
  };
}

/** Shot that has spread to no Power misses. */
export function isSpent({ ammunition, power }: FiredDamage): boolean {
  return ammunition === "shot" && power === 0;
}

/** Flechettes gain a level against the unarmoured. */
export function shreds(ammunition: Ammunition, fighter: Fighter): boolean {
  return isFlechette(ammunition) && isUnarmoured(fighter);
}

/** The blow as it arrives, before the target does anything about it. */
export function threatOf(weapon: Weapon, { fighter, blocked }: Target<Shadowrun>, fired: FiredDamage): Threat {
  const { power, level, track, ammunition } = fired;
  return {
    power,
    level: Math.min(DEADLY, level + Number(shreds(ammunition, fighter))),
    track,
    protection: protectionOf(fighter, ammunition, weapon.resistedBy),
    isGel: ammunition === "gel",
    blocked,
    on: "target",
  };
}
