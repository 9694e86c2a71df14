import { healedInStep, UNTENDED } from "../../core/care";
import { effectOf } from "../../core/effects";
import { choice, described, flag, group, notation, type Read } from "../../core/fields";
import { amountField, rollAmount, rolledNothing } from "../../core/healing";
import { reread } from "../../core/notation";
import { invalid } from "../../core/refusal";
import { instantReload } from "../../core/reload";
import type { Operation, Reset } from "../../core/ruleset";
import { rollTest, SUCCESS, unseen } from "./d10-test";
import { parsePlainCode } from "./dice-code";
import { consciousnessEffect, limbEffect, regainEffect, survivalEffect, treatedLifeEffect } from "./effects";
import { damageTypeField, type Fighter, locationField, MAX_POINTS, type Unisystem } from "./schemas";
import { t } from "./strings";
import { suffer, trackStep } from "./suffer";
import { LIMBS } from "./tables";
import {
  afterTest,
  consciousnessModifiers,
  isTestDue,
  isTested,
  regained,
  survivalModifiers,
  type WoundTest,
} from "./vitality";
import { withLimb } from "./wound";

function requireDue(fighter: Fighter, test: WoundTest): void {
  if (!isTestDue(fighter, test)) throw invalid(t(isTested(fighter, test) ? "refusal.tested" : "refusal.noTestDue"));
}

export const consciousnessTest: Operation<Unisystem> = {
  input: group({}),
  async run({ fighter }, table) {
    requireDue(fighter, "consciousnessTest");
    const test = { label: t("test.consciousness"), modifiers: consciousnessModifiers(fighter) };
    const { total, step } = await rollTest(table, { ...test, roll: "consciousness", by: "actor" });
    const passed = total >= SUCCESS;
    return {
      fighter: afterTest(fighter, "consciousnessTest", passed),
      summary: [{ text: t(passed ? "outcome.staysConscious" : "outcome.passesOut") }],
      steps: [unseen(step)],
      effects: [effectOf(consciousnessEffect, { passed })],
    };
  },
};

export const survivalTest: Operation<Unisystem> = {
  input: group({}),
  async run({ fighter }, table) {
    requireDue(fighter, "survivalTest");
    const test = { label: t("test.survival"), modifiers: survivalModifiers(fighter) };
    const { total, step } = await rollTest(table, { ...test, roll: "survival", by: "actor" });
    const passed = total >= SUCCESS;
    return {
      fighter: afterTest(fighter, "survivalTest", passed),
      summary: [{ text: t(passed ? "outcome.survives" : "outcome.dies") }],
      steps: [unseen(step)],
      effects: [effectOf(survivalEffect, { passed })],
    };
  },
};

const typedDamageSchema = group({
  damage: described(notation(parsePlainCode, "7, D6x4", "D6"), { name: "typedDamage" }),
  damageType: damageTypeField,
  location: locationField,
  ignoresArmour: flag(),
  anySpot: flag(),
});

/** Damage from what the module does not run: falls, fire, magic. */
export const takeDamage: Operation<Unisystem, Read<typeof typedDamageSchema>> = {
  input: typedDamageSchema,
  inputs: ({ fighter }) => [
    { name: "damage" },
    { name: "damageType" },
    { name: "location" },
    { name: "ignoresArmour" },
    ...(fighter.weakSpot ? [{ name: "anySpot" }] : []),
  ],
  async run({ fighter, options, input: { damage, damageType, location, ignoresArmour, anySpot } }, table) {
    const blow = { code: reread(parsePlainCode, damage), damageType, location, anySpot };
    const exposed = ignoresArmour ? { ...fighter, armour: [] } : fighter;
    const outcome = await suffer(table, exposed, { blow, hits: 1, options, on: "actor" });
    return { ...outcome, fighter: { ...outcome.fighter, armour: fighter.armour } };
  },
};

const regainedField = amountField({ max: 2 * MAX_POINTS, initial: 0 });
const healSchema = group({ lifeRegained: regainedField, enduranceRegained: regainedField });

export const heal: Operation<Unisystem, Read<typeof healSchema>> = {
  input: healSchema,
  inputs: () => [{ name: "lifeRegained" }, { name: "enduranceRegained" }],
  async run({ fighter, input }, table) {
    if (fighter.dead) throw invalid(t("refusal.dead"));
    const life = await rollAmount(table, input.lifeRegained, t("field.lifeRegained"));
    const endurance = await rollAmount(table, input.enduranceRegained, t("field.enduranceRegained"));
    const nothing = rolledNothing(fighter, [life, endurance]);
    if (nothing) return nothing;
    const healed = regained(fighter, { life: life.amount, endurance: endurance.amount });
    const points = { life: healed.life - fighter.life, endurance: healed.endurance - fighter.endurance };
    const tracks = (["life", "endurance"] as const).filter((track) => points[track] > 0);
    if (tracks.length === 0) throw invalid(t("refusal.nothingToHeal"));
    return healedInStep(treatedLifeEffect, fighter, {
      fighter: healed,
      summary: [{ text: t("outcome.healed") }],
      steps: [
        ...life.steps,
        ...endurance.steps,
        ...tracks.map((track) => ({ ...trackStep(track, fighter, healed, "actor"), featured: true })),
      ],
      effects: [effectOf(regainEffect, points)],
    });
  },
};

const limbSchema = group({ limb: described(choice(LIMBS), { name: "location" }) });

export const restoreLimb: Operation<Unisystem, Read<typeof limbSchema>> = {
  input: limbSchema,
  async run({ fighter, input: { limb } }) {
    const name = t(`choice.location.${limb}`);
    if (!fighter.crippled.includes(limb)) throw invalid(t("refusal.notCrippled", { limb: name }));
    return {
      fighter: withLimb(fighter, limb, false),
      summary: [{ text: t(fighter.dead ? "outcome.restoredOnDead" : "outcome.restored", { limb: name }) }],
      steps: [],
      effects: [effectOf(limbEffect, { limb, crippled: false })],
    };
  },
};

export const reset: Reset<Unisystem> = {
  fighter: (fighter) => ({
    ...fighter,
    life: fighter.maxLife,
    endurance: fighter.maxEndurance,
    crippled: [],
    staysConscious: false,
    consciousnessTestedAt: undefined,
    survivalTestedAt: undefined,
    stabilised: false,
    ...UNTENDED,
    dead: false,
  }),
  reload: instantReload(),
};
