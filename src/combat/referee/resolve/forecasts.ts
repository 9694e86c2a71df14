import { childOf, type Data, range } from "../../../core/data";
import type { Field } from "../../../core/fields";
import { meanDamage } from "../../../core/odds";
import { orRefusal, Refusal } from "../../../core/refusal";
import type { Input, Question } from "../../../core/table";
import type { Forecast } from "../../network/protocol";

/** Keeps a prompt's message small, and quick to make, with a pool of any size. */
const MOST_VALUES = 25;

/** What each input can be set to. */
function valuesOf({ name, min = 0, max = 0, choices }: Input, fields: Field): unknown[] {
  if (choices) return choices.slice(0, MOST_VALUES).map((each) => (typeof each === "string" ? each : each.value));
  const field = fields.kind === "group" ? (childOf(fields.fields, name) as Field | undefined) : undefined;
  if (field?.kind === "flag") return [false, true];
  return field?.kind === "choice" ? [...field.choices] : range(min, Math.min(max, min + MOST_VALUES - 1));
}

/** What each answer would lead to. Odds that cannot be worked out never hold up a prompt. */
export function forecastsOf(question: Question<object>, fields: Field, knowsAttacker: boolean): Forecast[] {
  const answers = question.inputs.reduce<Data[]>(
    (partial, input) =>
      partial.flatMap((answer) => valuesOf(input, fields).map((value) => ({ ...answer, [input.name]: value }))),
    [{}],
  );
  const forecaster = (!knowsAttacker && question.estimate) || question;
  return answers.flatMap((answer) => {
    const filled = Object.entries(answer).map(([name, value]) => [name, value === "" ? undefined : value]);
    const prospect = orRefusal(() => forecaster.forecast?.({ ...question.otherwise, ...Object.fromEntries(filled) }));
    if (!prospect || prospect instanceof Refusal) return [];
    if (question.secretHarm && !knowsAttacker) return [{ answer, hit: prospect.hit }];
    return [{ answer, hit: prospect.hit, harm: { down: prospect.down, mean: meanDamage(prospect) } }];
  });
}
