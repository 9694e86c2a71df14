import { expect, test } from "vitest";
import { type Client, textOf } from "./support/client";
import * as ref from "./support/steady";
import { GM_ID } from "./support/table";

/** Right-clicks the last card, and gives the entries of the menu. */
function openMenu(client: Client) {
  client
    .cards()
    .at(-1)
    .dispatchEvent(new client.globals.MouseEvent("contextmenu", { bubbles: true }));
  return client.all("#context-menu button");
}

async function chooseInMenu(client: Client, label: string) {
  const entries = openMenu(client);
  expect(entries.map(textOf)).toEqual([label]);
  await client.click(entries[0]);
}

const numbersOn = (client: Client) => client.all(".scrolling-text").map(textOf);

test.each(["gm", "blind", "self"])(
  "a %s roll that is revealed to everyone shows its dice to everyone",
  async (privacy) => {
    const table = await ref.openSteadyTable();
    const third = await table.addClient("third", table.addUser({ name: "Third" }));
    await table.player.verdictOn(ref.attackRequest([ref.GUARD], { privacy }));
    await chooseInMenu(table.gm, "Reveal to everyone");
    expect(ref.lastMessage(table).content).toContain("Moderate wound");
    expect(openMenu(table.player)).toEqual([]);
    for (const client of [table.gm, table.player, third]) expect(client.cardText()).toContain("Moderate wound");
  },
);

test("a card that is made private leaves the players' chat, and so does the card that its shots move to", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  await chooseInMenu(table.gm, "Make private");
  table.gm.select(ref.OTHER_GUARD);
  await table.gm.press("Move to selected token");
  expect([table.gm.cards().length, table.player.cards().length]).toEqual([2, 0]);
});

test.each([
  ["blind", "Reveal to everyone", ["−3"]],
  ["public", "Make private", []],
])("a waiting hit of a %s roll, after “%s”, floats for those who now see its card", async (privacy, entry, seen) => {
  const table = await ref.openSteadyTable();
  await table.gm.setSetting("applying", "confirm");
  await table.player.verdictOn(ref.attackRequest([ref.GUARD], { privacy }));
  await chooseInMenu(table.gm, entry);
  expect(numbersOn(table.gm)).toEqual([]);
  await table.gm.click(table.gm.find("[data-fusillade=apply]"));
  expect([numbersOn(table.gm), numbersOn(table.player)]).toEqual([["−3"], seen]);
});

test("revealing a hit that is already applied floats no number", async () => {
  const table = await ref.openSteadyTable();
  await table.player.verdictOn(ref.attackRequest([ref.GUARD], { privacy: "blind" }));
  await chooseInMenu(table.gm, "Reveal to everyone");
  expect([numbersOn(table.gm), numbersOn(table.player)]).toEqual([["−3"], []]);
});

test("a GM's preparation is whispered to GMs, and what touches a player's fighter is not", async () => {
  const table = await ref.openSteadyTable();
  const tool = (name: string, tokens: string[], more = {}) => ({
    kind: "tool",
    tool: name,
    ruleset: "shadowrun3",
    tokens,
    privacy: "public",
    input: {},
    ...more,
  });
  await table.gm.store(`${ref.GUARD}.Actor.guard00000000000.Item.itemguard0000001`, { weapon: { loaded: 1 } });
  const reload = {
    ...ref.guardsRequest(ref.GUARD, []),
    kind: "operation",
    ruleset: "shadowrun3",
    operation: "reload",
    input: {},
  };
  const requests = [
    tool("copy", [ref.GUARD, ref.OTHER_GUARD], { source: ref.GUARD }),
    reload,
    tool("reset", [ref.GUARD]),
    tool("reset", [ref.GUARD, ref.tokenUuid(ref.SAMURAI_ID)]),
  ];
  for (const request of requests) expect(await table.gm.verdictOn(request)).toBe("done");
  expect(table.world().messages.map(({ whisper }) => whisper)).toEqual([[GM_ID], [GM_ID], [GM_ID], []]);
});
