import { expect, test } from "vitest";
import { scenarioOdds } from "../../../src/engine";
import { barsOf, ownSideOf } from "../../support/charts";
import { expectOddsToMatch, testOddsLaws } from "../../support/odds";
import { scenarios } from "./scenarios";
import { LEATHER, scenario } from "./support";

const PISTOL = { weapon: { ammunition: { damage: "1d10" } }, armour: [LEATHER], fighter: { hitPoints: 18 } };
const oddsOf = async (setting: object) => (await scenarioOdds(scenario(setting))).targets[0]!;
const near = (chance: number) => expect.closeTo(chance, 10);

test("the .223 pistol against leather", async () => {
  expect(await oddsOf(PISTOL)).toMatchObject({ hit: near(0.47), meanDamage: near(8.319), down: near(0.235) });
  // 21 to 30, less 2, less a quarter: 14, 15, 16, 17, 17, then 18 or more.
  expect(await barsOf(scenario(PISTOL))).toEqual([
    ["Miss", near(0.53)],
    ["No damage", 0],
    ["1–4 HP lost", 0],
    ["5–7 HP lost", 0],
    ["8–11 HP lost", 0],
    ["12–14 HP lost", near(0.047)],
    ["15–17 HP lost", near(0.188)],
    ["Dead", near(0.235)],
  ]);
});

test("a hit that armour stops is still a hit", async () => {
  const setting = { weapon: { damage: "1d4" }, armour: [{ normal: "3/0" }], fighter: { hitPoints: 2 } };
  expect(await oddsOf(setting)).toMatchObject({ hit: near(0.56), meanDamage: near(0.14), down: 0 });
  expect(await barsOf(scenario(setting))).toEqual([
    ["Miss", near(0.44)],
    ["No damage", near(0.42)],
    ["1 HP lost", near(0.14)],
    ["Dead", 0],
  ]);
});

test("a shot that cannot hit leaves the living standing, and the dead down", async () => {
  expect(await oddsOf({ skill: 0 })).toEqual({ hit: 0, meanDamage: 0, down: 0, distribution: [[0, 1]] });
  expect(await oddsOf({ skill: 0, fighter: { hitPoints: 0 } })).toMatchObject({ down: 1 });
});

test("the attacker's own side leaves out armour class", async () => {
  expect(await ownSideOf(scenario(PISTOL))).toEqual({
    hit: near(0.56),
    bars: [
      ["Miss", near(0.44)],
      ["Hit", near(0.56)],
    ],
  });
});

test.each([
  ["single", "proportional", "nearest"],
  ["single", "subtract", "down"],
  ["melee", "proportional", "up"],
])("odds match what happens: %s, %s, %s", (mode, armourClass, rounding) => {
  const ammunition = { damage: "1d10-8", armourClass: -5, resistance: 10 };
  const weapon = { damage: "2d6+1d4", modes: [mode], ammunition };
  return expectOddsToMatch(
    scenario({ weapon, armour: [LEATHER], fighter: { hitPoints: 6 }, options: { armourClass, rounding } }),
  );
});

const ALL_OPTIONS = { criticals: true, wear: true };
const plated = { hitPoints: 25, armour: [{ armourClass: 10, normal: "6/50" }] };

test.each(
  Object.entries({
    "a called shot": { action: { location: "groin" }, fighter: plated },
    "a critical blow": { weapon: { damage: "2d6", modes: ["melee"] }, fighter: plated },
    "a burst that wears armour": {
      weapon: { damage: "1d6+6", modes: ["burst"], burstSize: 14 },
      targets: [2, 8].map((distance) => ({ distance, cover: true, fighter: plated })),
    },
    "a throw": {
      weapon: { damage: "4d6", modes: ["throw"] },
      action: { distance: 9 },
      targets: [0, 3].map((along) => ({ along, fighter: plated })),
    },
  }),
)("odds match what happens: %s", (_, parts) => {
  const attacker = { skills: { guns: 70 }, criticalChance: 25, meleeDamage: 3 };
  return expectOddsToMatch(scenario({ options: ALL_OPTIONS, attacker, ...parts }), 800);
});

test("a knock-out and a killing hit count as down, whatever their damage", async () => {
  const setting = { options: ALL_OPTIONS, weapon: { damage: 1 } };
  expect((await oddsOf(setting)).down).toEqual(near(0.01));
  expect((await barsOf(scenario(setting))).slice(-2)).toEqual([
    ["Knocked out", near(0.005)],
    ["Dead", near(0.005)],
  ]);
});

test("a minigun at point blank is worked out", async () => {
  const weapon = { damage: "1d6+5", modes: ["burst"], burstSize: 40 };
  expect((await oddsOf({ options: ALL_OPTIONS, weapon, distance: 1, fighter: plated })).down).toBeCloseTo(1, 6);
});

test("a hundred dice are worked out, unless they are huge", async () => {
  expect((await oddsOf({ weapon: { damage: "100d20" } })).meanDamage).toBeCloseTo(0.56 * 1050, 8);
  const huge = { damage: Array(10).fill("d1000").join("+") };
  await expect(oddsOf({ weapon: huge })).rejects.toMatchObject({ reason: { key: "error.oddsTooLarge" } });
});

testOddsLaws(scenarios);
