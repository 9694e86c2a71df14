// No shot lands late, twice or in the wrong round.
import { describe, expect, test } from "vitest";
import { MAX_OPEN_REQUESTS } from "../../src/combat/network/withdrawal";
import { cardIn } from "../support/cards";
import type { Client } from "./support/client";
import { clickTracker, startCombat } from "./support/play";
import * as ref from "./support/steady";
import { boxes, GUARD, loaded, OTHER_GUARD } from "./support/steady";
import { HANDOVER_MS, type Table } from "./support/table";

const SAMURAI_TOKEN = ref.tokenUuid(ref.SAMURAI_ID);
const LOST = "this will not run later";
const atSamurai = (guard = GUARD) => ref.guardsRequest(guard, [SAMURAI_TOKEN]);
const spent = (client: Client, uuid: string, field: string) =>
  (client.stored(uuid).timed ?? []).flatMap(({ round, values }: any) =>
    values[field] ? [[round, values[field].length ?? values[field]]] : [],
  );

async function secondGm(table: Table) {
  const other = await table.addClient("other", table.addUser({ name: "Other", role: "assistant" }));
  ref.fours(table, "other");
  await table.advance(HANDOVER_MS);
  return other;
}

describe("an attack belongs to the moment when it was fired", () => {
  test("a round that turns during its prompt changes neither its recoil nor whom it charges", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await startCombat(table);
    await player.shoot();
    await ref.promptFor(table);
    await player.shoot();
    await clickTracker(gm, "nextRound");
    await gm.answer({ dodgeDice: 0, resistDice: 1 });
    expect(gm.all("[data-fusillade=card]").at(-1).textContent).toMatch(/recoil/i);
    expect([spent(gm, ref.SAMURAI, "turn"), spent(gm, GUARD, "poolSpent")]).toEqual([[[1, 2]], [[1, 3]]]);
  });

  test("dice promised to a waiting hit are not offered again, and a late Apply charges their own round", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await gm.setSetting("applying", "confirm");
    await startCombat(table);
    await ref.promptFor(table);
    await player.shoot();
    await gm.answer({ dodgeDice: 0, resistDice: 3 });
    await player.shoot();
    expect(gm.find("[name='values.resistDice']").getAttribute("aria-valuemax")).toBe("1");
    await gm.answer({ dodgeDice: 0, resistDice: 1 });
    await clickTracker(gm, "nextRound");
    await gm.press("Apply", 2);
    expect([gm.states(2), spent(gm, GUARD, "poolSpent")]).toEqual([["applied", "applied"], [[1, 1]]]);
    await gm.press("Apply", 1);
    await gm.press("Apply", 1);
    expect(spent(gm, GUARD, "poolSpent")).toEqual([[1, 4]]);
  });
});

describe("a request that its sender was told is lost never runs", () => {
  test("on a frozen tab, which runs only the retry when it wakes", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    table.freeze("gm");
    await player.shoot();
    await table.advance(9000);
    expect(player.told()).toContain(LOST);
    await player.shoot();
    await table.thaw("gm");
    await table.advance(5000);
    const posted = table.writes().filter(({ type, action }) => type === "ChatMessage" && action === "create");
    expect([posted.length, loaded(gm), boxes(gm), table.errors]).toEqual([1, 14, 3, []]);
  });

  test("on a tab that froze during the prompt, which is closed", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await ref.promptFor(table);
    await player.shoot();
    table.freeze("gm");
    await table.advance(17_000);
    expect(player.told()).toContain(LOST);
    await table.thaw("gm");
    await table.advance(40_000);
    expect([gm.prompts(), gm.cards().length, loaded(gm)]).toEqual([[], 0, 15]);
  });

  test.each(["attack", "undo"])(
    "an %s whose first write reaches the server after the withdrawal is put back",
    async (kind) => {
      const table = await ref.openSteadyTable();
      const { gm, player } = table;
      await player.shoot();
      table.setDelay(100);
      const request =
        kind === "attack" ? ref.attackRequest() : ref.cardRequest(ref.lastMessage(table)._id, "undo", [1]);
      const id = gm.send(request);
      await table.finish(gm.globals.game.user.update({ "flags.fusillade.withdrawn": [id] }));
      expect([table.verdict(id), gm.cards().length, gm.states(), boxes(gm)]).toEqual([
        "error.refereeLost",
        1,
        ["applied", "applied"],
        3,
      ]);
      expect(table.writes().filter(({ type }) => type === "ChatMessage")).toHaveLength(4);
    },
  );

  test.each(["attack", "undo"])("but an %s that was begun first is left to the next referee", async (kind) => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const other = await secondGm(table);
    if (kind === "undo") await player.shoot();
    const { commit } = table.server;
    table.server.commit = (...write) => {
      table.freeze("gm");
      (table.server.commit = commit).apply(table.server, write);
    };
    await (kind === "undo" ? other.press("Undo hit") : player.shoot());
    const finisher = await table.addClient("third", table.addUser({ name: "Third", role: "assistant" }));
    await finisher.press("Finish");
    await table.advance(25_000);
    expect((kind === "undo" ? other : player).told()).toContain("Look for its card");
    await table.thaw("gm");
    await table.advance(5000);
    expect([gm.states(), boxes(gm)]).toEqual(
      kind === "undo" ? [["applied", "undone"], 0] : [["applied", "applied"], 3],
    );
  });

  test("and a sender who is offline is told nothing certain until the server has the withdrawal", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await ref.promptFor(table);
    await player.shoot();
    table.disconnect("player");
    await table.advance(22_000);
    expect(player.told()).toMatch(/may or may not[^\n]*$/);
    table.reconnect("player");
    await table.advance(40_000);
    expect([player.told(), gm.cards().length]).toEqual([expect.stringContaining(LOST), 0]);
  });

  test("a second GM takes over from the active GM's silent tab, which writes nothing when it wakes", async () => {
    const table = await ref.openSteadyTable();
    const other = await secondGm(table);
    table.freeze("gm");
    await table.player.shoot();
    await table.advance(7000);
    await other.press("Undo hit");
    table.forgetWrites();
    await table.thaw("gm");
    await table.advance(20_000);
    expect([table.player.told(), table.gm.states(), loaded(other)]).toEqual(["", ["applied", "undone"], 14]);
    expect(table.writes().filter(({ type }) => type !== "User")).toEqual([]);
  });

  test("a GM who reloads during a prompt is told, and so is the defender", async () => {
    const table = await ref.openSteadyTable();
    table.gm.send(atSamurai());
    await table.settled();
    expect(table.player.prompts()).toHaveLength(1);
    const gm = await table.reload("gm");
    await table.advance(HANDOVER_MS);
    expect([table.player.prompts(), table.player.told()]).toEqual([[], expect.stringContaining("was interrupted")]);
    expect(gm.told()).toContain("1 attack or action was under way");
    expect((await table.reload("gm")).told()).not.toMatch(/under way.*\n.*under way/);
  });

  test("a card deleted while it is applied asks nobody to finish it", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    gm.globals.Hooks.once("updateActor", () => void gm.globals.game.messages.contents.at(-1).delete());
    await player.shoot();
    expect([boxes(gm), loaded(gm), player.told()]).toEqual([3, 14, ""]);
    expect(gm.told()).toMatch(/^A card was deleted[^\n]*$/);
  });
});

