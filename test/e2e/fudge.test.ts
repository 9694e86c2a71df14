import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

const EXPLORER = "Actor.explorer00000000";
const [COLT, THOMPSON, MUSKET, SABRE, GRENADE] = [0, 1, 2, 3, 4];
const SMUGGLERS = ["smuggler00000001", "smuggler00000002", "smuggler00000003"] as const;

const woundsOf = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).fighters.fudge.wounds;
const smuggler = (index: 0 | 1 | 2) => play.tokenUuid(SMUGGLERS[index]);
const weapon = async (table: Table, index: number) =>
  (await play.stored(table.gm, `${EXPLORER}.Item.itemexplorer000${index + 1}`)).weapon;
const card = (table: Table) => play.textOf(play.lastCard(table.player));
const confirm = (table: Table) => play.untilCard(table, () => table.player.click(play.control("confirm")));

function rowButton(table: Table, row: string, name: string) {
  const rows = play.combatSheet(table.player).locator(".fusillade-row");
  return rows.filter({ hasText: row }).getByRole("button", { name, exact: true });
}

test("a shot from the sheet wounds the smuggler, and a spray rolls for each of three, one of them astray", async () => {
  const table = await openTable("ruleset=fudge");
  const { gm, player } = table;
  await play.attackControl(player, COLT).click();
  expect(await play.textOf(play.dialog(player))).toContain("Short range, Simple: needs Mediocre (−1)");
  await table.scriptDice("gm", [-1, -1, 1, 0]);
  await play.fire(table);

  expect(await play.textOf(play.lastCard(gm))).toContain("Very Hurt, 5 damage");
  expect(await card(table)).toContain("Very Hurt Short range, Simple: needs Mediocre (−1) Attack: Good (+1)");
  expect(await play.lastCard(gm).textContent()).toContain("Armour: Leather coat");
  expect(await play.lastCard(player).textContent()).not.toMatch(/Leather coat|5 damage/);
  expect(await woundsOf(table, smuggler(0))).toEqual({ veryHurt: 1 });
  expect(await weapon(table, COLT)).toMatchObject({ loaded: 6 });

  await play.setSetting(table, "fudge-strayShots", true);
  await play.target(player, ...SMUGGLERS);
  await play.attackControl(player, THOMPSON).click();
  await player.check("[name='action.mode'][value=spray]");
  await player.selectOption("[name='action.location']", { label: "Head (−2)" });
  await table.scriptDice("gm", [...[0, 0, 0, 0], ...[-1, -1, 0, 0], ...[-1, -1, 0, 0], ...[1, 3]]);
  await play.fire(table);

  expect(await card(table)).toMatch(
    /Spray, 15 rounds, aimed at the head.*Incapacitated, hits the head.*Missed by 2.*Hurt, strays and hits a leg/,
  );
  expect(await woundsOf(table, smuggler(0))).toEqual({ veryHurt: 1, incapacitated: 1 });
  expect((await play.stored(gm, smuggler(0))).statuses).toEqual(["unconscious"]);
  expect(await woundsOf(table, smuggler(1))).toBeUndefined();
  expect(await woundsOf(table, smuggler(2))).toEqual({ hurt: 1 });
  expect(await weapon(table, THOMPSON)).toMatchObject({ loaded: 15 });

  await play.lastCard(gm).getByRole("button", { name: "Undo whole attack" }).click();
  await expect.poll(() => woundsOf(table, smuggler(0))).toMatchObject({ veryHurt: 1, incapacitated: 0 });
  await expect.poll(() => weapon(table, THOMPSON)).toMatchObject({ loaded: 30 });
  expect(table.errors).toEqual([]);
});

test("the editor works out weapons and armour from their parts, and offers the ready-made weapons, in French", async () => {
  const table = await openTable("ruleset=fudge&lang=fr&foundry=13");
  const sheet = await play.openCombatSheet(table.player, "gear");
  const add = (list: string) => sheet.locator(`${play.control("add")}[data-list=${list}]`).click();
  const last = (list: string) => sheet.locator(`[data-entry^='${list}.']`).last();
  const field = (list: string, name: string) => last(list).locator(`[name$='.${name}']`);
  const expectRow = (list: string, text: string) =>
    expect.poll(() => play.textOf(last(list).locator("summary"))).toContain(text);

  await add("weapons");
  await expectRow("weapons", "Dégâts 3 · 20 m");
  expect(await field("weapons", "calibre").locator("[value=slug]").count()).toBe(0);
  await field("weapons", "type").selectOption("shotgun");
  await field("weapons", "calibre").selectOption("buckshot");
  await expectRow("weapons", "Dégâts 6 · 15 m");
  expect(await field("weapons", "range").getAttribute("placeholder")).toBe("15");

  await field("weapons", "type").selectOption("");
  await field("weapons", "size").selectOption("twoHanded");
  await field("weapons", "sharp").check();
  await expectRow("weapons", "Dégâts 5 · mêlée");
  expect(await field("weapons", "mechanism").count()).toBe(0);

  await sheet.locator("select[data-list=weapons]").selectOption({ label: "Carabine M1" });
  await add("weapons");
  await play.prompt(table.player).getByRole("combobox").selectOption("Armes d’épaule");
  await table.player.click(play.control("confirm"));
  await expectRow("weapons", "Carabine M1 Dégâts 5 · 60 m · semi-auto");
  expect(await field("weapons", "loaded").inputValue()).toBe("15");

  await add("armour");
  await expectRow("armour", "Protection 0");
  await field("armour", "weight").selectOption("heavy");
  await field("armour", "metal").check();
  await expectRow("armour", "Protection 4");
  expect(table.errors).toEqual([]);
});

