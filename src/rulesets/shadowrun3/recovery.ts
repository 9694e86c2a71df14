import { byName } from "../../core/data";
import { effectOf } from "../../core/effects";
import { group, maybe, type Read, whole } from "../../core/fields";
import { invalid } from "../../core/refusal";
import { instantReload } from "../../core/reload";
import type { Operation, Reset } from "../../core/ruleset";
import { repairedArmour } from "./armour";
import { HEAL, REPAIR_ARMOUR } from "./effects";
import { healBoxes } from "./monitors";
import { monitorSteps } from "./resistance";
import type { Shadowrun } from "./schemas";
import { t } from "./strings";
import { ATTRIBUTES } from "./tables";

const boxesField = whole({ max: 20_000, initial: 0 });
const healSchema = group({ physicalHealed: boxesField, stunHealed: boxesField });

/** The module does not run first aid, magic or rest: the user says what they gave back. */
export const heal: Operation<Shadowrun, Read<typeof healSchema>> = {
  input: healSchema,
  inputs: ({ fighter }) => [
    { name: "physicalHealed", max: fighter.physical + fighter.overflow },
    { name: "stunHealed", max: fighter.stun },
  ],
  async run({ fighter, input: { physicalHealed: physical, stunHealed: stun } }) {
    const healed = healBoxes(fighter, physical, stun);
    const steps = monitorSteps(fighter, healed, "actor").map((step) => ({ ...step, featured: true }));
    if (steps.length === 0) throw invalid(t("error.nothingHealed"));
    return {
      fighter: healed,
      summary: [{ text: t("outcome.healed") }],
      steps,
      effects: [effectOf(HEAL, { physical, stun })],
    };
  },
};

const repairSchema = group({ pointsRepaired: maybe(whole({ min: 1, max: 100 })) });

export const repairArmour: Operation<Shadowrun, Read<typeof repairSchema>> = {
  input: repairSchema,
  inputs: () => [{ name: "pointsRepaired" }],
  run: async ({ fighter, input }) => ({
    fighter: { ...fighter, armour: repairedArmour(fighter, input.pointsRepaired) },
    effects: [effectOf(REPAIR_ARMOUR, { points: input.pointsRepaired })],
    summary: [{ text: t("outcome.armourRepaired") }],
    steps: [],
  }),
};

export const reset: Reset<Shadowrun> = {
  fighter: (fighter) => ({
    ...fighter,
    physical: 0,
    stun: 0,
    overflow: 0,
    prone: false,
    offBalance: false,
    stress: byName(ATTRIBUTES, () => 0),
    brokenAttributes: [],
    faults: byName(ATTRIBUTES, () => undefined),
    armour: repairedArmour(fighter),
    implants: fighter.implants.map((implant) => ({
      ...implant,
      stress: 0,
      broken: false,
      fault: undefined,
      faultNote: undefined,
    })),
  }),
  reload: instantReload(),
};
