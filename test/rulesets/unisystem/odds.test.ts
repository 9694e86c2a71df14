import { expect, test } from "vitest";
import { resolveScenario, scenarioOdds } from "../../../src/engine";
import { testTotals } from "../../../src/rulesets/unisystem/d10-test";
import { barsOf, ownSideOf, questionOf } from "../../support/charts";
import { expectFrequency, expectOddsToMatch, testOddsLaws } from "../../support/odds";
import { scenarios } from "./scenarios";
import { scenarioOf, SWORD } from "./support";

const oddsOf = async (parts: object) => (await scenarioOdds(scenarioOf(parts))).targets[0]!;
const near = (chance: number) => expect.closeTo(chance, 9);
const VEST = { armour: [{ value: "D6+1" }, { value: "D4x2" }] };
const SUPPRESSING = { action: { mode: "suppressive" } };

test("a head shot", async () => {
  const odds = await oddsOf({ attacker: { dexterity: 3 }, action: { location: "head" }, fighter: { maxLife: 40 } });
  expect(odds).toMatchObject({ hit: near(0.5), meanDamage: near(21.7650450448), down: near(0.2605) });
});

test("the d10 runs on both ways, far enough to be exact", () => {
  const chances = new Map(testTotals([]).pairs());
  const expected = {
    "-10": 0.0006,
    "-5": 0.006,
    "-3": 0.01,
    1: 0.06,
    9: 0.1,
    10: 0.05,
    11: 0.01,
    15: 0.005,
    55: 5e-11,
  };
  for (const [total, chance] of Object.entries(expected))
    expect(chances.get(Number(total))! / chance).toBeCloseTo(1, 9);
});

test("a burst lands a bullet for each level, up to what it fires", async () => {
  // The die + 6: 3 or 4 is one level, 5 or 6 two, and more is three or more.
  const burst = (loaded: number) => oddsOf({ action: { mode: "burst" }, weapon: { damage: 10, loaded } });
  expect(await burst(30)).toMatchObject({
    down: near(0.4),
    distribution: [0.2, 0.2, 0.2, 0.4].map((chance, bullets) => [10 * bullets, near(chance)]),
  });
  expect((await burst(2)).distribution.at(-1)).toEqual([20, near(0.6)]);
});

test("suppressive fire runs dry on the later targets, and cover stops it", async () => {
  const targets = [{ fighter: { guard: { kind: "cover", total: 9 } } }, {}, {}];
  const odds = await scenarioOdds(scenarioOf({ ...SUPPRESSING, weapon: { loaded: 4 }, targets }));
  expect(odds.targets.map(({ hit }) => hit)).toEqual([0, near(3 / 4), near(3 / 16)]);
});

test("the chart tells standing from unconscious, dying and beheaded", async () => {
  expect(await barsOf(scenarioOf({ action: { mode: "burst" }, weapon: { damage: 13 } }))).toEqual([
    ["Miss", near(0.2)],
    ["No damage", 0],
    ["1–9 Life lost", 0],
    ["10–17 Life lost", near(0.2)],
    ["18–25 Life lost", 0],
    ["Unconscious", near(0.2)],
    ["Dying", near(0.4)],
    ["Dead", 0],
  ]);
  const slash = scenarioOf({ weapon: { ...SWORD, damage: 7 }, action: { location: "neck" } });
  expect((await barsOf(slash)).at(-1)).toEqual(["Dead", near(0.3)]);
  const punch = scenarioOf({ weapon: { ...SWORD, damage: 7, damageType: "nonLethal" } });
  expect((await barsOf(punch))[2]).toEqual(["1–8 Endurance lost", near(0.8)]);
});

test("the chart's crippled limbs are those that a burst leaves on a standing target", async () => {
  const parts = { action: { mode: "burst", location: "leg" }, weapon: { damage: "D6x2" }, fighter: { life: 20 } };
  const scenario = scenarioOf({ ...parts, dice: { attack: [], damage: [] } });
  let crippled = 0;
  for (let seed = 0; seed < 500; seed++) {
    const [{ condition, fighter }]: any = (await resolveScenario({ ...scenario, seed })).targets;
    crippled += Number(condition === "active" && fighter.crippled.length > 0);
  }
  expectFrequency("crippled", crippled, 500, new Map(await barsOf(scenario)).get("Limb crippled")!);
  // With one round: a hit on a 5 or more, then 10 or 12 against a limit of 8.
  const single = scenarioOf({ ...parts, weapon: { damage: "D6x2", loaded: 1 } });
  expect(await barsOf(single)).toContainEqual(["Limb crippled", near(0.6 / 3)]);
});

