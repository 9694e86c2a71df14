import { clamp, range } from "../../../core/data";
import { effectOf } from "../../../core/effects";
import { group, type Read } from "../../../core/fields";
import type { Treating, Treatment } from "../../../core/medicine/contract";
import { changeOf } from "../../../core/medicine/rest";
import { m } from "../../../core/medicine/strings";
import {
  firstAidEffects,
  firstAidObjections,
  helpModifiers,
  luckField,
  patientClauses,
  skillAmong,
  skillFields,
  skillInput,
  supplyField,
  supplyInputs,
  usableSupply,
  withEffects,
} from "../../../core/medicine/treatment";
import { type Modifier, totalOf, withoutZeros } from "../../../core/steps";
import { say, type Text } from "../../../core/text";
import { lowerAllEffect, treatedWoundsEffect } from "../effects";
import { actorsRollStep, ladderResults, ratingText, resultOf, rollLadder } from "../ladder";
import { ownModifiers, skillModifier } from "../modifiers";
import { afterSpending, onePointMore, pointsModifier, pointsSpent, pointsSteps } from "../points";
import type { Fighter, Fudge } from "../schemas";
import { t } from "../strings";
import { WOUND_LEVELS } from "../tables";
import { woundsOf } from "../wounds";

const SKILL_NAMES = [
  "First aid",
  "Premiers soins",
  "Secourisme",
  "Medicine",
  "Médecine",
  "Healing",
  "Soins",
  "Medical",
];
const MOST_LEVELS = 3;

const schema = group({ ...skillFields, ...supplyField, ...luckField });
type Aid = Treating<Fudge, Read<typeof schema>>;

function modifiersOf({ healer, supply, input }: Aid, points = 0): Modifier[] {
  return [
    ...ownModifiers(healer, skillModifier(healer, input.skill), { agile: false, by: "actor" }),
    ...withoutZeros([...helpModifiers(supply, input.modifier), pointsModifier(points)]),
  ];
}

/** Good is one level, Great two, and Superb or better three. */
function levelsFor(result: number): number {
  return clamp(result, 0, MOST_LEVELS);
}

/** The worst first. */
export function woundChanges(before: Fighter, after: Fighter): Text[] {
  return [...WOUND_LEVELS]
    .reverse()
    .flatMap((level) => changeOf(t(`field.${level}`), before.wounds[level], after.wounds[level]));
}

export const firstAid: Treatment<Fudge, Aid["input"]> = {
  title: say("care.firstAid"),
  input: schema,
  suggest: (healer) => ({
    skill: skillAmong(healer, SKILL_NAMES),
    supply: usableSupply(healer.supplies, ({ kitBonus }) => kitBonus > 0),
  }),
  inputs: ({ healer }) => [skillInput(healer), ...supplyInputs(healer), { name: "modifier" }],
  objections: (_, patient) => firstAidObjections(patient, woundsOf(patient), m("fudge.onlyScratches")),
  preview(aid) {
    const modifiers = modifiersOf(aid);
    const text = m("fudge.preview", { level: ratingText(totalOf(modifiers)) });
    return [{ text, modifiers, secret: "actor", featured: true }, { text: m("fudge.stake") }];
  },
  odds(aid) {
    const levels = ladderResults(modifiersOf(aid)).map(levelsFor);
    const each = range(1, MOST_LEVELS).map((count) => ({
      label: m("fudge.lowered", { count }),
      chance: levels.chanceOf((lowered) => lowered === count),
    }));
    return { chances: [{ label: m("odds.success"), chance: levels.chanceOf((lowered) => lowered > 0) }, ...each] };
  },
  async run(aid, patient, table) {
    const points = pointsSpent(aid.healer, aid.input.luck);
    const roll = await rollLadder(table, "healing", "actor", modifiersOf(aid, points));
    const result = resultOf(roll);
    const count = levelsFor(result);
    const lowered = range(1, count).map(() => effectOf(lowerAllEffect, {}));
    const effects = firstAidEffects(treatedWoundsEffect, patient, lowered);
    const fighter = withEffects(aid.rules, patient, effects);
    const opening = count > 0 ? m("fudge.lowered", { count }) : m("outcome.failed");
    const offers = count < MOST_LEVELS && woundsOf(fighter) > 0 ? onePointMore(aid.healer, points) : [];
    return {
      fighter,
      effects,
      payLuck: (healer) => afterSpending(healer, points),
      luck: offers.map(({ label }) => ({ label, values: { luck: points + 1 } })),
      summary: patientClauses(opening, woundChanges(patient, fighter)),
      steps: [
        actorsRollStep(t("step.roll", { trait: say("care.firstAid"), result: ratingText(result) }), roll),
        ...pointsSteps(aid.healer, points, "actor"),
      ],
    };
  },
};
