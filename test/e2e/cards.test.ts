// What a card needs a real browser for. The rest of applying, undoing and trust is in test/table/.
import { expect, test } from "vitest";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { boxes, cardButton, cards, cardText, GUARD, loaded, untilStates } from "./support/referee";

async function waitingHit() {
  const table = await ref.openSteadyTable();
  await play.setSetting(table, "applying", "confirm");
  await play.quickFire(table);
  return table;
}

test("a hit waits with its preview, and the GM applies it", async () => {
  const table = await waitingHit();
  const { gm, player } = table;
  expect(await cardText(gm)).toMatch(/Waiting for the GM to confirm.*Physical.*: 0 → 3.*Ballistic: 4 → 2/);
  expect(await cardText(player)).not.toContain("→");
  expect(await cards(player).locator("button").allInnerTexts()).toEqual(["Fire again"]);
  expect([await boxes(gm), await loaded(gm)]).toEqual([0, 14]);
  await cardButton(gm, "Apply").dblclick();
  await untilStates(player, ["applied", "applied"]);
  await table.settled();
  expect(await boxes(gm)).toBe(3);
  expect(table.errors).toEqual([]);
});

test("a double click on a weapon's Fire button fires once", async () => {
  const table = await ref.openSteadyTable();
  await play.attackControl(table.player).click();
  const fire = table.player.locator(play.control("fire"));
  await play.untilCard(table, () => fire.evaluate((button: HTMLElement) => [button.click(), button.click()]));
  expect([await cards(table.gm).count(), await loaded(table.gm)]).toEqual([1, 14]);
});

test("names stay text in the dialog, the prompt, the card, a notification and the plain content", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  const name = `<img class="planted" onerror="x"> [[1d6]] @UUID[Actor.x]`;
  for (const uuid of [GUARD, ref.SAMURAI, play.tokenUuid(ref.SAMURAI_ID), ref.PISTOL])
    await ref.change(table, uuid, { name });
  await play.store(table, GUARD, { fighters: { shadowrun3: { armour: [{ id: "vest", name, ballistic: 4 }] } } });
  await play.setSetting(table, "applying", "confirm");
  await ref.promptFor(table);
  const planted = async () => (await gm.locator(".planted").count()) + (await player.locator(".planted").count());

  await play.attackControl(player).click();
  await play.dialog(player).waitFor();
  expect(await planted()).toBe(0);
  await player.click(play.control("fire"));
  await play.prompt(gm).waitFor();
  expect(await planted()).toBe(0);
  await play.untilCard(table, () => gm.click(play.control("confirm")));
  expect(await cardText(gm)).toContain(`${name} › Ballistic`);
  expect((await ref.lastMessage(table)).content).not.toMatch(/<img|\[\[|@UUID\[/);
  await play.store(table, ref.PISTOL, { weapon: { loaded: 0 } });
  await ref.shoot(player);
  await expect.poll(() => ref.told(table, "player")).toContain("Out of ammunition");
  expect(await planted()).toBe(0);
  expect(table.errors).toEqual([]);
});
