import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { approve, planAttack } from "../src/core/attack";
import type { Field, Schema } from "../src/core/fields";
import { amountField } from "../src/core/healing";
import { readScenario } from "../src/core/read-scenario";
import { Refusal } from "../src/core/refusal";
import type { Ruleset } from "../src/core/ruleset";
import { scriptedTable } from "../src/core/scripted-table";
import type { Table } from "../src/core/table";
import { validate } from "../src/core/validate";
import { resolveScenario } from "../src/engine";
import { RULESETS } from "../src/rulesets";
import { largestAttacks } from "./support/largest-attacks";
import { sampleOf, spotsIn } from "./support/schema-walk";

const cases = import.meta.glob<any[]>("./cases/*.json", { eager: true, import: "default" });
const GAMES = await Promise.all(RULESETS.map(({ load }) => load()));
const firstCase = (id: string) => cases[`./cases/${id}.json`]![0].scenario;

const giant = { body: 100, quickness: 100, intelligence: 100, willpower: 100, poolBonus: 100, karmaPool: 100 };
/** Those that need too many extremes at once for a search to find them. */
const WORST_CASES: Record<string, [any][]> = {
  fallout: [
    [
      {
        seed: "worst",
        attacker: { skills: { guns: 100 } },
        weapon: {
          damage: "100d6",
          ammunition: { damage: "100d6" },
          range: 10,
          skill: "guns",
          modes: ["burst"],
          burstSize: 100,
        },
        targets: [{ distance: 1, fighter: {} }],
      },
    ],
  ],
  shadowrun3: [
    [
      {
        seed: "worst",
        attacker: { ...giant, skills: { guns: 100 } },
        weapon: { damage: "100D", category: "smg", skill: "guns" },
        action: { pool: 100, modifier: 10, rerolls: 100 },
        targets: [{ fighter: giant, choices: { resistDice: 250, resistRerolls: 100 } }],
      },
    ],
  ],
};

/** The most dice that an attack on one target rolls with every figure at its limit, as docs/limits.md has them. */
const MOST_DICE: Record<string, number> = {
  fallout: 20_300,
  fudge: 10,
  shadowrun3: 10_000,
  traveller: 10_200,
  unisystem: 52_000,
};

const NO_NUMBERS = [NaN, Infinity, -Infinity];
const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const skills = (count: number) => Object.fromEntries(times(count, 0).map((level, index) => [`s${index}`, level]));

/** Values right at a field's limits, and values past them. */
function edgesOf(field: Field): { at: unknown[]; past: unknown[] } {
  switch (field.kind) {
    case "number": {
      const { min, max } = field;
      const step = field.whole ? 1 : 0.001;
      return { at: [min, max], past: [min - step, max + step, 1e21, "1e999", ...(field.whole ? [min + 0.5] : [])] };
    }
    case "text":
    case "skill":
      return { at: ["x".repeat(200)], past: ["x".repeat(201)] };
    case "notation": {
      const example = String(sampleOf(field));
      const tooLarge = ["101d6", "1d1001", "1d6+10001", "D6x1001", "1001M", "10001/0", "0/1001", "-1d6"];
      const plain = field.example === amountField({ max: 0 }).field.example ? "2000001" : "10001";
      return { at: [example.padEnd(60)], past: [example.padEnd(61), plain, ...tooLarge] };
    }
    case "limits": {
      const { count } = field;
      const past = [100_001, -1, ...NO_NUMBERS].map((limit) => times(count, limit));
      return { at: [times(count, 0), times(count, 100_000)], past: [...past, times(count + 1, 1)] };
    }
    case "list":
      return { at: [times(field.max, sampleOf(field.entry))], past: [times(field.max + 1, sampleOf(field.entry))] };
    case "skills":
      return { at: [skills(500), { ["x".repeat(200)]: 0 }], past: [skills(501), { ["x".repeat(201)]: 0 }] };
    case "someOf":
      return { at: [field.choices], past: [[], [...field.choices, field.choices[0]], ["__proto__"]] };
    case "choice":
      return { at: [...field.choices], past: ["__proto__", "constructor"] };
    case "flag":
      return { at: [true, false], past: [-1] };
    case "group":
      return { at: [], past: [[], -1] };
  }
}

function schemasOf({ schemas, operations }: Ruleset): [string, Schema<unknown>][] {
  const inputs = Object.entries(operations).map(([name, { input }]): [string, Schema<unknown>] => [name, input]);
  return [...Object.entries(schemas), ...inputs];
}

/** Every field of a game, with a way to read data that has a given value there. */
function fieldsOf(game: Ruleset) {
  return schemasOf(game).flatMap(([part, schema]) =>
    spotsIn(schema.field, part, part === "weapon" ? firstCase(game.id).weapon : undefined).map((spot) => {
      const read = (value: unknown) => validate(game.id, schema, spot.holding(value), "");
      const verdict = (value: unknown) => {
        try {
          read(value);
          return "taken";
        } catch (error) {
          if (error instanceof Refusal) return error.code;
          throw error;
        }
      };
      return { ...spot, part, read, verdict };
    }),
  );
}

async function diceRolled(game: Ruleset, scenario: any) {
  const { attack, targets } = readScenario(game, scenario);
  approve(planAttack(game, attack), true);
  const dealer = scriptedTable({}, scenario.seed);
  let dice = 0;
  const table: Table = { ask: dealer.ask, roll: (request) => ((dice += request.count), dealer.roll(request)) };
  const { volleys } = await game.fire(attack, table);
  await game.impact(attack, targets[0]!, volleys[0]!.shots, table);
  return dice;
}

