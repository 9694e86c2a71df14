import { describe, expect, test } from "vitest";
import * as ref from "./support/steady";
import { boxes, GUARD, loaded, OTHER_GUARD } from "./support/steady";
import { GM_ID, HANDOVER_MS, type Table } from "./support/table";

const refereeTab = (table: Table) =>
  (table.world().users.find(({ _id }) => _id === GM_ID) as any).flags.fusillade.referee.tab;

const addActor = (table: Table, name: string) =>
  table.finish<any>(table.gm.globals.Actor.create({ name, type: "character" }));

async function place(table: Table, ...tokens: object[]): Promise<string[]> {
  const made = await table.finish<any[]>(table.gm.globals.canvas.scene.createEmbeddedDocuments("Token", tokens));
  return made.map(({ uuid }) => uuid);
}

async function waitingHit() {
  const table = await ref.openSteadyTable();
  await table.gm.setSetting("applying", "confirm");
  await table.player.shoot();
  return table;
}

describe("the applying setting", () => {
  test("the GM alters the damage, or dismisses the hit", async () => {
    const table = await waitingHit();
    const { gm } = table;
    await gm.press("Alter damage");
    await gm.answer({ damage: 5 });
    expect(gm.cardText()).toMatch(/The GM set the damage to 5.*0 → 5/);
    await gm.press("Apply");
    expect(gm.states()).toEqual(["applied", "applied"]);
    await table.player.shoot();
    await gm.press("Dismiss");
    expect(gm.states()).toEqual(["applied", "dismissed"]);
    expect(boxes(gm)).toBe(5);
    expect(table.errors).toEqual([]);
  });

  test("a target that has changed gets a new preview, which a click on the old one does not confirm", async () => {
    const table = await waitingHit();
    const { gm } = table;
    await table.gm.store(GUARD, { fighters: { shadowrun3: { physical: 1 } } });
    await Promise.all([gm.press("Apply"), gm.click(gm.button("Apply"), { detail: 0 })]);
    expect(gm.cardText()).toMatch(/The target has changed since the preview.*1 → 4/);
    await table.settled();
    expect([gm.states(), boxes(gm)]).toEqual([["applied", "waiting"], 1]);
    await gm.press("Apply");
    expect(gm.states()).toEqual(["applied", "applied"]);
    expect(boxes(gm)).toBe(4);
  });

  test("a world that never applies writes only the card, until the GM picks a token and confirms", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.gm.setSetting("applying", "never");
    const before = table.writes().length;
    await table.player.shoot();
    const written = table
      .writes()
      .slice(before)
      .map(({ type }) => type);
    expect(written.filter((type) => type !== "User")).toEqual(["ChatMessage"]);
    expect(gm.cardText()).toMatch(/Not applied.*0 → 3/);
    gm.select(GUARD);
    await gm.press("Apply to selected tokens");
    await gm.press("Apply");
    expect(boxes(gm)).toBe(3);
  });
});

describe("dealing a card's shots", () => {
  test("an attack with no target rolls, and is applied once to each token that the GM selects", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await player.target();
    await table.player.shoot();
    expect(player.cardText()).toContain("Attack: 1 success");
    await gm.press("Apply to selected tokens");
    expect(table.gm.told()).toContain("Select one or more tokens first");
    gm.select(OTHER_GUARD);
    await Promise.all([
      gm.press("Apply to selected tokens"),
      gm.click(gm.button("Apply to selected tokens"), { detail: 0 }),
    ]);
    expect(table.gm.told()).toContain("already taken these shots");
    expect([boxes(gm), boxes(gm, OTHER_GUARD), loaded(gm)]).toEqual([0, 3, 14]);
    expect(gm.cards().length).toBe(2);
    expect(table.errors).toEqual([]);
  });

  test("a hit moves to the right token, and back", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    for (const [index, token] of [OTHER_GUARD, GUARD].entries()) {
      gm.select(token);
      await gm.press("Move to selected token", index);
      expect(gm.states(index)[1]).toBe("forwarded");
      expect([boxes(gm), boxes(gm, OTHER_GUARD)]).toEqual(index === 0 ? [0, 3] : [3, 0]);
    }
    expect(loaded(gm)).toBe(14);
    expect(table.errors).toEqual([]);
  });
});

