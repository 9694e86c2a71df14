import { keepingMark } from "../../../core/care";
import { sum } from "../../../core/data";
import { Distribution } from "../../../core/distribution";
import { effectOf } from "../../../core/effects";
import { choice, group, type Read } from "../../../core/fields";
import type { Treated, Treating, Treatment, TreatmentOdds } from "../../../core/medicine/contract";
import { m } from "../../../core/medicine/strings";
import {
  firstAidEffects,
  firstAidObjections,
  helpModifiers,
  patientClauses,
  refused,
  skillAmong,
  skillFields,
  skillInput,
  skillModifier,
  supplyField,
  supplyInputs,
  usableSupply,
  withEffects,
} from "../../../core/medicine/treatment";
import { diceOf, type Modifier, type Step, totalOf, withoutZeros } from "../../../core/steps";
import type { Table } from "../../../core/table";
import { say, signed, type Text } from "../../../core/text";
import { DIFFICULTY, UNTRAINED_DM } from "../attack-roll";
import { characteristicModifier, currentScore } from "../characteristics";
import { RESTORE, TREATED, woundEffects } from "../effects";
import { pointsLost, RESTORE_ORDERS } from "../healing";
import type { Fighter, Traveller } from "../schemas";
import { PHYSICAL } from "../tables";
import { changeTexts } from "../wound-steps";
import { pointsLeft } from "../wounds";

const SKILL_NAMES = ["Medic", "Médecine", "Médecin", "Medicine", "Medical"];
const SURGERY_HARM = 3;

export const restoreField = { restoreFirst: choice(RESTORE_ORDERS, "lowest") };
const schema = group({ ...skillFields, ...supplyField, ...restoreField });
type Aid = Treating<Traveller, Read<typeof schema>>;

/** A fighter with Hits has no scores to hurt. */
export function needsSurgery(fighter: Fighter): boolean {
  return !fighter.hits && PHYSICAL.every((name) => currentScore(fighter, name) < fighter[name]);
}

function modifiersOf({ healer, supply, input }: Aid): Modifier[] {
  return [
    skillModifier(healer, input.skill, UNTRAINED_DM),
    characteristicModifier(healer, "edu", "actor"),
    ...withoutZeros(helpModifiers(supply, input.modifier)),
  ];
}

/** The Effect, and at least 1. */
function pointsRestored(effect: number): number {
  return effect >= 0 ? Math.max(1, effect) : 0;
}

/** 3, and the amount missed by. */
function pointsCost(effect: number): number {
  return effect < 0 ? SURGERY_HARM - effect : 0;
}

function effectsOf(aid: Aid): Distribution {
  return Distribution.dice(2, 6, totalOf(modifiersOf(aid)) - DIFFICULTY);
}

function oddsOf(aid: Aid, patient: Fighter | undefined): TreatmentOdds {
  const most = patient ? pointsLost(patient) : Infinity;
  const effects = effectsOf(aid);
  return {
    chances: [{ label: m("odds.success"), chance: effects.chanceOf((effect) => effect >= 0) }],
    mean: sum(effects.pairs().map(([effect, chance]) => chance * Math.min(most, pointsRestored(effect)))),
  };
}

function previewOf(aid: Aid, stake: Text): Step[] {
  const modifiers = modifiersOf(aid);
  const text = m("traveller.preview", { dm: signed(totalOf(modifiers)), needed: DIFFICULTY });
  return [{ text, modifiers, secret: "actor", featured: true }, { text: stake }];
}

/** Dice and total together give the healer's figures away, so others see only the total. */
async function rollMedic(aid: Aid, test: Text, table: Table): Promise<{ effect: number; step: Step }> {
  const dice = await table.roll({ name: "medic", count: 2, sides: 6, by: "actor" });
  const modifiers = modifiersOf(aid);
  const total = sum(dice) + totalOf(modifiers);
  const text = m("traveller.check", { test, total, needed: DIFFICULTY, effect: signed(total - DIFFICULTY) });
  const step: Step = { text, dice: diceOf(dice, 6), modifiers, secret: "actor", publicText: text, featured: true };
  return { effect: total - DIFFICULTY, step };
}

function restoring({ input }: Aid, effect: number): NonNullable<Treated<Traveller>["effects"]> {
  return effect < 0 ? [] : [effectOf(RESTORE, { points: pointsRestored(effect), first: input.restoreFirst })];
}

function summaryOf(opening: Text, before: Fighter, after: Fighter): Step[] {
  const isStillBad = needsSurgery(after) && pointsLeft(after) > 0;
  return patientClauses(opening, [...changeTexts(before, after), ...(isStillBad ? [m("traveller.stillSurgery")] : [])]);
}

const shared: Pick<Treatment<Traveller, Aid["input"]>, "input" | "suggest" | "inputs"> = {
  input: schema,
  suggest: (healer) => ({
    skill: skillAmong(healer, SKILL_NAMES),
    supply: usableSupply(healer.supplies, ({ kitBonus }) => kitBonus > 0),
  }),
  inputs: ({ healer }, patient) => [
    skillInput(healer),
    ...supplyInputs(healer),
    ...(patient?.hits ? [] : [{ name: "restoreFirst" }]),
    { name: "modifier" },
  ],
};

export const firstAid: Treatment<Traveller, Aid["input"]> = {
  ...shared,
  title: say("care.firstAid"),
  objections: (_, patient) => firstAidObjections(patient, pointsLost(patient)),
  preview: (aid) => previewOf(aid, m("traveller.stake")),
  odds: oddsOf,
  async run(aid, patient, table) {
    const { effect, step } = await rollMedic(aid, say("care.firstAid"), table);
    const effects = firstAidEffects(TREATED, patient, restoring(aid, effect));
    const fighter = withEffects(aid.rules, patient, effects);
    const summary = summaryOf(m(effect < 0 ? "outcome.failed" : "outcome.healed"), patient, fighter);
    return { fighter, effects, summary, steps: [step] };
  },
};

/** It may be tried again, since a failure has its price. */
export const surgery: Treatment<Traveller, Aid["input"]> = {
  ...shared,
  title: say("care.surgery"),
  objections: (_, patient) => (needsSurgery(patient) ? [] : refused(m("traveller.noSurgery"))),
  preview: (aid) => previewOf(aid, m("traveller.surgeryStake")),
  odds(aid, patient) {
    const { chances, mean } = oddsOf(aid, patient);
    const kills = patient && effectsOf(aid).chanceOf((effect) => pointsCost(effect) >= pointsLeft(patient));
    return { chances: kills === undefined ? chances : [...chances, { label: m("odds.dies"), chance: kills }], mean };
  },
  async run(aid, patient, table) {
    const { effect, step } = await rollMedic(aid, say("care.surgery"), table);
    const points = pointsCost(effect);
    const effects = [
      ...keepingMark(TREATED, restoring(aid, effect)),
      ...woundEffects(patient, { points, stun: false, overflow: undefined }),
    ];
    const fighter = withEffects(aid.rules, patient, effects);
    const opening = points > 0 ? m("traveller.harmed", { points }) : m("outcome.healed");
    return {
      fighter,
      effects,
      summary: summaryOf(opening, patient, fighter),
      steps: [step],
      damage: points || undefined,
    };
  },
};
