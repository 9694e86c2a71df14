import { describe, expect, test } from "vitest";
import { rules } from "../../../src/rulesets/fallout/rules";
import { lines } from "../../support/strings";
import { chanceOf, fighterOf, operate, resolve, shoot } from "./support";

describe("critical hits", () => {
  const base = { options: { criticals: true }, skill: 200, weapon: { damage: 7 }, armour: [{ normal: "2/0" }] };
  const critical = (face: number, fighter = {}) =>
    shoot({ ...base, fighter, dice: { attack: [5], critical: [face], knockout: [3] } });

  test.each<[number, number, object, string]>([
    [1, 5, { crippled: ["arm"] }, "active"],
    [2, 5, { crippled: ["leg"] }, "active"],
    [3, 19, {}, "active"],
    [4, 12, {}, "active"],
    [5, 8, {}, "active"],
    [6, 5, { knockedOut: 3 }, "unconscious"],
    [7, 7, {}, "active"],
    [8, 5, { blind: true }, "active"],
    [9, 5, { prone: true }, "active"],
    [10, 5, { hitPoints: 0 }, "dead"],
  ])("a %i deals %i, and %j", async (face, damage, fighter, condition) => {
    expect(await critical(face)).toMatchObject({ damage, fighter: { hitPoints: 30 - damage, ...fighter }, condition });
  });

  test.each<[string, number, number, object]>([
    ["torso", 5, 12, {}],
    ["leg", 25, 5, { crippled: ["leg"] }],
    ["arm", 15, 5, { crippled: ["arm"] }],
    ["groin", 25, 12, { knockedOut: 2 }],
    ["head", 30, 19, {}],
    ["eyes", 35, 19, { blind: true }],
  ])("called at the %s, up to %i", async (location, roll, damage, fighter) => {
    const called = (face: number) => shoot({ ...base, action: { location }, dice: { attack: [face], knockout: [2] } });
    expect(await called(roll)).toMatchObject({ damage, fighter });
    expect(await called(roll + 1)).toMatchObject({ damage: 5, fighter: { crippled: [], blind: false, knockedOut: 0 } });
  });

  test("it takes the option, and a hit", async () => {
    expect((await shoot({ ...base, options: {} })).damage).toBe(5);
    expect((await shoot({ ...base, skill: 3, roll: 4 })).hits).toBe(0);
  });

  test("a knock-out keeps the longer count, and counts down each round", async () => {
    expect((await critical(6, { knockedOut: 4 })).fighter.knockedOut).toBe(4);
    expect(rules.condition(rules.turns.newRound!(fighterOf({ knockedOut: 1 })))).toBe("active");
    await expect(resolve({ attacker: { knockedOut: 1 } })).rejects.toMatchObject({ code: "attackerDown" });
  });

  test("two of a kind are crippled at most, and restored one at a time", async () => {
    const { fighter } = await critical(1, { crippled: ["arm", "leg"] });
    expect((await critical(1, fighter)).fighter.crippled).toEqual(["arm", "leg", "arm"]);
    expect((await operate("restoreLimb", { fighter, input: { limb: "arm" } })).fighter.crippled).toEqual([
      "leg",
      "arm",
    ]);
  });

  test("a single shot that misses on 98 or more is a fumble, and a burst is not", async () => {
    const told = async (roll: number, weapon = {}) =>
      lines((await resolve({ ...base, weapon, dice: { attack: [roll, roll], fumble: [2] } })).steps);
    expect(await told(98)).toEqual(["Fumble, for the GM to narrate: the weapon jams"]);
    expect([await told(97), await told(100, { modes: ["burst"] })]).toEqual([[], []]);
  });
});

describe("wear", () => {
  const options = { wear: true };

  test.each<[object, number]>([
    [{ roll: 90 }, 0],
    [{ roll: 91 }, 1],
    [{ roll: 95, skill: 100 }, 0],
    [{ roll: 95, skill: 100, armour: [{ armourClass: 10 }] }, 1],
    [{ roll: 91, options: {} }, 0],
    [{ roll: 91, weapon: { modes: ["burst"], burstSize: 1 } }, 0],
  ])("with %j, the weapon wears %i", async (setting, wear) => {
    expect((await resolve({ options, ...setting })).weapon.wear).toBe(wear);
  });

  test("a weapon is −10 from 8 tenths, and useless at 10", async () => {
    const chances = [7, 8].map((wear) => chanceOf({ options, weapon: { wear } }));
    expect(await Promise.all([...chances, chanceOf({ weapon: { wear: 10 } })])).toEqual([56, 46, 56]);
    await expect(resolve({ options, weapon: { wear: 10 } })).rejects.toMatchObject({ code: "modeUnavailable" });
  });

  test("a hit on 1 to 10 wears every piece, up to 10", async () => {
    const wearOf = async (roll: number) =>
      (await shoot({ options, roll, armour: [{}, { wear: 10 }] })).fighter.armour.map(({ wear }: any) => wear);
    expect([await wearOf(10), await wearOf(11)]).toEqual([
      [1, 10],
      [0, 10],
    ]);
  });

  test("a worn piece keeps the tenths that are left, rounded down", async () => {
    const armour = [{ armourClass: 15, normal: "5/25", wear: 5 }];
    expect(await chanceOf({ options: { ...options, armourClass: "subtract" }, armour })).toBe(49);
    expect([(await shoot({ options, armour })).damage, (await shoot({ armour })).damage]).toEqual([16, 11]);
  });

  test("a burst's later bullets meet worn armour, at the first one's chance", async () => {
    const result = await shoot({
      options: { ...options, armourClass: "subtract" },
      weapon: { modes: ["burst"], burstSize: 6 },
      armour: [{ armourClass: 20, normal: "10/0" }],
      dice: { attack: [1, 37, 36] },
    });
    expect(result).toMatchObject({ hits: 2, damage: 21 });
  });
});
