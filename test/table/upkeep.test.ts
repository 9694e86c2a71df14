import { expect, test } from "vitest";
import { idOf, type Member, tokenOf } from "../support/cast";
import { addCast, clickTracker, startCombat, tool } from "./support/play";
import { HANDOVER_MS, openTable, PLAYER_ID, type Table } from "./support/table";

const TAKEOVER_MS = 10_000;
const bleeder = (key: string, more: Partial<Member> = {}): Member => ({
  key,
  ruleset: "shadowrun3",
  fighter: { body: 6, physical: 10, overflow: 1 },
  ...more,
});

async function fightOf(...cast: Member[]) {
  const table = await openTable("empty");
  await addCast(table, [{ key: "hero", ruleset: "shadowrun3", owner: PLAYER_ID }, ...cast]);
  await startCombat(table);
  return table;
}

const fighter = ({ player }: Table, key: string): any => Object.values(player.stored(tokenOf(key)).fighters)[0];
const ticks = (client: Table["gm"]) =>
  client.cards().flatMap((_, index) => (/Round \d+ opens/.test(client.cardText(index)) ? [index] : []));
const tickStates = (table: Table) => ticks(table.player).map((index) => table.player.states(index).join());
const rounds = (table: Table, ...keys: string[]) => keys.map((key) => fighter(table, key).bledRounds ?? 0);

test("all who bleed share one card, which keeps an NPC's count secret, and which only a GM undoes", async () => {
  const table = await fightOf(
    bleeder("guard", { fighter: { body: 1, physical: 10, overflow: 1 } }),
    bleeder("thug"),
    bleeder("pal", { owner: PLAYER_ID }),
  );
  const { gm, player } = table;
  expect(ticks(gm)).toEqual([]);
  await clickTracker(gm, "nextRound");
  const [card] = ticks(gm);
  expect(ticks(gm)).toHaveLength(1);
  expect(gm.cardText(card)).toContain("Bleeds to death, overflow 1 → 2");
  expect(gm.cardText(card).match(/Bleeding, dying, 35 rounds left/g)).toHaveLength(2);
  expect(player.cardText(card).match(/35 rounds|overflow/g)).toEqual(["35 rounds"]);
  expect([gm.stored(tokenOf("guard")).statuses, player.buttons(card)]).toEqual([["dead"], []]);

  await gm.press("Undo all", card);
  expect([fighter(table, "guard").overflow, ...rounds(table, "thug", "pal")]).toEqual([1, 0, 0]);
  await gm.evaluate(() => game.combat.previousRound().then(Boolean));
  await clickTracker(gm, "nextRound");
  expect([tickStates(table), rounds(table, "thug"), table.errors]).toEqual([["undone,undone,undone"], [0], []]);
});

test("nothing ticks, and there is no card, for the stabilised, the dead and the well", async () => {
  const stable = bleeder("stable", { fighter: { physical: 10, overflow: 1, stabilised: true } });
  const corpse = { key: "corpse", ruleset: "fallout", fighter: { hitPoints: 0, knockedOut: 2 } };
  const table = await fightOf(stable, corpse);
  await clickTracker(table.gm, "nextRound");
  expect([ticks(table.gm), table.errors]).toEqual([[], []]);
});

test("each game has its card, the hidden have one for the GMs, and bad data holds nobody up", async () => {
  const table = await fightOf(
    { key: "pirate", ruleset: "traveller", fighter: { burning: "1D", stunnedRounds: 1 } },
    { key: "raider", ruleset: "fallout", fighter: { knockedOut: 1 } },
    bleeder("lurker"),
    bleeder("broken"),
  );
  const { gm, player } = table;
  await gm.update(gm.globals.game.combat.turns.find(({ name }: any) => name === "lurker").uuid, { hidden: true });
  await gm.store(tokenOf("broken"), { "fighters.shadowrun3.body": "lots" });
  table.scriptDice("gm", [3, 4, 5]);
  await clickTracker(gm, "nextRound");
  const told = (client: Table["gm"]) => ticks(client).map((index) => client.cardText(index));
  expect(told(gm).join()).toContain("The stun wears off, burning, 5 damage");
  expect([told(gm).length, told(player).length, rounds(table, "lurker")]).toEqual([3, 2, [1]]);
  expect(told(player).join()).toMatch(/Comes round/);
  expect(told(player).join()).not.toMatch(/Bleeding|5 damage/);
  expect(gm.told()).toContain("lots");
});

