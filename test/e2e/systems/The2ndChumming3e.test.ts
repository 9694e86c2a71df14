import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../support/play";
import { told } from "../support/referee";
import { systemOf, undo, update } from "../support/systems";
import { openTable, type Table } from "../support/table";

const ADDRESS = "system=The2ndChumming3e";
const RUNNER = "Actor.runner0000000000";
const PISTOL = "itemrunner000001";
const REVOLVER = "itemrunner000003";
const NET_GUN = "itemrunner000010";
const GUARD = play.tokenUuid("guard00000000001");
const OTHER_GUARD = play.tokenUuid("guard00000000002");
const GUARDS_REVOLVER = "itemguard0000001";
const VEST = "itemguard0000002";

const misses = (count: number) => Array(count).fill(1);
/** 3 successes, 1 resisted, so Serious; a wound effect that finds an empty slot; knocked down. */
const SERIOUS_WOUND = [...[5, 4, 3, 1, 1, 1], ...[5, 1, 1, 1, 1, 1], ...[1, 6], ...misses(4)];

const row = (frame: Frame, id: string) => frame.locator(`.item-row[data-item-id=${id}]`);
const die = (frame: Frame, id: string) => row(frame, id).locator("[data-action=rollWeapon]");

async function figures(table: Table) {
  const guard = await systemOf(table, GUARD);
  return {
    boxes: guard.wounds.physical.value,
    ballistic: (await systemOf(table, GUARD, VEST)).ballistic,
    rounds: (await systemOf(table, RUNNER, PISTOL)).loadedRounds,
  };
}

const UNTOUCHED = { boxes: 0, ballistic: 4, rounds: 13 };
const WOUNDED = { boxes: 6, ballistic: 2, rounds: 12 };

async function shoot(table: Table, dice: number[]) {
  await table.scriptDice("gm", dice);
  await play.untilCard(table, () => die(table.player, PISTOL).click({ modifiers: ["Shift"] }));
}

test("the system's die runs the module's attack on the system's fields, undo restores them, and the system sets conditions", async () => {
  const table = await openTable(ADDRESS);
  const { gm, player } = table;
  const armed = player.locator(`.item-row:has(${play.control("attack")}) .item-name`);
  await expect
    .poll(() => armed.allInnerTexts())
    .toEqual(["Smart pistol", "Submachine gun", "Two-calibre revolver", "Grenade launcher"]);

  await table.scriptDice("gm", SERIOUS_WOUND);
  await die(player, PISTOL).click();
  expect(await play.textOf(play.dialog(player))).toContain("Target number 2 Short range, 4 m 4 Smartlink −2");
  await play.fire(table);
  expect(await gm.locator(play.control("card")).count()).toBe(1);
  expect(await told(table, "player")).not.toContain("own attack");
  await expect.poll(() => figures(table)).toEqual(WOUNDED);
  const { fighters } = await play.stored(gm, GUARD);
  expect(fighters.shadowrun3).toEqual({ armour: [{ id: `system-${VEST}`, ballisticNew: 4, impactNew: 3 }] });
  expect((await systemOf(table, OTHER_GUARD, VEST)).ballistic).toBe(4);

  await undo(table);
  await expect.poll(() => figures(table)).toEqual(UNTOUCHED);

  await update(table, GUARD, { "system.wounds.physical.value": 5 });
  await shoot(table, SERIOUS_WOUND);
  expect((await systemOf(table, GUARD)).wounds).toMatchObject({ physical: { value: 10 }, overflow: { value: 1 } });
  await expect.poll(async () => (await play.stored(gm, GUARD)).statuses).toEqual(["prone", "unconscious"]);
  await undo(table);
  await expect.poll(async () => (await play.stored(gm, GUARD)).statuses).toEqual([]);
  expect((await systemOf(table, GUARD)).wounds).toMatchObject({ physical: { value: 5 }, overflow: { value: 0 } });
  expect(table.errors).toEqual([]);
});

test("a net gun is left to the system, an unclear code is asked once, and `takeClicks` gives the die back", async () => {
  const table = await openTable(ADDRESS);
  const { gm, player } = table;
  await die(player, NET_GUN).click();
  await expect.poll(() => told(table, "player")).toContain("own attack ran: Net gun");

  await die(player, REVOLVER).click();
  expect(await play.textOf(play.prompt(player))).toContain("“7L/8M”");
  await play.prompt(player).locator("select").selectOption("8M");
  await player.click(play.control("confirm"));
  expect(await play.textOf(play.dialog(player))).toContain("8M");
  await play.openSheet(gm, GUARD);
  await play.target(gm, "runner0000000001");
  await die(gm, GUARDS_REVOLVER).click();
  expect(await play.textOf(play.dialog(gm))).toContain("8M");
  expect(await play.prompt(gm).count()).toBe(0);

  await play.setSetting(table, "takeClicks", false);
  await play.openSheet(player, RUNNER);
  await die(player, PISTOL).click();
  await expect.poll(() => told(table, "player")).toContain("own attack ran: Smart pistol");
  await table.settled();
  expect(await play.dialog(player).count()).toBe(0);
  await row(player, PISTOL).locator(play.control("attack")).click();
  await play.dialog(player).waitFor();
  expect((await told(table, "player")).match(/Smart pistol/g)).toHaveLength(1);
  expect(table.errors).toEqual([]);
});

