import { skillLevel } from "../../../core/common";
import { range } from "../../../core/data";
import { effectOf } from "../../../core/effects";
import { choice, group, type Read } from "../../../core/fields";
import type { Treating, Treatment } from "../../../core/medicine/contract";
import { m } from "../../../core/medicine/strings";
import {
  firstAidEffects,
  firstAidObjections,
  luckField,
  patientClauses,
  refused,
  skillAmong,
  skillFields,
  skillInput,
  supplyField,
  supplyInputs,
  usableSupply,
  withEffects,
} from "../../../core/medicine/treatment";
import { diceOf, type Modifier, type Step, withoutZeros } from "../../../core/steps";
import { say, type Text } from "../../../core/text";
import { DEADLY, levelName, LIGHT } from "../damage-code";
import { FIRST_AID, TESTED_EFFECT, TREATED } from "../effects";
import { balancePenalty, faultPenalties, ratingOf } from "../faults";
import { affordableRerolls, karmaOffers, payRerolls } from "../karma";
import { nextReroll, rerollFailures, rerollSteps } from "../karma-test";
import { physicalLevel } from "../monitors";
import { monitorSteps } from "../resistance";
import type { Fighter, Shadowrun } from "../schemas";
import { t } from "../strings";
import { chanceOfSuccess, isFumble, rollOpenEnded, successesOf, targetNumberOf } from "../success-test";

const SKILL_NAMES = ["Biotech", "Biotechnologie", "First aid", "Premiers soins"];
const CONDITIONS = { normal: 0, bad: 1, terrible: 3 };
const UNTRAINED = 4;
const NO_MEDKIT = 4;
const AWAKENED = 2;

const schema = group({
  ...skillFields,
  ...supplyField,
  ...luckField,
  conditions: choice(["normal", "bad", "terrible"], "normal"),
});
type Aid = Treating<Shadowrun, Read<typeof schema>>;

/** 4, 6, 8 and 10, for Light to Deadly. First aid and healing both start from it. */
export function levelModifier(level: number): Modifier {
  return { label: woundText(level), value: 2 + 2 * level, base: true };
}

export function woundText(level: number): Text {
  return m("shadowrun3.wound", { level: t(`level.${levelName(level)}`) });
}

function isTrained({ healer, input }: Aid): boolean {
  return (skillLevel(healer, input.skill) ?? 0) > 0;
}

/** The untrained roll Intelligence. */
function poolOf(aid: Aid): { count: number; trait: Text } {
  const { healer, input } = aid;
  return isTrained(aid)
    ? { count: skillLevel(healer, input.skill) ?? 0, trait: m("skill", { skill: input.skill ?? "" }) }
    : { count: ratingOf(healer, "intelligence"), trait: t("field.intelligence") };
}

function healersModifiers(aid: Aid): Modifier[] {
  const { healer, supply, input } = aid;
  const own = [
    { label: m("untrained"), value: isTrained(aid) ? 0 : UNTRAINED },
    ...faultPenalties(healer, "intelligence"),
    ...balancePenalty(healer),
  ];
  return withoutZeros([
    ...own.map((modifier): Modifier => ({ ...modifier, secret: "actor" })),
    { label: m("shadowrun3.noMedkit"), value: supply ? 0 : NO_MEDKIT },
    { label: m(`shadowrun3.conditions.${input.conditions}`), value: CONDITIONS[input.conditions] },
    { label: say("field.modifier"), value: input.modifier },
  ]);
}

/** A Body of 4 to 6 is −1, 7 to 9 is −2, and more is −3. */
function modifiersOf(aid: Aid, patient: Fighter): Modifier[] {
  const body = ratingOf(patient, "body");
  const patients = withoutZeros([
    levelModifier(Math.max(LIGHT, physicalLevel(patient))),
    { label: m("shadowrun3.body", { body }), value: -[4, 7, 10].filter((least) => body >= least).length },
    { label: t("field.awakened"), value: patient.awakened ? AWAKENED : 0 },
  ]);
  return [...patients.map((modifier): Modifier => ({ ...modifier, secret: "target" })), ...healersModifiers(aid)];
}

