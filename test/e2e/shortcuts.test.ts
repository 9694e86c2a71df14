import { describe, expect, test } from "vitest";
import { cardIn } from "../support/cards";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { openTable, type Table } from "./support/table";
import { watchNumbers } from "./support/tools";

const poll = expect.poll;
const SAMURAI_TOKEN = play.tokenUuid(ref.SAMURAI_ID);
const undoButton = (table: Table) => play.lastCard(table.gm).locator(play.control("undo")).last();
const lastScenario = async (table: Table) => cardIn(await ref.lastMessage(table)).scenario;

async function setLight(table: Table, token: string, name: string) {
  await ref.select(table.gm, token);
  await table.gm.click(play.control("hudLights"));
  await table.gm.getByRole("button", { name }).click();
  await table.gm.getByRole("button", { name, pressed: true }).waitFor();
  await table.settled();
}

async function giveCover(table: Table, token: string) {
  await ref.select(table.gm, token);
  await table.gm.click("[data-status-id=fusillade-cover]");
  await table.gm.locator("[data-status-id=fusillade-cover][aria-pressed=true]").waitFor();
  await table.settled();
}

test.each(["13", "14"])("the token HUD of Foundry %s attacks with a weapon", async (version) => {
  const table = await ref.openSteadyTable(`foundry=${version}`);
  const { player } = table;
  await play.closeWindows(player);
  await ref.select(player, SAMURAI_TOKEN);
  await player.click(play.control("hudWeapons"));
  expect(await player.locator(play.control("hudLights")).count()).toBe(0);
  await player.locator(play.control("hudWeapon")).first().click();
  await play.fire(table);
  await poll(() => ref.boxes(table.gm)).toBe(3);
  expect(table.errors).toEqual([]);
});

describe("the hotbar", () => {
  test("a dragged weapon becomes one macro, which attacks, and says when the weapon is gone", async () => {
    const table = await ref.openSteadyTable();
    const { player } = table;
    const slot = (number: number) => player.locator(`#hotbar [data-slot="${number}"]`);
    for (const number of [1, 2]) {
      const sheet = number === 1 ? player : await play.openCombatSheet(player);
      const dataTransfer = await player.evaluateHandle("new DataTransfer()");
      await sheet
        .locator(`${play.control("attack")}[draggable=true]`)
        .first()
        .dispatchEvent("dragstart", { dataTransfer });
      await slot(number).dispatchEvent("drop", { dataTransfer });
      await poll(() => slot(number).innerText()).not.toBe(String(number));
    }
    expect(await player.evaluate(() => game.macros.size)).toBe(1);
    await play.closeWindows(player);
    await slot(2).click();
    await play.fire(table);
    await poll(() => ref.boxes(table.gm)).toBe(3);

    await ref.remove(table, ref.PISTOL);
    await slot(1).click();
    await poll(() => ref.told(table, "player")).toContain("Drag it to the hotbar again");
    expect(table.errors).toEqual([]);
  });

  test("a double click on a macro that skips the dialog runs its attacks once", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const attack = `game.modules.get("fusillade").api.attack("${ref.PISTOL}", { dialog: false })`;
    await player.evaluate(async (command) => {
      await game.user.assignHotbarMacro(await Macro.create({ name: "Twice", type: "script", img: "", command }), 1);
    }, `(window.attacks ??= []).push(${attack}, ${attack});`);
    await play.closeWindows(player);
    await player.locator('#hotbar [data-slot="1"]').dblclick();
    const areFired = await player.evaluate("Promise.all(attacks).then((cards) => cards.map(Boolean))");
    expect([areFired, await ref.loaded(gm), table.errors]).toEqual([[true, true, false, false], 13, []]);
  });

  test("other drops are left to the game system, and another's weapon does not fire", async () => {
    const table = await openTable();
    const drop = (uuid: string) => Hooks.call("hotbarDrop", {}, { type: "Item", uuid }, 1);
    expect(await table.player.evaluate(drop, ref.PISTOL)).toBe(true);
    const attack = (uuid: string) => game.modules.get("fusillade").api.attack(uuid);
    await table.player.evaluate(attack, "Actor.guard00000000000.Item.itemguard0000001");
    await poll(async () => (await table.notifications("player")).length).toBe(1);
    expect(await play.dialog(table.player).count()).toBe(0);
  });
});

