import { describe, expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { campaign } from "../../support/campaign";
import { lines } from "../../support/strings";
import { contextOf, operate, scenarioOf } from "./support";

/** It starts with 26 Life and 23 Endurance. */
async function victim(fighter = {}) {
  const game = await campaign("unisystem", fighter);
  return {
    ...game,
    hurt: (damage: number, more = {}) => game.operate("takeDamage", { damage, damageType: "blunt", ...more }),
    roll: (name: string, face: number) => game.operate(`${name}Test`, {}, { dice: { [name]: [face] } }),
    due: () =>
      rules.sheet
        .panels(game.fighter(), rules.schemas.options.read({}))[0]!
        .offers!.map(({ operation }) => operation)
        .filter((operation) => operation.endsWith("Test")),
  };
}

describe("undo", () => {
  test("a heal gives no more than the maximum, and the next hit keeps its damage", async () => {
    const game = await victim();
    const first = await game.suffer(scenarioOf());
    await game.operate("heal", { lifeRegained: 4 });
    await game.hurt(5);
    expect([game.undo(first), game.fighter().life]).toEqual([[], 21]);
  });

  test("a limb that two hits cripple stays so when the first is undone", async () => {
    const game = await victim();
    const [first, second] = [await game.hurt(9, { location: "arm" }), await game.hurt(9, { location: "arm" })];
    expect([game.undo(first), game.fighter()]).toMatchObject([[], { life: 18, crippled: ["arm"] }]);
    expect([game.undo(second), game.fighter()]).toMatchObject([[], { life: 26, crippled: [] }]);
  });

  test("a slash beheads only if it still takes the last Life", async () => {
    const game = await victim();
    const first = await game.hurt(20);
    await game.hurt(2, { damageType: "slashing", location: "neck" });
    expect([game.undo(first), game.fighter()]).toMatchObject([[], { life: 18, dead: false }]);
    expect([game.redo(first), game.fighter()]).toMatchObject([[], { life: -2, dead: true }]);
  });

  test("a death by a test that no wound calls for is put to the GM", async () => {
    const game = await victim();
    const [scratch, wound] = [await game.hurt(1), await game.hurt(40)];
    await game.roll("survival", 2);
    expect([game.undo(scratch), game.fighter().dead]).toEqual([[], true]);
    expect(lines(game.undo(wound), "en")).toEqual([expect.stringContaining("died of a survival test")]);
    game.undo(wound, "keep");
    expect(game.fighter()).toMatchObject({ life: 26, dead: false });
    expect([game.redo(wound), game.fighter().dead]).toEqual([[], true]);
  });

  test("a passed test holds again when the wound that ended it is undone", async () => {
    const game = await victim();
    await game.hurt(26);
    await game.roll("consciousness", 9);
    expect([game.undo(await game.hurt(1)), rules.condition(game.fighter())]).toEqual([[], "active"]);
  });

  test("a test passed for an undone wound does not replace the one failed before it", async () => {
    const game = await victim();
    await game.hurt(26);
    await game.roll("consciousness", 2);
    const second = await game.hurt(1);
    await game.roll("consciousness", 9);
    expect(lines(game.undo(second, "keep"), "en")).toEqual([expect.stringContaining("stayed conscious by a test")]);
    expect(rules.condition(game.fighter())).toBe("unconscious");
  });

  test("the last usual attribute stands", async () => {
    const game = await victim();
    const choose = (attribute: string) => game.operate("skillTest", { skill: "guns", attribute, makeUsual: true });
    const first = await choose("strength");
    await choose("perception");
    game.undo(first);
    expect(game.fighter().usualAttributes).toEqual([{ skill: "guns", attribute: "perception" }]);
  });
});

describe("each test is rolled once for a wound", () => {
  async function tested() {
    const game = await victim();
    await game.hurt(40);
    await game.roll("consciousness", 2);
    return { ...game, survival: await game.roll("survival", 9) };
  }

  test.each(["consciousness", "survival"])("a second %s test is refused", async (name) => {
    const game = await tested();
    expect(game.due()).toEqual([]);
    await expect(game.roll(name, 2)).rejects.toMatchObject({ reason: { key: "unisystem.refusal.tested" } });
  });

  test.each<[string, (game: any) => unknown, string[]]>([
    ["another wound", (game) => game.hurt(1), ["survivalTest", "consciousnessTest"]],
    ["lost Endurance", (game) => game.hurt(1, { damageType: "nonLethal" }), ["consciousnessTest"]],
    ["Life lowered by hand", (game) => game.edit({ life: -20 }), ["survivalTest", "consciousnessTest"]],
    ["undoing the test", (game) => game.undo(game.survival), ["survivalTest"]],
    ["a little healing", (game) => game.operate("heal", { lifeRegained: 1 }), []],
    ["a hit that does nothing", (game) => game.hurt(0), []],
  ])("after %s", async (_, act, due) => {
    const game = await tested();
    await act(game);
    expect(game.due()).toEqual(due);
  });
});

describe("cards tell the truth", () => {
  test.each([
    ["heal", { life: -20, dead: true }, { lifeRegained: 5 }, "dead"],
    ["heal", {}, { lifeRegained: 5 }, "nothingToHeal"],
    ["restoreLimb", {}, { limb: "arm" }, "notCrippled"],
  ])("%s is refused for %j", async (name, fighter, input, reason) => {
    await expect(operate(name, fighter, input)).rejects.toMatchObject({
      reason: { key: `unisystem.refusal.${reason}` },
    });
  });

  test("a dead fighter's limb is not called usable", async () => {
    const { said } = await operate("restoreLimb", { crippled: ["arm"], dead: true }, { limb: "arm" });
    expect(said).toBe("Arm: restored, but the fighter is still dead");
  });

  const outside = (name: string, input = {}) =>
    rules.operations[name]!.run(
      { ...contextOf(name, {}, input), outsideCombat: true },
      scriptedTable({ defence: [9] }, undefined),
    );

  test.each(["takeCover", "totalDefence", "declare"])("outside combat, %s says that it is not kept", async (name) => {
    const said = lines((await outside(name)).summary).join();
    expect(said).toContain("not kept");
    expect(said).not.toContain("Stops");
  });

  test("outside combat there is no place to change", async () => {
    await expect(outside("changePlace", { place: 3 })).rejects.toMatchObject({ code: "invalid" });
  });
});