test("the attacker's own side is its hits or its levels, whatever cover was typed", async () => {
  const covered = { action: { mode: "burst", typedGuards: true }, target: { guardRoll: 30 } };
  const burst = await ownSideOf(scenarioOf(covered));
  expect(burst.hit).toEqual(near(0.8));
  expect(burst.bars.slice(3, 5)).toEqual([
    ["3 hits", near(0.4)],
    ["4 hits", 0],
  ]);
  expect((await ownSideOf(scenarioOf(SUPPRESSING))).bars[4]).toEqual(["4 hits", 0.25]);
  expect((await ownSideOf(scenarioOf({ weapon: SWORD }))).bars.at(-1)).toEqual(["6 levels or more", near(0.01)]);
});

test("the defender's forecast is for the blow as rolled, whatever its own die will show", async () => {
  for (const face of [2, 9]) {
    const parts = { weapon: { ...SWORD, damage: 13 }, fighter: { skills: { dodge: 3 } } };
    const { forecast } = await questionOf(scenarioOf({ ...parts, dice: { attack: [5], defence: [face] } }));
    // It takes a 6 to reach 11 with Dexterity 2 and Dodge 3, and an 11 when untrained.
    expect(forecast({ defends: true, defence: "dodge" })).toMatchObject({ hit: near(0.5), down: near(0.5) });
    expect(forecast({ defends: true, defence: "parry" }).hit).toEqual(near(0.95));
    expect(forecast({ defends: false, defence: "dodge" }).distribution).toEqual([[26, 1]]);
  }
});

const crowd = [2, 50, 100].map((distance) => ({ distance, fighter: VEST }));
const guarding = (kind: string) => ({ guard: { kind, total: 11 } });

test.each(
  Object.entries({
    single: { action: { aim: true, light: "dim" }, weapon: { scope: 3 }, fighter: VEST },
    semiAuto: { action: { mode: "semiAuto", location: "hand" }, attacker: { turn: [{ mode: "semiAuto" }] } },
    burst: { action: { mode: "burst", location: "vitals" }, weapon: { damageType: "armourPiercing" }, fighter: VEST },
    rockAndRoll: { action: { mode: "rockAndRoll", aim: true, modifier: 5 }, fighter: VEST },
    suppressive: { ...SUPPRESSING, weapon: { loaded: 6, damageType: "hollowPoint" }, targets: crowd },
    melee: { weapon: SWORD, fighter: { life: 4, skills: { dodge: 4 } }, target: { choices: { defence: "dodge" } } },
    "no wound penalties": { options: { woundPenalties: false }, attacker: { life: 1 } },
    "doubled bullets": { options: { doubledBullets: true }, fighter: VEST },
    "fixed damage": { options: { fixedDamage: true }, action: { mode: "burst" }, fighter: VEST },
    "the dark": { action: { light: "dark", location: "head", aim: true } },
    "a zombie in the dark": { action: { light: "dark", mode: "burst" }, fighter: { maxLife: 15, weakSpot: "head" } },
    "a zombie's arm": { action: { location: "arm" }, fighter: { maxLife: 15, life: 5, weakSpot: "all" } },
    "luck on both sides": {
      weapon: SWORD,
      attacker: { luck: 1 },
      action: { luck: 2 },
      fighter: { luck: 3, crippled: ["leg"] },
      target: { choices: { defence: "dodge", luck: 3, limps: true } },
    },
    throw: {
      weapon: { modes: ["throw"], zones: "1: D6x8 / 3: D6x4" },
      action: { distance: 50 },
      targets: [{ fighter: VEST }, { along: 3, across: -1, fighter: { maxLife: 15, weakSpot: "head" } }],
    },
    cover: { fighter: guarding("cover") },
    "cover, unaware": { fighter: guarding("cover"), target: { unaware: true } },
    "total defence against a shot": { fighter: guarding("totalDefence") },
    "a typed guard": { weapon: SWORD, action: { typedGuards: true }, target: { guardRoll: 12 } },
    "a fighter who stayed conscious": {
      weapon: { damage: "D6" },
      fighter: { ...VEST, life: -2, staysConscious: true },
    },
  }),
)("odds match what happens: %s", (_, parts) => expectOddsToMatch(scenarioOf(parts), 600));

test("a cannon and a crowd are worked out, and monstrous dice are refused", async () => {
  const tank = { armour: [{ value: "(D10x10)+100" }, { value: "D8x3" }] };
  const cannon = { weapon: { damage: "D10x50" }, fighter: tank };
  for (const mode of ["single", "rockAndRoll"]) {
    expect((await oddsOf({ ...cannon, action: { mode } })).hit).toEqual(near(0.8));
  }
  const hundred = Array(100).fill({ fighter: VEST });
  expect((await scenarioOdds(scenarioOf({ ...SUPPRESSING, targets: hundred }))).targets).toHaveLength(100);
  for (const parts of [
    { weapon: { damage: "100D1000x1000" } },
    { fighter: { armour: Array(50).fill({ value: "D1000" }) } },
    { action: { mode: "rockAndRoll" }, weapon: { damage: "D1000" } },
  ]) {
    await expect(oddsOf(parts)).rejects.toMatchObject({ reason: { key: "error.oddsTooLarge" } });
  }
});

testOddsLaws(scenarios);
