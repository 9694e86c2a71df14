import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { resolveScenario } from "../../src/engine";
import { cardIn } from "../support/cards";
import { copiedScenario } from "./support/clipboard";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { openTable, type Table } from "./support/table";
import { select } from "./support/tools";

const copyButton = (frame: Frame) => play.lastCard(frame).locator(play.control("copy"));

/** Every step of the card, with its dice and figures, must come out again. */
async function expectReplay(table: Table, scenario: unknown, firstTarget = 0) {
  const [cost, ...struck] = cardIn(await ref.lastMessage(table)).parts;
  const targets = struck.slice(firstTarget);
  const result = JSON.parse(JSON.stringify(await resolveScenario(scenario)));
  const told = ({ summary, steps, damage }: any) => ({ summary, steps, damage });
  expect([result, ...result.targets].map(told)).toEqual([cost, ...targets].map(told));
  expect(table.errors).toEqual([]);
}

const confirm = (table: Table) => play.untilCard(table, () => table.player.click(play.control("confirm")));

async function shootPlayer(table: Table, attacker: string, target: string, weapon = 0) {
  await play.openSheet(table.gm, play.tokenUuid(attacker));
  await play.target(table.gm, target);
  await play.attackControl(table.gm, weapon).click({ modifiers: ["Shift"] });
}

test("Shadowrun: the pool dice that the defender chose are replayed, with no navigator.clipboard", async () => {
  const table = await openTable();
  expect(await table.gm.evaluate("'clipboard' in navigator")).toBe(false);
  await ref.fours(table);
  await shootPlayer(table, ref.GUARD_ID, ref.SAMURAI_ID);
  await table.player.fill("[name='values.dodgeDice']", "1");
  await confirm(table);
  const scenario = await copiedScenario(table);
  expect(scenario.targets[0].choices.dodgeDice).toBe(1);
  await expectReplay(table, scenario);
});

test("Traveller: the answers to two prompts are both replayed", async () => {
  const table = await openTable("ruleset=traveller");
  const { player } = table;
  await table.scriptDice("gm", [6, 6, 6, 5, 4]);
  await shootPlayer(table, "pirate0000000001", "scout00000000001");
  await player.check("[name='values.dodge']");
  await player.click(play.control("confirm"));
  await player.selectOption("[name='values.overflow']", "dex");
  await confirm(table);
  const scenario = await copiedScenario(table);
  expect(scenario.targets[0].choices).toEqual({ dodge: true, overflow: "dex" });
  await expectReplay(table, scenario);
});

test("Traveller: each of several targets gets its own dice back", async () => {
  const table = await openTable("ruleset=traveller");
  await play.target(table.player, "pirate0000000002", "prowler000000001");
  await play.attackControl(table.player, 1).click();
  await table.player.check("[name='action.mode'][value=fullAuto]");
  await table.scriptDice("gm", [6, 5, 6, 6, 1, 2, 3, 6, 5, 4]);
  await play.fire(table);
  const scenario = await copiedScenario(table);
  expect(scenario.targets).toHaveLength(2);
  await expectReplay(table, scenario);
});

test.each([
  ["unisystem", "cultist000000001", "hunter0000000001", [7, 5, 4, 1]],
  ["fudge", "smuggler00000001", "explorer00000001", [1, 1, 1, 0, 0, -1, 0, 0]],
])("%s: a defence other than the usual one is replayed", async (ruleset, attacker, target, faces) => {
  const table = await openTable(`ruleset=${ruleset}`);
  await ref.change(table, play.tokenUuid(attacker), await beside(table, target));
  await table.scriptDice("gm", faces);
  await shootPlayer(table, attacker, target, 1);
  const [defence] = await table.player.selectOption("[name='values.defence']", { index: ruleset === "fudge" ? 1 : 0 });
  await confirm(table);
  const scenario = await copiedScenario(table);
  expect(scenario.targets[0].choices.defence ?? "").toBe(defence);
  await expectReplay(table, scenario);
});

function beside(table: Table, id: string) {
  return table.gm.evaluate((uuid) => ({ x: fromUuidSync(uuid).x + 100, y: fromUuidSync(uuid).y }), play.tokenUuid(id));
}

test("Fallout: a hit is replayed", async () => {
  const table = await openTable("ruleset=fallout");
  await table.scriptDice("gm", [2, 3, 3]);
  await play.quickFire(table);
  await expectReplay(table, await copiedScenario(table));
});

test("a player may copy only a card whose fighters they may all observe, and that they may see", async () => {
  const table = await ref.openSteadyTable();
  await play.quickFire(table);
  expect([await copyButton(table.gm).count(), await copyButton(table.player).count()]).toEqual([1, 0]);

  await ref.change(table, "Actor.guard00000000000", { ownership: { default: 2 } });
  await table.player.evaluate(() => game.settings.set("core", "messageMode", "self"));
  await play.quickFire(table);
  expect([await copyButton(table.gm).count(), await copyButton(table.player).count()]).toEqual([0, 1]);
  await expectReplay(table, await copiedScenario(table, "player"));
});

test("shots that were dealt to several tokens afterwards give a scenario for each", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  await play.store(table, ref.OTHER_GUARD, { fighters: { shadowrun3: { body: 1 } } });
  await play.target(table.player);
  await play.quickFire(table);
  await select(gm, ref.GUARD_ID, ref.OTHER_GUARD_ID);
  await play.untilCard(table, () => ref.cardButton(gm, "Apply to selected tokens").click());
  expect(await copyButton(gm).count()).toBe(2);
  const scenario = await copiedScenario(table, "gm", 1);
  expect(scenario.targets).toMatchObject([{ fighter: { body: 1 } }]);
  await expectReplay(table, scenario, 1);
});

test("shots that were moved to another token are replayed against that one", async () => {
  const table = await ref.openSteadyTable();
  await play.store(table, ref.OTHER_GUARD, { fighters: { shadowrun3: { body: 1 } } });
  await play.quickFire(table);
  await ref.select(table.gm, ref.OTHER_GUARD);
  await play.lastCard(table.gm).locator("summary").click();
  await play.untilCard(table, () => play.lastCard(table.gm).locator(play.control("move")).click());
  await expectReplay(table, await copiedScenario(table));
});

test("a waiting hit that was worked out again is replayed as it now reads, but not a GM's own figure", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  await play.setSetting(table, "applying", "confirm");
  await play.quickFire(table);
  await play.store(table, ref.GUARD, { fighters: { shadowrun3: { physical: 1 } } });
  await ref.cardButton(gm, "Apply").click();
  await expect.poll(() => ref.cardText(gm)).toContain("The target has changed");
  await expectReplay(table, await copiedScenario(table));

  await play.lastCard(gm).locator(play.control("alter")).click();
  await gm.click(play.control("confirm"));
  await expect.poll(() => copyButton(gm).count()).toBe(0);
});

test("a browser that refuses to copy gets the scenario as a file", async () => {
  const table = await ref.openSteadyTable();
  await play.quickFire(table);
  await table.gm.evaluate("void (document.execCommand = () => false)");
  await play.lastCard(table.gm).locator("summary").click();
  const [download] = await Promise.all([table.page.waitForEvent("download"), copyButton(table.gm).click()]);
  await expectReplay(table, JSON.parse((await (await download.createReadStream()).toArray()).join("")));
});
