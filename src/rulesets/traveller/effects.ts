import { treatedEffect } from "../../core/care";
import { type Effect, type EffectKind, effectOf } from "../../core/effects";
import { choice, flag, group, maybe, whole } from "../../core/fields";
import { ablated } from "./armour";
import { ignited } from "./burning";
import { leaveHiding } from "./cover";
import {
  healed,
  type Healing,
  healingSchema,
  pointsLost,
  RESTORE_ORDERS,
  restored,
  type RestoreOrder,
} from "./healing";
import { damageField, damageTypeField, type Fighter, pointsField, type Traveller } from "./schemas";
import { type DamageType, type Overflow, OVERFLOWS } from "./tables";
import { defaultOverflow, isKnockedOut, pastEndurance, wound } from "./wounds";

type Kind<Values extends object = object> = EffectKind<Traveller, Values>;

interface Wound {
  points: number;
  stun: boolean;
  overflow: Overflow | undefined;
}

const wounding: Kind<Wound> = {
  kind: "wound",
  values: group({ points: whole({ max: Number.MAX_SAFE_INTEGER }), stun: flag(), overflow: maybe(choice(OVERFLOWS)) }),
  add: ({ fighter }, { points, stun, overflow }) => ({ fighter: wound(fighter, points, stun, overflow) }),
};

/** A hit that got past END keeps the characteristic that took it. Any other keeps only a choice that was made. */
export function placedWound(fighter: Fighter, { points, stun, overflow }: Wound): Wound {
  const taken = pastEndurance(fighter, points) > 0 ? defaultOverflow(fighter) : undefined;
  return { points, stun, overflow: overflow ?? taken };
}

export function woundEffects(fighter: Fighter, hit: Wound): Effect[] {
  return hit.points > 0 ? [effectOf(wounding, placedWound(fighter, hit))] : [];
}

const IGNITE: Kind<{ code: string | number }> = {
  kind: "ignite",
  values: group({ code: damageField }),
  add: ({ fighter }, { code }) => ({ fighter: ignited(fighter, code) }),
};

export function ignition(code: string | number): Effect {
  return effectOf(IGNITE, { code });
}

/** It does nothing once the hit that lit the fire has been undone. */
export const BURN: Kind<Wound> = {
  kind: "burn",
  values: wounding.values,
  add: (armed, burn, rules) => (armed.fighter.burning === undefined ? {} : wounding.add(armed, burn, rules)),
};

const ablation: Kind<{ type: DamageType; hits: number }> = {
  kind: "ablate",
  values: group({ type: damageTypeField, hits: pointsField }),
  add: ({ fighter }, { type, hits }) => ({ fighter: ablated(fighter, type, hits) }),
};

/** It is noted even of armour that is worn out, which an undo may yet restore. */
export function ablationEffects({ armour }: Fighter, type: DamageType, hits: number): Effect[] {
  return armour.some(({ ablative }) => ablative) ? [effectOf(ablation, { type, hits })] : [];
}

export const HEAL: Kind<Healing> = {
  kind: "heal",
  values: healingSchema,
  add: ({ fighter }, healing) => ({ fighter: healed(fighter, healing) }),
};

export const RESTORE: Kind<{ points: number; first: RestoreOrder }> = {
  kind: "restore",
  values: group({ points: pointsField, first: choice(RESTORE_ORDERS, "lowest") }),
  add: ({ fighter }, { points, first }) => ({ fighter: restored(fighter, points, first) }),
};

export const WAKE: Kind = {
  kind: "wake",
  values: group({}),
  add: ({ fighter }) => ({ fighter: { ...fighter, awake: isKnockedOut(fighter) } }),
};

export const TREATED = treatedEffect<Traveller>(pointsLost, (fighter) => ({ awake: isKnockedOut(fighter) }));

const attacking: Kind = {
  kind: "attack",
  values: group({}),
  add: ({ fighter }) => ({ fighter: leaveHiding(fighter) }),
};

/** An attack ends hiding. It is noted even of a fighter in the open, whom a redone card may yet hide. */
export const ATTACK_EFFECT: Effect = effectOf(attacking, {});

export const effects: readonly Kind[] = [wounding, IGNITE, BURN, ablation, HEAL, RESTORE, WAKE, TREATED, attacking];
