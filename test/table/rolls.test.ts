import { expect, test } from "vitest";
import { actorOf } from "../support/cast";
import { textOf } from "./support/client";
import { addCast, openCombatSheet } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

async function sheetOf(ruleset: string, fighter: object) {
  const table = await openTable("empty");
  await addCast(table, [{ key: "hero", ruleset, fighter, owner: PLAYER_ID }]);
  await table.player.openSheet(actorOf("hero"));
  await openCombatSheet(table.player);
  return table;
}

const press = ({ player }: Table, label: string) =>
  player.click(player.all("[data-offer]").find((button) => textOf(button) === label));
const stored = ({ gm }: Table, field: string) => (Object.values(gm.stored(actorOf("hero")).fighters)[0] as any)[field];
const luckButton = ({ player }: Table) => player.buttons().find((label) => label.startsWith("Spend"));

test.each([
  ["shadowrun3", { karmaPool: 1 }, [4, 2, 5], /Before: 1 success.*2 successes/, "karmaSpent", [1, 0]],
  ["unisystem", { luck: 1 }, [4], /Before: Failure.*Adequate/, "luckSpent", [1, 0]],
  ["fudge", { points: 1 }, [0, 0, 0, 0], /Before: Great.*Superb/, "points", [0, 1]],
])(
  "a skill is rolled from a %s sheet, and only the GM can undo the luck on its card",
  async (game, luck, dice, told, field, left) => {
    const table = await sheetOf(game, { ...luck, skills: [{ id: "climb", name: "Climbing", level: 2 }] });
    table.scriptDice("gm", dice);
    await press(table, "Roll");
    await table.player.answer();
    await table.player.press(luckButton(table)!);
    expect([table.player.cards().length, table.player.cardText()]).toEqual([1, expect.stringMatching(told)]);
    expect([luckButton(table), stored(table, field)]).toEqual([undefined, left[0]]);
    expect(table.player.buttons()).toEqual([]);
    await table.gm.press("Undo");
    expect([stored(table, field) ?? 0, table.errors]).toEqual([left[1], []]);
  },
);

test("a point that a later roll has spent cannot be spent on an earlier card", async () => {
  const table = await sheetOf("fudge", { points: 1 });
  for (let rolls = 0; rolls < 2; rolls++) {
    await press(table, "Roll another trait");
    await table.player.answer();
  }
  const label = luckButton(table)!;
  await table.player.press(label);
  const first = table.gm.cardText(0);
  await table.gm.press(label, 0);
  expect([stored(table, "points"), table.gm.cardText(0), table.gm.told()]).toEqual([
    0,
    first,
    expect.stringMatching(/spent/),
  ]);
});

test("Fallout's Heal refuses an empty amount, and takes dice", async () => {
  const table = await sheetOf("fallout", { hitPoints: 3 });
  const { player } = table;
  await press(table, "Heal");
  expect(player.find("[name='values.healed']").value).toBe("27");
  await player.answer({ healed: "" });
  expect([player.cards(), player.prompts().join() + player.told()]).toEqual([[], expect.stringContaining("a value")]);
  table.scriptDice("gm", [4]);
  await player.answer({ healed: "1d10+10" });
  expect([stored(table, "hitPoints"), player.cardText()]).toEqual([17, expect.stringContaining("(1d10+10): 14")]);
});