test("Fire again repeats the attack on the card's target, for the attacker's owner alone", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  await play.quickFire(table);
  const loaded = await ref.loaded(gm);
  await play.target(player, ref.OTHER_GUARD_ID);
  await play.closeWindows(player);
  await play.untilCard(table, () => ref.cardButton(player, "Fire again").click({ modifiers: ["Shift"] }));
  expect(await ref.loaded(gm)).toBe(loaded - 1);
  expect((await lastScenario(table)).targets.map(({ id }: any) => id)).toEqual([ref.GUARD]);

  await play.openSheet(gm, ref.OTHER_GUARD);
  await play.target(gm, ref.GUARD_ID);
  await play.quickFire(table, gm);
  expect(await ref.cardButton(player, "Fire again").count()).toBe(0);
});

describe("light and cover", () => {
  test("Shadowrun takes both from the scene, and the dialog can overrule them", async () => {
    const table = await ref.openSteadyTable();
    await setLight(table, ref.GUARD, "Dim light");
    await giveCover(table, ref.GUARD);
    await play.quickFire(table);
    expect((await lastScenario(table)).action).toMatchObject({ visibility: "partialLight", partialCover: true });

    await play.attackControl(table.player).click();
    const cover = table.player.locator("[name='action.partialCover']");
    expect(await cover.isChecked()).toBe(true);
    await cover.dispatchEvent("click");
    await play.fire(table);
    const { visibility, partialCover = false } = (await lastScenario(table)).action;
    expect([visibility, partialCover]).toEqual(["partialLight", false]);
    expect(table.errors).toEqual([]);
  });

  test("Unisystem takes the light, and an unreadable one is named until it is set again", async () => {
    const table = await openTable("ruleset=unisystem");
    await play.store(table, "Scene.scene00000000000", { light: "purple" });
    await ref.shoot(table.player);
    await poll(() => ref.told(table, "player")).toContain("light");
    await setLight(table, play.tokenUuid("cultist000000001"), "Bad light");
    await play.quickFire(table);
    expect((await lastScenario(table)).action.light).toBe("bad");
  });

  test("Traveller takes the same cover icon, and offers no light", async () => {
    const table = await openTable("ruleset=traveller");
    await giveCover(table, play.tokenUuid("pirate0000000001"));
    expect(await table.gm.locator(play.control("hudLights")).count()).toBe(0);
    await play.quickFire(table);
    expect((await lastScenario(table)).targets[0].cover).toBe(true);
  });
});

describe("the floating number", () => {
  test("shows once for a hit, not for its undo, and only to those who see the roll and the token", async () => {
    const table = await ref.openSteadyTable();
    const [gm, player] = [await watchNumbers(table.gm), await watchNumbers(table.player)];
    const undo = async () => {
      await undoButton(table).click();
      await ref.untilStates(table.gm, ["undone", "undone"]);
    };
    await play.quickFire(table);
    await poll(player).toEqual(["−3"]);
    await undo();

    await table.player.evaluate(() => game.settings.set("core", "messageMode", "blind"));
    await play.quickFire(table);
    await undo();
    await table.player.evaluate(() => game.settings.set("core", "messageMode", "public"));
    await ref.change(table, ref.GUARD, { hidden: true });
    await play.quickFire(table);
    await poll(gm).toEqual(["−3", "−3", "−3"]);
    expect(await player()).toEqual(["−3"]);
    expect(table.errors).toEqual([]);
  });

  test("keeps Fudge's damage from a player who may not observe the target", async () => {
    const table = await openTable("ruleset=fudge");
    const [gm, player] = [await watchNumbers(table.gm), await watchNumbers(table.player)];
    await table.scriptDice("gm", [1, 1, 1, 1]);
    await play.quickFire(table);
    await poll(gm).toHaveLength(1);
    expect(await player()).toEqual([]);
  });
});

test.each(["dead", "missing"])("the dead are defeated until undone, when the defeat icon is %s", async (icon) => {
  const table = await openTable("ruleset=fallout");
  for (const frame of [table.gm, table.player])
    await frame.evaluate(`CONFIG.specialStatusEffects.DEFEATED = "${icon}"`);
  await play.store(table, play.tokenUuid("raider0000000001"), { fighters: { fallout: { hitPoints: 1 } } });
  await play.startCombat(table);
  await table.scriptDice("gm", [2, 6, 6]);
  await play.quickFire(table);
  const defeated = () => table.player.locator(".combatant.defeated").count();
  await poll(defeated).toBe(1);
  await undoButton(table).click();
  await poll(defeated).toBe(0);
  expect(table.errors).toEqual([]);
});