describe.each(GAMES)("$id", (game) => {
  const fields = fieldsOf(game);
  const misjudged = (values: (field: Field) => unknown[], due: string) =>
    fields.flatMap(({ path, field, verdict }) =>
      values(field).flatMap((value) => (verdict(value) === due ? [] : `${path}: ${JSON.stringify(value)}`)),
    );

  test("every number and list has a finite limit", () => {
    const limits = fields.flatMap(({ field }) => ("max" in field ? [field.max, "min" in field ? field.min : 0] : []));
    expect(limits.length).toBeGreaterThan(20);
    expect(Math.max(...limits.map(Math.abs))).toBeLessThanOrEqual(1e9);
  });

  test("every field takes what is at its limits", () => {
    expect(misjudged((field) => edgesOf(field).at, "taken")).toEqual([]);
  });

  test("every field refuses what is past them, NaN and Infinity, as invalid", () => {
    expect(misjudged((field) => [...edgesOf(field).past, ...NO_NUMBERS], "invalid")).toEqual([]);
  });

  test("an overlong list is refused without being read through", () => {
    const lists = fields.filter(({ field }) => field.kind === "list");
    const endless = Object.defineProperty(new Array(1e9), 1000, { get: () => expect.unreachable() });
    expect(new Set(lists.map(({ verdict }) => verdict(endless)))).toEqual(new Set(["invalid"]));
  });

  test("a __proto__ key, at any depth, is dropped", () => {
    for (const { path, field, part, read } of fields.filter(({ field }) => /group|skills/.test(field.kind))) {
      const plain = path === "weapon" ? firstCase(game.id).weapon : sampleOf(field);
      const value = field.kind === "skills" ? 1 : { polluted: true, id: "polluted" };
      const laced = Object.defineProperty({ ...plain }, "__proto__", { value, enumerable: true });
      expect(read(laced), `${part}: ${path}`).toStrictEqual(read(plain));
    }
    expect({}).not.toHaveProperty("polluted");
  });

  test("any text in a damage code or formula is refused, or rolled to a sound result", async () => {
    const pieces = fc.constantFrom(
      ..."0 1 2 6 10 100 1000 d D DD x * + - ( ) / % . M S (f) Stun Strength".split(" "),
      " ",
    );
    const typed = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, minLength: 1, maxLength: 6 }));
    const base = firstCase(game.id);
    const places = fields.filter(({ field, part }) => field.kind === "notation" && /^(weapon|fighter)$/.test(part));
    // A game without notation has its damage as a number, which is typed too.
    const spots = places.length > 0 ? places : fields.filter(({ path }) => path === "weapon.damage");
    let rolled = 0;
    const property = fc.asyncProperty(fc.constantFrom(...spots), typed, async ({ part, holding, verdict }, text) => {
      expect(["taken", "invalid"]).toContain(verdict(text));
      if (verdict(text) === "invalid") return;
      const targets = [{ ...base.targets[0], choices: {}, ...(part === "fighter" && { fighter: holding(text) }) }];
      const weapon = part === "weapon" ? holding(text) : base.weapon;
      const result = await resolveScenario({ ...base, weapon, targets, dice: { attack: base.dice.attack }, seed: 1 });
      expect(result.targets[0]!.damage).toSatisfy((damage) => Number.isSafeInteger(damage) && damage >= 0);
      rolled++;
    });
    await fc.assert(property, { seed: 15, numRuns: 4000 });
    expect(rolled).toBeGreaterThan(10);
  });

  test("with every figure at a limit, an attack rolls a bounded number of dice", async () => {
    const counts: number[] = [];
    const property = fc.asyncProperty(largestAttacks(game, firstCase(game.id)), async (scenario) => {
      const dice = await diceRolled(game, scenario).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      if (dice !== undefined) counts.push(dice);
    });
    await fc.assert(property, { seed: 15, numRuns: 300, examples: WORST_CASES[game.id] });
    expect(counts.length).toBeGreaterThan(30);
    expect(Math.max(...counts)).toBeLessThanOrEqual(MOST_DICE[game.id]!);
    // The search does come near the worst case.
    expect(Math.max(...counts)).toBeGreaterThan(MOST_DICE[game.id]! / 4);
  });
});

test.each([
  ["shadowrun3", "heal", "physicalHealed", 20_000],
  ["traveller", "heal", "end", 100_000],
  ["unisystem", "heal", "lifeRegained", 2_000_000],
  ["fallout", "heal", "healed", 1_000_000],
  ["fudge", "healWounds", "boxesHealed", 100],
])("in %s, a plain amount of healing has a limit of its own", (id, operation, name, most) => {
  const { input } = GAMES.find((game) => game.id === id)!.operations[operation]!;
  const read = (amount: number) => () => validate(id, input, { woundHealed: "hurt", [name]: amount }, "");
  expect(read(most)).not.toThrow();
  for (const amount of [most + 1, 1.5, -1]) expect(read(amount)).toThrow(Refusal);
});

test.each([
  ["shadowrun3", 6],
  ["unisystem", 10],
  ["unisystem", 1],
])("in %s, a die that keeps showing %i stops where the scenario's faces do", async (id, face) => {
  const scenario = { ...firstCase(id), dice: { attack: times(30_000, face) } };
  await expect(resolveScenario(scenario)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining("attack"),
  });
});
