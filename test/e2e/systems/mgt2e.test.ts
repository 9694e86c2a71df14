import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../support/play";
import { cards, told } from "../support/referee";
import { field, OWN_ATTACK, statuses, undo } from "../support/systems";
import { openTable, type Table } from "../support/table";

const COURIER = "Actor.courier000000000";
const CARBINE = `${COURIER}.Item.itemcourier00001`;
const PIRATE = play.tokenUuid("pirate0000000001");

const row = (frame: Frame, name: string) => frame.locator("li.item", { hasText: name });
const ownControl = (frame: Frame, name: string) => row(frame, name).locator("a.item-attack");
const shoot = (table: Table) =>
  play.untilCard(table, () => ownControl(table.player, "carbine").click({ modifiers: ["Shift"] }));

test("the system's own click wounds its own fields, and undo restores them", async () => {
  const table = await openTable("system=mgt2e");
  await play.openSheet(table.player, COURIER);
  const names = table.player.locator(`li.item:has(${play.control("attack")}) label`);
  expect(await names.allInnerTexts()).toEqual(["Ship’s carbine", "Cargo hook", "Rivet gun"]);

  // 6 + skill 2 + DEX 1 + short range 1 is Effect 2. Damage 9 + 1 + 2, less the jacket's 2, is 10.
  await table.scriptDice("gm", [3, 3, 3, 3, 3]);
  await shoot(table);
  expect(await field(table, PIRATE, "hits")).toMatchObject({ damage: 10, value: 11 });
  expect(await field(table, CARBINE, "weapon.ammo")).toBe(23);
  expect(await told(table, "player")).not.toContain(OWN_ATTACK);
  await undo(table);
  expect(await field(table, PIRATE, "hits")).toMatchObject({ damage: 0, value: 21 });
  expect(await field(table, CARBINE, "weapon.ammo")).toBe(24);

  // The system sets the icon, once. It never clears it, so the undo does.
  await table.scriptDice("gm", [6, 6, 6, 6, 6]);
  await shoot(table);
  await expect.poll(() => table.gm.evaluate((uuid) => fromUuidSync(uuid).actor.effects.size, PIRATE)).toBe(1);
  expect(await statuses(table, PIRATE)).toEqual(["dead"]);
  await undo(table);
  expect(await statuses(table, PIRATE)).toEqual([]);

  // Hiding at 6 is a tree trunk: -2 to hit, and 6 Protection, not 12. Damage 15 + 1 + 0, less 8, is 8.
  await table.gm.evaluate(async (uuid) => {
    const { actor } = fromUuidSync(uuid);
    const flags = { mgt2e: { effect: "hiding", value: 6 } };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hiding", statuses: ["hiding"], flags }]);
    await actor.update({ "system.modifiers.armour.effect": 6 });
  }, PIRATE);
  await table.settled();
  await table.scriptDice("gm", [3, 3, 5, 5, 5]);
  await shoot(table);
  expect(await field(table, PIRATE, "hits.damage")).toBe(8);

  const posted = await cards(table.gm).count();
  await ownControl(table.player, "Breaching charge").click();
  await expect.poll(() => told(table, "player")).toContain(`${OWN_ATTACK}: Breaching charge`);
  expect([await cards(table.gm).count(), await play.dialog(table.player).count()]).toEqual([posted, 0]);
  expect(table.errors).toEqual([]);
});

test("Auto without a score is asked once, and a copy then wounds a traveller's characteristics", async () => {
  const table = await openTable("system=mgt2e&foundry=13");
  await play.openSheet(table.player, COURIER);
  await ownControl(table.player, "Rivet gun").click();
  await play.prompt(table.player).locator('[name="values.auto"]').fill("2");
  await table.player.click(play.control("confirm"));
  await play.dialog(table.player).waitFor();
  await play.closeWindows(table.player);

  await play.openSheet(table.gm, PIRATE);
  await play.target(table.gm, "courier000000001");
  await row(table.gm, "Rivet gun").locator(".item-edit").click();
  await table.settled();
  const opened = row(table.gm, "Rivet gun").locator("[data-opened]");
  expect([await opened.count(), await play.dialog(table.gm).count(), await told(table, "gm")]).toEqual([1, 0, ""]);
  await row(table.gm, "Rivet gun").locator(play.control("attack")).click();
  await play.dialog(table.gm).waitFor();
  expect(await play.prompt(table.gm).count()).toBe(0);
  expect(await play.textOf(play.dialog(table.gm))).toContain("Full auto");

  // Effect 0, and 12 damage against the suit's 7.
  await table.scriptDice("gm", [4, 4, 6, 6]);
  await table.gm.click(play.control("fire"));
  await play.prompt(table.player).locator(play.control("confirm")).click();
  await expect.poll(() => field(table, COURIER, "damage.END.value")).toBe(5);
  await table.settled();
  await undo(table);
  expect(await field(table, COURIER, "damage.END.value")).toBe(0);

  // A robot's Attack and Reload both name the weapon.
  await play.openSheet(table.gm, play.tokenUuid("sentry0000000001"));
  const block = table.gm.locator(".weapon-action-block");
  expect(await block.locator(play.control("attack")).count()).toBe(1);
  expect(await block.locator(`.action ${play.control("attack")}`).count()).toBe(0);
  expect(table.errors).toEqual([]);
});
