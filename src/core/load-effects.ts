// What is put into a weapon and fired from it, in a game that does not count spare rounds.
import { MAX_ROUNDS } from "./common";
import { childOf } from "./data";
import type { EffectKind } from "./effects";
import { group, type Read, text, whole } from "./fields";
import type { Game } from "./ruleset";
import { say } from "./text";

/** `field` is the weapon's field that holds its kind of ammunition, and `load` is that kind. */
const loadFields = { field: text(), load: text() };
const loadSchema = group(loadFields);
const spendSchema = group({ ...loadFields, rounds: whole({ max: MAX_ROUNDS }) });

export const putLoad: EffectKind<Game, Read<typeof loadSchema>> = {
  kind: "load",
  values: loadSchema,
  add: ({ weapon }, { field, load }) => (weapon && field ? { weapon: { ...weapon, [field]: load } } : {}),
};

export const spendLoad: EffectKind<Game, Read<typeof spendSchema>> = {
  kind: "spendLoad",
  values: spendSchema,
  add({ weapon }, { field, load, rounds }) {
    if (weapon?.loaded === undefined) return {};
    const { loaded, name = say("field.weapon") } = weapon;
    const spent = { weapon: { ...weapon, loaded: Math.max(0, loaded - rounds) } };
    if (loaded < rounds) return { ...spent, conflict: say("load.tooFew", { name, rounds, loaded }) };
    const isOtherKind = field !== undefined && childOf(weapon, field) !== load;
    return isOtherKind ? { ...spent, conflict: say("load.otherKind", { name }) } : spent;
  },
};
