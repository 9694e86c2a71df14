// What Fudge's cards do, in the form that a fighter's history stores.
import { treatedEffect } from "../../core/care";
import type { EffectKind } from "../../core/effects";
import { choice, flag, group, whole } from "../../core/fields";
import { handPace, loadedFor, madeReady, MAX_TIME, timeToFill, usualPace } from "./loading";
import { afterFiring } from "./modes";
import { type Fudge, MAX_BOXES, MAX_POINTS } from "./schemas";
import { t } from "./strings";
import { WOUND_LEVELS, type WoundLevel } from "./tables";
import { allLowered, canLower, healedOf, lowered, unhurt, woundedAt, woundsOf } from "./wounds";

/** `level` is the damage's own. The box that it fills, or the death for want of one, depends on earlier wounds. */
export const woundEffect: EffectKind<Fudge, { level: WoundLevel }> = {
  kind: "wound",
  values: group({ level: choice(WOUND_LEVELS) }),
  add: ({ fighter }, { level }) => ({ fighter: woundedAt(fighter, level) }),
};

export const healBoxesEffect: EffectKind<Fudge, { level: WoundLevel; boxes: number }> = {
  kind: "healBoxes",
  values: group({ level: choice(WOUND_LEVELS), boxes: whole({ max: MAX_BOXES }) }),
  add: ({ fighter }, { level, boxes }) => ({ fighter: healedOf(fighter, level, boxes) }),
};

export const lowerWoundEffect: EffectKind<Fudge, { level: WoundLevel }> = {
  kind: "lowerWound",
  values: group({ level: choice(WOUND_LEVELS) }),
  add: ({ fighter }, { level }) =>
    canLower(fighter, level)
      ? { fighter: lowered(fighter, level) }
      : { conflict: t("error.cannotLower", { wound: t(`field.${level}`) }) },
};

export const lowerAllEffect: EffectKind<Fudge> = {
  kind: "lowerAll",
  values: group({}),
  add: ({ fighter }) => ({ fighter: allLowered(fighter) }),
};

export const treatedWoundsEffect = treatedEffect<Fudge>(woundsOf);

export const healAllEffect: EffectKind<Fudge> = {
  kind: "healAll",
  values: group({}),
  add: ({ fighter }) => ({ fighter: unhurt(fighter) }),
};

/** A rest's refresh, which takes no point away. */
export const raisePointsEffect: EffectKind<Fudge, { points: number }> = {
  kind: "raisePoints",
  values: group({ points: whole({ max: MAX_POINTS }) }),
  add: ({ fighter }, { points }) => ({ fighter: { ...fighter, points: Math.max(fighter.points, points) } }),
};

/** It follows the effect that spends the shot's rounds. */
export const dischargeEffect: EffectKind<Fudge> = {
  kind: "discharge",
  values: group({}),
  add: ({ weapon }) => ({ weapon: weapon && afterFiring(weapon) }),
};

/** Rounds of combat spent on reloading. Those that the weapon no longer needs load nothing. */
export const reloadEffect: EffectKind<Fudge, { time: number; byHand: boolean }> = {
  kind: "reload",
  values: group({ time: whole({ max: MAX_TIME }), byHand: flag() }),
  add({ weapon }, { time, byHand }) {
    if (!weapon) return {};
    const pace = byHand ? handPace(weapon) : usualPace(weapon);
    const spent = Math.min(time, timeToFill(weapon, pace));
    return spent === 0 ? {} : { weapon: loadedFor(weapon, pace, spent) };
  },
};

export const readyEffect: EffectKind<Fudge> = {
  kind: "ready",
  values: group({}),
  add: ({ weapon }) => ({ weapon: weapon && madeReady(weapon) }),
};

export const effects: readonly EffectKind<Fudge>[] = [
  woundEffect,
  healBoxesEffect,
  lowerWoundEffect,
  lowerAllEffect,
  treatedWoundsEffect,
  healAllEffect,
  raisePointsEffect,
  dischargeEffect,
  reloadEffect,
  readyEffect,
];
