import * as v from "valibot";
import { valueAt } from "../../core/data";
import { invalid } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import { actorAt, flagOf, flagsOf, type FoundryMessage, type FoundryUser, owns } from "../../foundry/documents";
import { PRIVACIES } from "../../foundry/privacy";
import { withUnmaskedKeys } from "../../foundry/stored-keys";
import { dataSchema, momentSchema, readRecord } from "../../hosts/storage/records";
import { setUpChangeSchema } from "./set-up-schema";
import { stepsSchema, textSchema, valueSchema } from "./step-schema";

const changesSchema = v.array(
  v.object({
    kind: v.picklist(["count", "entry", "value"]),
    path: v.array(v.string()),
    from: v.unknown(),
    to: v.unknown(),
  }),
);

const STATES = [
  /** There is nothing to apply. */
  "told",
  /** Rolled with no GM online: the target's half is still to come. */
  "unresolved",
  /** Its shots went on to another card. */
  "forwarded",
  "waiting",
  /** The world never applies. */
  "shown",
  "dismissed",
  "applying",
  "applied",
  "undoing",
  "undone",
] as const;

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
  state: v.picklist(STATES),
  /** Where the last finished apply or undo left it. A document's own mark is more recent. */
  applied: v.boolean(),
  problem: v.optional(textSchema),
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
  transcript: v.object({ faces: v.record(v.string(), v.array(v.number())), answers: v.record(v.string(), dataSchema) }),
});

const cardSchema = v.object({
  kind: v.picklist(["attack", "operation", "initiative"]),
  ruleset: v.string(),
  title: valueSchema,
  notes: v.array(textSchema),
  /** The user who asked for it. */
  by: v.string(),
  /** The id of the card whose shots it deals. */
  origin: v.optional(v.string()),
  privacy: v.picklist(PRIVACIES),
  gmOnly: v.boolean(),
  /** The attack as the engine takes it, without its dice, which each part keeps. */
  scenario: v.optional(v.pipe(dataSchema, v.transform(withUnmaskedKeys))),
  parts: v.pipe(v.array(partSchema), v.minLength(1)),
});

export type Part = v.InferOutput<typeof partSchema>;
export type PartState = Part["state"];
export type Card = v.InferOutput<typeof cardSchema>;

export function isCard(message: FoundryMessage): boolean {
  return Boolean(flagOf(message, "card"));
}

export function findCard(id: string): FoundryMessage {
  const message = game.messages.get(id);
  if (!message) throw invalid(say("error.cardGone"));
  return message;
}

export function cardIn(flags: unknown): Card {
  return readRecord(v.object({ card: cardSchema }), flags, say("card.thisCard")).card;
}

export function readCard(message: FoundryMessage): Card {
  return cardIn(flagsOf(message));
}

/** One of the GM's tools, on several fighters or weapons. */
export function isGroupCard({ kind, parts }: Card): boolean {
  return kind === "operation" && parts.length > 1;
}

export function isUnfinished({ state }: Part): boolean {
  return state === "applying" || state === "undoing";
}

/** Whether the part that a mark names is still unfinished on its card, so that only the mark knows what was written. */
export function isUnsettled(markKey: string): boolean {
  const [id = "", index = ""] = markKey.split(".");
  const message = game.messages.get(id);
  const parts = message && valueAt(flagOf(message, "card"), ["parts"]);
  const state = Array.isArray(parts) && valueAt(parts[Number(index)], ["state"]);
  return state === "applying" || state === "undoing";
}

/** Nothing of it has been written, or its fighter is gone. */
export function isDismissible(part: Part): boolean {
  return part.state === "waiting" || part.state === "unresolved" || (isUnfinished(part) && !actorAt(part.actor));
}

/** The card's own remarks are for everyone. An error may quote the fighter's figures. */
export function publicProblem({ problem }: Part): Text | undefined {
  return problem?.key.startsWith("card.") || problem?.key === say("error.actorGone").key ? problem : undefined;
}

/** Nothing needs saying of a part that stands as it reads. */
export function statusOf(part: Part): Text | undefined {
  if (part.state === "applied" || part.state === "told") return undefined;
  return say(part.problem && isUnfinished(part) ? "state.failed" : `state.${part.state}`);
}

/** An author can rewrite their own message, so a player's card is believed only about what that player owns. */
export function isTrusted(message: FoundryMessage, part: Part): boolean {
  const { author } = message;
  const actor = actorAt(part.actor);
  return author !== null && (author.isGM || (actor !== undefined && owns(author, actor)));
}

/** An attack's cost is the GM's to give back. Anything else is also its fighter's owner's, unless only a GM may do it. */
export function mayUndo(user: FoundryUser, card: Card, part: Part): boolean {
  if (user.isGM) return true;
  const actor = actorAt(part.actor);
  const isCost = card.kind === "attack" && part.role === "actor";
  return !isCost && !card.gmOnly && actor !== undefined && owns(user, actor);
}
