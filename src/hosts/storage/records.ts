import * as v from "valibot";
import { type Data, isData } from "../../core/data";
import { FORMAT, refuseNewer } from "../../core/format";
import { invalid } from "../../core/refusal";
import { say, type Value } from "../../core/text";
import { flagOf, flagsOf, type FoundryActor, type FoundryItem } from "../../foundry/documents";
import { listOf } from "./change-schema";

export { FORMAT };

/** Far more than the module writes in any of its lists. */
const MAX_LISTED = 1000;

export const dataSchema = v.custom<Data>(isData);

/** A point in a combat. Pass 0 stands for the whole round. */
export const momentSchema = v.object({ combat: v.string(), round: v.number(), pass: v.number() });
export type Moment = v.InferOutput<typeof momentSchema>;

const itemEditSchema = v.object({ item: v.string(), path: v.string(), from: v.unknown(), to: v.unknown() });
export type ItemEdit = v.InferOutput<typeof itemEditSchema>;

/** Whether a card's part is applied to a document. Copies inherit flags, so it names the document. */
const markSchema = v.object({
  document: v.string(),
  part: v.string(),
  applied: v.boolean(),
  /** Set by a write that goes with the fighter's history. An item that has the same number has taken its edits. */
  serial: v.optional(v.string()),
  /** What follows the actor's own update, kept so that it can be finished after a failure. */
  items: v.optional(listOf(itemEditSchema, MAX_LISTED), []),
  icons: v.optional(v.record(v.string(), v.boolean()), {}),
});
export type Mark = v.InferOutput<typeof markSchema>;

const common = { ruleset: v.nullish(v.string()), marks: v.nullish(listOf(markSchema, MAX_LISTED), []) };

const actorSchema = v.object({
  ...common,
  fighters: v.nullish(v.record(v.string(), dataSchema), {}),
  standing: v.nullish(v.record(v.string(), dataSchema), {}),
  /** Whether its owner is asked. Unset, a player is and the GM is not. */
  prompted: v.nullish(v.boolean()),
  /** Values that hold for one round or one pass. */
  timed: v.nullish(
    listOf(v.object({ ...momentSchema.entries, ruleset: v.string(), values: dataSchema }), MAX_LISTED),
    [],
  ),
  /** The condition icons that the module put there, and so may take away. */
  icons: v.nullish(listOf(v.string(), MAX_LISTED), []),
});
export type ActorRecord = v.InferOutput<typeof actorSchema>;

/** What a user said that a game system's unclear `text` means. */
const answerSchema = v.object({ weapon: v.string(), field: v.string(), text: v.string(), value: v.unknown() });
export const answersSchema = v.nullish(v.array(answerSchema), []);
export type Answer = v.InferOutput<typeof answerSchema>;

const itemSchema = v.object({ ...common, weapon: v.nullish(dataSchema), answers: answersSchema });
export type ItemRecord = v.InferOutput<typeof itemSchema>;

/** What cannot be read is reported and left as it is. */
export function readRecord<Output>(
  schema: v.GenericSchema<unknown, Output>,
  stored: unknown,
  name: Value,
  format = FORMAT,
): Output {
  refuseNewer(stored, name, format);
  const result = v.safeParse(schema, stored ?? {}, { abortEarly: true });
  if (result.success) return result.output;
  throw invalid(say("error.unreadable", { name, path: v.getDotPath(result.issues[0]) ?? "" }));
}

export function actorRecord(actor: FoundryActor, name: Value = actor.name): ActorRecord {
  // An unlinked token's own `format` would hide that of the actor that it is built on, whose id it shares.
  const base = actor.token && game.actors.get(actor.id ?? "");
  if (base) refuseNewer(flagsOf(base), name);
  return readRecord(actorSchema, flagsOf(actor), name);
}

export function itemRecord(item: FoundryItem): ItemRecord {
  return readRecord(itemSchema, flagsOf(item), item.name);
}

/** The game that an actor or a weapon was set up for. It never throws, so a render hook can call it. */
export function ownRuleset(document: FoundryActor | FoundryItem): string | undefined {
  const id = flagOf(document, "ruleset");
  return typeof id === "string" ? id : undefined;
}
