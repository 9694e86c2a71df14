import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { tokenOf } from "../support/cast";
import { turnTo } from "./support/focus";
import * as play from "./support/play";
import { openTable } from "./support/table";

const focused = (frame: Frame) =>
  frame.evaluate(() => {
    const { dataset, localName } = document.activeElement as HTMLElement;
    return dataset.fusillade ?? localName;
  });

test("a prompt that arrives is not confirmed by a key that was meant for something else", async () => {
  const table = await openTable();
  const { gm, player, page } = table;
  await play.setSetting(table, "promptSeconds", 600);
  await play.store(table, tokenOf("guard"), { prompted: true });
  await table.scriptDice("gm", Array(60).fill(5));
  async function shoot() {
    await play.attackControl(player).dispatchEvent("click", { shiftKey: true });
    await play.prompt(gm).waitFor();
    await table.settled();
  }
  await gm.evaluate(() => document.body.append(document.createElement("textarea")));
  await gm.locator("textarea").focus();
  await shoot();
  await page.keyboard.type("Duck!\n");
  expect([await gm.inputValue("textarea"), await play.prompt(gm).count()]).toEqual(["Duck!\n", 1]);
  await play.untilCard(table, () => gm.click(play.control("confirm")));
  expect(await focused(gm)).toBe("textarea");

  await play.store(table, tokenOf("guard", 2), { prompted: true });
  await play.target(player, "guard00000000002");
  await player.locator("body").click({ position: { x: 1, y: 1 } });
  await gm.locator("textarea").evaluate((field) => field.remove());
  await shoot();
  await turnTo(gm);
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  await table.settled();
  expect([await gm.locator(".application.fusillade:focus").count(), table.errors]).toEqual([1, []]);
});

test("T targets while the attack dialog has the focus, which goes back to the weapon's button", async () => {
  const table = await openTable();
  const { player, page } = table;
  const targets = () => player.evaluate(() => [...(globalThis as any).game.user.targets].map(({ id }) => id));
  const aimAt = async (id: string) => {
    await player.dispatchEvent(`[data-token-id=${id}]`, "pointerenter");
    await page.keyboard.press("t");
    await expect.poll(targets, { timeout: 3000 }).toEqual([id]);
  };
  await play.attackControl(player).click();
  await expect.poll(() => focused(player)).toBe("fire");
  await aimAt("guard00000000002");
  await play.dialog(player).locator("[type=radio]").first().click();
  await aimAt("guard00000000001");
  await page.keyboard.press("Escape");
  await play.dialog(player).waitFor({ state: "detached" });
  expect(await focused(player)).toBe("attack");
  await aimAt("guard00000000002");

  await page.keyboard.press("Enter");
  await player.click(".application.fusillade [data-action=close]");
  await play.dialog(player).waitFor({ state: "detached" });
  expect([await focused(player), table.errors]).toEqual(["attack", []]);
});

test("on 14, a detached sheet opens the module's windows in its own browser window", async () => {
  const table = await openTable();
  const { player } = table;
  await player.evaluate(() => (globalThis as any).game.user.character.sheet.detachWindow());
  const detached = player.childFrames()[0]!;
  await play.attackControl(detached).click();
  await play.dialog(detached).waitFor({ timeout: 10_000 });
  await play.untilCard(table, () => detached.click(play.control("fire")));
  await play.openCombatSheet(detached);
  await detached.click(`${play.control("tab")}[data-name=gear]`);
  await detached.locator("[data-entry] summary").first().click();
  await detached.locator(play.control("remove")).first().click();
  await detached.locator(play.control("confirm")).waitFor({ timeout: 10_000 });
  expect([await player.locator(".application").count(), table.errors]).toEqual([0, []]);
});
