import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "./support/play";
import { change } from "./support/referee";
import { openTable, type Table } from "./support/table";

const SULLIVAN = "Actor.sullivan00000000";
const PISTOL = `${SULLIVAN}.Item.itemsullivan0001`;
const NEAR_RAIDER = play.tokenUuid("raider0000000001");
const FAR_RAIDER = play.tokenUuid("raider0000000002");

const fighter = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).fighters.fallout;
const pistol = async (table: Table) => (await play.stored(table.gm, PISTOL)).weapon;
const spare = async (table: Table) => (await fighter(table, SULLIVAN)).ammunition.map(({ rounds }: any) => rounds);
const cardText = (frame: Frame) => play.textOf(play.lastCard(frame));
const button = (frame: Frame, name: string) => play.combatSheet(frame).getByRole("button", { name, exact: true });
const confirm = (table: Table, frame: Frame) => play.untilCard(table, () => frame.click(play.control("confirm")));

async function breakdown(frame: Frame) {
  await play.lastCard(frame).locator("summary").click();
  return cardText(frame);
}

test("the player fires; the card explains it, armour class is read either way, and the dead are marked", async () => {
  const table = await openTable("ruleset=fallout");
  const { gm, player } = table;
  await play.target(player, "raider0000000002");
  await play.attackControl(player).click();
  const preview = await play.textOf(play.dialog(player));
  expect(preview).toContain("75% before armour Skill: Small guns 75 Medium range, 8 m");
  expect(preview).not.toContain("Armour class");
  await table.scriptDice("gm", [63, 9]);
  await play.fire(table);

  const [forGm, forPlayer] = [await breakdown(gm), await breakdown(player)];
  expect(forGm).toContain("Hit, 20 damage, HP 30 → 10");
  expect(forGm).toContain("Armour class 15: 75 less 15% is 63.75");
  expect(forGm).toContain("Threshold 2: 29 → 27 Resistance 25%: 27 → 20.25 20.25 rounds to 20");
  expect(forPlayer).toContain("Hit, wounded");
  expect(forPlayer).not.toMatch(/HP|Armour class|Threshold|Resistance|Chance to hit/);
  expect((await fighter(table, FAR_RAIDER)).hitPoints).toBe(10);
  expect(await fighter(table, NEAR_RAIDER)).not.toHaveProperty("hitPoints");
  expect((await pistol(table)).loaded).toBe(4);

  await play.setSetting(table, "fallout-armourClass", "subtract");
  await table.scriptDice("gm", [61]);
  await play.quickFire(table);
  expect(await breakdown(gm)).toMatch(/Miss.*Armour class 15: 75 − 15 = 60/);

  await table.scriptDice("gm", [60, 1]);
  await play.quickFire(table);
  expect((await fighter(table, FAR_RAIDER)).hitPoints).toBe(0);
  expect((await play.stored(gm, FAR_RAIDER)).statuses).toEqual(["dead"]);

  await play.lastCard(gm).locator(play.control("undo")).last().click();
  await expect.poll(async () => (await fighter(table, FAR_RAIDER)).hitPoints).toBe(10);
  await expect.poll(async () => (await play.stored(gm, FAR_RAIDER)).statuses).toEqual([]);

  await play.startCombat(table);
  const scores = () => gm.evaluate(() => game.combat.turns.map(({ initiative }: any) => initiative));
  await expect.poll(scores).toEqual([14, 10, 10]);
  expect(table.errors).toEqual([]);
});