function chanceAgainst(aid: Aid, modifiers: Modifier[]): number {
  return 1 - (1 - chanceOfSuccess(targetNumberOf(modifiers))) ** poolOf(aid).count;
}

/** The target number comes from both sides' figures. */
function targetStep(text: Text, modifiers: Modifier[]): Step {
  const publicText = m("shadowrun3.secretNumber");
  return { text, modifiers, secret: "target", alsoSecret: "actor", publicText, featured: true };
}

export const firstAid: Treatment<Shadowrun, Aid["input"]> = {
  title: say("care.firstAid"),
  input: schema,
  suggest: (healer) => ({ skill: skillAmong(healer, SKILL_NAMES), supply: usableSupply(healer.supplies) }),
  inputs: ({ healer }) => [skillInput(healer), ...supplyInputs(healer), { name: "conditions" }, { name: "modifier" }],
  objections: (_, patient) =>
    physicalLevel(patient) === DEADLY && patient.stabilised
      ? refused(m("shadowrun3.stable"))
      : firstAidObjections(patient, patient.physical, m("shadowrun3.noPhysical")),
  preview(aid, patient) {
    const modifiers = modifiersOf(aid, patient);
    const steps: Step[] = [
      { text: m("shadowrun3.dice", poolOf(aid)), secret: "actor" },
      targetStep(m("shadowrun3.targetNumber", { targetNumber: targetNumberOf(modifiers) }), modifiers),
      { text: m("shadowrun3.stake") },
    ];
    return patient.physical > 0 ? steps : [];
  },
  odds(aid, patient) {
    if (patient) {
      const label = m(physicalLevel(patient) === DEADLY ? "odds.stabilised" : "shadowrun3.lowered");
      return { chances: [{ label, chance: chanceAgainst(aid, modifiersOf(aid, patient)) }] };
    }
    const chances = range(LIGHT, DEADLY).map((level) => ({
      label: m("shadowrun3.successOn", { wound: woundText(level) }),
      chance: chanceAgainst(aid, [levelModifier(level), ...healersModifiers(aid)]),
    }));
    return { chances };
  },
  async run(aid, patient, table) {
    const [pool, modifiers] = [poolOf(aid), modifiersOf(aid, patient)];
    const targetNumber = targetNumberOf(modifiers);
    const first = await rollOpenEnded(table, "firstAid", pool.count, "actor");
    const rerolls = affordableRerolls(aid.healer, aid.input.luck);
    const throws = await rerollFailures(table, first, { roll: "firstAid", by: "actor", targetNumber, rerolls });
    const { dice } = throws;
    const payLuck = (healer: Fighter): Fighter => payRerolls(healer, throws.rerolls ?? 0);
    const count = successesOf(dice, targetNumber);
    const effects = firstAidEffects(TREATED, patient, count > 0 ? [effectOf(FIRST_AID, {})] : []);
    const fighter = withEffects(aid.rules, patient, effects);
    const success = m(physicalLevel(patient) === DEADLY ? "outcome.stabilised" : "shadowrun3.lowered");
    const failure = m(isFumble(first) ? "shadowrun3.fumble" : "outcome.failed");
    const changes = monitorSteps(patient, fighter, "target").map(({ text }) => text);
    // One success is all that counts.
    const next = count > 0 ? [] : nextReroll(throws, targetNumber, say("care.firstAid"), (luck) => ({ luck }));
    return {
      fighter,
      payLuck,
      luck: karmaOffers(payLuck(aid.healer), next),
      effects,
      healerEffects: aid.healer.offBalance ? [TESTED_EFFECT] : [],
      summary: patientClauses(count > 0 ? success : failure, changes),
      steps: [
        // Judged dice would give the patient's target number away.
        ...rerollSteps(throws, modifiers, "actor").map((step) => ({ ...step, dice: diceOf(first, 6) })),
        { text: m("shadowrun3.dice", pool), dice: diceOf(dice, 6), secret: "actor", featured: true },
        targetStep(t("step.test", { test: say("care.firstAid"), targetNumber, count }), modifiers),
      ],
    };
  },
};
