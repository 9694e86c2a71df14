import * as v from "valibot";
import { PRIVACIES } from "../../foundry/privacy";
import { changesSchema, deedEntries, listOf, weaponChangesSchema } from "../../hosts/storage/change-schema";
import { dataSchema, momentSchema } from "../../hosts/storage/records";
import { MAX_PARTS } from "./holders";
import { areaSchema, pushSchema } from "./map-schema";
import { setUpChangeSchema } from "./set-up-schema";
import { PART_STATES } from "./states";
import { stepsSchema, textSchema, valueSchema } from "./step-schema";

/** A reset has a part for each fighter, and one for each weapon. */
const MAX_LINES = 1000;
const MAX_COMBATS = 50;

/** Where a combat stands. `phases` are by combatant, in a game system that runs passes itself. */
const timeSchema = v.object({
  ...momentSchema.entries,
  turn: v.number(),
  phases: v.optional(v.record(v.string(), v.number())),
});

/** What a card says of one fighter, and what it changes. */
const partSchema = v.object({
  /** A counter-blow follows the part of the target who strikes it, and its fighter is the attacker. */
  role: v.picklist(["actor", "target", "counter"]),
  actor: v.string(),
  token: v.optional(v.string()),
  name: v.string(),
  nameHidden: v.boolean(),
  /** A hidden token that an area caught. Only GMs and its owners are shown this part. */
  isUnseen: v.optional(v.boolean()),
  tone: v.picklist(["plain", "miss", "harmless", "wound"]),
  condition: v.optional(v.picklist(["unconscious", "dead"])),
  summary: stepsSchema,
  steps: stepsSchema,
  offers: listOf(
    v.object({
      operation: v.string(),
      label: textSchema,
      input: v.optional(dataSchema),
      gmOnly: v.boolean(),
      used: v.boolean(),
    }),
    MAX_LINES,
  ),
  /** What the owner of its rolls could still spend. */
  luck: v.optional(listOf(v.object({ label: textSchema, values: dataSchema }), MAX_LINES)),
  /** Its summaries before luck or a modifier changed it. */
  earlier: v.optional(listOf(stepsSchema, MAX_LINES)),
  moment: v.nullable(momentSchema),
  changes: changesSchema,
  weapon: weaponChangesSchema,
  /** What it did in the game's terms, for the fighter's history. Without one, it goes by its changes alone. */
  deed: v.optional(v.object(deedEntries)),
  /** Where applying it moves its token, or what kept the token from being driven back. */
  push: v.optional(pushSchema),
  blockedBy: v.optional(v.picklist(["wall", "token"])),
  /** A whole set-up in place of another, which `changes` cannot express. */
  setUp: v.optional(setUpChangeSchema),
  /** The changes in words, for a GM who confirms them. */
  preview: listOf(valueSchema, MAX_LINES),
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
  /** The state that an undo or a redo found it in, and that it goes back to if that is held back or reversed. */
  begunFrom: v.optional(v.picklist(PART_STATES)),
  /** The user's name. */
  undoneBy: v.optional(v.string()),
  /** It was taken back along with something else, and is redone with that. */
  wentAlong: v.optional(v.boolean()),
  /** What an undo or a redo cannot do cleanly, and the GM's ruling on the edits at stake, unless there are none. */
  conflicts: v.optional(listOf(valueSchema, MAX_LINES)),
  isOneWay: v.optional(v.boolean()),
  overwrite: v.optional(v.boolean()),
  /** Which of the scenario's targets it takes the shots of, and what it rolled and answered. */
  aim: v.optional(v.number()),
  /** The target that it met, if it was worked out later than the scenario. */
  met: v.optional(dataSchema),
  damage: v.optional(v.number()),
  altered: v.optional(v.boolean()),
  transcript: v.object({ faces: v.record(v.string(), v.array(v.number())), answers: v.record(v.string(), dataSchema) }),
});

export const cardSchema = v.object({
  kind: v.picklist(["attack", "operation", "initiative"]),
  ruleset: v.string(),
  title: valueSchema,
  /** What "Fire anyway" set aside. */
  overruled: v.optional(listOf(textSchema, MAX_LINES), []),
  notes: listOf(textSchema, MAX_LINES),
  /** The user who asked for it. */
  by: v.string(),
  /** The id of the card whose shots it gives to other targets. */
  origin: v.optional(v.string()),
  /** The parts that gave their shots up to it, by a move or by being resolved late. */
  takenFrom: v.optional(v.object({ card: v.string(), parts: listOf(v.number(), MAX_PARTS) })),
  /** The part whose offer it took up, and which of its offers. */
  follows: v.optional(v.object({ card: v.string(), part: v.number(), offer: v.optional(v.number()) })),
  /** The id of its request, where it could not take that as its own. */
  request: v.optional(v.string()),
  /** The token at whose place a throw was aimed. */
  aimedAt: v.optional(v.string()),
  area: v.optional(areaSchema),
  /** The seconds by which a rest offers to advance the world's clock. */
  clock: v.optional(v.number()),
  /** When the attack was fired, or the roll made. */
  time: v.optional(listOf(timeSchema, MAX_COMBATS)),
  privacy: v.picklist(PRIVACIES),
  gmOnly: v.boolean(),
  /** The attack as the engine takes it, without its dice, which each part keeps. */
  scenario: v.optional(dataSchema),
  /** What an operation that offers luck was run with. */
  operated: v.optional(
    v.object({ operation: v.string(), input: dataSchema, fighter: dataSchema, options: dataSchema }),
  ),
  /** The same for a treatment. It has no `patient` if the healer treated itself. */
  treated: v.optional(
    v.object({
      treatment: v.string(),
      input: dataSchema,
      healer: dataSchema,
      patient: v.optional(dataSchema),
      day: v.number(),
    }),
  ),
  parts: v.pipe(listOf(partSchema, MAX_PARTS), v.minLength(1)),
});

export type Part = v.InferOutput<typeof partSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
export type CombatTime = v.InferOutput<typeof timeSchema>;
