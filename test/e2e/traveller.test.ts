import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

const SCOUT = "Actor.scout00000000000";
const RIFLE = `${SCOUT}.Item.itemscout0000001`;
const PIRATE = play.tokenUuid("pirate0000000001");
const OTHER_PIRATE = play.tokenUuid("pirate0000000002");
const PROWLER = play.tokenUuid("prowler000000001");
const [ASSAULT_RIFLE, STUNNER, GRENADE] = [1, 2, 4];

const fighter = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).fighters.traveller;
const statuses = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).statuses;
const card = (frame: Frame) => play.textOf(play.lastCard(frame));
const preview = (table: Table) => play.textOf(play.dialog(table.player));
const confirm = (table: Table, frame: Frame) => play.untilCard(table, () => frame.click(play.control("confirm")));

/** As a click on the token's HUD does. */
async function setIcon(table: Table, uuid: string, status: string) {
  await table.gm.evaluate(
    async ({ uuid, status }) => void (await (globalThis as any).fromUuidSync(uuid).actor.toggleStatusEffect(status)),
    { uuid, status },
  );
  await table.settled();
}

test("the player fires from the sheet, full auto goes round its targets, and an animal loses Hits", async () => {
  const table = await openTable("ruleset=traveller");
  const { gm, player } = table;
  await play.attackControl(player).click();
  await player.fill("[name='action.aim']", "1");
  await expect
    .poll(() => preview(table))
    .toContain("DM+5: hits on 3+ Skill (Gun Combat) +2 DEX 9 +1 Short range (6 m) +1 Aiming +1");
  await table.scriptDice("gm", [3, 3, ...[6, 4, 2]]);
  await play.fire(table);

  expect(await card(gm)).toContain("Hit, Effect +3, 10 damage, END 8 → 0, STR 9 → 7");
  expect(await card(player)).toContain("Hit, Effect +3, wounded Attack (2D+5): 11 against 8+ 3 3");
  for (const frame of [gm, player]) await play.lastCard(frame).locator("summary").click();
  expect(await card(gm)).toMatch(/Damage 15 less Protection 5 leaves 10.*STR 9 → 7 \(DM \+1 → \+0\)/);
  expect(await card(player)).not.toMatch(/Protection|END|STR/);
  expect((await fighter(table, PIRATE)).damage).toEqual({ end: 8, str: 2 });
  expect((await play.stored(gm, RIFLE)).weapon.loaded).toBe(4);

  await play.target(player, "pirate0000000002", "prowler000000001");
  await play.attackControl(player, ASSAULT_RIFLE).click();
  await player.check("[name='action.mode'][value=fullAuto]");
  await table.scriptDice("gm", [...[1, 1, 6, 6], ...[6, 6, 4]]);
  await play.fire(table);
  expect(await card(gm)).toMatch(/Full auto, 6 rounds.*Miss, Effect −2.*Hit, Effect \+8, 22 damage, Hits 24 → 2/);
  expect((await fighter(table, PROWLER)).hits).toEqual({ max: 24, damage: 22 });
  expect(await statuses(table, PROWLER)).toEqual(["unconscious"]);

  await play.setSetting(table, "applying", "confirm");
  await play.target(player, "pirate0000000001");
  await table.scriptDice("gm", [3, 3, ...[6, 6, 6]]);
  await play.quickFire(table);
  await play.lastCard(gm).locator(play.control("alter")).click();
  await gm.fill("[name='values.damage']", "3");
  await gm.click(play.control("confirm"));
  await expect.poll(() => card(gm)).toContain("Hit, 3 damage, STR 7 → 4");

  await play.openSheet(gm, OTHER_PIRATE);
  const sheet = await play.openCombatSheet(gm, "fighter");
  await sheet.locator("[name='fighter.hits']").check();
  await sheet.locator("[name='fighter.hits.max']").fill("12");
  await sheet.locator("[name='fighter.hits.max']").press("Tab");
  await table.settled();
  await play.showTab(gm, "status");
  await sheet.getByRole("button", { name: "Hits, box 12" }).click();
  await expect.poll(() => statuses(table, OTHER_PIRATE)).toEqual(["dead"]);
  expect(table.errors).toEqual([]);
});

