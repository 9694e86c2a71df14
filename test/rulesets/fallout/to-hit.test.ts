import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { chanceToHit } from "../../../src/rulesets/fallout/chance";
import { rules } from "../../../src/rulesets/fallout/rules";
import { lines } from "../../support/strings";
import { chanceOf, fighterOf, LEATHER, resolve, scenario, shoot } from "./support";

const SUBTRACT = { armourClass: "subtract" };

describe("range", () => {
  test.each([
    [0, 95],
    [2, 95],
    [2.01, 84],
    [5, 84],
    [5.01, 56],
    [10, 56],
    [10.01, 28],
    [20, 28],
  ])("a skill of 56 at %s m with a range of 10 m has %i", async (distance, chance) => {
    expect(await chanceOf({ distance })).toBe(chance);
  });

  test.each([
    [0, 50],
    [25, 50],
    [26, 95],
  ])("a skill of %i has %i at point blank", async (skill, chance) => {
    expect(await chanceOf({ skill, distance: 1 })).toBe(chance);
  });

  test("point blank is 2 m, however short the range", async () => {
    expect(await chanceOf({ distance: 2, weapon: { range: 0.5 } })).toBe(95);
    expect(await chanceOf({ distance: 2.5, weapon: { range: 3 } })).toBe(56);
    await expect(resolve({ distance: 2.1, weapon: { range: 0.5 } })).rejects.toMatchObject({ code: "outOfRange" });
  });

  test("past twice the range is refused, and is long range once overruled", async () => {
    await expect(resolve({ distance: 20.01 })).rejects.toMatchObject({ code: "outOfRange" });
    expect(await chanceOf({ distance: 50, overrule: true })).toBe(28);
  });

  test("the untrained have 0, and a skill's name is matched loosely", async () => {
    expect(await chanceOf({ attacker: {} })).toBe(0);
    const attacker = { skills: { "Armes légères": 40 } };
    expect(await chanceOf({ attacker, weapon: { skill: "armes legeres" } })).toBe(40);
  });
});

describe("melee", () => {
  const ammunition = { damage: "1d10", armourClass: -15, resistance: -25 };
  const weapon = { modes: ["melee", "single"], loaded: 0, ammunition };

  test.each([1, 500])("uses the plain skill at %i m", async (distance) => {
    expect(await chanceOf({ distance, weapon })).toBe(56);
  });

  test("owes nothing to ammunition", async () => {
    expect(await chanceOf({ weapon, armour: [LEATHER] })).toBe(47);
    expect(await resolve({ weapon, armour: [LEATHER] })).toMatchObject({
      weapon: { loaded: 0 },
      attacker: { turn: [{ mode: "melee", rounds: 0 }] },
      targets: [{ damage: 14 }],
    });
  });

  test("needs no range", async () => {
    expect((await shoot({ weapon: { modes: ["melee"], range: undefined } })).hits).toBe(1);
  });
});

describe("armour class", () => {
  test("takes off a per cent, or points", async () => {
    expect(await chanceOf({ armour: [LEATHER] })).toBe(47);
    expect(await chanceOf({ armour: [LEATHER], options: SUBTRACT })).toBe(41);
  });

  test("comes after the modifier", async () => {
    expect(await chanceOf({ armour: [{ armourClass: 50 }], action: { modifier: 20 } })).toBe(38);
  });

  test("counts at point blank", async () => {
    expect(await chanceOf({ distance: 1, armour: [LEATHER] })).toBe(80);
  });

  test("adds up over pieces, with the ammunition's modifier", async () => {
    const armour = [LEATHER, { armourClass: 10 }];
    expect(await chanceOf({ armour, options: SUBTRACT })).toBe(31);
    expect(await chanceOf({ armour, options: SUBTRACT, weapon: { ammunition: { armourClass: -20 } } })).toBe(51);
  });

  test("stays within 0 to 100, once the ammunition is counted", async () => {
    expect(await chanceOf({ armour: [LEATHER], weapon: { ammunition: { armourClass: -40 } } })).toBe(56);
    const heavy = { skill: 150, armour: [{ armourClass: 70 }, { armourClass: 60 }], options: SUBTRACT };
    expect(await chanceOf(heavy)).toBe(50);
    expect(await chanceOf({ ...heavy, weapon: { ammunition: { armourClass: -40 } } })).toBe(60);
  });
});

