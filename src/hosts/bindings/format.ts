import { type Data, isData } from "../../core/data";
import { readNumber } from "../../core/notation";
import { invalid } from "../../core/refusal";
import { say, type Text, type Value } from "../../core/text";
import { shown } from "../../core/validate";
import { t } from "./strings";

export const BINDINGS_FORMAT = 1;
export const MAX_BINDINGS = 500;
const MAX_LENGTH = 200;
const MAX_FROM = 1_000_000;

/** Ties a ruleset's field to a path of the actor, or of the weapon's item. */
export interface Binding {
  ruleset: string;
  of: "fighter" | "weapon";
  /** Dotted, as in `damage.end`, `skills.level` or `armour.impact`. */
  field: string;
  /** Which skill, or which piece of armour. */
  name?: string;
  path: string;
  /** The system counts the other way: the field is this path or number, less the value at `path`. */
  from?: string | number;
  /** How to read text or a number. It follows from the field, and is stored because reading cannot wait for the rules. */
  as?: "list" | "flag";
}

export interface BindingRecord {
  format: number;
  bindings: Binding[];
}

/** Foundry reads `-=` and `==` at the start of a key as orders to delete and to replace. */
const UNSAFE_KEY = /^(|__proto__|constructor|prototype|(-=|==).*)$/s;

function isWords(value: unknown): value is string {
  return typeof value === "string" && /^\P{Cc}+$/u.test(value) && value.length <= MAX_LENGTH;
}

function isDotted(value: unknown): value is string {
  return isWords(value) && !value.split(".").some((key) => UNSAFE_KEY.test(key));
}

export function isSystemPath(value: unknown): value is string {
  return isDotted(value) && value.startsWith("system.");
}

const ACCEPTS: Record<keyof Binding, (value: unknown) => boolean> = {
  ruleset: isWords,
  of: (value) => value === "fighter" || value === "weapon",
  field: isDotted,
  name: (value) => value === undefined || isWords(value),
  path: isSystemPath,
  from: (value) =>
    value === undefined || isSystemPath(value) || (typeof value === "number" && Math.abs(value) <= MAX_FROM),
  as: (value) => value === undefined || value === "list" || value === "flag",
};

export function problemAt(where: Value, problem: Text): Error {
  return invalid(say("error.at", { where, problem }));
}

export function placeOf(owner: Value, index: number): Text {
  return say("error.within", { outer: owner, inner: t("error.nth", { number: index + 1 }) });
}

/** A misspelt key must not pass for one that was left out. */
function checkKeys(data: Data, known: string[], where: Value): void {
  const stray = Object.keys(data).find((key) => !known.includes(key));
  if (stray !== undefined) throw problemAt(where, t("error.key", { key: shown(stray), choices: known }));
}

/** Checks all that can be checked without the rules. */
export function readBinding(data: unknown, where: Value): Binding {
  if (!isData(data)) throw problemAt(where, t("error.binding"));
  const keys = Object.keys(ACCEPTS) as (keyof Binding)[];
  checkKeys(data, keys, where);
  const entries = keys.flatMap((key) => {
    const typed = typeof data[key] === "string" ? data[key].trim() || undefined : (data[key] ?? undefined);
    const value = key === "from" ? readNumber(typed) : typed;
    // An empty `from` is a choice half made, and would otherwise count the wrong way.
    if (ACCEPTS[key](value) && !(key === "from" && typeof data.from === "string" && value === undefined))
      return value === undefined ? [] : [[key, value]];
    const expected = t(`expected.${key}`, { length: MAX_LENGTH, max: MAX_FROM });
    const problem = say(value === undefined ? "error.missing" : "error.wrong", { value: shown(value), expected });
    throw problemAt(say("error.within", { outer: where, inner: t(`key.${key}`) }), problem);
  });
  return Object.fromEntries(entries) as Binding;
}

export function refuseNewer(data: unknown, name: Value): void {
  if (isData(data) && Number(data.format) > BINDINGS_FORMAT) throw invalid(say("error.newerFormat", { name }));
}

/** The bindings of the world's setting or of a file. Throws a refusal that names `owner` and the cause. */
export function readBindings(data: unknown, owner: Value): Binding[] {
  refuseNewer(data, owner);
  if (!isData(data) || readNumber(data.format) !== BINDINGS_FORMAT || !Array.isArray(data.bindings))
    throw problemAt(owner, t("error.record"));
  checkKeys(data, ["format", "bindings"], owner);
  if (data.bindings.length > MAX_BINDINGS) throw problemAt(owner, t("error.tooMany", { max: MAX_BINDINGS }));
  return data.bindings.map((each, index) => readBinding(each, placeOf(owner, index)));
}

export function recordOf(bindings: Binding[]): BindingRecord {
  return { format: BINDINGS_FORMAT, bindings };
}