describe("applied once", () => {
  test("with two GMs, one of them in two tabs, who all confirm together", async () => {
    const table = await ref.openSteadyTable();
    await table.gm.setSetting("applying", "confirm");
    const first = refereeTab(table);
    const tab = await table.addClient("tab", GM_ID);
    const other = await table.addClient("other", table.addUser({ name: "Other", role: "gm" }));
    await table.until(() => refereeTab(table) !== first);
    for (const client of ["tab", "other"]) ref.fours(table, client);
    await table.player.verdictOn(ref.attackRequest());
    const masters = [table.gm, tab, other];
    for (const client of masters) expect(client.states()).toEqual(["applied", "waiting"]);
    table.setDelay(400);
    await Promise.all(masters.map((client) => client.press("Apply")));
    expect(table.player.states()).toEqual(["applied", "applied"]);
    await table.settled();
    expect([tab.cards().length, boxes(tab), loaded(tab)]).toEqual([1, 3, 14]);
    expect(table.errors).toEqual([]);
  });

  test("when the named tab has closed, one of the two others steps in and keeps the order", async () => {
    const table = await ref.openSteadyTable();
    for (const client of ["second", "third"]) {
      const before = refereeTab(table);
      await table.addClient(client, GM_ID);
      await table.until(() => refereeTab(table) !== before);
    }
    ref.fours(table, "second");
    table.closeClient("third");
    table.setDelay(30);
    const ids = [table.player.send(ref.attackRequest()), table.player.send(ref.attackRequest())];
    const named = refereeTab(table);
    await table.until(() => refereeTab(table) !== named);
    ids.push(table.player.send(ref.attackRequest()));
    await table.until(() => table.verdict(ids[2]!));
    await table.settled();
    expect(boxes(table.player)).toBe(9);
    expect(table.world().messages.map(({ _id }) => _id)).toEqual(ids);
    const posters = table
      .writes()
      .filter(({ type }) => type === "ChatMessage")
      .map(({ client }) => client);
    expect(new Set(posters).size).toBe(1);
    expect(table.errors).toEqual([]);
  });

  test("a tab that opens leaves the job to one that is in the middle of an attack", async () => {
    const table = await ref.openSteadyTable();
    await ref.promptFor(table);
    await table.player.shoot();
    expect(table.gm.prompts()).toHaveLength(1);
    const named = refereeTab(table);
    await table.addClient("tab", GM_ID);
    await table.advance(1500);
    expect(refereeTab(table)).toBe(named);
  });

  test("a referee who misses one request, and takes the next, keeps the job", async () => {
    const table = await ref.openSteadyTable();
    const first = refereeTab(table);
    await table.addClient("tab", GM_ID);
    await table.until(() => refereeTab(table) !== first);
    const named = refereeTab(table);
    table.disconnect("tab");
    table.player.send(ref.attackRequest([]));
    await table.settled();
    table.reconnect("tab");
    await table.player.verdictOn(ref.attackRequest([]));
    expect(table.player.states()).toEqual(["applied"]);
    await table.advance(3500);
    expect([refereeTab(table), loaded(table.gm)]).toEqual([named, 14]);
  });

  test("a GM who returns does not go on with an attack that another has finished and undone", async () => {
    const table = await ref.openSteadyTable();
    const other = await table.addClient("other", table.addUser({ name: "Other", role: "assistant" }));
    table.dropAfterWrite({ client: "gm", type: "ChatMessage" });
    table.player.send(ref.attackRequest());
    await table.settled();
    expect(other.told()).toContain("1 card in the chat is waiting for you");
    await other.press("Finish");
    await table.advance(HANDOVER_MS);
    expect(other.states()).toEqual(["applied", "applied"]);
    await other.press("Undo whole attack");
    expect(other.states()).toEqual(["undone", "undone"]);
    table.setDelay(30);
    table.reconnect("gm");
    ref.fours(table, "other");
    expect(await table.player.verdictOn(ref.attackRequest([OTHER_GUARD]))).toBe("done");
    await table.settled();
    expect([other.states(0), boxes(other), loaded(other)]).toEqual([["undone", "undone"], 0, 14]);
    expect(ref.lastMessage(table).author).not.toBe(GM_ID);
  });

  test.each([0, 1, 2, 3])("the GM drops after write %i of an attack, reloads, and finishes it", async (skip) => {
    const table = await ref.openSteadyTable();
    table.scriptDice("gm", [4, ...[4, 4, 4, 4, 4, 4], ...[1, 1, 1, 1]]);
    table.dropAfterWrite({ client: "gm", skip });
    await table.player.shoot();
    expect(table.player.told()).toContain("The GM’s connection was lost");
    expect(table.player.cardText()).toContain("Not applied yet");
    const gm = await table.reload("gm");
    await table.advance(HANDOVER_MS);
    expect(table.gm.told()).toContain("1 card in the chat is waiting for you");
    await gm.press("Finish");
    expect(gm.states()).toEqual(["applied", "applied"]);
    expect([boxes(gm), loaded(gm), gm.stored(GUARD).statuses]).toEqual([3, 14, ["prone"]]);
  });
});

