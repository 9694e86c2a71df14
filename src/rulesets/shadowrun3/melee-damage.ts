import type { Attack, Target } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import { codeText, type Damage, DEADLY } from "./damage-code";
import { ratingOf } from "./faults";
import type { Blow } from "./resistance";
import type { Fighter, Shadowrun, Weapon } from "./schemas";
import { t } from "./strings";
import { impactThreat, listedDamage } from "./threat";

/** Whoever has won the exchange. */
export interface Striker {
  fighter: Fighter;
  weapon: Weapon;
  calledShot: boolean;
}

export function strikerOf({ attacker, weapon, action }: Attack<Shadowrun>): Striker {
  return { fighter: attacker, weapon, calledShot: action.calledShot };
}

/** Each full 2 net successes is a level, and past Deadly a point of Power. */
function raised<Dealt extends Damage>(damage: Dealt, { calledShot }: Striker, net: number): Dealt {
  const level = Math.min(DEADLY, damage.level + Number(calledShot)) + Math.floor(net / 2);
  return { ...damage, level: Math.min(DEADLY, level), power: damage.power + Math.max(0, level - DEADLY) };
}

/** The winner's successes are spent on the blow before it is resisted, so it carries none. */
export function blowOf(striker: Striker, loser: Pick<Target<Shadowrun>, "fighter" | "blocked">, net: number): Blow {
  const threat = impactThreat(listedDamage(striker.fighter, striker.weapon), loser);
  return { ...raised(threat, striker, net), successes: 0, strength: ratingOf(striker.fighter, "strength") };
}

/** The Power gives away the striker's Strength. */
export function strikeDamageStep(striker: Striker): Step {
  const damage = raised(listedDamage(striker.fighter, striker.weapon), striker, 0);
  return { text: t("step.damage", { code: codeText(damage) }), secret: "actor" };
}

export function raisingStep(blow: Blow, net: number): Step {
  return { text: t("step.meleeNet", { net, code: codeText(blow) }), secret: "actor", alsoSecret: "target" };
}
