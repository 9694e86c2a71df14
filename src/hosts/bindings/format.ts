import * as v from "valibot";
import { isData, unlessBlank } from "../../core/data";
import { refuseNewer } from "../../core/format";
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

const words = v.pipe(v.string(), v.regex(/^\P{Cc}+$/u), v.maxLength(MAX_LENGTH));
const dotted = v.pipe(
  words,
  v.check((path) => !path.split(".").some((key) => UNSAFE_KEY.test(key))),
);
const systemPath = v.pipe(dotted, v.startsWith("system."));

export function isSystemPath(value: unknown): value is string {
  return v.is(systemPath, value);
}

const trimmed = (value: unknown): unknown => (typeof value === "string" ? value.trim() : value);

/** A value as it is typed by hand: spaces around it are dropped, and a blank one is absent. */
function typed<Output>(schema: v.GenericSchema<Output>): v.GenericSchema<unknown, Output> {
  return v.pipe(v.unknown(), v.transform(trimmed), v.transform(unlessBlank), schema);
}

/** A blank one is not absent: it is a choice half made, which would count the wrong way. */
const countedFrom = v.pipe(
  v.unknown(),
  v.transform((value) => readNumber(trimmed(value)) ?? undefined),
  v.optional(v.union([systemPath, v.pipe(v.number(), v.minValue(-MAX_FROM), v.maxValue(MAX_FROM))])),
);

const bindingSchema = v.strictObject({
  ruleset: typed(words),
  of: typed(v.picklist(["fighter", "weapon"])),
  field: typed(dotted),
  name: v.optional(typed(v.optional(words))),
  path: typed(systemPath),
  from: v.optional(countedFrom),
  as: v.optional(typed(v.optional(v.picklist(["list", "flag"])))),
});

const recordSchema = v.strictObject({
  format: v.pipe(v.unknown(), v.transform(readNumber), v.literal(BINDINGS_FORMAT)),
  bindings: v.pipe(v.array(v.unknown()), v.maxLength(MAX_BINDINGS)),
});

export function problemAt(where: Value, problem: Text): Error {
  return invalid(say("error.at", { where, problem }));
}

export function placeOf(owner: Value, index: number): Text {
  return say("error.within", { outer: owner, inner: t("error.nth", { number: index + 1 }) });
}

const isStrayKey = ({ expected }: v.GenericIssue): boolean => expected === "never";

/** A misspelt key must not pass for one that was left out. */
function refuseStrayKey(issues: v.GenericIssue[], known: v.ObjectEntries, where: Value): void {
  const stray = issues.find(isStrayKey);
  if (stray) throw problemAt(where, t("error.key", { key: shown(stray.input), choices: Object.keys(known) }));
}

function withoutAbsent({ ruleset, of, field, name, path, from, as }: Binding): Binding {
  return { ruleset, of, field, ...(name && { name }), path, ...(from !== undefined && { from }), ...(as && { as }) };
}

/** Checks all that can be checked without the rules. */
export function readBinding(data: unknown, where: Value): Binding {
  if (!isData(data)) throw problemAt(where, t("error.binding"));
  const { success, output, issues } = v.safeParse(bindingSchema, data);
  if (success) return withoutAbsent(output);
  refuseStrayKey(issues, bindingSchema.entries, where);
  const [issue] = issues;
  const key = v.getDotPath(issue) as keyof Binding;
  const value = unlessBlank(issue.input);
  const expected = t(`expected.${key}`, { length: MAX_LENGTH, max: MAX_FROM });
  const problem = say(value === undefined ? "error.missing" : "error.wrong", { value: shown(value), expected });
  throw problemAt(say("error.within", { outer: where, inner: t(`key.${key}`) }), problem);
}

/** The bindings of the world's setting or of a file. Throws a refusal that names `owner` and the cause. */
export function readBindings(data: unknown, owner: Value): Binding[] {
  refuseNewer(data, owner, BINDINGS_FORMAT);
  const { success, output, issues } = v.safeParse(recordSchema, data);
  if (success) return output.bindings.map((each, index) => readBinding(each, placeOf(owner, index)));
  const isRecord = issues.every((issue) => isStrayKey(issue) || issue.type === "max_length");
  if (!isRecord) throw problemAt(owner, t("error.record"));
  refuseStrayKey(issues, recordSchema.entries, owner);
  throw problemAt(owner, t("error.tooMany", { max: MAX_BINDINGS }));
}

export function recordOf(bindings: Binding[]): BindingRecord {
  return { format: BINDINGS_FORMAT, bindings };
}
