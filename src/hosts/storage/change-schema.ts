import * as v from "valibot";
import type { Effect } from "../../core/effects";

const MAX_CHANGES = 1000;
const MAX_EFFECTS = 200;
const MAX_DEPTH = 8;

/** The length is checked before any item is read. */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.custom<unknown[]>((given) => Array.isArray(given) && given.length <= max),
    v.array(item),
  );
}

export const pathSchema = listOf(v.string(), MAX_DEPTH);

export const changesSchema = listOf(
  v.object({ kind: v.picklist(["count", "entry", "value"]), path: pathSchema, from: v.unknown(), to: v.unknown() }),
  MAX_CHANGES,
);

export const weaponChangesSchema = v.optional(v.object({ id: v.string(), changes: changesSchema }));

/** Each kind of effect checks its own values. */
const effectSchema: v.GenericSchema<unknown, Effect> = v.looseObject({ kind: v.string() });

export const deedEntries = {
  effects: listOf(effectSchema, MAX_EFFECTS),
  changes: changesSchema,
  weapon: weaponChangesSchema,
};
