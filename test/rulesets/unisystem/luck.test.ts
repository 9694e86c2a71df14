import { expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { attackOf, operate, shoot, SWORD } from "./support";

const LUCKY = { luck: 3, luckSpent: 1 };
const dodging = (luck: number, more = {}) => ({
  weapon: SWORD,
  fighter: { skills: { dodge: 2 }, ...LUCKY },
  target: { choices: { defence: "dodge", luck } },
  dice: { attack: [4], defence: [4] },
  ...more,
});

test.each([
  [0, 9, 1],
  [1, 10, 2],
  [5, 11, 3],
])("%i levels on an attack, with two left", async (luck, total, luckSpent) => {
  expect(await shoot({ attacker: LUCKY, action: { luck } })).toMatchObject({
    total,
    result: { attacker: { luckSpent } },
  });
});

test.each([{ light: "dark" }, { mode: "suppressive" }])("none is spent with %j", async (action) => {
  const { result } = await shoot({ attacker: LUCKY, action: { ...action, luck: 2 }, dice: { bullets: [1] } });
  expect(result.attacker.luckSpent).toBe(1);
});

test("on a defence, and only on one that is rolled", async () => {
  expect(await shoot(dodging(1))).toMatchObject({ hits: 1, fighter: { luckSpent: 2 } });
  expect(await shoot(dodging(9))).toMatchObject({ hits: 0, fighter: { luckSpent: 3 } });
  expect(await shoot(dodging(2, { dice: { attack: [2] } }))).toMatchObject({ hits: 0, fighter: { luckSpent: 1 } });
  const dark = { action: { light: "dark" }, dice: { attack: [9], defence: [4] } };
  expect(await shoot(dodging(2, dark))).toMatchObject({ hits: 1, fighter: { luckSpent: 1 } });
});

async function offersOf(parts: any) {
  const attack = attackOf(parts);
  const table = scriptedTable(parts.dice, "luck");
  const fired = await rules.fire(attack, table);
  const impact = await rules.impact(attack, attack.aims[0], fired.volleys[0]!.shots, table);
  return [fired, impact].map(({ luck = [] }) => luck.map(({ values }) => values.luck));
}

test("an attacker is offered what would hit, and for a hit one level or the next success level", async () => {
  const missed = { attacker: { luck: 3 }, dice: { attack: [2] } };
  expect(await offersOf({ ...missed, action: { modifier: -2 } })).toEqual([[3], []]);
  expect(await offersOf({ ...missed, action: { modifier: 1 } })).toEqual([[1, 2], []]);
  expect(await offersOf({ ...missed, action: { modifier: -2, luck: 2 } })).toEqual([[3], []]);
  expect(await offersOf({ ...missed, action: { light: "dark" } })).toEqual([[], []]);
});

test("a defender is offered only what would stop the blow", async () => {
  expect(await offersOf(dodging(0))).toEqual([[], [2]]);
  expect(await offersOf(dodging(0, { dice: { attack: [4], defence: [3] } }))).toEqual([[], []]);
});

test("the GM refreshes it", async () => {
  expect(rules.operations.refreshLuck!.gmOnly).toBe(true);
  expect((await operate("refreshLuck", LUCKY)).told).toEqual(["Good Luck: 2 → 3"]);
  await expect(operate("refreshLuck", { luck: 3 })).rejects.toThrow("noLuckSpent");
});
