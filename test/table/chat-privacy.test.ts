import { expect, test } from "vitest";
import * as ref from "./support/steady";
import { GM_ID, type Table } from "./support/table";

const whisperTo = (table: Table, whisper: string[]) =>
  table.gm.update(`ChatMessage.${ref.lastMessage(table)._id}`, { whisper, blind: false });

test.each(["gm", "blind", "self"])(
  "a %s roll that is revealed to everyone shows its dice to everyone",
  async (privacy) => {
    const table = await ref.openSteadyTable();
    const third = await table.addClient("third", table.addUser({ name: "Third" }));
    await table.player.verdictOn(ref.attackRequest([ref.GUARD], { privacy }));
    await whisperTo(table, []);
    for (const client of [table.gm, table.player, third]) expect(client.cardText()).toContain("Moderate wound");
  },
);

test("a card that is made private leaves the players' chat, and so does the card that its shots move to", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  await whisperTo(table, [GM_ID]);
  table.gm.select(ref.OTHER_GUARD);
  await table.gm.press("Move to selected token");
  expect([table.gm.cards().length, table.player.cards().length]).toEqual([2, 0]);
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
