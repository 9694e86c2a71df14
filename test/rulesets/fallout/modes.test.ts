import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { rules } from "../../../src/rulesets/fallout/rules";
import { chanceOf, contextOf, LEATHER, operate, resolve, scenario, shoot } from "./support";

const BLADE = { modes: ["melee"] };
const attackOf = (setting: object): any => readScenario(rules, scenario(setting)).attack;
const covered = [{ distance: 8, cover: true }];
const each = (field: string, { targets }: any) => targets.map((target: any) => target[field]);

describe("light, cover and called shots", () => {
  test.each<[object, number]>([
    [{ action: { light: "dim" } }, 70],
    [{ action: { light: "bad" } }, 55],
    [{ action: { light: "dark" } }, 40],
    [{ action: { light: "bad" }, attacker: { skills: { guns: 80 }, blind: true } }, 40],
    [{ targets: covered }, 60],
    [{ targets: covered, weapon: BLADE }, 80],
    [{ action: { location: "torso" } }, 80],
    [{ action: { location: "leg" } }, 60],
    [{ action: { location: "arm" } }, 50],
    [{ action: { location: "groin" } }, 50],
    [{ action: { location: "eyes" } }, 20],
    [{ action: { location: "arm" }, weapon: BLADE }, 65],
    [{ action: { location: "head" }, armour: [LEATHER] }, 34],
  ])("a skill of 80 with %j has %i", async (setting, chance) => {
    expect(await chanceOf({ skill: 80, ...setting })).toBe(chance);
  });

  test("melee damage adds to blows alone", async () => {
    const attacker = { skills: { guns: 50 }, meleeDamage: 3 };
    expect([(await shoot({ attacker, weapon: BLADE })).damage, (await shoot({ attacker })).damage]).toEqual([23, 20]);
  });

  test("each target's cover icon ticks its own box", () => {
    const attack = attackOf({ targets: [{}, { fighter: { inCover: true } }] });
    expect(rules.suggest!(attack, { metresFromLastTarget: 0 }).positions).toEqual([{ cover: false }, { cover: true }]);
  });

  test.each(["burst", "throw"])("a %s cannot be called", (mode) =>
    expect(resolve({ weapon: { modes: [mode] }, action: { location: "torso" } })).rejects.toMatchObject({
      code: "modeUnavailable",
    }),
  );
});

describe("bursts", () => {
  const burst = (loaded: number, distances: number[], attack = Array(20).fill(1)) =>
    resolve({
      weapon: { damage: 1, modes: ["burst"], burstSize: 10, loaded },
      targets: distances.map((distance) => ({ distance })),
      dice: { attack },
    });

  test.each([
    [30, [2, 2, 2], [4, 3, 3]],
    [30, [2.1, 2, 8], [2, 3, 2]],
    [7, [8], [4]],
    [2, [8, 8, 8], [1, 1, 0]],
  ])("%i rounds at %j are rolled %j", async (loaded, distances, hits) => {
    const result = await burst(loaded, distances);
    expect(each("hits", result)).toEqual(hits);
    expect(result.weapon.loaded).toBe(Math.max(0, loaded - 10));
  });

  test("the d100s are drawn target by target", async () => {
    expect(each("hits", await burst(8, [8, 8], [1, 1, 90, 90]))).toEqual([2, 0]);
  });

  test("each bullet meets the armour on its own", async () => {
    const setting = { weapon: { damage: "1d6", modes: ["burst"] }, armour: [{ normal: "3/0" }] };
    expect(await shoot({ ...setting, dice: { attack: [1, 1], damage: [2, 6] } })).toMatchObject({ hits: 2, damage: 3 });
  });

  test("four targets, or an empty weapon, are refused", async () => {
    await expect(burst(9, [1, 1, 1, 1])).rejects.toMatchObject({ code: "invalid" });
    await expect(burst(0, [1])).rejects.toMatchObject({ code: "outOfAmmunition" });
  });
});

describe("throws", () => {
  const grenade = { weapon: { damage: "1d6", modes: ["throw"], loaded: 1 }, action: { distance: 8 } };

  test.each([
    [56, 0],
    [57, 1],
    [66, 1],
    [67, 2],
    [100, 5],
  ])("%i against 56 lands %i m off", async (roll, scatter) => {
    const targets = [{ cover: true, distance: 99, fighter: { armour: [LEATHER] } }];
    const options = { criticals: true, wear: true };
    const result = await resolve({
      ...grenade,
      options,
      targets,
      dice: { attack: [roll], direction: [1], damage: [1] },
    });
    expect(result).toMatchObject({ scatter, weapon: { loaded: 0, wear: 0 } });
  });

  test("everyone within the blast takes their own roll, with no critical and no wear", async () => {
    const targets = [{ along: 2.01 }, { across: 2 }, { fighter: { armour: [{ normal: "2/0" }] } }];
    const options = { criticals: true, wear: true };
    const result = await resolve({ ...grenade, options, targets, dice: { attack: [1], damage: [4, 5] } });
    expect([each("hits", result), each("damage", result)]).toEqual([
      [0, 1, 1],
      [0, 4, 3],
    ]);
    expect(result.targets[2].fighter.armour[0].wear).toBe(0);
  });

  test("range is judged on the point, and the plan gives the blast", async () => {
    await expect(resolve({ ...grenade, action: { distance: 21 } })).rejects.toMatchObject({ code: "outOfRange" });
    expect(rules.plan(attackOf(grenade)).area).toEqual({ radius: 2 });
  });
});

describe("action points", () => {
  const options = { actionPoints: true };
  const spent = (cost: number) => ({ skills: { guns: 50 }, turn: [{ mode: "move", cost }] });

  test.each<[object, number]>([
    [{}, 5],
    [{ weapon: BLADE }, 3],
    [{ weapon: { ...BLADE, cost: 4 }, action: { location: "torso" } }, 5],
    [{ weapon: { modes: ["burst"], burstSize: 1 } }, 6],
    [{ options: {} }, 0],
  ])("%j costs %i", async (setting, cost) => {
    expect((await resolve({ options, ...setting })).attacker.turn).toMatchObject([{ cost }]);
  });

  test("more than is left is refused, with the option alone", async () => {
    await expect(resolve({ options, attacker: spent(3) })).rejects.toMatchObject({ code: "tooManyActions" });
    expect((await shoot({ options, attacker: spent(2) })).hits).toBe(1);
    expect((await shoot({ attacker: spent(9) })).hits).toBe(1);
  });

  test("reloading takes 2, and a metre 1", async () => {
    const weapon = { damage: 5, loaded: 0, capacity: 5 };
    expect((await operate("reload", { options, weapon })).fighter.turn).toMatchObject([{ mode: "reload", cost: 2 }]);
    expect((await operate("reload", { weapon })).fighter.turn).toEqual([]);
    expect((await operate("move", { options, input: { metres: 7 } })).fighter.turn).toMatchObject([{ cost: 7 }]);
    await expect(operate("reload", { options, weapon, fighter: spent(6) })).rejects.toMatchObject({
      code: "tooManyActions",
    });
    await expect(operate("move", { options, input: { metres: 8 } })).rejects.toMatchObject({ code: "tooManyActions" });
  });

  test("outside combat the dialog asks what was spent, and no move is counted", async () => {
    expect(rules.turns.earlier(attackOf({ options })).map(({ turn }) => turn[0]!.cost)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    const context = { ...contextOf("move", { options }), outsideCombat: true };
    await expect(rules.operations.move!.run(context, scriptedTable({}, undefined))).rejects.toThrow("freeMove");
  });
});
