import { expect, test } from "vitest";
import { scenarioOdds } from "../../../src/engine";
import { barsOf, ownSideOf, questionOf } from "../../support/charts";
import { expectOddsToMatch, testOddsLaws } from "../../support/odds";
import { scenarios } from "./scenarios";
import { blow, lob, shot, SMG } from "./support";

const oddsOf = async (scenario: object) => (await scenarioOdds(scenario)).targets[0]!;
const near = (chance: number) => expect.closeTo(chance, 9);
/** 4dF comes to 0, ±1, ±2, ±3 and ±4 in 19, 16, 10, 4 and 1 ways. */
const ways = (count: number) => near(count / 81);

test("saturation at long range", async () => {
  const scenario = shot({
    attacker: { skills: { guns: 1 } },
    weapon: { type: "smg", calibre: "large", mechanism: "automatic", skill: "guns" },
    action: { mode: "saturation" },
    distance: 60,
    fighter: { armour: [{ weight: "light" }] },
  });
  expect(await oddsOf(scenario)).toMatchObject({ hit: ways(76), meanDamage: near(7.7037037037), down: ways(66) });
});

test("the chart goes by the box that a wound fills", async () => {
  const fighter = { armour: [{ protection: 4 }], wounds: { scratch: 3, hurt: 1 }, woundBoxes: { nearDeath: 0 } };
  expect(await barsOf(shot({ fighter }))).toEqual([
    ["Miss", ways(31)],
    ["Hit, no wound", ways(19)],
    ["Scratch", 0],
    ["Hurt", 0],
    ["Very Hurt", ways(31)],
    ["Incapacitated", 0],
    ["Near Death", 0],
    ["Fatal wound", 0],
  ]);
  const bars = await barsOf(shot({ fighter, weapon: { ...SMG, damage: 11 } }));
  expect(bars.slice(-3)).toEqual([
    ["Incapacitated", ways(35)],
    ["Near Death", 0],
    ["Fatal wound", ways(15)],
  ]);
});

test("half of the called shots that miss by 1 stray into a hit", async () => {
  const action = { location: "arm" };
  expect((await oddsOf(shot({ action }))).hit).toEqual(ways(31));
  expect((await oddsOf(shot({ action, options: { strayShots: true } }))).hit).toEqual(ways(31 + 19 / 2));
});

test("a blow must beat the defence, and be at least Poor", async () => {
  // Equals tie in 1,107 of 6,561 ways. A Terrible result would beat one defence in 81.
  expect((await oddsOf(blow())).hit).toEqual(near(((6561 - 1107) / 2 - 4) / 6561));
  expect(await oddsOf(blow({ fighter: { wounds: { nearDeath: 1 } } }))).toMatchObject({ hit: ways(76), down: near(1) });
});

test("the attacker's own side is a shot's margin, or a blow's result", async () => {
  expect(await ownSideOf(shot({ distance: 10 }))).toEqual({
    hit: ways(66),
    bars: [
      ["Miss", ways(15)],
      ["Margin +0", ways(16)],
      ["Margin +1", ways(19)],
      ["Margin +2", ways(16)],
      ["Margin +3", ways(10)],
      ["Margin +4 or better", ways(5)],
    ],
  });
  const { hit, bars } = await ownSideOf(blow({ action: { modifier: 1 } }));
  expect(hit).toEqual(ways(80));
  expect([bars[0], bars[1], bars[7]]).toEqual([
    ["Miss", ways(1)],
    ["Poor", ways(4)],
    ["Legendary or better", ways(5)],
  ]);
});

test("the defender's forecast is for the blow as rolled, whatever its own dice will show", async () => {
  for (const parry of [-4, 4]) {
    const { forecast } = await questionOf(blow({ roll: 1, parry, fighter: { skills: { sword: 0, dodge: 2 } } }));
    expect(forecast({ defence: "sword" })).toMatchObject({ hit: ways(50), down: ways(5) });
    expect(forecast({ defence: "dodge" })).toMatchObject({ hit: ways(15), down: 0 });
    expect(forecast({ defence: undefined }).hit).toEqual(ways(76));
  }
});

const ARMOURED = { armour: [{ weight: "medium", encumbering: true }], wounds: { hurt: 1 }, skills: { dodge: 2 } };
const called = { action: { location: "head" }, weapon: { ...SMG, scope: true } };
const sprayed = [5, 20, 70].map((distance) => ({ distance, fighter: ARMOURED }));

test.each(
  Object.entries({
    single: shot({ fighter: ARMOURED }),
    panic: shot({ action: { mode: "panic" }, fighter: ARMOURED }),
    burst: shot({ action: { mode: "burst" }, weapon: { ...SMG, burstLimiter: true } }),
    shortBurst: shot({ action: { mode: "shortBurst" }, weapon: SMG }),
    saturation: shot({ action: { mode: "saturation" }, weapon: SMG, fighter: ARMOURED }),
    spray: shot({ action: { mode: "spray" }, weapon: SMG, targets: sprayed }),
    "stray shots": shot({ ...called, options: { strayShots: true } }),
    "no scopes": shot({ ...called, options: { scopes: false } }),
    melee: blow({ attacker: { strength: 2 }, fighter: ARMOURED }),
    "a chosen defence": blow({ fighter: ARMOURED, choices: { defence: "dodge" } }),
    "Fudge points on both sides": blow({
      attacker: { points: 2 },
      action: { points: 3 },
      fighter: { points: 1 },
      choices: { points: 1 },
    }),
    "a point in a spray": shot({
      attacker: { points: 1 },
      action: { mode: "spray", points: 1 },
      weapon: SMG,
      targets: sprayed,
    }),
    "a simultaneous round": blow({ options: { simultaneous: true }, action: { modifier: -1 } }),
    throw: lob({ places: [{}, { along: 5, fighter: ARMOURED }, { along: -3, across: 6 }] }),
    "a helpless target": blow({ fighter: { wounds: { incapacitated: 1 } } }),
  }),
)("odds match what happens: %s", (_, scenario) => expectOddsToMatch(scenario, 1000));

testOddsLaws(scenarios);
