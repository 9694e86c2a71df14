import { healedInStep, UNTENDED } from "../../core/care";
import { byName } from "../../core/data";
import { effectOf, setEffect } from "../../core/effects";
import { described, flag, group, type Read, whole } from "../../core/fields";
import { amountField, rollAmount, type Rolled, rolledNothing } from "../../core/healing";
import { healingClauses } from "../../core/outcome";
import { invalid, Refusal } from "../../core/refusal";
import { instantReload } from "../../core/reload";
import type { Operation, Reset } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { ablated, ablationSteps, protectionModifiers, protectionStep } from "./armour";
import { rollDamage } from "./damage";
import { askOverflow, preferredOverflow } from "./defence";
import { hasAttacked } from "./dodge";
import { ablationEffects, HEAL, TREATED, woundEffects } from "./effects";
import { healed, type Healing, lossesOf } from "./healing";
import { roll } from "./roll-operation";
import {
  damageField,
  damageTypeField,
  MAX_POINTS,
  overflowPolicyField,
  pointsField,
  shelterField,
  type Traveller,
} from "./schemas";
import { t } from "./strings";
import { PHYSICAL, SHELTER_PROTECTION } from "./tables";
import { changeSteps, changeTexts, woundClauses } from "./wound-steps";
import { conditionOf, wound } from "./wounds";

const typedDamageSchema = group({
  damage: damageField,
  effect: whole({ max: 100, initial: 0 }),
  ap: pointsField,
  damageType: damageTypeField,
  ignoresArmour: flag(),
  stun: flag(),
  overflow: overflowPolicyField,
});

/** Damage from what the module does not run: falls, fire, vacuum. */
const takeDamage: Operation<Traveller, Read<typeof typedDamageSchema>> = {
  input: typedDamageSchema,
  inputs: ({ fighter, input }) =>
    [
      "damage",
      "effect",
      "ignoresArmour",
      ...(input.ignoresArmour ? [] : ["ap", "damageType"]),
      ...(fighter.hits ? [] : ["stun"]),
      ...(fighter.hits || input.stun ? [] : ["overflow"]),
    ].map((name) => ({ name })),
  async run({ fighter, input }, table) {
    const layers = input.ignoresArmour ? [] : protectionModifiers(fighter, "none", input);
    const blow = { code: input.damage, effect: input.effect, bonuses: [], protection: totalOf(layers) };
    const { points, steps } = await rollDamage({ ...blow, on: "actor" }, table);
    const hit = { number: 1, points, pointsToCome: points, isStun: input.stun };
    const unchosen = { dodge: false, parry: undefined, overflow: undefined };
    const overflow = preferredOverflow(input.overflow) ?? (await askOverflow(fighter, hit, unchosen, table));
    const worn = input.ignoresArmour ? fighter : ablated(fighter, input.damageType, 1);
    const after = wound(worn, points, input.stun, overflow);
    return {
      fighter: after,
      damage: points,
      effects: [
        ...(input.ignoresArmour ? [] : ablationEffects(fighter, input.damageType, 1)),
        ...woundEffects(fighter, { points, stun: input.stun, overflow }),
      ],
      summary: [{ text: t("outcome.hit") }, ...woundClauses(fighter, after, points, "actor")],
      steps: [
        protectionStep(layers, "actor"),
        ...steps,
        ...ablationSteps(fighter, worn, input.damageType, "actor"),
        ...changeSteps(fighter, after, "actor"),
      ],
    };
  },
};

const TRACKS = [...PHYSICAL, "hits"] as const;
const typedHealingSchema = group({
  ...byName(TRACKS, (name) => described(amountField({ max: MAX_POINTS, initial: 0 }), { name: `regained.${name}` })),
  endsStun: flag(),
});

/** For healing that the module does not run: the user says what it gave back. */
const heal: Operation<Traveller, Read<typeof typedHealingSchema>> = {
  input: typedHealingSchema,
  inputs: ({ fighter }) => [
    ...lossesOf(fighter).map(({ name }) => ({ name })),
    ...(fighter.stunnedRounds > 0 ? [{ name: "endsStun" }] : []),
  ],
  async run({ fighter, input }, table) {
    const healing: Healing = { ...byName(TRACKS, () => 0), endsStun: input.endsStun };
    const rolls: Rolled[] = [];
    for (const name of TRACKS) {
      const rolled = await rollAmount(table, input[name], t(`field.regained.${name}`));
      healing[name] = Math.min(rolled.amount, MAX_POINTS);
      rolls.push(rolled);
    }
    const nothing = rolledNothing(fighter, rolls);
    if (nothing && !input.endsStun) return nothing;
    const after = healed(fighter, healing);
    const steps = changeSteps(fighter, after, "actor");
    if (steps.length === 0) throw invalid(t("error.nothingHealed"));
    const changes = changeTexts(fighter, after).map((text) => ({ text, secret: "actor" as const }));
    return healedInStep(TREATED, fighter, {
      fighter: after,
      summary: [...healingClauses(t("outcome.healed"), conditionOf(fighter), conditionOf(after)), ...changes],
      steps: [...rolls.flatMap((roll) => roll.steps), ...steps],
      effects: [effectOf(HEAL, healing)],
    });
  },
};

const putOut: Operation<Traveller> = {
  input: group({}),
  run: async ({ fighter }, table) => (await import("./upkeep")).putOut(fighter, table),
};

const hidingSchema = group({ shelter: shelterField });

/** Only a fighter who makes no attack may hide. */
const hide: Operation<Traveller, Read<typeof hidingSchema>> = {
  input: hidingSchema,
  inputs: () => [{ name: "shelter" }],
  async run({ fighter, input: { shelter } }) {
    if (hasAttacked(fighter)) {
      throw new Refusal({ code: "tooManyActions", reason: t("refusal.hideAfterAttack") });
    }
    return {
      fighter: { ...fighter, inHiding: true, shelter },
      effects: [setEffect(["inHiding"], true), setEffect(["shelter"], shelter)],
      summary: [{ text: t("outcome.hides", { shelter: t(`choice.shelter.${shelter}`) }) }],
      steps: [{ text: t("step.shelter", { protection: SHELTER_PROTECTION[shelter] }) }],
    };
  },
};

const wake: Operation<Traveller> = {
  input: group({}),
  run: async ({ fighter }, table) => (await import("./medicine/waking")).wakingOutcome(fighter, table),
};

export const operations: Record<string, Operation<Traveller>> = {
  roll,
  reload: instantReload(),
  takeDamage,
  heal,
  putOut,
  hide,
  wake,
};

export const reset: Reset<Traveller> = {
  fighter: (fighter) => ({
    ...fighter,
    damage: byName(PHYSICAL, () => 0),
    hits: fighter.hits && { ...fighter.hits, damage: 0 },
    stunnedRounds: 0,
    awake: false,
    ...UNTENDED,
    burning: undefined,
    prone: false,
    inCover: false,
    inHiding: false,
  }),
  reload: instantReload(),
};
