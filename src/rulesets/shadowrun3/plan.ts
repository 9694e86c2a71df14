import { magazineSteps, MAX_TARGETS, rangeObjections } from "../../core/common";
import { clamp, type Data, firstOfEach, sum } from "../../core/data";
import type { Objection } from "../../core/refusal";
import type { Aim, Attack, Limits, Plan, Surroundings } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Input } from "../../core/table";
import { damageStep } from "./ammunition";
import { diceStep, mostPool, poolObjections, targetNumberStep } from "./attack-test";
import { burstLimits, burstObjections, burstOf, roundsThisPhase } from "./burst";
import { type Action, MOST_FRIENDS, type Shadowrun } from "./schemas";
import { t } from "./strings";
import { attackModifiers, mostAim, rangeLimits } from "./target-number";
import { firedDamage } from "./threat";
import { burstsOf, isWalked, mayWalk } from "./walking-fire";

const SITUATION = [
  "partialCover",
  "targetMovement",
  "movement",
  "difficultGround",
  "visibility",
  "vision",
  "blindFire",
  "secondFirearm",
  "meleeOpponents",
];

/** Where several targets may each differ. */
const TARGET_SITUATION = ["partialCover", "blindFire", "targetMovement", "visibility"].map((name) => ({ name }));

export function burstSteps(burst: Attack<Shadowrun>): Step[] {
  const { wasted } = burstOf(burst);
  return [diceStep(burst), ...(wasted > 0 ? [{ text: t("step.wasted", { count: wasted }) }] : [])];
}

/** The dice and the waste of walked fire are told target by target. */
export function costSteps(attack: Attack<Shadowrun>): Step[] {
  const bursts = burstsOf(attack).map(burstOf);
  const spent = sum(bursts.map(({ rounds, wasted }) => rounds + wasted));
  return [
    ...(isWalked(attack) ? [] : burstSteps(attack)),
    ...(bursts.every(({ rounds }) => rounds > 0) ? magazineSteps(attack.weapon, spent) : []),
  ];
}

function aimSteps(burst: Attack<Shadowrun>, aim: Aim<Shadowrun>): Step[] {
  const damage = damageStep(firedDamage(burst, aim, burstOf(burst).rounds));
  return [targetNumberStep(attackModifiers(burst, aim)), { ...damage, isDamage: true }];
}

function objectionsTo(burst: Attack<Shadowrun>): Objection[] {
  const { action, aims } = burst;
  const objections = rangeObjections(aims, Math.max(...rangeLimits(burst)));
  objections.push(...burstObjections(burst));
  if (action.calledShot && action.mode === "FA") {
    objections.push({ code: "modeUnavailable", reason: t("refusal.calledShot") });
  }
  objections.push(...poolObjections(burst));
  return objections;
}

/** What is set for each burst: in the action, or target by target when the fire is walked. */
function burstInputs(attack: Attack<Shadowrun>, wasted: number): Input[] {
  const { least, mostInPhase } = burstLimits(attack.weapon);
  const room = mostInPhase - roundsThisPhase(attack.attacker) - wasted;
  return [{ name: "rounds", min: least, max: Math.max(least, room) }, { name: "wasted" }];
}

function inputsFor(attack: Attack<Shadowrun>): Pick<Plan, "inputs" | "targetInputs"> {
  const isAuto = attack.action.mode === "FA";
  const pool = { name: "pool", max: mostPool(attack) };
  const aim = { name: "aim", max: mostAim(attack) };
  const rest = [
    // A called shot that full auto refuses stays in view, so that it can be unticked.
    ...(!isAuto || attack.action.calledShot ? [{ name: "calledShot" }] : []),
    ...SITUATION.map((name) => ({ name, folded: true })),
  ];
  if (mayWalk(attack))
    return { inputs: [aim, ...rest], targetInputs: [...burstInputs(attack, 0), pool, ...TARGET_SITUATION] };
  return {
    inputs: [pool, aim, ...(isAuto ? burstInputs(attack, attack.action.wasted) : []), ...rest],
    ...(attack.aims.length > 1 && { targetInputs: TARGET_SITUATION }),
  };
}

export function limits(attack: Attack<Shadowrun>): Limits {
  if (!isWalked(attack)) {
    return { objections: objectionsTo(attack), maxTargets: attack.weapon.ammunition === "shot" ? MAX_TARGETS : 1 };
  }
  const all = burstsOf(attack).flatMap(objectionsTo);
  // What stops one burst often stops the next, and is said once.
  const objections = firstOfEach(all, ({ code }) => code);
  return { objections, maxTargets: MAX_TARGETS };
}

/** It ends at the weapon's range, or where the shot has spread to no Power. */
function coneOf(attack: Attack<Shadowrun>): Plan["cone"] {
  const { choke } = attack.weapon;
  const { power } = firedDamage(attack, { ...attack.aims[0], distance: 0 }, burstOf(attack).rounds);
  return { reach: Math.min(power * choke, Math.max(...rangeLimits(attack))), step: choke };
}

export function plan(attack: Attack<Shadowrun>): Plan {
  const bursts = burstsOf(attack);
  const walked = isWalked(attack);
  return {
    ...limits(attack),
    ...inputsFor(attack),
    ...(attack.weapon.ammunition === "shot" && { cone: coneOf(attack) }),
    steps: costSteps(attack),
    aims: bursts.flatMap((burst) =>
      burst.aims.map((aim) => [...aimSteps(burst, aim), ...(walked ? burstSteps(burst) : [])]),
    ),
  };
}

/** Walking full auto onto a new target wastes a round a metre, and none with a smartlink. */
export function suggest(
  attack: Attack<Shadowrun>,
  surroundings: Surroundings,
): { action: Partial<Action>; positions?: Data[] } {
  const { attacker, weapon, action, aims } = attack;
  const { vision } = attacker;
  if (action.mode === "melee") {
    return { action: { friends: clamp(surroundings.friends ?? 0, -MOST_FRIENDS, MOST_FRIENDS), vision } };
  }
  const wastedOver = (metres = 0): number =>
    weapon.sight !== "smartlink" || action.secondFirearm ? Math.round(metres) : 0;
  const wasted = attacker.turn.at(-1)?.mode === "FA" ? wastedOver(surroundings.metresFromLastTarget) : 0;
  const rounds = burstLimits(weapon).least;
  if (!mayWalk(attack)) return { action: { wasted, rounds, vision } };
  const positions = aims.map((_, index) => ({
    rounds,
    pool: 0,
    wasted: index === 0 ? wasted : wastedOver(surroundings.metresBetweenTargets?.[index - 1]),
  }));
  return { action: { vision }, positions };
}