describe("rounding and bounds", () => {
  test("a chance is rounded down once, at the end", async () => {
    expect(await chanceOf({ skill: 57, distance: 15 })).toBe(28);
    expect(await chanceOf({ skill: 57, distance: 15, armour: [{ armourClass: 5 }] })).toBe(27);
  });

  test("it is capped at 95 only after armour class", async () => {
    expect(await chanceOf({ skill: 96 })).toBe(95);
    expect(await chanceOf({ skill: 100, distance: 4, armour: [{ armourClass: 40 }] })).toBe(90);
  });

  test("it can fall to 0, where even a 1 misses", async () => {
    expect(await chanceOf({ action: { modifier: -55 } })).toBe(1);
    expect(await chanceOf({ action: { modifier: -200 } })).toBe(0);
  });

  test("floating point never costs a point", () => {
    const wrong = [];
    for (let halves = 0; halves <= 1200; halves++) {
      for (let armourClass = 0; armourClass <= 100; armourClass++) {
        const exact = Math.min(95, Number((BigInt(halves) * BigInt(100 - armourClass)) / 200n));
        if (chanceToHit(halves / 2, armourClass, "proportional") !== exact) wrong.push([halves, armourClass]);
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe("the attack", () => {
  test("a shot spends one round, hit or miss, and a turn has no limit", async () => {
    const attacker = { turn: Array.from({ length: 9 }, () => ({ mode: "single", rounds: 1 })) };
    const result = await resolve({ attacker, roll: 100, weapon: { loaded: 1 } });
    expect(result.weapon.loaded).toBe(0);
    expect(result.attacker.turn).toHaveLength(10);
  });

  test("with no target it is rolled and paid for", async () => {
    const result = await resolve({ targets: [], action: { distance: 15 }, roll: 25, weapon: { loaded: 5 } });
    expect(result).toMatchObject({ targets: [], weapon: { loaded: 4 } });
    expect(lines(result.steps)).toContain("Against no armour: 28%");
  });

  test.each([
    ["invalid", { targets: [{ fighter: {} }, { fighter: {} }], attacker: { hitPoints: 0 } }],
    ["invalid", { weapon: { range: undefined }, attacker: { hitPoints: 0 } }],
    ["attackerDown", { attacker: { hitPoints: 0 }, action: { mode: "melee" } }],
    ["modeUnavailable", { weapon: { modes: ["melee"], range: undefined }, action: { mode: "single" } }],
    ["outOfRange", { distance: 30, weapon: { loaded: 0 } }],
    ["outOfAmmunition", { weapon: { loaded: 0 } }],
  ])("%s: %j", async (code, setting) => {
    await expect(resolve(setting)).rejects.toMatchObject({ code });
  });

  test("initiative is Sequence, with no roll", async () => {
    const { score, step } = await rules.turns.initiative(fighterOf({ sequence: 14 }), scriptedTable({}, undefined));
    expect([score, ...lines([step])]).toEqual([14, "Sequence 14"]);
  });
});

describe("explanation", () => {
  test("the dialog's preview gives every number, and keeps the armour secret", () => {
    const weapon = { loaded: 5, ammunition: { name: "AP", damage: "1d10", armourClass: -5 } };
    const setting = { distance: 4, weapon, armour: [LEATHER], action: { modifier: -10 } };
    const plan = rules.plan(readScenario(rules, scenario(setting)).attack as any);
    expect(lines(plan.steps)).toEqual(["Damage (normal): 1d10 + 20", "Rounds loaded: 5 → 4"]);
    expect(lines(plan.aims[0]!)).toEqual([
      "74% before armour",
      "Skill: guns 56",
      "Short range, 4 m (× 1.5) 28",
      "GM’s modifier -10",
      "Armour class 10: 74 less 10% is 66.6",
      "Leather 15",
      "Ammunition: AP -5",
      "66.6 rounds down to 66",
      "Chance to hit: 66%",
    ]);
    expect(plan.aims[0]!.map(({ secret }) => secret)).toEqual([undefined, "target", "target", "target"]);
  });

  test("a chance just short of a whole number is not shown as that number", async () => {
    const { steps } = await shoot({ skill: 101, distance: 15, armour: [{ armourClass: 1 }] });
    expect(lines(steps)).toContain("49.99 rounds down to 49");
  });

  test("subtraction, point blank and the bounds are spelt out", async () => {
    const { steps } = await shoot({ distance: 1, armour: [LEATHER], options: SUBTRACT, action: { modifier: 30 } });
    expect(lines(steps)).toEqual(
      expect.arrayContaining([
        "Point blank, skill above 25% 95",
        "Armour class 15: 125 − 15 = 110",
        "A chance stays within 0 to 95%",
      ]),
    );
  });
});
