import { childOf, type Data, isData, isSame } from "./data";
import type { Field, Schema } from "./fields";

function thinned(field: Field, value: unknown): unknown {
  if (field.kind === "list" && Array.isArray(value)) return value.map((entry) => thinned(field.entry, entry));
  if (field.kind !== "group" || !isData(value)) return value;
  const kept = Object.entries(value).flatMap(([key, each]) => {
    const inner = childOf(field.fields, key) as Field | undefined;
    const thin = inner ? thinned(inner, each) : each;
    return inner && isSame(thin, inner.initial) ? [] : [[key, thin]];
  });
  return Object.fromEntries(kept) as Data;
}

/** The least that the schema reads as the same value. Keys that it does not know are kept. */
export function withoutDefaults(schema: Schema<unknown>, value: object): Data {
  const thin = thinned(schema.field, value) as Data;
  return isSame(schema.read(thin), schema.read(value)) ? thin : { ...value };
}
