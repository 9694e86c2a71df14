import { treatedEffect } from "../../core/care";
import { type Effect, type EffectKind, effectOf } from "../../core/effects";
import { choice, group, maybe, text, whole } from "../../core/fields";
import { type Rating, repairedArmour, wearArmour } from "./armour";
import type { Track } from "./damage-code";
import { bled, fillBoxes, givenFirstAid, healBoxes, levelHealed, stabilised } from "./monitors";
import { brokenDown, mendPart, type Part, partById, shedStress, stateOf, withPart } from "./parts";
import { type Fighter, type Shadowrun, TRACK_BOXES } from "./schemas";
import { type Fault, FAULTS } from "./tables";

type Kind<Values extends object = object> = EffectKind<Shadowrun, Values>;

const amount = whole({ max: 1_000_000 });

export const BOXES: Kind<{ track: Track; boxes: number }> = {
  kind: "boxes",
  values: group({ track: choice(["physical", "stun"]), boxes: amount }),
  add: ({ fighter }, { track, boxes }) => ({ fighter: fillBoxes(fighter, track, boxes) }),
};

export const HEAL: Kind<{ physical: number; stun: number }> = {
  kind: "heal",
  values: group({ physical: amount, stun: amount }),
  add: ({ fighter }, { physical, stun }) => ({ fighter: healBoxes(fighter, physical, stun) }),
};

export const STABILISE: Kind = {
  kind: "stabilise",
  values: group({}),
  add: ({ fighter }) => ({ fighter: stabilised(fighter) }),
};

export const FIRST_AID: Kind = {
  kind: "firstAid",
  values: group({}),
  add: ({ fighter }) => ({ fighter: givenFirstAid(fighter) }),
};

export const HEAL_LEVEL: Kind = {
  kind: "healLevel",
  values: group({}),
  add: ({ fighter }) => ({ fighter: levelHealed(fighter) }),
};

export const SHED_STRESS: Kind<{ points: number }> = {
  kind: "shedStress",
  values: group({ points: amount }),
  add: ({ fighter }, { points }) => ({ fighter: shedStress(fighter, points) }),
};

/** Bleeding fills only overflow, and so begins no new set of wounds. */
export const TREATED = treatedEffect<Shadowrun>(
  ({ physical }) => physical,
  ({ physical, stun }) => ({
    stabilised: physical >= TRACK_BOXES,
    healingLevel: physical > 0,
    healingLeft: physical > 0,
    stunLeft: stun > 0,
  }),
);

export const BLEED: Kind = { kind: "bleed", values: group({}), add: ({ fighter }) => ({ fighter: bled(fighter) }) };

export const WEAR: Kind<{ rating: Rating; loss: number }> = {
  kind: "wear",
  values: group({ rating: choice(["ballistic", "impact"]), loss: amount }),
  add: ({ fighter }, { rating, loss }) => ({ fighter: wearArmour(fighter, rating, loss) }),
};

/** With no `points`, all of the wear. */
export const REPAIR_ARMOUR: Kind<{ points: number | undefined }> = {
  kind: "repairArmour",
  values: group({ points: maybe(amount) }),
  add: ({ fighter }, { points }) => ({ fighter: { ...fighter, armour: repairedArmour(fighter, points) } }),
};

function onPart(fighter: Fighter, id: string | undefined, change: (part: Part) => Fighter): { fighter: Fighter } {
  const part = partById(fighter, id);
  return { fighter: part === undefined ? fighter : change(part) };
}

export const BREAK: Kind<{ part: string | undefined }> = {
  kind: "break",
  values: group({ part: text() }),
  add: ({ fighter }, values) => onPart(fighter, values.part, (part) => brokenDown(fighter, part)),
};

/** A part that is no longer broken has no breakdown to choose. */
export const FAULT: Kind<{ part: string | undefined; fault: Fault; faultNote: string | undefined }> = {
  kind: "fault",
  values: group({ part: text(), fault: choice(FAULTS.bioware), faultNote: text() }),
  add: ({ fighter }, { part: id, ...chosen }) =>
    onPart(fighter, id, (part) => (stateOf(fighter, part).broken ? withPart(fighter, part, chosen) : fighter)),
};

export const MEND: Kind<{ part: string | undefined; mended: number | undefined }> = {
  kind: "mend",
  values: group({ part: text(), mended: maybe(amount) }),
  add: ({ fighter }, values) => onPart(fighter, values.part, (part) => mendPart(fighter, part, values.mended)),
};

const tested: Kind = {
  kind: "tested",
  values: group({}),
  add: ({ fighter }) => ({ fighter: { ...fighter, offBalance: false } }),
};

/** A test ends being off balance. It is noted even of a steady fighter, whom a redone card may yet stagger. */
export const TESTED_EFFECT: Effect = effectOf(tested, {});

export const effects: readonly Kind[] = [
  BOXES,
  HEAL,
  STABILISE,
  FIRST_AID,
  HEAL_LEVEL,
  SHED_STRESS,
  TREATED,
  BLEED,
  WEAR,
  REPAIR_ARMOUR,
  BREAK,
  FAULT,
  MEND,
  tested,
];
