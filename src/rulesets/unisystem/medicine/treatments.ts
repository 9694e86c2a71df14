import { sum } from "../../../core/data";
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
  refused,
  skillAmong,
  skillFields,
  skillInput,
  supplyField,
  supplyInputs,
  usableSupply,
  withEffects,
} from "../../../core/medicine/treatment";
import { withoutZeros } from "../../../core/steps";
import { say } from "../../../core/text";
import { previewStep, rollTest, shortOfNextLevel, SUCCESS, successLevels, type Test, testTotals } from "../d10-test";
import { regainEffect, stabiliseEffect, treatedLifeEffect } from "../effects";
import { luckLeft, luckModifiers, luckOffers, withLuckSpent } from "../luck";
import { modifierField, type Unisystem } from "../schemas";
import { skillModifiers } from "../skills";
import { t } from "../strings";
import { isDying, lifeLost } from "../vitality";

const SKILL_NAMES = ["First Aid", "Premiers soins", "Premiers secours", "Secourisme"];

const schema = group({ ...skillFields, modifier: modifierField, ...supplyField, ...luckField });
type Aid = Treating<Unisystem, Read<typeof schema>>;

function testOf({ healer, supply, input }: Aid, luck = 0): Test {
  const modifiers = [
    ...skillModifiers(healer, "intelligence", input.skill, "actor"),
    ...withoutZeros(helpModifiers(supply, input.modifier)),
    ...luckModifiers(luck, "actor"),
  ];
  return { roll: "firstAid", by: "actor", label: say("care.firstAid"), modifiers };
}

export const firstAid: Treatment<Unisystem, Aid["input"]> = {
  title: say("care.firstAid"),
  input: schema,
  suggest: (healer) => ({
    skill: skillAmong(healer, SKILL_NAMES),
    supply: usableSupply(healer.supplies, ({ kitBonus }) => kitBonus > 0),
  }),
  inputs: ({ healer }) => [skillInput(healer), ...supplyInputs(healer), { name: "modifier" }],
  objections: (_, patient) =>
    patient.weakSpot
      ? refused(m("unisystem.noAid"))
      : firstAidObjections(patient, lifeLost(patient), m("unisystem.noLifeLost")),
  preview: (aid) => [{ ...previewStep(testOf(aid)), secret: "actor", featured: true }, { text: m("unisystem.stake") }],
  odds(aid, patient) {
    const totals = testTotals(testOf(aid).modifiers);
    const most = patient ? lifeLost(patient) : Infinity;
    const label = m(patient && isDying(patient) ? "odds.stabilised" : "odds.success");
    return {
      chances: [{ label, chance: totals.chanceOf((total) => total >= SUCCESS) }],
      mean: sum(totals.pairs().map(([total, chance]) => chance * Math.min(most, successLevels(total)))),
    };
  },
  async run(aid, patient, table) {
    const luck = Math.min(aid.input.luck, luckLeft(aid.healer));
    const { total, step } = await rollTest(table, testOf(aid, luck));
    const life = successLevels(total);
    const helped = life > 0 ? [effectOf(regainEffect, { life, endurance: 0 }), effectOf(stabiliseEffect, {})] : [];
    const effects = firstAidEffects(treatedLifeEffect, patient, helped);
    const fighter = withEffects(aid.rules, patient, effects);
    const opening = m(life > 0 ? "outcome.healed" : "outcome.failed");
    // That a fighter was dying gives away its Life.
    const stable = life > 0 && isDying(patient) ? [m("unisystem.stabilised")] : [];
    const changes = changeOf(t("field.life"), patient.life, fighter.life);
    return {
      fighter,
      effects,
      payLuck: (healer) => withLuckSpent(healer, luck),
      luck: luckOffers(luckLeft(aid.healer), luck, lifeLost(fighter) > 0 ? [shortOfNextLevel(total)] : []),
      summary: patientClauses(opening, [...stable, ...changes]),
      steps: [step],
    };
  },
};