test("ammunition is changed and reloaded from the weapon's row, and no round is lost, even by an undo", async () => {
  const table = await openTable("ruleset=fallout&foundry=13");
  const { gm, player } = table;
  await play.store(table, PISTOL, { weapon: { loaded: 2 } });
  const sheet = await play.openCombatSheet(player);

  await button(player, "Change ammunition").click();
  await expect
    .poll(() => player.locator("[name='values.stock'] option").allInnerTexts())
    .toEqual([".223 armour-piercing (8 rounds, 1d6, AC −10, resistance −20%)"]);
  await confirm(table, player);
  expect(await pistol(table)).toMatchObject({ loaded: 5, ammunition: { damage: "1d6", resistance: -20 } });
  expect(await spare(table)).toEqual([22, 3, 12]);

  await table.scriptDice("gm", [50, 2]);
  await sheet.locator(play.control("attack")).first().click();
  await play.fire(table);
  expect(await breakdown(gm)).toMatch(/Hit, 19 damage.*Armour class 5:.*Resistance 5%: 20 → 19/);

  await play.untilCard(table, () => button(player, "Reload").click());
  expect([(await pistol(table)).loaded, await spare(table)]).toEqual([5, [22, 2, 12]]);

  await button(player, "Change ammunition").click();
  await confirm(table, player);
  expect(await spare(table)).toEqual([17, 7, 12]);
  await expect.poll(() => play.textOf(sheet)).toContain("1d10 + 20 normal · 10 m · .223 · 17 spare");

  await play.lastCard(gm).locator(play.control("undo")).last().click();
  await expect.poll(() => spare(table)).toEqual([22, 2, 12]);
  await expect.poll(() => play.textOf(sheet)).toContain("1d6 + 20 normal · 10 m · .223 armour-piercing · AC −10");
  expect(table.errors).toEqual([]);
});

test("ready-made gear is added and edited, each damage type meets its own protection, and wounds heal", async () => {
  const table = await openTable("ruleset=fallout");
  const { gm } = table;
  await play.openSheet(gm, NEAR_RAIDER);
  const sheet = await play.openCombatSheet(gm, "gear");
  async function add(list: string, label: string) {
    await sheet.locator(`select[data-list=${list}]`).selectOption({ label });
    await sheet.locator(`${play.control("add")}[data-list=${list}]`).click();
    const entry = sheet.locator(`[data-entry^="${list}."][open]`);
    await entry.waitFor();
    await table.settled();
    return entry;
  }

  await add("ammunition", ".223");
  const plasma = (await add("armour", "Leather armour")).locator("[name$='.plasma']");
  await plasma.fill("4 / 50 %");
  await plasma.press("Tab");
  await table.settled();
  const damageType = (await add("weapons", ".223 pistol")).locator("[name$='.damageType']");
  expect(await damageType.locator("option").allInnerTexts()).toEqual([
    "Normal",
    "Laser",
    "Fire",
    "Plasma",
    "Explosion",
  ]);
  await damageType.selectOption("fire");
  await play.showTab(gm, "status");
  await expect.poll(() => play.textOf(sheet)).toContain("1d10 + 20 fire · 10 m · .223 · 20 spare");

  await play.target(gm, "sullivan00000001");
  await table.scriptDice("gm", [10, 5]);
  await sheet.locator(play.control("attack")).last().click();
  await play.fire(table, gm);
  expect(await cardText(table.player)).toMatch(/HP 40 → 20.*Damage \(fire\): 25/);

  for (const [type, hitPoints] of Object.entries({ normal: 27, laser: 22, fire: 17, plasma: 16, explosion: 11 })) {
    await button(gm, "Take damage").click();
    await gm.fill("[name='values.damage']", "6");
    await gm.selectOption("[name='values.damageType']", type);
    await confirm(table, gm);
    expect((await fighter(table, NEAR_RAIDER)).hitPoints).toBe(hitPoints);
  }

  await button(gm, "Heal").click();
  await gm.fill("[name='values.healed']", "4");
  await confirm(table, gm);
  expect(await cardText(gm)).toContain("Healed, HP 11 → 15");
  expect(table.errors).toEqual([]);
});

test("a grenade, then a called blow that is critical", async () => {
  const table = await openTable("ruleset=fallout");
  const { gm, player } = table;
  await play.setSetting(table, "fallout-criticals", true);
  await table.scriptDice("gm", [10, 1, 1, 1]);
  await play.quickFire(table, player, 3);
  expect(await cardText(gm)).toContain("Caught in the blast, 12 damage");

  await change(table, NEAR_RAIDER, { x: 400, y: 400 });
  await play.attackControl(player, 2).click();
  await player.selectOption("[name='action.location']", { label: "Leg (−10)" });
  await table.scriptDice("gm", [20, 4]);
  await play.fire(table);
  expect(await cardText(player)).toContain("Hit, critical (leg crippled), wounded");
  expect(await fighter(table, NEAR_RAIDER)).toMatchObject({ hitPoints: 15, crippled: ["leg"] });
  expect(table.errors).toEqual([]);
});
