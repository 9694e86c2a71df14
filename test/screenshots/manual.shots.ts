// `npm run screenshots` draws docs/images/ from the practice table, with fixed dice.
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../e2e/support/play";
import { boxes, SERIOUS_HIT } from "../e2e/support/referee";
import { openTable, type Table } from "../e2e/support/table";

/** What would differ from one run to the next. */
const STEADY = ".message-timestamp, .scrolling-text, #notifications { display: none !important }";

async function save(table: Table, subject: Page | Locator, name: string) {
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  await table.page.mouse.move(0, 0);
  await subject.screenshot({ path, style: STEADY, animations: "disabled" });
  expect(table.errors).toEqual([]);
}

test("the README's table", async () => {
  const table = await openTable("", { viewport: { width: 1600, height: 960 } });
  const { player } = table;
  await play.setSetting(table, "odds", "open");
  await table.scriptDice("gm", SERIOUS_HIT);
  await play.quickFire(table);
  expect(await boxes(table.gm)).toBe(6);
  await player.locator(".token", { hasText: "guard 2" }).dispatchEvent("contextmenu");
  await play.attackControl(player, 1).click();
  await play.dialog(player).getByLabel("Burst fire").check();
  await play.dialog(player).getByText("Burst of 3").waitFor();
  await play.dialog(player).locator(".fusillade-odds").waitFor();
  await save(table, table.page, "table");
});

test.each(["en", "fr"])("the guide's first fight, in %s", async (lang) => {
  const table = await openTable(`empty&lang=${lang}`, { viewport: { width: 1600, height: 1000 } });
  const { gm } = table;
  const front = gm.locator(".application.fusillade").last();
  await play.welcome(gm).locator(play.control("confirm")).click();
  await expect.poll(async () => (await table.notifications("gm")).length).toBe(1);
  const [hero, foe] = [gm.locator(".token").nth(0), gm.locator(".token").nth(1)];
  for (const [index, token] of [hero, foe].entries()) {
    await gm.locator("[data-action=placeToken]").nth(index).click();
    await token.waitFor();
  }
  await foe.click({ button: "right" });
  await hero.dblclick();
  await play.attackControl(gm).click();
  await front.locator(".fusillade-odds").waitFor();
  await save(table, front, `attack.${lang}`);

  await table.seedDice("gm", 1);
  await table.scriptDice("gm", [...[5, 4, 4, 2, 1], ...[5, 3, 2, 2, 1, 1]]);
  await play.fire(table, gm);
  await play.lastCard(gm).locator(".fusillade-is-wound").waitFor();
  await save(table, gm.locator(".chat-message").last(), `card.${lang}`);

  await play.closeWindows(gm);
  await foe.dblclick();
  await play.openCombatSheet(gm);
  await save(table, front, `sheet.${lang}`);
});
