import type { Data } from "../../core/data";
import { readNumber } from "../../core/notation";

/** An actor or an item, as an adapter sees it. A plain object from a pack does as well as a live document. */
export interface SystemDocument {
  id: string;
  name: string;
  type: string;
  system: object;
  flags: object;
}

export interface SystemActor extends SystemDocument {
  items: Iterable<SystemDocument>;
  statuses: ReadonlySet<string>;
}

/** A new value for a stored field of the actor, or of one of its items. */
export interface SystemWrite {
  document: SystemDocument;
  path: string;
  value: unknown;
}

/** Ties one of a ruleset's fields to what a game system has for it. */
export class Link {
  value: unknown;
  /** Without it, the field is changed only on the system's own sheet. `state` is the whole fighter or weapon. */
  write?: (value: unknown, state: Data) => SystemWrite[];
  /** The system only hints at it, so a value on the combat sheet comes first. */
  isSoft?: boolean;
  /** What the system says, when that has no single meaning. The user is asked, and may be offered `choices`. */
  doubt?: { text: string; choices?: string[] };

  constructor(parts: Link) {
    Object.assign(this, parts);
  }
}

/** A skill, a piece of armour or an implant that the system has. What it lacks is kept in flags, under this id. */
export interface Entry {
  id: string;
  name: string;
  fields: Reading;
}

/** Shaped like the ruleset's fighter or weapon. A field that is left out lives in flags. */
export interface Reading {
  [field: string]: Link | Reading | Entry[] | undefined;
}

/** Thrown when a document lacks a field that its adapter relies on. */
export class UnknownLayout extends Error {
  override readonly name = "UnknownLayout";
  readonly path: string;

  constructor(path: string) {
    super(`The game system has no ${path}`);
    this.path = path;
  }
}

/** The value at a dotted path, getters included, or undefined. */
export function peek(root: unknown, path: string): unknown {
  const child = (parent: unknown, key: string): unknown =>
    typeof parent === "object" && parent !== null && key in parent ? (parent as Data)[key] : undefined;
  return path.split(".").reduce(child, root);
}

/** The value of a field that every known version of the system has. */
export function need(document: SystemDocument, path: string): unknown {
  const value = peek(document, path);
  if (value === undefined) throw new UnknownLayout(path);
  return value;
}

/** A field that the system stores, and that the module writes. */
export function stored(document: SystemDocument, path: string): Link {
  return new Link({ value: readNumber(need(document, path)), write: (value) => [{ document, path, value }] });
}

/** A field that the system keeps in other terms, such as wounds for health. `toSystem` gives what to store. */
export function converted<Value>(
  document: SystemDocument,
  path: string,
  fromSystem: (stored: unknown) => Value,
  toSystem: (value: Value) => unknown,
): Link {
  const write = (value: unknown): SystemWrite[] => [{ document, path, value: toSystem(value as Value) }];
  return new Link({ value: fromSystem(need(document, path)), write });
}

/** A value worked out from the system's data. */
export function fixed(value: unknown): Link {
  return new Link({ value });
}

export function soft(value: unknown): Link {
  return new Link({ value, isSoft: true });
}

/** `text` is what the system says, or "" if it says nothing. */
export function doubtful(text: string, choices?: string[]): Link {
  return new Link({ value: undefined, doubt: { text, choices } });
}

export function itemsOf(actor: SystemActor, ...types: string[]): SystemDocument[] {
  return [...actor.items].filter(({ type }) => types.includes(type));
}

export function entry({ id, name }: Pick<SystemDocument, "id" | "name">, fields: Reading): Entry {
  return { id, name, fields };
}
