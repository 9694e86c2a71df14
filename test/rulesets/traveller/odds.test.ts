import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scenarioOdds } from "../../../src/engine";
import { conditionOf, pointsToFall, wound } from "../../../src/rulesets/traveller/wounds";
import { expectOddsToMatch, testOddsLaws } from "../../support/odds";
import { read } from "../../support/strings";
import { scenarios } from "./scenarios";
import { attackOf, fighterOf, play, rules, scenarioOf } from "./support";

const oddsOf = async (changes?: any) => (await scenarioOdds(scenarioOf(changes))).targets[0]!;
const in36 = (chart: any[]) => chart.map(({ label, chance }) => [read(label, "en"), Math.abs(Math.round(36 * chance))]);

function chartOf(changes: any) {
  const attack = attackOf(changes);
  return in36(rules.odds.against(attack, attack.aims[0], 0).chart());
}

const fullAuto = (auto: number, weapon: any = {}, rest: any = {}) => ({
  action: { mode: "fullAuto" },
  weapon: { auto, ...weapon },
  ...rest,
});
const nimble = { dex: 12, skills: { athletics: 1 } };

describe("figures", () => {
  test("a rifle at +2 against Protection 5", async () => {
    const target = { fighter: { armour: [{ protection: 5 }] } };
    const { hit, meanDamage, down } = await oddsOf({ attacker: { skills: { guns: 2 } }, target });
    expect(hit).toBeCloseTo(26 / 36, 12);
    expect(meanDamage).toBeCloseTo(5.5317644033, 9);
    expect(down).toBeCloseTo(0.0324074074, 9);
  });

  test("flat damage gains the Effect, and 14 points fell an average traveller", async () => {
    const { distribution, down } = await oddsOf({ weapon: { damage: 12 } });
    const counts = distribution.map(([damage, chance]) => `${damage}: ${Math.round(36 * chance)}`);
    expect(counts).toEqual(["0: 21", "12: 5", "13: 4", "14: 3", "15: 2", "16: 1"]);
    expect(down).toBeCloseTo(6 / 36, 12);
  });

  test("only an Effect of 6 gets a point through heavy armour", async () => {
    const target = { fighter: { armour: [{ protection: 50 }] } };
    expect((await oddsOf({ action: { modifier: 2 }, target })).meanDamage).toBeCloseTo(1 / 36, 12);
  });

  test("small hits shared between STR and DEX fell nobody, and the same hits on STR do", async () => {
    const target = { fighter: { end: 1, str: 3, dex: 3, armour: [{ protection: 999 }] } };
    const onePointEach = (auto: number, choices: any) =>
      oddsOf({ ...fullAuto(auto), action: { mode: "fullAuto", modifier: 20 }, target: { ...target, choices } });
    expect((await onePointEach(5, {})).down).toBeCloseTo(0, 12);
    expect((await onePointEach(6, {})).down).toBeCloseTo(1, 12);
    expect((await onePointEach(4, { overflow: "str" })).down).toBeCloseTo(1, 12);
  });

  test("full auto is shared between targets", async () => {
    const scenario = { ...scenarioOf(fullAuto(3)), targets: [{ distance: 50 }, { distance: 50 }] };
    const [first, second] = (await scenarioOdds(scenario)).targets;
    expect(first!.hit).toBeCloseTo(1 - (21 / 36) ** 2, 12);
    expect(second!.hit).toBeCloseTo(15 / 36, 12);
  });

  test("a monstrous attack is refused, and a heavy one is not", async () => {
    await expect(oddsOf(fullAuto(100, { damage: "100d1000" }))).rejects.toMatchObject({ code: "invalid" });
    expect((await oddsOf(fullAuto(10, { damage: "8DD" }))).down).toBeCloseTo(1 - (21 / 36) ** 10, 9);
    expect((await oddsOf({ weapon: { damage: "100DD" } })).down).toBeCloseTo(15 / 36, 9);
  });
});

describe("charts", () => {
  test("the bars follow the wound", () => {
    const target = { fighter: { end: 1, str: 2, dex: 1, armour: [{ protection: 3 }] } };
    expect(chartOf({ weapon: { damage: 3 }, target })).toEqual([
      ["Miss", 21],
      ["No damage", 5],
      ["END lowered", 4],
      ["STR or DEX lowered", 3],
      ["Unconscious", 2],
      ["Dead", 1],
    ]);
  });

  test("stun never kills, and a fighter with Hits is simply wounded", () => {
    expect(chartOf({ weapon: { damage: 50, stun: true } })).toContainEqual(["Unconscious", 15]);
    expect(chartOf({ target: { fighter: { hits: { max: 99 } } } })).toContainEqual(["Wounded", 15]);
  });

  test("the attacker's own side has the same bars of damage in every mode", () => {
    const barsOf = (mode: string) => {
      const attack = attackOf({ weapon: { damage: 9, auto: 3 }, action: { mode } });
      return in36(rules.odds.roll({ ...attack, aims: [{ ...attack.aims[0], fighter: undefined }] }, 0).chart);
    };
    const labels = ["Miss", "0–2", "3–5", "6–8", "9–11", "12–14", "15+"];
    for (const mode of ["single", "burst", "fullAuto"]) {
      expect(barsOf(mode).map(([label]) => String(label).split(/\s/)[0])).toEqual(labels);
    }
    expect(barsOf("single").map(([, count]) => count)).toEqual([21, 0, 0, 0, 12, 3, 0]);
    expect(barsOf("burst").map(([, count]) => count)).toEqual([21, 0, 0, 0, 0, 12, 3]);
  });
});

