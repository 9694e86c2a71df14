import * as v from "valibot";
import { PRIVACIES } from "../../foundry/privacy";
import { withUnmaskedKeys } from "../../foundry/stored-keys";
import { dataSchema, momentSchema } from "../../hosts/storage/records";
import { setUpChangeSchema } from "./set-up-schema";
import { PART_STATES } from "./states";
import { stepsSchema, textSchema, valueSchema } from "./step-schema";

const changesSchema = v.array(
  v.object({
    kind: v.picklist(["count", "entry", "value"]),
    path: v.array(v.string()),
    from: v.unknown(),
    to: v.unknown(),
  }),
);

/** What a card says of one fighter, and what it changes. */
const partSchema = v.object({
  role: v.picklist(["actor", "target"]),
  actor: v.string(),
  token: v.optional(v.string()),
  name: v.string(),
  nameHidden: v.boolean(),
  tone: v.picklist(["plain", "miss", "harmless", "wound"]),
  condition: v.optional(v.picklist(["unconscious", "dead"])),
  summary: stepsSchema,
  steps: stepsSchema,
  offers: v.array(
    v.object({
      operation: v.string(),
      label: textSchema,
      input: v.optional(dataSchema),
      gmOnly: v.boolean(),
      used: v.boolean(),
    }),
  ),
  moment: v.nullable(momentSchema),
  changes: changesSchema,
  weapon: v.optional(v.object({ id: v.string(), changes: changesSchema })),
  /** A whole set-up in place of another, which `changes` cannot express. */
  setUp: v.optional(setUpChangeSchema),
  /** The changes in words, for a GM who confirms them. */
  preview: v.array(valueSchema),
  /** How many times the preview has been replaced. */
  revision: v.optional(v.number()),
  state: v.picklist(PART_STATES),
  /** Where the last finished apply or undo left it. A document's own mark is more recent. */
  applied: v.boolean(),
  /** An error may quote the fighter's figures, so it is for those who may observe the fighter. */
  problem: v.optional(textSchema),
  /** For everyone. */
  remark: v.optional(textSchema),
  lacksData: v.optional(v.boolean()),
  /** The fields that have been edited since, and the GM's decision on them. */
  conflicts: v.optional(v.array(valueSchema)),
  overwrite: v.optional(v.boolean()),
  /** Which of the scenario's targets it takes the shots of, and what it rolled and answered. */
  aim: v.optional(v.number()),
  /** The target that it met, if it was worked out later than the scenario. */
  met: v.optional(dataSchema),
  damage: v.optional(v.number()),
  altered: v.optional(v.boolean()),
  /** How many of its steps come before the GM's figure. */
  rolledSteps: v.optional(v.number()),
  transcript: v.object({ faces: v.record(v.string(), v.array(v.number())), answers: v.record(v.string(), dataSchema) }),
});

export const cardSchema = v.object({
  kind: v.picklist(["attack", "operation", "initiative"]),
  ruleset: v.string(),
  title: valueSchema,
  /** What "Fire anyway" set aside. */
  overruled: v.optional(v.array(textSchema), []),
  notes: v.array(textSchema),
  /** The user who asked for it. */
  by: v.string(),
  /** The id of the card whose shots it gives to other targets. */
  origin: v.optional(v.string()),
  privacy: v.picklist(PRIVACIES),
  gmOnly: v.boolean(),
  /** The attack as the engine takes it, without its dice, which each part keeps. */
  scenario: v.optional(v.pipe(dataSchema, v.transform(withUnmaskedKeys))),
  parts: v.pipe(v.array(partSchema), v.minLength(1)),
});

export type Part = v.InferOutput<typeof partSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
