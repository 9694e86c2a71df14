import * as v from "valibot";
import { dataSchema } from "../../hosts/storage/records";

/** An actor's records for one game, as they are stored. `fighter` is null for an actor with no combat sheet. */
const setUpSchema = v.object({
  ruleset: v.nullable(v.string()),
  fighter: v.nullable(dataSchema),
  standing: dataSchema,
  condition: v.picklist(["active", "unconscious", "dead"]),
});

export const setUpChangeSchema = v.object({
  from: setUpSchema,
  to: setUpSchema,
  /** The weapons that the actor gains. */
  weapons: v.array(v.object({ name: v.string(), weapon: dataSchema })),
});

export type SetUp = v.InferOutput<typeof setUpSchema>;
export type SetUpChange = v.InferOutput<typeof setUpChangeSchema>;
