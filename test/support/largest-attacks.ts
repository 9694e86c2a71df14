import fc from "fast-check";
import type { Field, Schema } from "../../src/core/fields";
import { orRefusal, Refusal } from "../../src/core/refusal";
import type { Ruleset } from "../../src/core/ruleset";
import { validate } from "../../src/core/validate";
import { sampleOf, spotsIn } from "./schema-walk";

/** Each game reads some of these. */
const LARGEST_CODES = ["100d1000+10000", "100d1000x1000", "100d2", "100D", "100D(f)", "100L", "10000/0", "9: 100d1000"];

/** Data for a schema in which a share of the fields is at its upper limit, and the rest is at its lower one or unset. */
function extremesOf(schema: Schema<unknown>, base: any): fc.Arbitrary<any> {
  const spots = spotsIn(schema.field, "", base);
  const reads = (path: string, code: string) =>
    !(
      orRefusal(() => validate("", schema, spots.find((spot) => spot.path === path)!.holding(code), "")) instanceof
      Refusal
    );

  function valuesOf(field: Field, path: string): fc.Arbitrary<unknown> {
    const usual = field.optional ? undefined : sampleOf(field);
    switch (field.kind) {
      case "group": {
        const members = Object.entries(field.fields).map(([key, each]) => [key, valuesOf(each, `${path}.${key}`)]);
        return fc.oneof(fc.record(Object.fromEntries(members)), ...(path ? [fc.constant(usual)] : []));
      }
      case "list":
        // A full turn would only get the attack refused.
        if (path === ".turn") return fc.constant([]);
        return fc.oneof(
          fc.constant([]),
          valuesOf(field.entry, `${path}.0`).map((entry) => Array(field.max).fill(entry)),
        );
      case "number":
        return fc.constantFrom(usual, field.min, field.max, field.max);
      case "notation":
        return fc.constantFrom(...LARGEST_CODES.filter((code) => reads(path, code)));
      case "limits":
        return fc.constant(Array(field.count).fill(100_000));
      case "skills":
        return fc.record({ guns: valuesOf(field.entry, `${path}.guns`) });
      case "skill":
        return fc.constant("guns");
      case "someOf":
        return fc.constant(field.choices);
      case "choice":
        return fc.constantFrom(usual, ...field.choices);
      default:
        return fc.constantFrom(usual, ...(field.kind === "flag" ? [true] : []));
    }
  }
  return valuesOf(schema.field, "");
}

/** Attacks on one target at point-blank range. Many are refused. `example` is any scenario of the game. */
export function largestAttacks({ schemas }: Ruleset, example: any): fc.Arbitrary<any> {
  const some = (part: keyof typeof schemas, base?: unknown) => {
    const extremes = extremesOf(schemas[part], base);
    // Leaving most of it out gets past the rules that refuse one extreme beside another.
    const keys = Object.keys((schemas[part].field as any).fields).filter((key) => key !== "mode");
    const without = (data: any, dropped: string[]) => Object.entries(data).filter(([key]) => !dropped.includes(key));
    return fc.tuple(extremes, fc.subarray(keys)).map(([data, dropped]) => ({
      ...(base as object),
      ...Object.fromEntries(without(data, dropped)),
    }));
  };
  return fc.record({
    seed: fc.nat().map(String),
    options: some("options"),
    attacker: some("fighter", { skills: { guns: 100 } }),
    weapon: some("weapon", example.weapon),
    action: some("action"),
    targets: fc.tuple(fc.record({ distance: fc.constant(0), fighter: some("fighter"), choices: some("choices") })),
  });
}
