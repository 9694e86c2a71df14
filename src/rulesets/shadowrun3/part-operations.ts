import { effectOf, setEffect } from "../../core/effects";
import { choice, group, maybe, type Read, text, whole } from "../../core/fields";
import { invalid } from "../../core/refusal";
import type { Operation } from "../../core/ruleset";
import type { Input } from "../../core/table";
import { FAULT, MEND, TESTED_EFFECT } from "./effects";
import { mendPart, type Part, partById, partsOf, type PartState, stateOf, totalStress, withPart } from "./parts";
import type { Fighter, Shadowrun } from "./schemas";
import { rollStress, stressTest } from "./stress";
import { t } from "./strings";
import { type Fault, FAULTS } from "./tables";

const partSchema = group({ part: text() });
const faultSchema = group({ part: text(), fault: choice(FAULTS.bioware, "penalty1"), faultNote: text() });
const repairSchema = group({ part: text(), mended: maybe(whole({ max: 1000 })) });

function findPart(fighter: Fighter, id: string | undefined): { part: Part; state: PartState } {
  const part = partById(fighter, id);
  if (part === undefined) throw invalid(t("error.noPart"));
  return { part, state: stateOf(fighter, part) };
}

function partInput(fighter: Fighter, parts: Part[]): Input {
  const choices = parts.map((part) => stateOf(fighter, part)).map(({ id, name }) => ({ value: id, label: name }));
  return { name: "part", choices };
}

export const stressTestOperation: Operation<Shadowrun, Read<typeof partSchema>> = {
  input: partSchema,
  gmOnly: true,
  inputs: ({ fighter, input }) => (input.part ? [] : [partInput(fighter, partsOf(fighter))]),
  async run({ fighter, input }, table) {
    const { part, state } = findPart(fighter, input.part);
    const { passed, ...outcome } = await stressTest(fighter, part, "actor", table);
    const verdict = { text: t(passed ? "outcome.stressPassed" : "outcome.stressFailed") };
    const steps = outcome.steps.map((step) => ({ ...step, featured: step.dice !== undefined }));
    return {
      ...outcome,
      summary: [verdict, { text: t("outcome.part", { part: state.name }), secret: "actor" }],
      steps,
      effects: [...(totalStress(state) > 0 ? [TESTED_EFFECT] : []), ...(outcome.effects ?? [])],
    };
  },
};

export const pickFault: Operation<Shadowrun, Read<typeof faultSchema>> = {
  input: faultSchema,
  gmOnly: true,
  inputs: ({ fighter, input }) => [
    { name: "fault", choices: FAULTS[findPart(fighter, input.part).state.kind] },
    ...(input.fault === "described" ? [{ name: "faultNote" }] : []),
  ],
  async run({ fighter, input: { fault, faultNote, ...input } }) {
    const { part, state } = findPart(fighter, input.part);
    const allowed: readonly Fault[] = FAULTS[state.kind];
    if (!state.broken) throw invalid(t("error.notBroken", { part: state.name }));
    if (!allowed.includes(fault)) throw invalid(t("error.wrongFault", { part: state.name }));
    const effect = (fault === "described" && faultNote) || t(`choice.fault.${fault}`);
    return {
      fighter: withPart(fighter, part, { fault, faultNote }),
      effects: [effectOf(FAULT, { part: state.id, fault, faultNote })],
      summary: [
        { text: t("outcome.fault") },
        { text: t("outcome.faultOf", { part: state.name, effect }), secret: "actor" },
      ],
      steps: [],
    };
  },
};

export const repairPart: Operation<Shadowrun, Read<typeof repairSchema>> = {
  input: repairSchema,
  inputs: () => [{ name: "mended" }],
  async run({ fighter, input }) {
    const { part, state } = findPart(fighter, input.part);
    const mended = mendPart(fighter, part, input.mended);
    const { stress } = stateOf(mended, part);
    if (!state.broken && stress === state.stress) throw invalid(t("error.nothingMended", { part: state.name }));
    const change = t("step.stressGain", { part: state.name, from: state.stress, to: stress });
    return {
      fighter: mended,
      effects: [effectOf(MEND, { part: state.id, mended: input.mended })],
      summary: [{ text: t("outcome.repaired") }, { text: change, secret: "actor" }],
      steps: [],
    };
  },
};

/** Second-hand cyberware starts with a rolled permanent Stress, and second-hand bioware with 1. */
export const secondHand: Operation<Shadowrun, Read<typeof partSchema>> = {
  input: partSchema,
  inputs: ({ fighter }) => [partInput(fighter, [...fighter.implants.keys()])],
  async run({ fighter, input }, table) {
    const { part, state } = findPart(fighter, input.part);
    if (state.kind === "attribute") throw invalid(t("error.noPart"));
    const { gain, dice } = state.kind === "cyberware" ? await rollStress(table, "actor") : { gain: 1, dice: undefined };
    return {
      fighter: withPart(fighter, part, { permanentStress: gain }),
      effects: [setEffect(["implants", state.id, "permanentStress"], gain)],
      summary: [{ text: t("operation.secondHand") }],
      steps: [{ text: t("step.permanentStress", { part: state.name, gain }), dice, secret: "actor", featured: true }],
    };
  },
};