describe("a player cannot stop or hold up others' attacks", () => {
  test("by posting a message under the request's id", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const id = gm.send(atSamurai());
    await table.settled();
    await table.finish(player.globals.ChatMessage.create({ _id: id, content: "mine" }, { keepId: true }));
    await player.answer({ dodgeDice: 0, resistDice: 0 });
    expect([table.verdict(id), cardIn(ref.lastMessage(table)).request, gm.states()]).toEqual([
      "done",
      id,
      ["applied", "applied"],
    ]);
    expect(await gm.verdictOn(atSamurai(), id)).toBe("error.alreadyDone");
  });

  test("by ignoring prompts for attacks on their own token", async () => {
    const table = await ref.openSteadyTable();
    const ids = [table.player.send(ref.attackRequest([SAMURAI_TOKEN])), table.player.send(ref.attackRequest())];
    await table.settled();
    expect([table.player.prompts(), table.verdict(ids[0]!)]).toEqual([[], "done"]);
  });

  test("for more than one prompt, by ignoring several in a row", async () => {
    const table = await ref.openSteadyTable();
    const ids = [GUARD, OTHER_GUARD, GUARD].map((guard) => table.gm.send(atSamurai(guard)));
    await table.advance(33_000);
    expect(ids.map((id) => table.verdict(id))).toEqual(["done", "done", "done"]);
  });

  test("with requests that are malformed, too large or too many, which are refused while a prompt is open", async () => {
    const table = await ref.openSteadyTable();
    const { player } = table;
    await ref.promptFor(table);
    const [malformed, large] = [{ pool: "many" }, { note: "x".repeat(60_000) }];
    const ids = [{}, malformed, large].map((action) => player.send(ref.attackRequest([GUARD], { action })));
    await table.settled();
    expect(ids.map((id) => table.verdict(id))).toEqual([undefined, "error.at", "error.requestTooLarge"]);
    const flood = Array.from({ length: MAX_OPEN_REQUESTS }, () => player.send(ref.attackRequest()));
    await table.settled();
    expect(flood.flatMap((id) => table.verdict(id) ?? [])).toEqual(["error.tooManyRequests"]);
  });

  test.each([
    [50_000, "error.cardTooLarge"],
    [1001, "error.unreadable"],
  ])("with a card of %i changes", async (count, verdict) => {
    const table = await ref.openSteadyTable();
    await table.player.shoot();
    const card = cardIn(ref.lastMessage(table));
    Object.assign(card.parts[0], { changes: Array(count).fill({ kind: "count", path: ["body"], from: 1, to: 2 }) });
    const { id }: any = await table.finish(
      table.player.globals.ChatMessage.create({ flags: { fusillade: { format: 1, card } } }),
    );
    expect(await table.gm.verdictOn(ref.cardRequest(id, "undo", [0]))).toBe(verdict);
  });
});