test("the player dodges blind, places only the damage that needs placing, and then shoots at the lower DMs", async () => {
  const table = await openTable("ruleset=traveller&foundry=13");
  const { gm, player } = table;
  await table.scriptDice("gm", Array(8).fill(3));
  await play.startCombat(table);
  await play.clickTracker(table, "nextTurn");
  await play.openSheet(gm, PIRATE);
  await play.target(gm, "scout00000000001");
  const shoot = async (faces: number[]) => {
    await table.scriptDice("gm", faces);
    await play.attackControl(gm).click({ modifiers: ["Shift"] });
    await play.prompt(player).waitFor();
  };

  await table.enableDice3d(0);
  await shoot([5, 4, ...[4, 4, 4]]);
  expect(await play.textOf(play.prompt(player))).toContain("A dodge takes 2 off each attack roll");
  expect(await table.dice3dCalls("gm")).toEqual([]);
  expect(await card(player)).toContain("Initiative");
  await player.check("[name='values.dodge']");
  await confirm(table, player);
  expect(await card(player)).toContain("Hit, Effect +0, 4 damage, END 8 → 4");
  expect(await table.dice3dCalls("gm")).not.toEqual([]);

  await shoot([4, 4, ...[6, 5, 4]]);
  await player.click(play.control("confirm"));
  await expect.poll(() => play.textOf(play.prompt(player))).toContain("8 damage: 4 points get past END");
  await player.selectOption("[name='values.overflow']", { label: "DEX 9 → 5 (DM−1)" });
  await confirm(table, player);
  expect((await fighter(table, SCOUT)).damage).toEqual({ end: 8, dex: 4 });

  await play.attackControl(player).click();
  expect(await preview(table)).toContain("DEX 5 (down from 9) −1 Short range (6 m) +1 Own dodges −1");
  for (let turn = 0; turn < 3; turn++) await play.clickTracker(table, "nextTurn");
  expect(await preview(table)).toContain("Own dodges −1");
  await play.clickTracker(table, "nextTurn");
  await expect.poll(() => preview(table)).not.toContain("Own dodges");

  await play.openSheet(player, SCOUT);
  const sheet = await play.openCombatSheet(player);
  await sheet.getByRole("button", { name: "Heal" }).click();
  await player.fill("[name='values.end']", "3");
  await confirm(table, player);
  expect(await card(player)).toContain("Healed, END 0 → 3, DEX 5 → 9");
  await expect.poll(() => play.textOf(sheet)).toContain("DEX 9 (+1)");
  expect(table.errors).toEqual([]);
});

test("attacks pick up cover and hiding from the token, attacking ends hiding, and stun counts down", async () => {
  const table = await openTable("ruleset=traveller");
  const { gm, player } = table;
  await setIcon(table, PIRATE, "fusillade-cover");
  await play.attackControl(player).click();
  expect(await preview(table)).toContain("Cover −2");
  await player.uncheck("[name='target.0.cover']");
  await expect.poll(() => preview(table)).not.toContain("Cover −2");
  await play.closeWindows(player);

  await play.openSheet(gm, OTHER_PIRATE);
  const sheet = await play.openCombatSheet(gm);
  await sheet.getByRole("button", { name: "Hide" }).click();
  await gm.selectOption("[name='values.shelter']", { label: "Stone wall" });
  await confirm(table, gm);
  expect(await statuses(table, OTHER_PIRATE)).toEqual(["fusillade-hiding"]);

  await play.openSheet(player, SCOUT);
  await play.target(player, "pirate0000000002");
  await table.scriptDice("gm", [3, 3, ...[5, 5, 5]]);
  await play.quickFire(table);
  expect(await card(gm)).toContain("Hit, Effect +0, 2 damage");

  await table.scriptDice("gm", [1, 1]);
  await sheet.locator(play.control("attack")).click();
  await play.fire(table, gm);
  expect(await statuses(table, OTHER_PIRATE)).toEqual(["fusillade-cover"]);

  await play.startCombat(table);
  await play.target(player, "pirate0000000001");
  await table.scriptDice("gm", [4, 3, ...[6, 6]]);
  await play.quickFire(table, player, STUNNER);
  expect(await card(gm)).toContain("10 damage, END 8 → 0, stunned for 2 rounds");
  await play.clickTracker(table, "nextRound");
  await expect.poll(async () => (await fighter(table, PIRATE)).stunnedRounds).toBe(1);
  expect(await statuses(table, PIRATE)).toEqual(["fusillade-cover", "unconscious"]);
  await play.clickTracker(table, "nextRound");
  await expect.poll(() => statuses(table, PIRATE)).toEqual(["fusillade-cover"]);
  expect(table.errors).toEqual([]);
});

test("the player parries the prowler's claws, throws a grenade, and lines a coat against lasers", async () => {
  const table = await openTable("ruleset=traveller");
  const { gm, player } = table;
  await gm.evaluate((uuid) => (globalThis as any).fromUuidSync(uuid).update({ x: 300, y: 500 }), PROWLER);
  await play.openSheet(gm, PROWLER);
  await play.target(gm, "scout00000000001");
  await table.scriptDice("gm", [3, 3]);
  await play.attackControl(gm).click({ modifiers: ["Shift"] });
  await player.selectOption("[name='values.parry']", "Melee");
  await confirm(table, player);
  expect(await card(player)).toContain("Parried");

  await play.target(player, "pirate0000000001");
  await table.scriptDice("gm", [3, 3, ...Array(8).fill(2)]);
  await play.quickFire(table, player, GRENADE);
  expect(await card(player)).toContain("Caught in the blast");
  expect([(await fighter(table, PIRATE)).damage, table.errors]).toEqual([{ end: 3 }, []]);

  const sheet = await play.openCombatSheet(player, "gear");
  await sheet.locator("summary", { hasText: "Cloth armour" }).click();
  await sheet.getByLabel("In use").last().check();
  await sheet.getByLabel("Against lasers").fill("4");
  await player.page().keyboard.press("Tab");
  await expect.poll(() => play.textOf(sheet)).toContain("Protection 5 · Laser +4");
});
