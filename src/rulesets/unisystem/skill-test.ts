import { effectOf } from "../../core/effects";
import { choice, flag, group, maybe, type Read } from "../../core/fields";
import { Refusal } from "../../core/refusal";
import type { Operation } from "../../core/ruleset";
import { type Modifier, withoutZeros } from "../../core/steps";
import { say } from "../../core/text";
import { qualityOf, rollTest } from "./d10-test";
import { changePenalty, hasChanged } from "./declaration";
import { usualAttributeEffect } from "./effects";
import { actionObjections, turnPenalties, withTurnEntry } from "./multiple-actions";
import { requireActive } from "./round-operations";
import { attributeField, type Fighter, modifierField, skillField, type Unisystem } from "./schemas";
import { skillModifiers, usualAttribute, withUsualAttribute } from "./skills";
import { t } from "./strings";
import { ATTRIBUTES } from "./tables";

const skillTestSchema = group({
  skill: skillField,
  attribute: maybe(attributeField),
  makeUsual: flag(),
  modifier: modifierField,
  countsAs: choice(["free", "skill", "spell"], "free"),
  oneAction: flag(),
});

type SkillTest = Read<typeof skillTestSchema>;

/** A test made as the turn's action keeps to the limits and penalties of any other action. */
function spendAction(fighter: Fighter, { countsAs, skill, oneAction }: SkillTest): [Fighter, Modifier[]] {
  if (countsAs === "free") return [fighter, []];
  requireActive(fighter);
  const [objection] = actionObjections(fighter, { mode: countsAs, skill, oneAction });
  if (objection) throw new Refusal(objection);
  const changed = hasChanged(fighter, countsAs === "spell" ? "spell" : "task", skill);
  const penalties = [...turnPenalties(fighter, countsAs), ...changePenalty(changed)];
  return [{ ...withTurnEntry(fighter, countsAs, skill), changed }, penalties];
}

export const skillTest: Operation<Unisystem, SkillTest> = {
  input: skillTestSchema,
  inputs: ({ fighter, input }) => {
    const isUnusual = input.attribute !== undefined && input.attribute !== usualAttribute(fighter, input.skill);
    return [
      { name: "skill" },
      { name: "attribute", choices: [{ value: "", label: t("prompt.usualAttribute") }, ...ATTRIBUTES] },
      ...(isUnusual && input.skill !== undefined ? [{ name: "makeUsual" }] : []),
      { name: "modifier" },
      { name: "countsAs" },
      ...(input.countsAs === "skill" ? [{ name: "oneAction" }] : []),
    ];
  },
  async run({ fighter, input }, table) {
    const { skill, attribute = usualAttribute(fighter, skill) } = input;
    const [spent, penalties] = spendAction(fighter, input);
    const modifiers = [
      ...skillModifiers(fighter, attribute, skill, "actor"),
      ...withoutZeros([...penalties, { label: say("field.modifier"), value: input.modifier }]),
    ];
    const label = t("test.skill", { attribute: t(`field.${attribute}`), skill: skill ?? t("modifier.untrained") });
    const { total, step } = await rollTest(table, { roll: "skill", by: "actor", label, modifiers });
    const makesUsual = input.makeUsual && skill !== undefined;
    return {
      fighter: makesUsual ? withUsualAttribute(spent, skill, attribute) : spent,
      summary: [
        { text: qualityOf(total) },
        ...(input.countsAs === "spell" ? [{ text: t("outcome.atRoundsEnd") }] : []),
      ],
      steps: [step],
      effects: makesUsual ? [effectOf(usualAttributeEffect, { skill, attribute })] : [],
    };
  },
};
