import { expect, test } from "vitest";
import * as play from "./support/play";
import * as ref from "./support/referee";

test("a card that grows stays in view, unless the user has scrolled up", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  const log = gm.locator(".chat-scroll");
  const hiddenBelow = () => log.evaluate((it) => Math.round(it.scrollHeight - it.clientHeight - it.scrollTop));
  // A scroll is put off by a timer, and the log hears of it in the next frame. No hand is quicker than that.
  const scrolled = () =>
    gm.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  await log.evaluate((it) => (it.style.maxHeight = "100px"));
  await table.player.evaluate(() => game.settings.set("core", "messageMode", "self"));
  await play.quickFire(table);
  await scrolled();
  const veiledHeight = await log.evaluate((it) => it.scrollHeight);
  await play.lastCard(gm).dispatchEvent("contextmenu");
  await gm.getByRole("button", { name: "Reveal to everyone" }).dispatchEvent("click");
  await expect.poll(() => log.evaluate((it) => it.scrollHeight)).toBeGreaterThan(veiledHeight + 2);
  await expect.poll(hiddenBelow).toBeLessThan(2);

  await scrolled();
  await play.lastCard(gm).locator("summary").dispatchEvent("click");
  await play.lastCard(gm).locator("details[open]").waitFor();
  await expect.poll(hiddenBelow).toBeLessThan(2);

  await scrolled();
  await log.evaluate((it) => (it.scrollTop = 0));
  await gm.waitForFunction("!ui.chat.isAtBottom");
  await play.lastCard(gm).locator(play.control("undo")).last().dispatchEvent("click");
  await ref.untilStates(gm, ["undone", "undone"]);
  await table.settled();
  await table.settled();
  expect(await log.evaluate((it) => it.scrollTop)).toBe(0);
});

test("a card that is updated as it appears in the notification pane can be seen", async () => {
  const table = await ref.openSteadyTable("pane");
  await ref.shoot(table.player);
  const shown = table.player.locator("#chat-notifications .message:has([data-state=applied])");
  expect(await shown.evaluate((it) => getComputedStyle(it).opacity)).toBe("1");
});
