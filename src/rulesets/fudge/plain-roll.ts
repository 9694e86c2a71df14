import { actionFields } from "../../core/common";
import { choice, described, flag, group, type Read, text } from "../../core/fields";
import type { Offer } from "../../core/panels";
import type { Operation } from "../../core/ruleset";
import { type Modifier, type Step, withoutZeros } from "../../core/steps";
import { say, signed, type Value } from "../../core/text";
import { actorsRollStep, levelNamed, ratingText, resultOf, rollLadder, wordFor, WORDS } from "./ladder";
import { ownModifiers, skillModifier } from "./modifiers";
import type { Fighter, Fudge } from "./schemas";
import { t } from "./strings";

/** A roll is of `skill` if that is set, and otherwise of any other trait, at `level`. */
const plainRollSchema = group({
  skill: described(text(), { shared: true }),
  level: choice(WORDS, "fair"),
  difficulty: choice(["none", ...WORDS], "none"),
  modifier: actionFields.modifier,
  agile: flag(),
});

type Values = Read<typeof plainRollSchema>;

function traitOf(fighter: Fighter, { skill, level }: Values): Modifier {
  if (skill !== undefined) return skillModifier(fighter, skill);
  const value = levelNamed(level);
  return { label: t("modifier.trait", { trait: t("field.level"), word: wordFor(value) }), value, base: true };
}

function verdictOn(result: number, against: Values["difficulty"]): Step[] {
  if (against === "none") return [];
  const difficulty = levelNamed(against);
  const values = { against: wordFor(difficulty), margin: signed(result - difficulty) };
  return [{ text: t(result >= difficulty ? "outcome.success" : "outcome.failure", values) }];
}

/** Any roll that is no attack. Wounds always count, and encumbering armour when the user marks the roll as agile. */
export const plainRoll: Operation<Fudge, Values> = {
  input: plainRollSchema,
  inputs: ({ input }) => [
    ...(input.skill === undefined ? [{ name: "level" }] : []),
    { name: "difficulty" },
    { name: "agile" },
    { name: "modifier" },
  ],
  async run({ fighter, input }, table) {
    const modifiers = withoutZeros([
      ...ownModifiers(fighter, traitOf(fighter, input), { agile: input.agile, by: "actor" }),
      { label: say("field.modifier"), value: input.modifier },
    ]);
    const roll = await rollLadder(table, "roll", "actor", modifiers);
    const result = resultOf(roll);
    const trait: Value = input.skill ?? t("operation.roll");
    return {
      fighter,
      summary: [{ text: wordFor(result) }, ...verdictOn(result, input.difficulty)],
      steps: [actorsRollStep(t("step.roll", { trait, result: ratingText(result) }), roll)],
    };
  },
};

export function rollOffer(skill: string): Offer {
  return { operation: "roll", label: t("offer.roll"), input: { skill } };
}
