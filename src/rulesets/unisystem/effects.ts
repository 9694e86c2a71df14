// What Unisystem's cards do, in the form that a fighter's history stores.
import { treatedEffect } from "../../core/care";
import type { EffectKind } from "../../core/effects";
import { choice, flag, group, type Read, skillName, whole } from "../../core/fields";
import { attributeField, type Unisystem } from "./schemas";
import { withUsualAttribute } from "./skills";
import { t } from "./strings";
import { LIMBS } from "./tables";
import { afterTest, conditionOf, isNearDeath, isTestDue, lifeLost, regained, stabilised } from "./vitality";
import { afterLoss, withLimb } from "./wound";

const pointsField = whole({ max: Number.MAX_SAFE_INTEGER, initial: 0 });
const lossSchema = group({ track: choice(["life", "endurance"]), points: pointsField, cutsNeck: flag() });
const limbSchema = group({ limb: choice(LIMBS), crippled: flag() });
const regainSchema = group({ life: pointsField, endurance: pointsField });
const testSchema = group({ passed: flag() });
const usualSchema = group({ skill: skillName(), attribute: attributeField });

/** Whether a cut to the neck beheads depends on the Life that earlier cards leave. */
export const lossEffect: EffectKind<Unisystem, Read<typeof lossSchema>> = {
  kind: "loss",
  values: lossSchema,
  add: ({ fighter }, loss) => ({ fighter: afterLoss(fighter, loss) }),
};

export const limbEffect: EffectKind<Unisystem, Read<typeof limbSchema>> = {
  kind: "limb",
  values: limbSchema,
  add: ({ fighter }, { limb, crippled }) => ({ fighter: withLimb(fighter, limb, crippled) }),
};

export const regainEffect: EffectKind<Unisystem, Read<typeof regainSchema>> = {
  kind: "regain",
  values: regainSchema,
  add: ({ fighter }, points) => ({ fighter: regained(fighter, points) }),
};

export const stabiliseEffect: EffectKind<Unisystem> = {
  kind: "stabilise",
  values: group({}),
  add: ({ fighter }) => ({ fighter: stabilised(fighter) }),
};

export const treatedLifeEffect = treatedEffect<Unisystem>(lifeLost, (fighter) => ({
  stabilised: isNearDeath(fighter),
}));

/** A test keeps its result while a wound calls for it. Otherwise it is set aside, with the GM's leave if that matters. */
export const consciousnessEffect: EffectKind<Unisystem, Read<typeof testSchema>> = {
  kind: "consciousness",
  values: testSchema,
  add({ fighter }, { passed }) {
    if (isTestDue(fighter, "consciousnessTest")) return { fighter: afterTest(fighter, "consciousnessTest", passed) };
    return passed && conditionOf(fighter) === "unconscious" ? { conflict: t("conflict.consciousness") } : {};
  },
};

export const survivalEffect: EffectKind<Unisystem, Read<typeof testSchema>> = {
  kind: "survival",
  values: testSchema,
  add({ fighter }, { passed }) {
    if (isTestDue(fighter, "survivalTest")) return { fighter: afterTest(fighter, "survivalTest", passed) };
    return passed || fighter.dead ? {} : { conflict: t("conflict.survival") };
  },
};

export const usualAttributeEffect: EffectKind<Unisystem, Read<typeof usualSchema>> = {
  kind: "usualAttribute",
  values: usualSchema,
  add: ({ fighter }, { skill = "", attribute }) => ({ fighter: withUsualAttribute(fighter, skill, attribute) }),
};

export const effects: readonly EffectKind<Unisystem>[] = [
  lossEffect,
  limbEffect,
  regainEffect,
  stabiliseEffect,
  treatedLifeEffect,
  consciousnessEffect,
  survivalEffect,
  usualAttributeEffect,
];
