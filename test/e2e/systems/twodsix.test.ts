import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../support/play";
import { cards, change, told } from "../support/referee";
import { field, OWN_ATTACK, statuses, undo } from "../support/systems";
import { openTable, type Table } from "../support/table";

const SCOUT = "Actor.scout00000000000";
const MAGAZINE = `${SCOUT}.Item.itemscout0000005`;
const RAIDER = play.tokenUuid("raider0000000001");
const HOUND = play.tokenUuid("hound00000000001");

const ownControl = (frame: Frame, name: string) => frame.locator("[data-action=performAttack]", { hasText: name });
const shoot = (table: Table) =>
  play.untilCard(table, () => ownControl(table.player, "Survey carbine").click({ modifiers: ["Shift"] }));
const lost = (table: Table, uuid: string) =>
  Promise.all(
    ["endurance", "strength", "dexterity"].map((name) => field(table, uuid, `characteristics.${name}.damage`)),
  );

test("the system's own click wounds its own fields, and undo restores them", async () => {
  const table = await openTable("system=twodsix");
  await play.openSheet(table.player, SCOUT);
  const rows = table.player.locator(`.item.gear:has(${play.control("attack")})`);
  expect((await rows.allInnerTexts()).map((name) => name.trim())).toEqual([
    "Survey carbine",
    "Cargo hook",
    "Flare gun",
  ]);

  // 6 + skill 2 + DEX 1 + short range 1 is Effect 2. Damage 9 + 1 + 2, less the jacket's 2, is 10.
  await table.scriptDice("gm", [3, 3, 3, 3, 3]);
  await shoot(table);
  expect(await lost(table, RAIDER)).toEqual([7, 3, 0]);
  expect(await field(table, RAIDER, "hits.value")).toBe(11);
  expect(await lost(table, "Actor.raider0000000000")).toEqual([0, 0, 0]);
  expect(await field(table, MAGAZINE, "currentCount")).toBe(23);
  expect(await told(table, "player")).not.toContain(OWN_ATTACK);
  await undo(table);
  expect(await lost(table, RAIDER)).toEqual([0, 0, 0]);
  expect(await field(table, MAGAZINE, "currentCount")).toBe(24);

  // The system's wound icons are on, but it has none for this condition.
  await table.scriptDice("gm", [3, 3, 5, 5, 5]);
  await shoot(table);
  expect([await lost(table, RAIDER), await statuses(table, RAIDER)]).toEqual([[7, 8, 1], ["unconscious"]]);
  await undo(table);
  expect(await statuses(table, RAIDER)).toEqual([]);

  await play.target(table.player, "hound00000000001");
  await table.scriptDice("gm", [3, 3, 3, 3, 3]);
  await shoot(table);
  expect([await field(table, HOUND, "characteristics.lifeblood.damage"), await lost(table, HOUND)]).toEqual([
    11,
    [0, 0, 0],
  ]);

  const posted = await cards(table.gm).count();
  await ownControl(table.player, "Mining charge").click();
  await expect.poll(() => told(table, "player")).toContain(`${OWN_ATTACK}: Mining charge`);
  expect([await cards(table.gm).count(), await play.dialog(table.player).count()]).toEqual([posted, 0]);
  expect(table.errors).toEqual([]);
});

test("a range with only a band is asked once, and holds for a copy", async () => {
  const table = await openTable("system=twodsix");
  await play.openSheet(table.player, SCOUT);
  await ownControl(table.player, "Flare gun").click();
  expect(await play.textOf(play.prompt(table.player))).toContain("0, shotgun");
  const range = play.prompt(table.player).locator('[name="values.range"]');
  expect(await range.inputValue()).toBe("");
  await table.player.click(play.control("confirm"));
  await expect.poll(() => told(table, "player")).toContain("Give each field a value");
  await range.fill("20");
  await table.player.click(play.control("confirm"));
  await play.dialog(table.player).waitFor();

  await play.openSheet(table.gm, RAIDER);
  await play.target(table.gm, "scout00000000001");
  await ownControl(table.gm, "Flare gun").locator(play.control("attack")).click();
  await play.dialog(table.gm).waitFor();
  expect(await play.prompt(table.gm).count()).toBe(0);
  expect(await play.textOf(play.dialog(table.gm))).toMatch(/normal range/i);
  expect(await told(table, "gm")).not.toContain(OWN_ATTACK);

  // A weapon that does not say whether it shoots.
  await change(table, `${SCOUT}.Item.itemscout0000002`, { "system.range": "?" });
  await play.openSheet(table.gm, SCOUT);
  await play.target(table.gm, "raider0000000001");
  await ownControl(table.gm, "Cargo hook").click();
  const melee = play.prompt(table.gm).locator('[name="values.melee"]');
  expect(await melee.locator(":checked").innerText()).toBe("Choose…");
  await melee.selectOption({ label: "yes" });
  await table.gm.click(play.control("confirm"));
  await expect.poll(() => play.textOf(play.dialog(table.gm))).toContain("Skill (Melee) +1");

  await play.openSheet(table.gm, HOUND);
  expect(await play.textOf(await play.openCombatSheet(table.gm))).toContain("18 / 18");
  expect(table.errors).toEqual([]);
});
