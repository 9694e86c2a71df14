import { healedInStep } from "../../core/care";
import { byName } from "../../core/data";
import { effectOf } from "../../core/effects";
import { group, maybe, type Read, whole } from "../../core/fields";
import { amountField, rollAmount, rolledNothing } from "../../core/healing";
import { healingClauses } from "../../core/outcome";
import { invalid } from "../../core/refusal";
import { instantReload } from "../../core/reload";
import type { Operation, Reset } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import { say } from "../../core/text";
import { repairedArmour } from "./armour";
import { HEAL, REPAIR_ARMOUR, TREATED } from "./effects";
import { conditionOf, healBoxes, UNDONE_BY_WOUND } from "./monitors";
import { monitorSteps } from "./resistance";
import type { Fighter, Shadowrun } from "./schemas";
import { t } from "./strings";
import { ATTRIBUTES } from "./tables";

const boxesField = amountField({ max: 20_000, initial: 0 });
const healSchema = group({ physicalHealed: boxesField, stunHealed: boxesField });

/** For healing that the module does not run, such as magic. */
export const heal: Operation<Shadowrun, Read<typeof healSchema>> = {
  input: healSchema,
  inputs: () => [{ name: "physicalHealed" }, { name: "stunHealed" }],
  async run({ fighter, input }, table) {
    const onPhysical = await rollAmount(table, input.physicalHealed, t("field.physicalHealed"));
    const onStun = await rollAmount(table, input.stunHealed, t("field.stunHealed"));
    const nothing = rolledNothing(fighter, [onPhysical, onStun]);
    if (nothing) return nothing;
    const [physical, stun] = [onPhysical.amount, onStun.amount];
    const healed = healBoxes(fighter, physical, stun);
    const steps = monitorSteps(fighter, healed, "actor").map((step) => ({ ...step, featured: true }));
    if (steps.length === 0) throw invalid(t("error.nothingHealed"));
    return healedInStep(TREATED, fighter, {
      fighter: healed,
      summary: healingClauses(t("outcome.healed"), conditionOf(fighter), conditionOf(healed)),
      steps: [...onPhysical.steps, ...onStun.steps, ...steps],
      effects: [effectOf(HEAL, { physical, stun })],
    });
  },
};

function repairSteps(before: Fighter["armour"], after: Fighter["armour"]): Step[] {
  return after.flatMap((piece, index) =>
    (["ballistic", "impact"] as const).flatMap((rating): Step[] => {
      const [from, to] = [before[index]?.[rating] ?? 0, piece[rating]];
      const values = { piece: piece.name ?? say("field.armour"), rating: t(`field.${rating}`), from, to };
      return from === to ? [] : [{ text: t("step.armourRepair", values), secret: "actor", featured: true }];
    }),
  );
}

const repairSchema = group({ pointsRepaired: maybe(whole({ min: 1, max: 100 })) });

export const repairArmour: Operation<Shadowrun, Read<typeof repairSchema>> = {
  input: repairSchema,
  inputs: () => [{ name: "pointsRepaired" }],
  async run({ fighter, input: { pointsRepaired: points } }) {
    const armour = repairedArmour(fighter, points);
    const steps = repairSteps(fighter.armour, armour);
    if (points !== undefined && steps.length === 0) throw invalid(t("error.nothingWorn"));
    const text = points === undefined ? t("outcome.armourRepaired") : t("outcome.armourMended", { count: points });
    return {
      fighter: { ...fighter, armour },
      effects: [effectOf(REPAIR_ARMOUR, { points })],
      summary: [{ text }],
      steps,
    };
  },
};

export const reset: Reset<Shadowrun> = {
  fighter: (fighter) => ({
    ...fighter,
    physical: 0,
    stun: 0,
    overflow: 0,
    ...UNDONE_BY_WOUND.physical,
    ...UNDONE_BY_WOUND.stun,
    bledRounds: 0,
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
