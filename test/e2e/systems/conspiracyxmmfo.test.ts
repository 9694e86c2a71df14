import { expect, test } from "vitest";
import * as play from "../support/play";
import { field, undo } from "../support/systems";
import { openTable } from "../support/table";

const PISTOL = "Actor.survivor00000000.Item.itemsurvivor0001";
const GUARD = play.tokenUuid("looter0000000001");

test("the system's die attacks, and its own Life and rounds move and come back", async () => {
  const table = await openTable("system=conspiracyxmmfo");
  const { player } = table;
  const figures = async () => [await field(table, GUARD, "hp.value"), await field(table, PISTOL, "capacity.value")];
  await expect.poll(() => player.locator(`tr.item ${play.control("attack")}`).count()).toBe(4);
  await player.locator("tr.item", { hasText: "Service pistol" }).locator(".damage-roll").click();
  await player.selectOption("[name='values.skill']", "Guns (Handgun)");
  await player.check("[name='values.modes'][value=semiAuto]");
  await player.click(play.control("confirm"));
  await table.scriptDice("gm", [5, 3, 2]);
  await play.fire(table);
  expect(await figures()).toEqual([16, 11]);
  await undo(table);
  expect(await figures()).toEqual([26, 12]);
  expect(table.errors).toEqual([]);
});
