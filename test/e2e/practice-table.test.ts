import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import * as play from "./support/play";
import { startServer } from "./support/server";
import { GM_ID, openPage, openTable, PLAYER_ID } from "./support/table";

const SAMURAI = "Actor.samurai000000000";
const GUARD_TOKEN = "guard00000000001";
const guard = (number: number) => `Scene.scene00000000000.Token.guard0000000000${number}.Actor.guard00000000000`;

/** The table is tested by itself, with this script in the module's place. */
function openWith(script: string, query = "") {
  const reply = { contentType: "text/javascript", body: script };
  const prepare = (page: Page) => page.route("**/modules/fusillade/scripts/main.js", (route) => route.fulfill(reply));
  return openTable(query, { prepare });
}
const openBare = (query = "") => openWith("", query);

describe("the server", () => {
  test("lets a player write only what they own", async () => {
    const { player, writes } = await openBare();
    const rename = (uuid: string) =>
      player.evaluate((uuid) => fromUuidSync(uuid).update({ name: "X" }).then(Boolean), uuid);
    expect(await rename(SAMURAI)).toBe(true);
    expect(await rename(SAMURAI)).toBe(false);
    await expect(rename(guard(1))).rejects.toThrow("lacks permission");
    await expect(player.evaluate((author) => ChatMessage.create({ author }), GM_ID)).rejects.toThrow(
      "lacks permission",
    );
    expect((await writes()).map(({ outcome }) => outcome)).toEqual(["written", "refused", "refused"]);
  });

  test("gives every client the same order under random delays", async () => {
    const table = await openWith(`globalThis.seen = []; Hooks.on("createChatMessage", (m) => seen.push(m.content));`);
    await table.setDelay({ min: 0, max: 40, seed: 7 });
    const post = (who: string) =>
      Promise.all([1, 2, 3, 4].map((n) => ChatMessage.create({ content: who + n }))).then(() => {});
    await Promise.all([table.gm.evaluate(post, "g"), table.player.evaluate(post, "p")]);
    await table.settled();
    const stored = (await table.world()).messages.map(({ content }) => content);
    expect(stored.filter((content) => content.startsWith("p"))).toEqual(["p1", "p2", "p3", "p4"]);
    expect([await table.gm.evaluate("seen"), await table.player.evaluate("seen")]).toEqual([stored, stored]);
  });

  test("relays the socket to every other tab, naming the sender", async () => {
    const table = await openWith(
      `globalThis.heard = []; game.socket.on("module.fusillade", (...all) => heard.push(all));`,
    );
    const secondTab = await table.addClient("gm2", GM_ID);
    await table.gm.evaluate(() => game.socket.emit("module.fusillade", { n: 1 }));
    await table.settled();
    const heard = await Promise.all([table.gm, secondTab, table.player].map((frame) => frame.evaluate("heard")));
    expect(heard).toEqual([[], [[{ n: 1 }, GM_ID]], [[{ n: 1 }, GM_ID]]]);
  });

  test("fails a write, or drops its client, when told to", async () => {
    const table = await openBare();
    const rename = (name: string) => `void fromUuidSync("${SAMURAI}").update({ name: "${name}" }).catch(() => {})`;
    const activeGM = () => table.player.evaluate(() => game.users.activeGM?.id);
    await table.failNextWrite({ type: "Actor" });
    await table.dropAfterWrite({ client: "gm", uuid: SAMURAI });
    for (const name of ["A", "B", "C"]) await table.gm.evaluate(rename(name));
    await table.settled();
    expect((await table.writes()).map(({ outcome }) => outcome)).toEqual(["failed", "written", "dropped"]);
    expect(await activeGM()).toBeUndefined();
    await table.reconnect("gm");
    await expect.poll(activeGM).toBe(GM_ID);
    expect(await table.gm.evaluate((uuid) => fromUuidSync(uuid).name, SAMURAI)).toBe("B");
  });

  test("keeps an unlinked token's changes to itself, over its base actor", async () => {
    const { gm, player, settled } = await openBare();
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.update({ "flags.world.own": [1] });
      await actor.items.contents[0].update({ name: "Jammed" });
      await actor.toggleStatusEffect("prone", { active: true });
      await game.actors.get(actor.id).update({ "flags.world": { own: [2, 3], shared: null } });
    }, guard(1));
    await settled();
    const read = (uuid: string) => {
      const actor = fromUuidSync(uuid);
      return [actor.flags.world, actor.items.contents[0].name, [...actor.statuses]];
    };
    expect(await player.evaluate(read, guard(1))).toEqual([{ own: [1], shared: null }, "Jammed", ["prone"]]);
    expect(await player.evaluate(read, guard(2))).toEqual([{ own: [2, 3], shared: null }, "Heavy pistol", []]);
    expect(await player.locator(`[data-token-id=${GUARD_TOKEN}] [data-status=prone]`).count()).toBe(1);
  });
});

