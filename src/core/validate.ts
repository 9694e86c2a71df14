import { type Field, Mismatch, type Schema } from "./fields";
import { locate, writtenIn } from "./labels";
import { Refusal } from "./refusal";
import { say, type Text, type Value } from "./text";

const SHOWN_LENGTH = 40;

/** A value that its schema refuses. */
export class InvalidField extends Refusal {
  readonly path: string[];

  constructor(path: string[], reason: Text) {
    super({ code: "invalid", reason });
    this.path = path;
  }
}

function expectationOf(field: Field): Text {
  switch (field.kind) {
    case "number": {
      // Texts show two decimals, and the least that is shown must be valid.
      const min = field.min > 0 ? Math.max(field.min, 0.01) : field.min;
      return say(field.whole ? "expected.whole" : "expected.number", { min, max: field.max });
    }
    case "choice":
    case "someOf":
      return say(`expected.${field.kind}`, { choices: [...field.choices] });
    case "text":
    case "skill":
      return say("expected.text", { max: field.maxLength });
    case "notation":
      return say("expected.notation", { example: writtenIn(field, field.example) });
    case "limits":
      return say("expected.limits", { count: field.count });
    case "list":
      return say("expected.list", { max: field.max });
    default:
      return say(`expected.${field.kind}`);
  }
}

export function shown(value: unknown): string {
  const plain = (each: unknown): string => (typeof each === "object" && each !== null ? "…" : String(each));
  const whole = Array.isArray(value) ? `[${value.slice(0, SHOWN_LENGTH).map(plain).join(", ")}]` : plain(value);
  return whole.length > SHOWN_LENGTH ? `${whole.slice(0, SHOWN_LENGTH)}…` : whole;
}

function problemOf({ input, complaint }: Mismatch, field: Field): Text {
  if (complaint) return complaint;
  const expected = expectationOf(field);
  return input === undefined
    ? say("error.missing", { expected })
    : say("error.wrong", { value: shown(input), expected });
}

/** Puts a mismatch of `data` into words that name `owner` and the field. */
export function invalidField(
  ruleset: string,
  schema: Schema<unknown>,
  data: unknown,
  owner: Value,
  mismatch: Mismatch,
): InvalidField {
  const { field, label } = locate(ruleset, schema.field, data, mismatch.path);
  const within = owner === "" ? label : say("error.within", { outer: owner, inner: label });
  const where = mismatch.path.length > 0 ? within : owner;
  return new InvalidField(mismatch.path, say("error.at", { where, problem: problemOf(mismatch, field) }));
}

/** Reads `data` with its defaults filled in, or throws an `InvalidField`. */
export function validate<Output>(ruleset: string, schema: Schema<Output>, data: unknown, owner: Value): Output {
  try {
    return schema.read(data);
  } catch (error) {
    throw error instanceof Mismatch ? invalidField(ruleset, schema, data, owner, error) : error;
  }
}

export function orError<Read>(read: () => Read): Read | InvalidField {
  try {
    return read();
  } catch (error) {
    if (error instanceof InvalidField) return error;
    throw error;
  }
}