describe("many hits and many copies", () => {
  test("hits in one instant land in order, each against the armour that the last one left", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    table.setDelay({ min: 0, max: 25, seed: 4 });
    const ids = [1, 2, 3].map(() => player.send(ref.attackRequest()));
    await table.settled();
    expect(gm.states(2)).toEqual(["applied", "applied"]);
    expect(table.world().messages.map(({ _id }) => _id)).toEqual(ids);
    expect(gm.cardText(0)).toContain("armour 4 → 2");
    expect(gm.cardText(1)).toContain("armour 2 → 0");
    expect([boxes(gm), loaded(gm)]).toEqual([9, 12]);
  });

  test("the last round is fired once", async () => {
    const table = await ref.openSteadyTable();
    await table.gm.store(ref.PISTOL, { weapon: { loaded: 1 } });
    table.player.send(ref.attackRequest());
    expect(await table.player.verdictOn(ref.attackRequest([OTHER_GUARD]))).toBe("error.at");
    expect(table.gm.states()).toEqual(["applied", "applied"]);
    expect([table.gm.cards().length, loaded(table.gm), boxes(table.gm, OTHER_GUARD)]).toEqual([1, 0, 0]);
  });

  test("of five unlinked copies only the one shot changes, and a linked token changes its actor", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const copy = (row: number) => ({ name: "Copy", actorId: "guard00000000000", x: 500, y: row * 100 });
    const copies = await place(table, copy(1), copy(2), copy(6), { ...copy(7), actorLink: true });
    const linked = copies.pop()!;
    await table.player.shoot();
    const all = [GUARD, OTHER_GUARD, ...copies, "Actor.guard00000000000"];
    expect(all.map((uuid) => boxes(gm, uuid))).toEqual([3, 0, 0, 0, 0, 0]);
    expect(await player.verdictOn(ref.attackRequest([linked]))).toBe("done");
    expect(boxes(gm, "Actor.guard00000000000")).toBe(3);
  });
});

describe("no GM, and things deleted", () => {
  async function rolledAlone() {
    const table = await ref.openSteadyTable();
    table.disconnect("gm");
    await table.settled();
    ref.fours(table, "player");
    await table.player.shoot();
    expect(table.player.states()).toEqual(["applied", "unresolved"]);
    const gm = await table.reload("gm");
    await table.advance(HANDOVER_MS);
    ref.fours(table);
    return { table, gm };
  }

  test("the attack rolls, and its card waits for a GM, who resolves it once though the card fails to say so", async () => {
    const { table, gm } = await rolledAlone();
    expect(table.player.cardText()).toMatch(/Waiting for a GM.*Attack: 1 success/);
    expect([boxes(gm), loaded(gm)]).toEqual([0, 14]);
    expect(table.gm.told()).toContain("1 card in the chat is waiting for you");
    table.failNextWrite({ uuid: `ChatMessage.${ref.lastMessage(table)._id}` });
    await gm.press("Resolve", 0);
    expect(table.gm.told()).toContain("could not store");
    await gm.press("Resolve", 0);
    expect(gm.states(0)).toEqual(["applied", "forwarded"]);
    expect([gm.cards().length, boxes(gm), loaded(gm)]).toEqual([2, 3, 14]);
  });

  test("the GM can take back an attack that was never resolved", async () => {
    const { gm } = await rolledAlone();
    await gm.press("Undo whole attack");
    expect(gm.states()).toEqual(["undone", "dismissed"]);
    expect(loaded(gm)).toBe(15);
  });

  test.each([
    ["the target", GUARD, /Guard 1.*The target, its actor or its scene has been deleted/i, 0],
    ["the weapon", ref.PISTOL, /The weapon has been deleted/, 3],
    ["the attacker", ref.SAMURAI, /The actor, its token or its scene has been deleted/, 3],
    ["the attacker's token", ref.tokenUuid(ref.SAMURAI_ID), /Moderate wound/, 3],
  ])("%s is deleted during a prompt", async (_, uuid, line, wound) => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await ref.promptFor(table);
    await table.player.shoot();
    expect(gm.prompts()).toHaveLength(1);
    await table.gm.remove(uuid);
    await gm.answer();
    expect(gm.cardText()).toMatch(line);
    if (wound) expect(boxes(gm)).toBe(wound);
    expect(table.errors).toEqual([]);
  });

  test("a target whose token, actor or scene is gone has its line, and the other is still hit", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await table.gm.store(ref.PISTOL, { weapon: { ammunition: "shot" } });
    const actor = await addActor(table, "Brief");
    const [orphan] = await place(table, { name: "Brief", actorId: actor.id });
    await gm.remove(actor.uuid);
    for (const gone of [orphan, ref.tokenUuid("gone000000000000"), `Scene.gone000000000000.Token.${ref.GUARD_ID}`]) {
      await table.gm.store(GUARD, { fighters: { shadowrun3: { physical: 0, armour: [] } } });
      const request = ref.attackRequest([GUARD, gone]);
      const verdict = await player.verdictOn(request);
      expect([verdict, gm.states()]).toEqual(["done", ["applied", "applied", "told"]]);
      expect(player.cardText()).toMatch(/guard 1.*wound.*Someone.*has been deleted/i);
    }
  });
});