describe("a client", () => {
  test("throws on what it does not have", async () => {
    const { gm } = await openBare();
    for (const code of ["game.packs", "game.user.data", "foundry.utils.mergeObject", "ChatMessage.applyRollMode"]) {
      await expect(gm.evaluate(code)).rejects.toThrow("not on the practice table");
    }
    const absent = await gm.evaluate("[navigator.locks, navigator.clipboard, crypto.randomUUID, game.dice3d]");
    expect(absent).toEqual([undefined, undefined, undefined, undefined]);
  });

  test.each([
    { version: 13, has: "rollMode", lacks: "messageMode", key: "0", hook: "renderActorSheet" },
    { version: 14, has: "messageMode", lacks: "rollMode", key: "dead", hook: "renderActorSheetV2" },
  ])("acts as Foundry $version", async ({ version, has, lacks, key, hook }) => {
    const script = `for (const name of ["renderActorSheet", "renderActorSheetV2"]) Hooks.on(name, () => (globalThis.hook = name));`;
    const { player, errors } = await openWith(script, `foundry=${version}`);
    expect(await player.evaluate(`game.settings.get("core", "${has}")`)).toMatch(/^public/);
    await expect(player.evaluate(`game.settings.get("core", "${lacks}")`)).rejects.toThrow("not a registered");
    expect(await player.evaluate("[Object.keys(CONFIG.statusEffects)[0], hook]")).toEqual([key, hook]);
    expect(errors).toEqual([]);
  });

  test("draws old messages before ready, and hides whispers", async () => {
    const table = await openWith(
      `globalThis.drawn = []; Hooks.on("renderChatMessageHTML", (m, html) => drawn.push([m.content, game.ready, html.isConnected]));`,
    );
    await table.gm.evaluate(async () => {
      await ChatMessage.create({ content: "open" });
      await ChatMessage.create({ content: "secret", whisper: ChatMessage.getWhisperRecipients("GM") });
    });
    expect(await (await table.reload("player")).evaluate("drawn")).toEqual([["open", false, false]]);
  });

  test("rolls scripted faces, and asks for physical ones", async () => {
    const { player, scriptDice } = await openBare();
    const roll = (formula: string) =>
      player.evaluate(
        async (formula) => (await new Roll(formula).evaluate()).dice[0].results.map((die: any) => die.result),
        formula,
      );
    await scriptDice("player", [6, 1, -1, 0, 1, 3]);
    expect([await roll("2d6"), await roll("3df")]).toEqual([
      [6, 1],
      [-1, 0, 1],
    ]);
    await player.click("[data-action=openSettings]");
    await player.getByLabel("Physical dice").check();
    await player.getByText("Save changes").click();
    const thrown = roll("2d6");
    await player.getByLabel("Die 1").fill("5");
    await player.getByText("Use these faces").click();
    expect(await thrown).toEqual([5, 3]);
  });

  test("runs the tracker through a module's Combat class", async () => {
    const { gm, player, errors } = await openWith(`Hooks.once("init", () => {
      CONFIG.Combat.documentClass = class extends CONFIG.Combat.documentClass {
        #score = 10;
        rollInitiative(ids) { return this.updateEmbeddedDocuments("Combatant", ids.map((_id) => ({ _id, initiative: this.#score-- }))); }
      };
    });`);
    await gm.click("[data-action=createCombat]");
    await gm.locator(".combatant").first().waitFor();
    await gm.click("[data-action=rollAll]");
    await gm.click("[data-action=startCombat]");
    await player.click("[data-action=nextTurn]");
    await expect.poll(() => gm.locator(".combatant.active .name").textContent()).toBe("Corporate guard 1");
    expect(errors).toEqual([]);
  });

  test.each([
    { sheet: "v1", clicks: [".header-button.extra"] },
    { sheet: "v2", clicks: ["[data-action=toggleControls]", "[data-action=extra] button"] },
  ])("opens a module's window from the header of a $sheet sheet", async ({ sheet, clicks }) => {
    const script = `
      class Counter extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { classes: ["counter"], window: { title: "PRACTICE.combat.title" } };
        #renders = 0;
        async _prepareContext() { return { count: ++this.#renders }; }
        async _renderHTML(context) { return Handlebars.compile("{{localize 'PRACTICE.combat.round' round=count}}")(context); }
        _replaceHTML(result, content) { content.innerHTML = result; }
      }
      const open = (app = new Counter()) => [app.render(), app.render({ force: true }), app.render()];
      const entry = { label: "Extra", icon: "fa-solid fa-dice" };
      Hooks.on("getActorSheetHeaderButtons", (_, all) => all.unshift({ ...entry, class: "extra", onclick: () => open() }));
      Hooks.on("getHeaderControlsActorSheetV2", (_, all) => all.push({ ...entry, action: "extra", onClick: () => open() }));`;
    const { player, errors } = await openWith(script, `sheet=${sheet}`);
    for (const selector of clicks) await player.click(selector);
    const shown = () =>
      player.locator(".application.counter").locator(".window-title, .window-content").allTextContents();
    await expect.poll(shown).toEqual(["Combat", "Round 2"]);
    expect(errors).toEqual([]);
  });

  test("takes a new user, and records what 3D dice are asked to show", async () => {
    const table = await openBare();
    const userId = await table.addUser({ name: "Ana", owns: ["guard00000000000"] });
    const ana = await table.addClient("ana", userId);
    expect(await ana.evaluate((uuid) => fromUuidSync(uuid).isOwner, guard(2))).toBe(true);
    await table.enableDice3d();
    await table.scriptDice("ana", [4]);
    await ana.evaluate(async () => game.dice3d.showForRoll(await new Roll("1d6").evaluate(), game.user, true));
    expect(await table.dice3dCalls("ana")).toMatchObject([{ faces: [4], userId, synchronize: true, whisper: null }]);
  });

  test("drags and targets tokens", async () => {
    const { page, gm, player } = await openBare();
    const targets = () =>
      gm.evaluate((id) => [...game.users.get(id).targets].map((token: any) => token.name), PLAYER_ID);
    expect(await targets()).toEqual(["Corporate guard 1"]);
    await player.click("[data-token-id=guard00000000002]", { button: "right", modifiers: ["Shift"] });
    await expect.poll(targets).toEqual(["Corporate guard 1", "Corporate guard 2"]);
    const box = (await gm.locator(`[data-token-id=${GUARD_TOKEN}]`).boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 2.4, box.y + box.height / 2);
    await page.mouse.up();
    await expect.poll(() => player.evaluate((id) => canvas.scene.tokens.get(id).x, GUARD_TOKEN)).toBe(900);
  });

  test("fills an empty world, keeping names as text", async () => {
    const { gm, player, errors } = await openBare("empty&lang=fr");
    await gm.fill("[name=actorName]", "<b>Zoé</b>");
    await gm.check("[name=forPlayer]");
    await gm.getByRole("button", { name: "Créer" }).click();
    await player.getByRole("button", { name: "<b>Zoé</b>" }).and(player.locator(".token")).dblclick();
    await player.click("[data-action=createItem]");
    expect(await player.locator("li.item").textContent()).toBe("Arme");
    await player.press("body", "Escape");
    await expect.poll(() => player.locator(".sheet").count()).toBe(0);
    expect(errors).toEqual([]);
  });
});

test("an unknown game system is explained", async () => {
  const { page } = await openPage("system=nope");
  expect(await page.getByRole("alert").textContent()).toContain("no system “nope”. It has: generic");
});

test("the server that `npm start` runs serves a table that plays", async () => {
  const { url, stop } = await startServer();
  onTestFinished(stop);
  const table = await openTable("", { url });
  await play.quickFire(table);
  expect(table.errors).toEqual([]);
});
