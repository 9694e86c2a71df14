import { describe, expect, test } from "vitest";
import { scenarioOdds } from "../../../src/engine";
import { expectOddsToMatch } from "../../support/odds";
import { attackNumber, attackOf, lob, resistNumber, resolve, rolled, rules, scenario, shoot, verdict } from "./support";

const throwNumber = async (parts?: any) => rolled(await resolve(lob({ seed: "any", ...parts })), "Attack").targetNumber;

describe("ranges by Strength", () => {
  test.each<[string, number[]]>([
    ["bow", [4, 40, 120, 240]],
    ["lightCrossbow", [8, 32, 80, 160]],
    ["mediumCrossbow", [12, 48, 120, 200]],
    ["heavyCrossbow", [20, 60, 160, 240]],
    ["throwingKnife", [4, 8, 12, 20]],
    ["shuriken", [4, 8, 20, 28]],
  ])("a %s at Strength 4 reaches %j", async (category, limits) => {
    const at = (distance: number) => ({ attacker: { strength: 4 }, weapon: { category, modes: ["SS"] }, distance });
    expect(await Promise.all(limits.map((limit) => attackNumber(at(limit))))).toEqual([4, 5, 6, 9]);
    expect(await Promise.all(limits.slice(0, 3).map((limit) => attackNumber(at(limit + 0.5))))).toEqual([5, 6, 9]);
    expect(await verdict(at(limits[3]! + 0.5))).toBe("outOfRange");
  });

  test.each<[string, number[]]>([
    ["grenade", [12, 20, 40, 80]],
    ["aerodynamicGrenade", [12, 20, 80, 120]],
    ["grenadeLauncher", [50, 100, 150, 300]],
  ])("a %s at Strength 4 reaches %j", async (category, limits) => {
    const at = (distance: number) => ({ weapon: { category }, action: { distance }, distance: 5000 });
    expect(await Promise.all(limits.map((limit) => throwNumber(at(limit))))).toEqual([4, 5, 8, 9]);
    expect(await verdict(lob(at(limits[3]! + 0.5)))).toBe("outOfRange");
  });

  test("an arrow takes its Power from Strength, and meets Impact if it says so", async () => {
    const weapon = { damage: "(STR+2)M", category: "bow", resistedBy: "impact" };
    expect(
      await resistNumber({ attacker: { strength: 5 }, weapon, fighter: { armour: [{ ballistic: 5, impact: 2 }] } }),
    ).toBe(5);
  });
});

describe("the throw", () => {
  const shot = { mode: "SA", rounds: 1, target: "other" };
  test.each<[any, number]>([
    [{ attacker: { stun: 1 }, action: { modifier: 2, movement: "walking", meleeOpponents: 1 } }, 10],
    [{ attacker: { skills: {} } }, 8],
    [{ action: { aim: 1, partialCover: true, targetMovement: "running" }, weapon: { sight: "smartlink" } }, 4],
    [{ attacker: { turn: [shot] } }, 4],
  ])("with %j it is at %i", async (parts, expected) => expect(await throwNumber(parts)).toBe(expected));

  test("it is a Simple Action that spends a round, and causes no recoil or second target", async () => {
    const thrown = { ...shot, mode: "throw" };
    expect(await attackNumber({ attacker: { turn: [thrown] } })).toBe(4);
    expect(await verdict(lob({ attacker: { turn: [thrown] } }))).toBe("fired");
    expect(await verdict(lob({ attacker: { turn: [shot, thrown] } }))).toBe("tooManyActions");
    expect(await verdict(lob({ attacker: { turn: [{ mode: "FA", rounds: 3 }] } }))).toBe("tooManyActions");
    expect(await verdict(lob({ weapon: { loaded: 0 } }))).toBe("outOfAmmunition");
  });

  test.each([
    ["grenade", 4],
    ["aerodynamicGrenade", 7],
    ["grenadeLauncher", 9],
  ])("a %s with one success scatters %i m, and no 6 is rolled again", async (category, scatter) => {
    expect((await resolve(lob({ weapon: { category }, dice: { attack: [4, 1], scatter: [6, 5, 2] } }))).scatter).toBe(
      scatter,
    );
  });

  test("on the point, no direction is rolled", async () => {
    expect((await resolve(lob({ dice: { attack: [4, 4], direction: [] } }))).scatter).toBe(0);
  });
});

describe("the blast", () => {
  test.each([
    [1, 3, 10],
    [1, 0.1, 8],
    [2, 0, 4],
    [0.5, 0, 9],
  ])("at a falloff of %d, %d m past the point it has Power %i", async (falloff, along, power) => {
    expect(await resistNumber(lob({ weapon: { falloff }, target: { along } }))).toBe(power);
  });

  test("at Power 0 there is no hit, and the radius says where", async () => {
    expect(await shoot(lob({ target: { along: 13 }, dice: { resist: [] } }))).toMatchObject({ hits: 0, damage: 0 });
    expect(rules.plan(attackOf(lob({ weapon: { falloff: 2 } }))).area).toEqual({ radius: 5 });
  });

  test("nobody dodges, Impact resists, and the thrower's successes stage it, even none", async () => {
    const parts = { fighter: { armour: [{ ballistic: 9, impact: 3 }] }, choices: { dodgeDice: 4, resistDice: 1 } };
    expect(await shoot(lob({ ...parts, dice: { resist: [4, 4, 1, 1] } }))).toMatchObject({
      damage: 3,
      fighter: { poolSpent: 1 },
    });
    expect((await shoot(lob({ ...parts, dice: { attack: [4, 4] } }))).damage).toBe(10);
  });

  test("a blast 1 m wide hits when one die succeeds and the scatter is 1 or 2", async () => {
    const parts = lob({ attacker: { skills: { guns: 1 } }, weapon: { falloff: 10 } });
    expect((await scenarioOdds(scenario(parts))).targets[0]!.hit).toBeCloseTo(1 / 6, 12);
  });

  test("odds match what happens", () => {
    const targets = [{ along: 2, across: -3, fighter: { body: 6, armour: [{ impact: 3 }] } }, { along: -7 }];
    return expectOddsToMatch(scenario(lob({ weapon: { category: "aerodynamicGrenade" }, targets })), 1000);
  });
});
