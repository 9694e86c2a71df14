import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { idOf, tokenOf } from "../support/cast";
import * as play from "./support/play";
import { openTable } from "./support/table";
import { confirm, select, tool } from "./support/tools";

/** `blow` is what the GM types to bring the patient down. Nobody dies slowly in Fallout, so there it is one point left. */
const GAMES = [
  {
    game: "shadowrun3",
    patient: "guard",
    blow: { damage: "20D", successes: "4" },
    aid: "Use Medkit",
    dice: [6, 1, 1, 2, 5],
    treated: "Stabilised",
    down: { physical: 10, overflow: 2 },
    fit: { physical: 0, overflow: 0 },
  },
  {
    game: "traveller",
    patient: "pirate",
    blow: { damage: "28" },
    aid: "Surgery",
    dice: [6, 6],
    treated: "Healed",
    care: { nursing: "medical" },
    down: { damage: { end: 8 } },
    fit: { damage: { str: 0, dex: 0, end: 0 } },
  },
  {
    game: "unisystem",
    patient: "cultist",
    blow: { damage: "50" },
    aid: "First aid",
    dice: [5],
    treated: "Healed",
    down: { life: expect.toSatisfy((life: number) => life <= -10) },
    fit: { life: 26, stabilised: false },
  },
  {
    game: "fallout",
    patient: "raider",
    blow: { damage: "41" },
    aid: "Use Stimpak",
    dice: [3],
    treated: "Healed",
    down: { hitPoints: 1 },
    fit: { hitPoints: 30 },
  },
  {
    game: "fudge",
    patient: "smuggler",
    blow: { dealt: "15" },
    aid: "First aid",
    dice: [1, 0, 0, 0],
    treated: "Wounds lowered 2 levels",
    down: { wounds: { nearDeath: 1 } },
    fit: { wounds: { nearDeath: 0, veryHurt: 0 } },
  },
];

const button = (root: ReturnType<Frame["locator"]>, name: string) => root.getByRole("button", { name, exact: true });

test.each(GAMES)("in $game, a fighter goes from dying to fit through the interface alone", async (each) => {
  const table = await openTable(`ruleset=${each.game}`);
  const { gm, player } = table;
  const stored = () => play.stored(gm, tokenOf(each.patient));
  const fighter = async () => (await stored()).fighters[each.game];

  await select(gm, idOf(each.patient, 1));
  await gm.click(tool("damage"));
  for (const [name, value] of Object.entries(each.blow)) await gm.fill(`[name='values.${name}']`, value);
  await table.scriptDice("gm", each.game === "shadowrun3" ? [1, 1, 1, 6, 5] : []);
  await confirm(table);
  expect(await fighter()).toMatchObject(each.down);

  await button(await play.openCombatSheet(player), each.aid).click();
  expect(await play.textOf(play.prompt(player).locator(".fusillade-odds"))).toMatch(/\d+%/);
  await table.scriptDice("gm", each.dice);
  await play.untilCard(table, () => button(play.prompt(player), "Treat").click());
  expect(await play.textOf(play.lastCard(player))).toContain(each.treated);

  await gm.click(tool("rest"));
  await gm.getByLabel("How long").fill("20");
  for (const [name, value] of Object.entries({ unit: "weeks", ...each.care }))
    await gm.selectOption(`[name='values.${name}']`, value);
  await confirm(table);
  expect(await play.textOf(play.lastCard(gm))).toMatch(/Rest: 140 days.* Fit (?!in)/);
  expect(await fighter()).toMatchObject(each.fit);
  expect((await stored()).statuses.filter((status: string) => status !== "prone")).toEqual([]);
  await button(play.lastCard(gm), "Advance the clock").click();
  await expect.poll(() => player.evaluate("game.time.worldTime")).toBe(140 * 86_400);
  expect(table.errors).toEqual([]);
});

test("a rest of 1,5 days is refused on its form, and one that is undone no longer says when the fighter is fit", async () => {
  const table = await openTable();
  const { gm } = table;
  await play.store(table, tokenOf("samurai"), { fighters: { shadowrun3: { physical: 6 } } });
  await select(gm, idOf("samurai", 1));
  await gm.click(tool("rest"));
  const length = gm.getByLabel("How long");
  await length.clear();
  await length.pressSequentially("1,5");
  await length.press("Enter");
  expect(await play.textOf(play.prompt(gm).getByRole("alert"))).toMatch(/How long.*1\.5.*whole number/);
  for (const [typed, quoted] of [
    ["6M", "“6M”"],
    ["900,000", "900000"],
  ] as const) {
    await length.clear();
    await length.pressSequentially(typed);
    await length.press("Enter");
    expect(await play.textOf(play.prompt(gm).getByRole("alert"))).toContain(quoted);
  }

  await length.clear();
  await length.pressSequentially("89");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await length.press(key);
  await confirm(table);
  expect(await play.textOf(play.lastCard(gm))).toContain("Rest: 90 days");
  const fit = play.lastCard(gm).getByText("Fit", { exact: true }).first();
  const decoration = () => fit.evaluate((step) => getComputedStyle(step).textDecorationLine);
  expect(await decoration()).toBe("none");
  await button(play.lastCard(gm), "Undo").click();
  await expect.poll(decoration).toBe("line-through");
  expect(table.errors).toEqual([]);
});