test("wear lands on the armour once when its write fails and is tried again, and likewise in undo", async () => {
  const table = await openTable(ADDRESS);
  const failVest = () =>
    table.failNextWrite({ client: "gm", type: "Item", uuid: `${GUARD}.Actor.guard00000000000.Item.${VEST}` });
  const retry = play.lastCard(table.gm).getByRole("button", { name: "Finish" });
  await failVest();
  await table.scriptDice("gm", SERIOUS_WOUND);
  await die(table.player, PISTOL).click({ modifiers: ["Shift"] });
  await retry.waitFor();
  await expect.poll(() => figures(table)).toEqual({ ...WOUNDED, ballistic: 4 });
  await retry.click();
  await retry.waitFor({ state: "detached" });
  await table.settled();
  expect(await figures(table)).toEqual(WOUNDED);

  await failVest();
  await undo(table);
  await retry.waitFor();
  await expect.poll(() => figures(table)).toEqual({ ...UNTOUCHED, ballistic: 2 });
  await retry.click();
  await retry.waitFor({ state: "detached" });
  await table.settled();
  expect(await figures(table)).toEqual(UNTOUCHED);
  expect(table.errors).toEqual(Array(2).fill(expect.stringContaining("could not store the change")));
});

test("an unrecognised layout gets one warning, and none of its fields is written", async () => {
  const table = await openTable(ADDRESS);
  const { gm } = table;
  for (const guard of [GUARD, OTHER_GUARD]) await update(table, guard, { "system.wounds.stun": 0 });
  const before = [await systemOf(table, GUARD), await systemOf(table, GUARD, VEST)];

  await shoot(table, SERIOUS_WOUND);
  for (const guard of [OTHER_GUARD, GUARD]) await play.openSheet(gm, guard);
  expect(await gm.locator(`.item-row ${play.control("attack")}`).count()).toBe(0);
  await die(gm, GUARDS_REVOLVER).click();
  await expect.poll(() => told(table, "gm")).toContain("own attack ran");

  expect((await told(table, "gm")).match(/does not recognise[^”]*/g)).toEqual([
    expect.stringMatching(/The2ndChumming3e 0\.4\.5\.3.*system\.wounds\.stun\.value/),
  ]);
  expect([await systemOf(table, GUARD), await systemOf(table, GUARD, VEST)]).toEqual(before);
  expect(table.errors).toEqual([]);
});

test("in combat the system keeps initiative and the pool, and its queue says when a new phase starts", async () => {
  const table = await openTable(ADDRESS);
  const { gm, player } = table;
  const reachSlot = async (queueIndex: number) => {
    const queue = [{ pass: 1 }, { pass: 1 }, { pass: 2 }];
    const flags = { The2ndChumming3e: { queue, queueIndex } };
    await gm.evaluate((flags) => (globalThis as any).game.combats.contents[0].update({ flags }), flags);
    await table.settled();
  };
  const preview = () => play.textOf(play.dialog(player));
  await play.clickTracker(table, "createCombat");
  await play.clickTracker(table, "startCombat");
  await reachSlot(0);

  await die(player, PISTOL).click();
  await player.fill("[name='action.pool']", "2");
  await table.scriptDice("gm", misses(8));
  await play.fire(table);
  expect(await gm.locator(play.control("card")).count()).toBe(1);
  expect((await systemOf(table, RUNNER)).combatPoolSpent).toBe(2);

  await reachSlot(1);
  await die(player, PISTOL).click();
  await expect.poll(preview).toContain("Recoil +1");
  await reachSlot(2);
  await play.openSheet(player, RUNNER);
  await die(player, PISTOL).click();
  await expect.poll(preview).toContain("Target number 2 Short range, 4 m 4 Smartlink −2");
  expect(await player.getAttribute("[name='action.pool']", "aria-valuemax")).toBe("4");

  await update(table, RUNNER, { "system.combatPoolSpent": 0, "system.combatPoolMod": -1 });
  await expect.poll(() => player.getAttribute("[name='action.pool']", "aria-valuemax")).toBe("5");
  expect(table.errors).toEqual([]);
});

test("only a shotgun offers Change ammunition, and it follows the system again once it is changed back", async () => {
  const table = await openTable(ADDRESS);
  const { player } = table;
  const gun = `${RUNNER}.Item.${PISTOL}`;
  const sheet = await play.openCombatSheet(player);
  const offers = sheet.getByRole("button", { name: "Change ammunition" });
  expect(await offers.count()).toBe(0);

  await update(table, gun, { "system.category": "ShtG" });
  for (const [load, kept] of [
    ["shot", "shot"],
    ["regular", null],
  ]) {
    await offers.click();
    await player.selectOption("[name='values.ammunition']", load);
    await play.untilCard(table, () => player.click(play.control("confirm")));
    expect((await play.stored(player, gun)).weapon.ammunition).toBe(kept);
  }
  expect(await systemOf(table, gun)).toMatchObject({ loadedAmmoType: "regular", loadedRounds: 13 });
  expect(table.errors).toEqual([]);
});
