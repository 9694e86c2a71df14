import { byName, type Data } from "./data";
import type { Prospect } from "./odds";
import type { Side, Sides, Step } from "./steps";
import type { Value } from "./text";

export interface RollRequest {
  /** The queue that a scenario's `dice` has for it. */
  name: string;
  count: number;
  sides: Sides;
  by: Side;
  /** @internal The card shows these faces to all its readers. Others show in 3D only to those who may observe `by`. */
  isOpen?: boolean;
}

/** A field that a dialog or a prompt offers. The schema supplies whatever is not said here. */
export interface Input {
  name: string;
  min?: number;
  max?: number;
  /** @internal `max` also limits the sum of the inputs that say this, as with dice from one pool. */
  sharesMax?: boolean;
  /** A plain string is one of the schema's own choices. */
  choices?: readonly (string | { value: string; label: Value })[];
  /** @internal The form refuses it empty, though a request may leave it out. */
  isNeeded?: boolean;
  /** Seldom needed, so kept behind a fold. */
  folded?: boolean;
}

/** Something that the target's owner decides. Each name is asked at most once in an attack. */
export interface Question<Choices> {
  name: string;
  /** What the defender knows when deciding. */
  facts: Step[];
  inputs: Input[];
  /** The answer when nobody is asked, or nobody answers. */
  otherwise: Choices;
  /** What an answer would lead to, from what the defender knows. Undefined where the rules have no figure for it. */
  forecast?(answer: Choices): Prospect | undefined;
  /** The damage would give away the attacker's figures, so a defender who may not know them is told only of the hit. */
  secretHarm?: boolean;
  /** @internal For that defender, where even the hit would: a forecast without those figures, and a fact that says so. */
  estimate?: { forecast(answer: Choices): Prospect; caveat: Step };
}

/** How rules roll and ask: Foundry's dice and prompts in play, scripted faces in a scenario. */
export interface Table {
  roll(request: RollRequest): Promise<number[]>;
  ask<Choices extends object>(question: Question<Choices>): Promise<Choices>;
}

/** The same table, for rolls whose faces are no secret on the card. */
export function inTheOpen(table: Table): Table {
  return { roll: (request) => table.roll({ ...request, isOpen: true }), ask: (question) => table.ask(question) };
}

export function isFace(face: unknown, sides: Sides): face is number {
  const [lowest, highest] = sides === "F" ? [-1, 1] : [1, sides];
  return typeof face === "number" && Number.isInteger(face) && face >= lowest && face <= highest;
}

/** The faces and answers of one side of a resolution. Faces are queued by roll name and kind of die. */
export interface Transcript {
  faces: Record<string, number[]>;
  answers: Record<string, Data>;
}

export function emptyTranscript(): Transcript {
  return { faces: {}, answers: {} };
}

/** A choice that was emptied is kept as null. JSON would drop undefined, and a replay bring the usual choice back. */
function storable(answer: Data, otherwise: Data): Data {
  return byName(Object.keys(answer), (field) => answer[field] ?? (otherwise[field] === undefined ? undefined : null));
}

/** Replays `transcript` from its start. Whatever it lacks comes from `live`, and is added to it. */
export function replaying(transcript: Transcript, live: Table): Table {
  const used = new Map<string, number>();
  return {
    async roll(request) {
      const queueName = `${request.name}:d${request.sides}`;
      const queue = (transcript.faces[queueName] ??= []);
      const start = used.get(queueName) ?? 0;
      const end = start + request.count;
      if (end > queue.length) queue.push(...(await live.roll({ ...request, count: end - queue.length })));
      used.set(queueName, end);
      return queue.slice(start, end);
    },
    async ask(question) {
      const { name, otherwise } = question;
      const answer = (transcript.answers[name] ??= storable((await live.ask(question)) as Data, otherwise as Data));
      return { ...otherwise, ...byName(Object.keys(answer), (field) => answer[field] ?? undefined) };
    },
  };
}

export async function rollOne(table: Table, request: Omit<RollRequest, "count">): Promise<number> {
  const [face] = await table.roll({ ...request, count: 1 });
  if (face === undefined) throw new Error(`The table gave no face for "${request.name}"`);
  return face;
}
