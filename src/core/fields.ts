import { type Data, isData } from "./data";
import { readNumber } from "./notation";
import type { Text, Value } from "./text";

const MAX_TEXT_LENGTH = 200;
const MAX_NOTATION_LENGTH = 60;
const MAX_SKILLS = 500;
export const MAX_METRES = 100_000;

export interface Description {
  /** The name that its strings go by, when that is not its key: `field.<name>`, `hint.<name>`, `choice.<name>.<value>`. */
  name?: string;
  /** Its strings are in the common language file, not the game's. */
  shared?: boolean;
  /** No form shows it. */
  hidden?: boolean;
  /** A form shows it only when this holds for the values beside it. */
  when?(siblings: Data): boolean;
  /** A form offers only these choices, given the values beside it. */
  offers?(siblings: Data): readonly string[];
  /** The field beside it that an undo may not take it past. */
  atMost?: string;
  /** @internal For notation that has words in it: the same in the reader's language. It must read back. */
  written?(typed: string): Value;
}

type Shape =
  | { kind: "number"; min: number; max: number; whole: boolean }
  | { kind: "flag" }
  | { kind: "choice" | "someOf"; choices: readonly string[] }
  | { kind: "text" | "skill"; maxLength: number }
  | { kind: "notation"; example: string }
  | { kind: "limits"; count: number }
  | { kind: "skills"; entry: Field }
  | { kind: "list"; entry: Field; max: number }
  | { kind: "group"; fields: Record<string, Field> };

/** What forms and error messages know of a value. Each schema carries its own, so the two cannot drift apart. */
export type Field = Shape & Description & { initial?: unknown; optional?: boolean };

/** None for a field that is no group. */
export function membersOf(field: Field): [key: string, field: Field][] {
  return field.kind === "group" ? Object.entries(field.fields) : [];
}

/** Plain functions: the odds read a whole scenario each time, and a schema library's pipes took most of that time. */
export interface Schema<Output> {
  field: Field;
  /** Fills in defaults, or throws a `Mismatch`. `validate` puts that into words. */
  read(typed: unknown): Output;
}
export type Read<Of> = Of extends Schema<infer Output> ? Output : never;
export type Entries = Record<string, Schema<unknown>>;
export type Group<Of extends Entries> = { [Key in keyof Of]: Read<Of[Key]> };

/** A value that does not fit its field. `complaint` replaces the field's own account of what it takes. */
export class Mismatch extends Error {
  readonly path: string[] = [];
  readonly input: unknown;
  readonly complaint: Text | undefined;

  constructor(input: unknown, complaint?: Text) {
    super("A value does not fit its field");
    this.input = input;
    this.complaint = complaint;
  }
}

function refuse(input: unknown, complaint?: Text): never {
  throw new Mismatch(input, complaint);
}

function readAt<Output>(key: string | number, schema: Schema<Output>, typed: unknown): Output {
  try {
    return schema.read(typed);
  } catch (error) {
    if (error instanceof Mismatch) error.path.unshift(String(key));
    throw error;
  }
}

/** With no `initial` and not `optional`, the value is required. */
function define<Output>(field: Field, read: (given: unknown) => Output): Schema<Output> {
  const { initial } = field;
  return { field, read: (typed) => read(typed === "" ? initial : (typed ?? initial)) };
}

interface Bounds {
  min?: number;
  max: number;
  initial?: number;
}

function bounded({ min = 0, max, initial }: Bounds, isWhole: boolean): Schema<number> {
  return define({ kind: "number", min, max, whole: isWhole, initial }, (given) => {
    const amount = typeof given === "string" ? readNumber(given) : given;
    const fits = typeof amount === "number" && amount >= min && amount <= max && (!isWhole || amount % 1 === 0);
    return fits ? amount : refuse(amount);
  });
}

export function whole(bounds: Bounds): Schema<number> {
  return bounded(bounds, true);
}

/** A whole number that may be typed with its sign, as "65%". */
export function perCent(bounds: Bounds): Schema<number> {
  const { field, read } = whole(bounds);
  return { field, read: (typed) => read(typeof typed === "string" ? typed.replace(/(?<=\d)\s?%\s*$/, "") : typed) };
}

export function decimal(bounds: Bounds): Schema<number> {
  return bounded(bounds, false);
}

export function flag(initial = false): Schema<boolean> {
  return define({ kind: "flag", initial }, (given) => (typeof given === "boolean" ? given : refuse(given)));
}

function pick<Choice extends string>(choices: readonly Choice[], given: unknown): Choice {
  return choices.includes(given as Choice) ? (given as Choice) : refuse(given);
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  initial?: NoInfer<Choice>,
): Schema<Choice> {
  return define({ kind: "choice", choices, initial }, (given) => pick(choices, given));
}

/** At least one of the choices, in the order given. */
export function someOf<const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>[],
): Schema<Choice[]> {
  return define({ kind: "someOf", choices, initial }, (given) =>
    Array.isArray(given) && given.length > 0 && given.length <= choices.length
      ? [...given].map((each) => pick(choices, each))
      : refuse(given),
  );
}

