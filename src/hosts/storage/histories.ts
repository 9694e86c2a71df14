// Where a fighter's history is kept: packed, in its actor's flags.
import * as v from "valibot";
import { byName, type Data, valueAt } from "../../core/data";
import { withoutDefaults } from "../../core/defaults";
import { type History, type Holdings, MAX_ENTRIES } from "../../core/history";
import { flagOf } from "../../foundry/documents";
import { pack } from "../packing/pack";
import { unpack } from "../packing/unpack";
import { changesSchema, deedEntries, listOf } from "./change-schema";
import type { Seat } from "./fighters";
import { dataSchema } from "./records";

const MAX_BYTES = 300_000;

const entrySchema = v.union([
  v.object({ key: v.string(), applied: v.boolean(), ...deedEntries }),
  v.object({
    edited: changesSchema,
    weapon: v.optional(v.string()),
    overwritten: v.optional(v.boolean()),
    isShownOnly: v.optional(v.boolean()),
  }),
]);

const historySchema = v.object({
  /** Copies of an actor, and its unlinked tokens, inherit its flags but not its history. */
  document: v.string(),
  start: v.object({ fighter: dataSchema, weapons: v.record(v.string(), dataSchema) }),
  entries: listOf(entrySchema, MAX_ENTRIES),
  stored: v.optional(dataSchema),
});

function mapWeapons<From, To>(weapons: Record<string, From>, change: (weapon: From) => To): Record<string, To> {
  return byName(Object.keys(weapons), (id) => change(weapons[id] as From));
}

/** One that cannot be read counts as none. The cards that it held then ask the GM before they are undone. */
export function readHistory({ actor, rules }: Seat): History | undefined {
  const packed = valueAt(flagOf(actor, "histories"), [rules.id]);
  if (typeof packed !== "string") return undefined;
  try {
    const { document, start, entries, stored } = v.parse(historySchema, JSON.parse(unpack(packed, MAX_BYTES)));
    const { fighter, weapon } = rules.schemas;
    const holdings: Holdings = {
      fighter: fighter.read(start.fighter),
      weapons: mapWeapons(start.weapons, weapon.read),
    };
    return document === actor.uuid ? { start: holdings, entries, stored } : undefined;
  } catch (error) {
    console.warn(`Fusillade: the history of ${actor.uuid} cannot be read, and starts afresh.`, error);
    return undefined;
  }
}

export function historyFlags({ actor, rules }: Seat, { start, entries, stored }: History): Data {
  const fighter = withoutDefaults(rules.schemas.fighter, start.fighter);
  const weapons = mapWeapons(start.weapons, (weapon) => withoutDefaults(rules.schemas.weapon, weapon));
  return {
    histories: {
      [rules.id]: pack(JSON.stringify({ document: actor.uuid, start: { fighter, weapons }, entries, stored })),
    },
  };
}
