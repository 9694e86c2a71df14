import { expect, test } from "vitest";
import * as play from "../support/play";
import { field, undo } from "../support/systems";
import { openTable } from "../support/table";

const COURIER = "Actor.courier000000000";
const RAIDER = play.tokenUuid("raider0000000001");
const GUNS = "system.props.skills[skill=Small Guns].total";

test("a skill is bound from a table's row, a row marked invalid is not saved, and the bound rifle fires", async () => {
  const table = await openTable("system=custom-system-builder");
  const { gm, player } = table;
  const bound = (of: string, fields: Record<string, string>) =>
    Object.entries(fields).map(([field, key]) => ({ ruleset: "fallout", of, field, path: `system.props.${key}` }));
  const bindings = [
    ...bound("fighter", { hitPoints: "hp", maxHitPoints: "hp_max" }),
    ...bound("weapon", { damage: "damage", range: "range", loaded: "rounds", skill: "skill" }),
  ];
  await play.setSetting(table, "bindings", { format: 1, bindings });
  await expect.poll(() => player.locator(`tr ${play.control("attack")}`).count()).toBe(2);

  await play.openSheet(gm, COURIER);
  await (await play.openCombatSheet(gm)).locator(play.control("bindings")).click();
  const form = gm.locator(".fusillade-bindings");
  const row = form.locator("[data-section=fighter] .fusillade-binding").nth(2);
  await form.locator("[data-of=fighter]").click();
  await row.locator("[name=field]").selectOption("sequence");
  await row.locator("[name=path]").fill(GUNS);
  await form.locator(play.control("save")).click();
  await expect.poll(() => form.locator("[role=alert]").allInnerTexts()).toEqual([expect.stringContaining("65%")]);
  expect((await table.world()).settings["fusillade.bindings"]).toEqual({ format: 1, bindings });

  await row.locator("[name=field]").selectOption("skills.level");
  await expect.poll(() => row.locator("[name=name]").inputValue()).toBe("Small Guns");
  await form.locator(play.control("save")).click();
  await expect.poll(() => form.locator("[role=status]").innerText()).toBe("Saved.");
  await play.closeWindows(gm);
  await table.settled();

  const rifle = `${COURIER}.Item.itemcourier00001`;
  const figures = async () => [await field(table, RAIDER, "props.hp"), await field(table, rifle, "props.rounds")];
  await table.scriptDice("gm", [50, 3, 4]);
  await play.untilCard(table, () =>
    player
      .locator(play.control("attack"))
      .first()
      .click({ modifiers: ["Shift"] }),
  );
  expect(await figures()).toEqual(["14", "4"]);
  await undo(table);
  expect(await figures()).toEqual(["24", "5"]);
  expect(table.errors).toEqual([]);
});
