import { effectOf } from "../../core/effects";
import type { Offer } from "../../core/panels";
import type { Outcome } from "../../core/ruleset";
import { diceOf, type Modifier, type Side, type Step } from "../../core/steps";
import { rollOne, type Table } from "../../core/table";
import { BREAK } from "./effects";
import { balancePenalty } from "./faults";
import { brokenDown, implantAt, type Part, type PartState, stateOf, totalStress } from "./parts";
import type { Fighter, Implant, Shadowrun } from "./schemas";
import { t } from "./strings";
import { rollTest } from "./success-test";

const GRADE_DICE = { cosmetic: 1, alpha: 2, beta: 3, cultured: 4, delta: 5 };
const BASIC_DICE = { cyberware: 1, bioware: 2 };

function implantDice({ kind, grade }: Implant): number {
  return grade === "basic" ? BASIC_DICE[kind] : GRADE_DICE[grade];
}

function stressDice(fighter: Fighter, part: Part): number {
  if (typeof part === "number") return implantDice(implantAt(fighter, part));
  return Math.max(1, Math.floor(fighter.natural[part] / 2));
}

function sturdiness(fighter: Fighter, part: Part): Modifier {
  if (typeof part !== "number") return { label: t("field.bioBoost"), value: fighter.bioBoost[part] };
  const { kind, integrity } = implantAt(fighter, part);
  return { label: t("field.integrity"), value: kind === "cyberware" ? -integrity : 0 };
}

/** A d6 halved and rounded down. */
export async function rollStress(table: Table, by: Side): Promise<{ gain: number; dice: Step["dice"] }> {
  const face = await rollOne(table, { name: "stressGain", sides: 6, by });
  return { gain: Math.floor(face / 2), dice: diceOf([face], 6) };
}

export function faultOffer({ id, name }: PartState): Offer {
  return { operation: "pickFault", label: t("offer.pickFault", { part: name }), input: { part: id } };
}

/** No success breaks the part. With no Stress at all it passes unrolled. */
export async function stressTest(
  fighter: Fighter,
  part: Part,
  by: Side,
  table: Table,
): Promise<Outcome<Shadowrun> & { passed: boolean }> {
  const state = stateOf(fighter, part);
  const stress = totalStress(state);
  if (stress === 0)
    return {
      fighter,
      passed: true,
      summary: [],
      steps: [{ text: t("step.noStress", { part: state.name }), secret: by }],
    };
  const { successes, step } = await rollTest(table, {
    roll: "stressTest",
    label: t("test.stress", { part: state.name }),
    dice: stressDice(fighter, part),
    modifiers: [
      { label: t("field.stress"), value: stress, base: true },
      sturdiness(fighter, part),
      ...balancePenalty(fighter),
    ],
    by,
  });
  const tested = { ...fighter, offBalance: false };
  if (successes > 0) return { fighter: tested, passed: true, summary: [], steps: [step] };
  const breakdown = { text: t("outcome.broken", { part: state.name }), secret: by };
  return {
    fighter: brokenDown(tested, part),
    effects: [effectOf(BREAK, { part: state.id })],
    passed: false,
    summary: state.broken ? [] : [breakdown],
    steps: [step, breakdown],
    offers: state.broken ? [] : [faultOffer(state)],
  };
}
