// With the option `criticals`, the best rolls maim and the worst go wrong.
import { type Effect, type EffectKind, effectOf, setEffect } from "../../core/effects";
import { choice, flag, group, whole } from "../../core/fields";
import type { Attack } from "../../core/ruleset";
import { diceOf, type Step } from "../../core/steps";
import { rollOne, type Table } from "../../core/table";
import type { Text } from "../../core/text";
import type { Fallout, Fighter } from "./schemas";
import { t } from "./strings";
import { CALLED_SHOTS, type Critical, CRITICALS, FUMBLES, type Limb, LIMBS, LIMBS_OF_A_KIND } from "./tables";

const KNOCKOUT_DIE = 4;
export const FUMBLES_FROM = 98;

/** A hit whose d100 is at most this is critical. */
export function criticalChance({ options, attacker, action: { mode, location } }: Attack<Fallout>): number {
  if (!options.criticals || mode === "throw") return 0;
  return attacker.criticalChance + (location ? CALLED_SHOTS[location].criticalChance : 0);
}

/** Each is as likely as the others. */
export function possibleCriticals({ action: { location } }: Attack<Fallout>): readonly Critical[] {
  return location ? [CALLED_SHOTS[location].critical] : CRITICALS;
}

export function multiplied(damage: number, { factor = 1 }: Critical): number {
  return Math.floor(damage * factor);
}

export function withLimb(fighter: Fighter, limb: Limb, isCrippled: boolean): Fighter {
  const { crippled } = fighter;
  if (!isCrippled) return { ...fighter, crippled: crippled.filter((_, index) => index !== crippled.indexOf(limb)) };
  const isFull = crippled.filter((each) => each === limb).length >= LIMBS_OF_A_KIND;
  return isFull || crippled.length >= LIMBS.length * LIMBS_OF_A_KIND
    ? fighter
    : { ...fighter, crippled: [...crippled, limb] };
}

function knockedOutFor(fighter: Fighter, rounds: number): Fighter {
  return { ...fighter, knockedOut: Math.max(fighter.knockedOut, rounds) };
}

export const LIMB: EffectKind<Fallout, { limb: Limb; crippled: boolean }> = {
  kind: "limb",
  values: group({ limb: choice(LIMBS), crippled: flag() }),
  add: ({ fighter }, { limb, crippled }) => ({ fighter: withLimb(fighter, limb, crippled) }),
};

export const KNOCK_OUT: EffectKind<Fallout, { rounds: number }> = {
  kind: "knockOut",
  values: group({ rounds: whole({ max: KNOCKOUT_DIE }) }),
  add: ({ fighter }, { rounds }) => ({ fighter: knockedOutFor(fighter, rounds) }),
};

export interface RolledCritical extends Critical {
  /** Of a knock-out. */
  rounds?: number;
}

export function criticalTexts({
  factor,
  cripples,
  rounds,
  pierces,
  blinds,
  knocksDown,
  kills,
}: RolledCritical): Text[] {
  return [
    factor !== undefined && t("critical.factor", { factor }),
    cripples !== undefined && t(`critical.cripples.${cripples}`),
    rounds !== undefined && t("critical.knocksOut", { count: rounds }),
    pierces && t("critical.pierces"),
    blinds && t("critical.blinds"),
    knocksDown && t("critical.knocksDown"),
    kills && t("critical.kills"),
  ].filter((text) => typeof text === "object");
}

export async function rollCritical(
  attack: Attack<Fallout>,
  table: Table,
): Promise<{ critical: RolledCritical; step: Step }> {
  const sides = CRITICALS.length;
  const faces = attack.action.location ? [] : [await rollOne(table, { name: "critical", sides, by: "actor" })];
  const found = possibleCriticals(attack)[(faces[0] ?? 1) - 1] ?? {};
  const out = found.knocksOut ? [await rollOne(table, { name: "knockout", sides: KNOCKOUT_DIE, by: "actor" })] : [];
  const critical = { ...found, rounds: out[0] };
  const dice = [...diceOf(faces, sides), ...diceOf(out, KNOCKOUT_DIE)];
  return { critical, step: { text: t("critical.hit", { effects: criticalTexts(critical) }), dice } };
}

/** All that a critical hit does besides its damage. */
export function maimed(before: Fighter, critical: RolledCritical): { fighter: Fighter; effects: Effect[] } {
  const { cripples, rounds, blinds, knocksDown, kills } = critical;
  const set = { ...(blinds && { blind: true }), ...(knocksDown && { prone: true }), ...(kills && { hitPoints: 0 }) };
  const fighter = knockedOutFor(cripples ? withLimb(before, cripples, true) : before, rounds ?? 0);
  return {
    fighter: { ...fighter, ...set },
    effects: [
      ...(cripples ? [effectOf(LIMB, { limb: cripples, crippled: true })] : []),
      ...(rounds ? [effectOf(KNOCK_OUT, { rounds })] : []),
      ...Object.entries(set).map(([field, value]) => setEffect([field], value)),
    ],
  };
}

/** It changes nothing: the GM narrates it. */
export async function rollFumble(table: Table): Promise<Step> {
  const face = await rollOne(table, { name: "fumble", sides: FUMBLES.length, by: "actor" });
  const text = t("fumble.rolled", { mishap: t(`fumble.${FUMBLES[face - 1] ?? "gmsChoice"}`) });
  return { text, dice: diceOf([face], FUMBLES.length), featured: true };
}
