// What active effects do to an actor's data. The stored data is never touched.
import { type Data, getProperty, setProperty } from "../../shared/data";
import { options } from "../../shared/options";
import type { EffectChange, EffectSource } from "../../shared/sources";

/** By the number that 13 gives each. They apply in this order. */
const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function typeOf({ type, mode = 2 }: EffectChange): string {
  return type ?? TYPES[mode] ?? "";
}

function changed(now: unknown, change: EffectChange): unknown {
  const [type, { value }] = [typeOf(change), change];
  if (type === "override") return typeof now === "number" ? Number(value) : value;
  if (type === "add") return typeof now === "string" ? now + value : Number(now ?? 0) + Number(value);
  if (type === "multiply") return typeof now === "number" ? now * Number(value) : now;
  throw new Error(`The practice table's effects cannot "${type}".`);
}

export function changesOf(effects: EffectSource[]): EffectChange[] {
  const listed = ({ changes, system }: EffectSource): EffectChange[] =>
    ((options.foundry === "13" ? changes : system.changes) as EffectChange[] | undefined) ?? [];
  return effects.flatMap(listed).sort((left, right) => TYPES.indexOf(typeOf(left)) - TYPES.indexOf(typeOf(right)));
}

/** Changes `data` in place, and gives the values that it set. */
export function applyChanges(data: Data, changes: EffectChange[]): Data {
  const overrides: Data = {};
  for (const change of changes) {
    const value = changed(getProperty(data, change.key), change);
    for (const each of [data, overrides]) setProperty(each, change.key, value);
  }
  return overrides;
}