test("the dodge prompt forecasts both answers, whatever the dice were", async () => {
  for (const attack of [
    [1, 1],
    [6, 6],
  ]) {
    const [{ forecast }] = (await play({ target: { fighter: nimble }, dice: { attack } })).questions;
    expect(forecast({ dodge: false }).hit).toBeCloseTo(15 / 36, 12);
    expect(forecast({ dodge: true }).hit).toBeCloseTo(3 / 36, 12);
  }
});

test("the harm of a melee blow is secret, since it adds the attacker's STR", async () => {
  const isSecret = async (mode: string) => {
    const setting = { weapon: { melee: mode === "melee" }, action: { mode }, dice: { attack: [1, 1] } };
    return (await play({ ...setting, target: { fighter: nimble, distance: 1 } })).questions[0].secretHarm;
  };
  expect([await isSecret("melee"), await isSecret("single")]).toEqual([true, false]);
});

test.each<[string, any]>([
  ["an aimed shot", { action: { aim: 2 }, weapon: { laserSight: true } }],
  [
    "a burst into a shelter",
    { action: { mode: "burst" }, weapon: { auto: 4, ap: 3 }, target: { hiding: "treeTrunk" } },
  ],
  ["melee", { attacker: { str: 12 }, weapon: { melee: true }, target: { hiding: "stoneWall" } }],
  ["a dodge", { action: { modifier: 3 }, target: { fighter: nimble, choices: { dodge: true } } }],
  ["no dodge when down", { target: { fighter: { ...nimble, stunnedRounds: 1 }, choices: { dodge: true } } }],
  ["full auto on the higher score", fullAuto(6, { damage: "1D" })],
  ["full auto on DEX", fullAuto(6, { damage: "1D" }, { target: { choices: { overflow: "dex" } } })],
  ["full auto that stuns", fullAuto(3, { damage: "1D", stun: true })],
  ["full auto on Hits", fullAuto(3, { damage: "1DD" }, { target: { fighter: { hits: { max: 80 } } } })],
  [
    "a parry",
    { action: { modifier: 3 }, weapon: { melee: true }, target: { fighter: nimble, choices: { parry: "athletics" } } },
  ],
  ["the higher dodge", { options: { dodge: "higher" }, target: { fighter: nimble, choices: { dodge: true } } }],
  [
    "full auto through ablative armour",
    fullAuto(
      6,
      { damage: "1D", damageType: "laser" },
      { target: { fighter: { armour: [{ extra: { laser: 4 }, ablative: true }] } } },
    ),
  ],
  [
    "a throw",
    {
      weapon: { blast: 4 },
      action: { distance: 50 },
      targets: [{}, { along: 6, hiding: "vegetation" }, { across: -3 }],
    },
  ],
  ["no extreme range past 100 m", { options: { extremePast100m: false }, target: { distance: 120 } }],
])("odds match what happens: %s", (_, changes) => expectOddsToMatch(scenarioOf(changes)));

testOddsLaws(scenarios);

test("the points that the odds take to fell a fighter are the fewest whose wound does", () => {
  const scores = fc.record({ str: fc.nat(5), dex: fc.nat(5), end: fc.nat(5) });
  const rest = fc.record({
    damage: scores,
    awake: fc.boolean(),
    stunnedRounds: fc.constantFrom(0, 0, 0, 1),
    hits: fc.option(fc.record({ max: fc.nat(35), damage: fc.nat(35) }), { freq: 2 }),
  });
  const overflows = fc.constantFrom(undefined, "str" as const, "dex" as const);
  const property = fc.property(scores, rest, fc.boolean(), overflows, (own, others, isStun, overflow) => {
    const fighter = fighterOf({ ...own, ...others });
    let fewest = 0;
    while (conditionOf(wound(fighter, fewest, isStun, overflow)) === "active") fewest++;
    expect(pointsToFall(fighter, isStun, overflow)).toBe(fewest);
  });
  fc.assert(property, { seed: 18, numRuns: 3000 });
});