test("a target with no combat sheet is resolved once it has one", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  const actor = await addActor(table, "Passer-by");
  const [token] = await place(table, { name: "Passer-by", actorId: actor.id, x: 500, y: 400 });
  await table.player.verdictOn(ref.attackRequest([token]));
  await gm.press("Resolve");
  expect(table.gm.told()).toContain("has no combat sheet");
  await table.gm.store(token, { format: 1, fighters: { shadowrun3: { skills: [] } } });
  await gm.press("Resolve");
  expect(gm.states(0)).toEqual(["applied", "forwarded"]);
  expect([gm.cards().length, boxes(gm, token)]).toEqual([2, 3]);
  expect(gm.cardText()).toContain("Semi-automatic, 1 round");
});

describe("failed writes", () => {
  test.each(["fails", "is vetoed"])("a write that %s never shows as applied, and can be tried again", async (how) => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    if (how === "fails") table.failNextWrite({ uuid: GUARD });
    else {
      let vetoes = 1;
      gm.globals.Hooks.on("preUpdateActor", ({ isToken }: any) => !isToken || vetoes-- <= 0);
    }
    await player.shoot();
    expect(player.states()).toEqual(["applied", "applying"]);
    expect(player.cardText()).toContain("Not finished");
    expect(ref.lastMessage(table).content).toContain("Not finished");
    expect(boxes(gm)).toBe(0);
    await gm.press("Finish");
    expect(gm.states()).toEqual(["applied", "applied"]);
    expect([boxes(gm), loaded(gm)]).toEqual([3, 14]);
  });

  test("a card whose last update fails once catches up by itself", async () => {
    const table = await ref.openSteadyTable();
    table.failNextWrite({ type: "ChatMessage", action: "update" });
    await table.player.shoot();
    expect(table.player.states()).toEqual(["applied", "applied"]);
    expect(boxes(table.gm)).toBe(3);
  });

  test("a card left unfinished keeps its mark through thirty later shots", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await table.gm.store(ref.PISTOL, { weapon: { loaded: 50, capacity: 50 } });
    const hook = gm.globals.Hooks.on("preUpdateChatMessage", () => false);
    expect(await player.verdictOn(ref.attackRequest([]))).toBe("notice.cardBehind");
    gm.globals.Hooks.off("preUpdateChatMessage", hook);
    for (let shot = 0; shot < 31; shot++) player.send(ref.attackRequest([]));
    await table.settled();
    expect(loaded(gm)).toBe(18);
    expect(gm.stored(ref.PISTOL).marks).toHaveLength(31);
    await gm.press("Finish", 0);
    expect(gm.states(0)).toEqual(["applied"]);
    expect(loaded(gm)).toBe(18);
  });

  test("a card that cannot be updated says so, blocks an undo, and is finished without a second wound", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const veto = () => gm.globals.Hooks.on("preUpdateChatMessage", () => false);
    const allow = (id: number) => gm.globals.Hooks.off("preUpdateChatMessage", id);
    const hook = veto();
    await player.shoot();
    expect(table.player.told()).toContain("The card could not be brought up to date");
    expect(table.gm.told()).toContain("waiting for you to finish it");
    allow(hook);
    await gm.press("Finish");
    expect(gm.states()).toEqual(["applied", "applied"]);
    veto();
    await gm.press("Undo hit");
    expect(table.gm.told()).toContain("refused the change");
    expect([boxes(gm), loaded(gm)]).toEqual([3, 14]);
  });
});
