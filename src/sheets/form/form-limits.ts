import { childOf, clamp, type Data, sum } from "../../core/data";
import type { Field } from "../../core/fields";
import { labelOf } from "../../core/labels";
import type { Input } from "../../core/table";
import { say, type Text } from "../../core/text";

/** The first of the rules' own limits that the values pass. The schema's wider ones are left to `validate`. */
export function passedLimit(ruleset: string, root: Field, inputs: readonly Input[], values: Data): Text | undefined {
  const numbers = inputs.flatMap((input) => {
    const field = root.kind === "group" ? (childOf(root.fields, input.name) as Field | undefined) : undefined;
    const value = values[input.name];
    return field && typeof value === "number"
      ? [{ ...input, value, label: labelOf({ ruleset, key: input.name, field }) }]
      : [];
  });
  for (const { label, value, min = -Infinity, max = Infinity } of numbers) {
    if (value > max) return say("form.tooMany", { label, value, max });
    if (value < min) return say("form.tooFew", { label, value, min });
  }
  const sharing = numbers.filter(({ sharesMax }) => sharesMax);
  const [total, max = Infinity] = [sum(sharing.map(({ value }) => value)), sharing[0]?.max];
  return total > max ? say("form.tooManyInAll", { labels: sharing.map(({ label }) => label), total, max }) : undefined;
}

/** Of the inputs that share a limit, those that the user has not touched give way to those that the user has. */
export function givenWay(inputs: readonly Input[], initial: Data, touched: Data): Data {
  const sharing = inputs.filter(({ sharesMax }) => sharesMax);
  let left = (sharing[0]?.max ?? Infinity) - sum(sharing.map(({ name }) => Number(touched[name]) || 0));
  const lowered: Data = {};
  for (const { name } of sharing.filter((input) => !(input.name in touched))) {
    const value = clamp(left, 0, Number(initial[name]) || 0);
    lowered[name] = value;
    left -= value;
  }
  return lowered;
}