function words(kind: "text" | "skill"): Schema<string> {
  return define({ kind, maxLength: MAX_TEXT_LENGTH }, (given) => {
    const typed = Number.isFinite(given) ? String(given) : given;
    return typeof typed === "string" && typed.length <= MAX_TEXT_LENGTH ? typed : refuse(typed);
  });
}

export function text(): Schema<string | undefined> {
  return maybe(words("text"));
}

/** The name of one of the fighter's skills. Forms suggest them. */
export function skillName(): Schema<string | undefined> {
  return maybe(words("skill"));
}

/** Notation such as a damage code. It is kept as typed; `parse` gives undefined for what it cannot read. */
export function notation(
  parse: (typed: string) => unknown,
  example: string,
  initial?: string | number,
): Schema<string | number> {
  const isReadable = (typed: string): boolean => typed.length <= MAX_NOTATION_LENGTH && parse(typed) !== undefined;
  return define({ kind: "notation", example, initial }, (given) =>
    (typeof given === "string" || typeof given === "number") && isReadable(String(given)) ? given : refuse(given),
  );
}

/** Range limits in metres, nearest first: a list, or typed as "5/20/40/60". */
export function limits(count: number): Schema<number[]> {
  const ascend = (parts: unknown[]): parts is number[] =>
    parts.every((limit, index) => {
      return typeof limit === "number" && limit >= Number(parts[index - 1] ?? 0) && limit <= MAX_METRES;
    });
  return define({ kind: "limits", count }, (given) => {
    const parts = typeof given === "string" ? given.trim().split(/\s*[/;]\s*|,?\s+/) : given;
    if (!Array.isArray(parts) || parts.length !== count) return refuse(given);
    const amounts = [...parts].map(readNumber);
    return ascend(amounts) ? amounts : refuse(amounts);
  });
}

/** A skill set to null or "" is absent, and so untrained. One with no level yet has the default. */
export function skillLevels(level: Schema<number>): Schema<Record<string, number>> {
  return define({ kind: "skills", entry: level.field, initial: {}, shared: true }, (given) => {
    if (!isData(given)) return refuse(given);
    const names = Object.keys(given);
    if (names.length > MAX_SKILLS || names.some((name) => name.length > MAX_TEXT_LENGTH)) return refuse(given);
    const levels: Record<string, number> = {};
    for (const name of names) {
      const typed = given[name];
      if (name !== "__proto__" && typed !== null && typed !== "") levels[name] = readAt(name, level, typed);
    }
    return levels;
  });
}

export function list<Entry>(entry: Schema<Entry>, max: number): Schema<Entry[]> {
  return define({ kind: "list", entry: entry.field, max, initial: [] }, (given) => {
    if (!Array.isArray(given) || given.length > max) return refuse(given);
    const entries: Entry[] = [];
    for (let index = 0; index < given.length; index++) entries.push(readAt(index, entry, given[index]));
    return entries;
  });
}

/** Fields that it does not know are left out. */
export function group<Of extends Entries>(entries: Of): Schema<Group<Of>> {
  const members = new Map(Object.entries(entries));
  const fields: Record<string, Field> = {};
  const plainDefaults: [string, unknown][] = [];
  /** Those that are required, or whose default is a new object each time. */
  const unsettled: [string, Schema<unknown>][] = [];
  for (const [key, schema] of members) {
    const { initial, optional } = (fields[key] = schema.field);
    const isSettled = optional === true || (initial !== undefined && typeof initial !== "object");
    plainDefaults.push([key, isSettled ? schema.read(undefined) : undefined]);
    if (!isSettled) unsettled.push([key, schema]);
  }
  const defaults = Object.fromEntries(plainDefaults);
  return define({ kind: "group", fields, initial: {} }, (given) => {
    if (!isData(given)) return refuse(given);
    const read: Data = Object.assign({}, defaults);
    // Most fields are left out, so it goes by those that are there. A class's getters cannot be listed.
    for (const key in given.constructor === Object ? given : fields) {
      const schema = members.get(key);
      if (schema) read[key] = readAt(key, schema, given[key]);
    }
    for (const entry of unsettled) read[entry[0]] ??= readAt(entry[0], entry[1], undefined);
    return read as Group<Of>;
  });
}

/** The value may be left out, and is then undefined. */
export function maybe<Output>(schema: Schema<Output>): Schema<Output | undefined> {
  const field = { ...schema.field, initial: undefined, optional: true };
  return define(field, (given) => (given === undefined ? undefined : schema.read(given)));
}

export function described<Output>(schema: Schema<Output>, description: Description): Schema<Output> {
  return { ...schema, field: { ...schema.field, ...description } };
}

/** Fills in the defaults that depend on other fields. */
export function completed<Input, Output>(schema: Schema<Input>, complete: (read: Input) => Output): Schema<Output> {
  return { field: schema.field, read: (typed) => complete(schema.read(typed)) };
}

/** A rule over several fields of a group, such as "a category or ranges". `complaint` names them. */
export function requiring<Output>(
  schema: Schema<Output>,
  holds: (read: Output) => boolean,
  complaint: Text,
): Schema<Output> {
  return completed(schema, (read) => (holds(read) ? read : refuse(read, complaint)));
}