test("stepping back and forth, asking twice and deleting the card tick nothing again", async () => {
  const table = await fightOf(bleeder("guard"));
  const { gm, player } = table;
  const other = await table.addClient("other", table.addUser({ name: "Other", role: "gm" }));
  const request = { kind: "round", combat: gm.globals.game.combat.id };
  await gm.update(gm.globals.game.combat.uuid, { round: 2 });
  for (const client of [gm, other, player]) client.send(request);
  await table.advance(TAKEOVER_MS);
  expect([tickStates(table), rounds(table, "guard")]).toEqual([["applied"], [1]]);

  for (const { uuid } of [...gm.globals.game.messages.contents]) await gm.remove(uuid);
  await other.evaluate(() => game.combat.previousRound().then(Boolean));
  await clickTracker(gm, "nextRound");
  await table.reload("gm");
  await table.advance(TAKEOVER_MS);
  expect([tickStates(table), rounds(table, "guard"), table.errors]).toEqual([[], [1], []]);
});

// The round's own write, the card, two fighters, the card again, and the combat's mark.
const CRASHES = [0, 1, 2, 3, 4, 5];

test.each(CRASHES)("a referee that crashes after write %i ticks once when it has reloaded", async (skip) => {
  const table = await fightOf(bleeder("guard"), bleeder("thug"));
  table.dropAfterWrite({ client: "gm", skip });
  await clickTracker(table.gm, "nextRound");
  await table.reload("gm");
  await table.advance(TAKEOVER_MS);
  expect([tickStates(table), rounds(table, "guard", "thug")]).toEqual([["applied,applied"], [1, 1]]);
  expect(table.world().combats[0]!.flags).toMatchObject({ fusillade: { opened: 2 } });
  expect(table.gm.told()).not.toContain("waiting for you");
});

test.each([0, 2])(
  "another GM finishes the tick of one that drops after write %i, and it is not made again",
  async (skip) => {
    const table = await fightOf(bleeder("guard"), bleeder("thug"));
    const other = await table.addClient("other", table.addUser({ name: "Other", role: "gm" }));
    await table.advance(HANDOVER_MS);
    table.dropAfterWrite({ client: "gm", skip });
    await clickTracker(table.gm, "nextRound");
    await table.advance(TAKEOVER_MS);
    expect([tickStates(table), rounds(table, "guard", "thug")]).toEqual([["applied,applied"], [1, 1]]);
    expect(other.told()).not.toContain("waiting for you");
    table.reconnect("gm");
    await table.advance(TAKEOVER_MS);
    expect([tickStates(table), rounds(table, "guard", "thug")]).toEqual([["applied,applied"], [1, 1]]);
  },
);

test("a tick whose card the server refuses is owed, and made before the next round's", async () => {
  const table = await fightOf(bleeder("guard"));
  table.failNextWrite({ type: "ChatMessage" });
  await clickTracker(table.gm, "nextRound");
  expect([rounds(table, "guard"), table.gm.told()]).toEqual([[0], expect.stringContaining("counted for round 2")]);
  await clickTracker(table.gm, "nextRound");
  expect([tickStates(table), rounds(table, "guard")]).toEqual([["applied", "applied"], [2]]);
  await clickTracker(table.gm, "nextRound");
  expect(rounds(table, "guard")).toEqual([3]);
});

test("a player's message that takes the card's id neither stops the tick nor doubles it", async () => {
  const table = await fightOf(bleeder("guard"));
  const world = table.world();
  await clickTracker(table.gm, "nextRound");
  const { _id } = table.world().messages.at(-2)!;
  await table.loadWorld(world);
  await table.advance(HANDOVER_MS);
  await table.player.evaluate(
    (_id) => ChatMessage.create({ _id, content: "mine" }, { keepId: true }).then(Boolean),
    _id,
  );
  table.dropAfterWrite({ client: "gm", uuid: `Actor.${idOf("guard")}` });
  await clickTracker(table.gm, "nextRound");
  await table.reload("gm");
  await table.advance(TAKEOVER_MS);
  expect([tickStates(table), rounds(table, "guard")]).toEqual([["applied"], [1]]);
  expect(table.world().messages.some(({ flags }: any) => flags.fusillade?.card?.request === _id)).toBe(true);
});

test("the token and the fight window count a dying fighter's rounds, for those who may observe it", async () => {
  const table = await fightOf(bleeder("guard"));
  const { gm, player } = table;
  await gm.click(tool("fight"));
  await clickTracker(gm, "nextRound");
  const onTokens = (client: Table["gm"]) =>
    client
      .all("text")
      .map(({ textContent }) => textContent)
      .join(" ");
  expect(gm.text(".fusillade-fight")).toContain("Dying, 35 rounds left");
  expect(onTokens(gm)).toContain("Dying, 35 rounds left");
  expect(onTokens(player)).toMatch(/Dying(?!,)/);
});
