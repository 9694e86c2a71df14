import { clamp } from "../../core/data";
import { effectOf } from "../../core/effects";
import type { Outcome } from "../../core/ruleset";
import type { Modifier, Side, Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { afterWound, type Wound } from "./after-wound";
import type { Protection } from "./armour";
import { boxesOf, type Damage, DEADLY, levelName } from "./damage-code";
import { BOXES, TESTED_EFFECT } from "./effects";
import { balancePenalty, faultPenalties, isHampered, ratingOf } from "./faults";
import type { NextReroll } from "./karma";
import { rollKarmaTest } from "./karma-test";
import { fillBoxes } from "./monitors";
import { spendPool } from "./pool";
import type { Fighter, Options, Shadowrun } from "./schemas";
import { t } from "./strings";

/** Damage on its way to a fighter, from an attack or entered by hand. */
export interface Blow extends Damage {
  /** Undefined when armour does not help. */
  protection: Protection | undefined;
  successes: number;
  isGel: boolean;
  /** Whether something stops the fighter from being driven back. */
  blocked: boolean;
  on: Side;
  /** The striker's, in melee. */
  strength?: number;
  /** Body, unless it says otherwise. */
  resistedWith?: "body" | "willpower";
}

/** A blow, whatever the attack's dice. */
export type Threat = Omit<Blow, "successes">;

export interface Resisting {
  resistDice: number;
  resistRerolls: number;
}

export interface Defence extends Resisting {
  dodged: number;
}

export interface Suffered {
  outcome: Outcome<Shadowrun>;
  damage: number;
  pushed: number;
  next: NextReroll[];
}

export function resistanceModifiers(
  fighter: Fighter,
  { power, protection, resistedWith = "body" }: Threat,
): Modifier[] {
  const modifiers: Modifier[] = [{ label: t("modifier.power"), value: power, base: true }];
  if (protection) modifiers.push(protection.modifier);
  if (isHampered(fighter)) modifiers.push(...faultPenalties(fighter, resistedWith), ...balancePenalty(fighter));
  return modifiers;
}

/** Each full 2 net successes moves the level one step. The result may lie past Deadly. */
export function stagedLevel(level: number, net: number): number {
  return level + Math.trunc(net / 2);
}

export function woundLevel(staged: number): number {
  return clamp(staged, 0, DEADLY);
}

function boxesPastDeadly(staged: number, power: number, body: number, { overDamage }: Options): number {
  const counts = overDamage === "always" || (overDamage === "highPower" && power > 1.5 * body);
  return counts ? Math.max(0, staged - DEADLY) : 0;
}

export function boxesTaken(staged: number, power: number, body: number, options: Options): number {
  return boxesOf(woundLevel(staged)) + boxesPastDeadly(staged, power, body, options);
}

function stagingStep(blow: Blow, { dodged }: Defence, resisted: number, level: number): Step {
  const [from, to] = [t(`level.${levelName(blow.level)}`), t(`level.${levelName(level)}`)];
  if (blow.strength !== undefined) return { text: t("step.lowered", { resisted, from, to }), secret: blow.on };
  return {
    text: t("step.staging", { net: blow.successes - dodged - resisted, from, to }),
    modifiers: [
      { label: t("test.attack"), value: blow.successes, base: true },
      ...(dodged > 0 ? [{ label: t("test.dodge"), value: -dodged }] : []),
      { label: t("test.resist"), value: -resisted },
    ],
    secret: blow.on,
  };
}

export function monitorSteps(before: Fighter, after: Fighter, secret: Side): Step[] {
  return (["stun", "physical", "overflow"] as const)
    .filter((track) => before[track] !== after[track])
    .map((track) => ({
      text: t("step.monitor", { track: t(`field.${track}`), from: before[track], to: after[track] }),
      secret,
    }));
}

/** Resistance, staging, the boxes, and all that follows a wound. */
export async function sufferBlow(
  fighter: Fighter,
  blow: Blow,
  defence: Defence,
  options: Options,
  table: Table,
): Promise<Suffered> {
  const body = ratingOf(fighter, "body");
  const rating = ratingOf(fighter, blow.resistedWith ?? "body");
  const pool = defence.resistDice;
  const { next, ...resist } = await rollKarmaTest(table, fighter, {
    roll: "resist",
    label:
      blow.resistedWith === "willpower"
        ? t("test.resistWithWillpower", { rating, pool })
        : t("test.resistWith", { body, pool }),
    dice: rating + pool,
    rerolls: defence.resistRerolls,
    modifiers: resistanceModifiers(fighter, blow),
    by: blow.on,
  });
  const resisted = { ...spendPool(resist.fighter, pool), offBalance: false };
  const staged = stagedLevel(blow.level, blow.successes - defence.dodged - resist.successes);
  const level = woundLevel(staged);
  const steps = [...resist.steps, stagingStep(blow, defence, resist.successes, level)];
  if (level === 0) {
    const summary = [{ text: t("outcome.noWound") }];
    return { outcome: { fighter: resisted, summary, steps, effects: [TESTED_EFFECT] }, damage: 0, pushed: 0, next };
  }

  const damage = boxesTaken(staged, blow.power, body, options);
  const extra = damage - boxesOf(level);
  const wounded = fillBoxes(resisted, blow.track, damage);
  if (extra > 0) steps.push({ text: t("step.pastDeadly", { count: extra }) });
  const wound: Wound = { ...blow, level, highestDie: resist.highest };
  const { pushed, ...after } = await afterWound(wounded, wound, options, table);
  const headline = t(`outcome.${blow.track}`, { level: t(`level.${levelName(level)}`) });
  const outcome = {
    ...after,
    effects: [TESTED_EFFECT, effectOf(BOXES, { track: blow.track, boxes: damage }), ...(after.effects ?? [])],
    summary: [{ text: headline }, { text: t("outcome.boxes", { count: damage }) }, ...after.summary],
    steps: [...steps, ...monitorSteps(fighter, wounded, blow.on), ...after.steps],
  };
  return { outcome, damage, pushed, next };
}
