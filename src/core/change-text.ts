import type { Change } from "./changes";
import { childOf, valueAt } from "./data";
import type { Field } from "./fields";
import { choiceLabelOf, locate } from "./labels";
import { say, type Value } from "./text";

function valueText(ruleset: string, field: Field, key: string, value: unknown): Value {
  if (typeof value === "boolean") return say(value ? "card.yes" : "card.no");
  if (typeof value === "string") return field.kind === "choice" ? choiceLabelOf({ ruleset, key, field }, value) : value;
  return typeof value === "number" ? value : value === null ? "–" : "…";
}

/** A change in words. `state` supplies the names of list entries. */
export function describeChange(ruleset: string, root: Field, state: unknown, { kind, path, from, to }: Change): Value {
  const goneAt = path.findIndex(
    (_, depth) => Array.isArray(valueAt(state, path.slice(0, depth))) && !valueAt(state, path.slice(0, depth + 1)),
  );
  if (goneAt >= 0) return say("card.entryGone", { field: locate(ruleset, root, state, path.slice(0, goneAt)).label });
  const { field, label } = locate(ruleset, root, state, path);
  if (kind === "entry") return say(from === null ? "card.entryAdded" : "card.entryRemoved", { field: label });
  const text = (value: unknown): Value => valueText(ruleset, field, path.at(-1) ?? "", value);
  return say("card.change", { field: label, from: text(from), to: text(to) });
}

/** An entry that was taken off its list by hand, by its name if it has one. */
export function describeRemoval(ruleset: string, root: Field, state: unknown, { path, from }: Change): Value {
  const { label } = locate(ruleset, root, state, path);
  const name = childOf(from, "name");
  const field = typeof name === "string" && name ? say("error.within", { outer: label, inner: name }) : label;
  return say("card.entryGone", { field });
}

/** A number that has been taken past its bounds. `from` is where it would have gone. */
export function describeBound(ruleset: string, root: Field, state: unknown, { path, from, to }: Change): Value {
  const { label } = locate(ruleset, root, state, path);
  return say("card.outOfBounds", { field: label, wanted: Number(from), bound: Number(to) });
}