test("reloading takes whole turns, which the weapon counts from one round to the next", async () => {
  const table = await openTable("ruleset=fudge");
  const { player } = table;
  async function nextRound() {
    await table.gm.evaluate(() => (globalThis as any).game.combat.nextRound().then(() => null));
    await table.settled();
  }
  await play.startCombat(table);
  await play.quickFire(table, player, MUSKET);
  const sheet = await play.openCombatSheet(player);
  expect(await play.textOf(sheet)).toContain("8 combat rounds to reload");

  await rowButton(table, "Musket", "Reload").click();
  await player.check("[name='values.anyway']");
  await confirm(table);
  expect(await card(table)).toContain("7 more to fill it Done anyway.");

  await nextRound();
  await play.untilCard(table, () => rowButton(table, "Musket", "Reload").click());
  expect(await card(table)).toContain("Reloading, 1 combat round, 6 more to fill it");
  expect(await weapon(table, MUSKET)).toMatchObject({ loaded: 0, reloadProgress: 2 });
  await sheet.locator(play.control("attack")).nth(COLT).click();
  expect(await play.textOf(play.dialog(player))).toContain("The whole turn is already taken: Reloading.");

  await nextRound();
  await player.check("[name='action.mode'][value=panic]");
  await play.fire(table);
  await nextRound();
  await rowButton(table, "Colt", "By hand").click();
  await confirm(table);
  expect(await weapon(table, COLT)).toMatchObject({ loaded: 5 });

  await nextRound();
  await rowButton(table, "Musket", "Fully").click();
  await confirm(table);
  expect(await card(table)).toContain("Reloaded, 6 combat rounds");
  expect(await weapon(table, MUSKET)).toMatchObject({ loaded: 1, reloadProgress: 0 });
  expect(table.errors).toEqual([]);
});

test("encumbrance weighs on a blow, on the defence that the player picks, and on a roll marked as agile", async () => {
  const table = await openTable("ruleset=fudge");
  const { gm, player } = table;
  await play.target(player, SMUGGLERS[2]);
  await play.attackControl(player, SABRE).click();
  expect(await play.textOf(play.dialog(player))).toContain("Fencing: Great 2 Encumbrance −1");
  await table.scriptDice("gm", Array(8).fill(0));
  await play.fire(table);
  expect(await play.textOf(play.lastCard(table.gm))).toContain("Margin +1: Good against Fair");
  expect(await woundsOf(table, smuggler(2))).toEqual({ hurt: 1 });

  await play.openSheet(gm, smuggler(2));
  await play.target(gm, "explorer00000001");
  await table.scriptDice("gm", [1, 1, 0, 0, ...[0, 0, 0, 0]]);
  await play.attackControl(gm, 1).click({ modifiers: ["Shift"] });
  expect(await play.textOf(play.prompt(player))).toMatch(/The attack is Good \(\+1\).*Encumbrance −1/);
  expect(await player.inputValue("[name='values.defence']")).toBe("Fencing");
  expect(await play.prompt(player).locator("tbody th").allInnerTexts()).toEqual(["You are hit"]);
  await confirm(table);
  expect(await card(table)).toContain("Fended off on a tie");

  const sheet = await play.openCombatSheet(player);
  await sheet.getByRole("group", { name: "Hurt", exact: true }).getByRole("button").click();
  await expect.poll(() => woundsOf(table, EXPLORER)).toEqual({ hurt: 1 });
  await rowButton(table, "Climbing", "Roll").click();
  await player.selectOption("[name='values.difficulty']", "good");
  await player.check("[name='values.agile']");
  await table.scriptDice("gm", [1, 0, 0, 0]);
  await confirm(table);
  await play.lastCard(player).locator("summary").click();
  expect(await card(table)).toMatch(/Fair, fails against Good, margin −1.*Wounds −1 Encumbrance −1 4dF \+1/);
  expect(table.errors).toEqual([]);
});

test("the player strikes back with a sabre, and a Fudge point brings a grenade onto its mark", async () => {
  const table = await openTable("ruleset=fudge");
  const { gm, player } = table;
  await play.setSetting(table, "fudge-simultaneous", true);
  await play.openSheet(gm, smuggler(2));
  await play.target(gm, "explorer00000001");
  await table.scriptDice("gm", Array(8).fill(0));
  await play.attackControl(gm, 1).click({ modifiers: ["Shift"] });
  expect(await play.textOf(play.prompt(player))).toContain("Sabre (damage 3)");
  await confirm(table);
  expect(await woundsOf(table, smuggler(2))).toEqual({ hurt: 1 });

  await play.target(player, SMUGGLERS[0]);
  await table.scriptDice("gm", [-1, -1, 0, 0, 1]);
  await play.quickFire(table, player, GRENADE);
  expect(await card(table)).toContain("It lands 2 m off, long");
  await play.lastCard(player).getByRole("button", { name: "Spend a Fudge point" }).click();
  await expect.poll(() => card(table)).toContain("It lands on the point aimed at");
  expect((await play.stored(gm, EXPLORER)).fighters.fudge.points).toBe(2);
  expect([await woundsOf(table, smuggler(0)), table.errors]).toEqual([{ veryHurt: 1 }, []]);
});
