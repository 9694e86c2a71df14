import { type Data, withValue } from "./data";
import { group, list, type Schema, text } from "./fields";
import { putLoad, spendLoad } from "./load-effects";
import type { Game, Ruleset } from "./ruleset";
import type { Text } from "./text";

/** One thing that an outcome did, in the game's terms: six Stun boxes, knocked down, five rounds of this kind. */
export interface Effect extends Data {
  kind: string;
}

/** A fighter, and the weapon that the outcome was about, if there was one. */
export interface Armed<G extends Game> {
  fighter: G["fighter"];
  weapon: G["weapon"] | undefined;
}

/** What is left out is unchanged. */
export interface Added<G extends Game> extends Partial<Armed<G>> {
  /** The effect no longer fits. This says why, and what the state given with it does about that. The GM is asked. */
  conflict?: Text;
}

/**
 * Cards and histories store effects, so a kind's name and values are part of the stored format. `add` rolls nothing and
 * reads no option. It may meet any valid state, since an earlier card may have been undone.
 */
export interface EffectKind<G extends Game, Values extends object = object> {
  kind: string;
  values: Schema<Values>;
  add(armed: Armed<G>, values: Values, rules: Ruleset<G>): Added<G>;
}

export function effectOf<G extends Game, Values extends object>(of: EffectKind<G, Values>, values: Values): Effect {
  return { ...values, kind: of.kind };
}

const MAX_DEPTH = 8;
const anyValue: Schema<unknown> = { field: { kind: "group", fields: {} }, read: (given) => given ?? undefined };

const set: EffectKind<Game, { path: (string | undefined)[]; value: unknown }> = {
  kind: "set",
  values: group({ path: list(text(), MAX_DEPTH), value: anyValue }),
  add: ({ fighter }, { path, value }) => ({ fighter: withValue(fighter, path.map(String), value) as Game["fighter"] }),
};

const refill: EffectKind<Game> = {
  kind: "refill",
  values: group({}),
  add: ({ weapon }) =>
    weapon?.loaded === undefined ? {} : { weapon: { ...weapon, loaded: weapon.capacity ?? weapon.loaded } },
};

const reset: EffectKind<Game> = {
  kind: "reset",
  values: group({}),
  add: ({ fighter }, _, rules) => ({ fighter: rules.reset.fighter(fighter) }),
};

const newRound: EffectKind<Game> = {
  kind: "newRound",
  values: group({}),
  add: ({ fighter }, _, rules) => ({ fighter: rules.turns.newRound?.(fighter) ?? fighter }),
};

export const SHARED_EFFECTS: readonly EffectKind<Game>[] = [set, refill, reset, newRound, putLoad, spendLoad];

/** A field of the fighter takes this value, whether or not it had it already. */
export function setEffect(path: string[], value: unknown): Effect {
  return effectOf(set, { path, value });
}

export const REFILL_EFFECT: Effect = effectOf(refill, {});
export const RESET_EFFECT: Effect = effectOf(reset, {});
export const NEW_ROUND_EFFECT: Effect = effectOf(newRound, {});
