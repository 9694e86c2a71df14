import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

const SAMURAI = "Actor.samurai000000000";
const PISTOL = `${SAMURAI}.Item.itemsamurai00001`;

async function type(table: Table, frame: Frame, selector: string, value: string) {
  const input = play.combatSheet(frame).locator(selector).last();
  await input.fill(value);
  await input.press("Tab");
  await table.settled();
}

async function add(table: Table, frame: Frame, list: string) {
  const entries = play.combatSheet(frame).locator(`[data-entry^="${list}."]`);
  const before = await entries.count();
  await play
    .combatSheet(frame)
    .locator(`${play.control("add")}[data-list=${list}]`)
    .click();
  await expect.poll(() => entries.count()).toBe(before + 1);
  await table.settled();
}

test.each(["13", "14"])(
  "on Foundry %s, a fighter and its gear are entered from nothing, and it fires",
  async (version) => {
    const table = await openTable(`empty&foundry=${version}`);
    await play.dismissWelcome(table);
    const { gm } = table;
    await gm.click("[data-tab=actors]");
    await gm.fill("[name=actorName]", "Runner");
    await gm.check("[name=forPlayer]");
    await gm.press("[name=actorName]", "Enter");
    await gm.locator("#actors").getByRole("button", { name: "Runner" }).click();
    const sheet = await play.openCombatSheet(gm);
    await sheet.getByRole("button", { name: "Start a sheet for Shadowrun 3" }).click();

    await play.showTab(gm, "fighter");
    await type(table, gm, "[name='fighter.body']", "5");
    await add(table, gm, "skills");
    await type(table, gm, "[name$='.name']", "Pist. légers");
    await type(table, gm, "[name$='.level']", "4");

    await play.showTab(gm, "gear");
    await add(table, gm, "weapons");
    await type(table, gm, "[name^='itemName.']", "Old faithful");
    await type(table, gm, "[name$='.damage']", "10 g");
    await sheet.locator("[name$='.modes'][value=BF]").check();
    await add(table, gm, "armour");
    await type(table, gm, "[name$='.ballistic']", "5");
    await add(table, gm, "implants");
    await type(table, gm, "[name$='.cost']", "0,2");

    const [actor] = (await table.world()).actors as any[];
    expect(actor.flags.fusillade).toMatchObject({
      format: 1,
      fighters: {
        shadowrun3: {
          body: 5,
          skills: [{ name: "Pist. légers", level: 4 }],
          armour: [{ ballistic: 5 }],
          implants: [{ cost: 0.2 }],
        },
      },
    });
    expect(actor.flags.fusillade.fighters.shadowrun3).not.toHaveProperty("natural");
    expect(actor.items).toMatchObject([
      { name: "Old faithful", flags: { fusillade: { weapon: { modes: ["SA", "BF"] } } } },
    ]);

    await play.showTab(gm, "status");
    await sheet.locator(play.control("attack")).first().click();
    expect(await play.textOf(play.dialog(gm))).toMatch(/No target.*Damage 10S.* 4 dice Skill: Pist. légers 4/);
    await play.fire(table, gm);
    expect(await play.textOf(play.lastCard(table.player))).toMatch(/Old faithful.*Attack: /);
    expect(table.errors).toEqual([]);
  },
);

test("a bad value is refused by name and stays in its field; bad stored data can be mended in the sheet", async () => {
  const table = await openTable();
  const { player } = table;
  const sheet = await play.openCombatSheet(player, "fighter");
  const level = "[name='fighter.skills.pistols.level']";
  await type(table, player, level, "abc");
  await expect
    .poll(async () => JSON.stringify(await table.notifications("player")))
    .toContain("Street samurai › Skills › Pistols: “abc”");
  expect([await player.inputValue(level), await player.getAttribute(level, "aria-invalid")]).toEqual(["abc", "true"]);
  expect((await play.stored(player, SAMURAI)).fighters.shadowrun3.skills[0].level).toBe(6);

  await play.store(table, SAMURAI, { fighters: { shadowrun3: { body: -1, willpower: "x" } } });
  await expect.poll(() => play.textOf(sheet)).toContain("Body: “-1” is not valid");
  await type(table, player, "[name='fighter.body']", "4");
  await expect.poll(() => play.textOf(sheet)).toContain("Willpower: “x” is not valid");
  await type(table, player, "[name='fighter.willpower']", "4");
  await expect.poll(() => sheet.getByRole("alert").count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("boxes, toggles and reloading work from the Status tab, and the token's icons follow", async () => {
  const table = await openTable();
  const { player } = table;
  await play.store(table, PISTOL, { weapon: { loaded: 2 } });
  const sheet = await play.openCombatSheet(player);
  const statuses = async () => (await play.stored(player, SAMURAI)).statuses;

  await sheet.getByRole("button", { name: "Stun, box 10" }).click();
  await expect.poll(statuses).toEqual(["unconscious"]);
  await expect
    .poll(() => sheet.getByRole("button", { name: "Stun, box 10" }).getAttribute("aria-pressed"))
    .toBe("true");
  await sheet.getByRole("button", { name: "Stun, box 10" }).click();
  await expect.poll(statuses).toEqual([]);
  expect((await play.stored(player, SAMURAI)).fighters.shadowrun3.stun).toBe(9);
  await sheet.getByLabel("Prone").check();
  await expect.poll(statuses).toEqual(["prone"]);

  await play.untilCard(table, () => sheet.getByRole("button", { name: "Reload" }).click());
  expect((await play.stored(player, PISTOL)).weapon.loaded).toBe(15);
  expect(table.errors).toEqual([]);
});

test("a target with no sheet for the weapon's game is not hit; the GM gives it one from the card, and resolves", async () => {
  const table = await openTable();
  const { gm, player } = table;
  const guard = play.tokenUuid("guard00000000001");
  await play.store(table, SAMURAI, { fighters: { fallout: { skills: [{ id: "guns", name: "Guns", level: 60 }] } } });
  await play.store(table, PISTOL, {
    ruleset: "fallout",
    weapon: { damage: 12, range: 20, skill: "Guns", modes: ["single"], ammunition: null },
  });
  const before = await play.stored(gm, guard);
  await table.scriptDice("gm", [10]);
  await play.quickFire(table);
  expect(await play.textOf(play.lastCard(player))).toContain(
    "Not applied: this target has no combat sheet for Fallout",
  );
  expect(await play.lastCard(player).locator("button").allInnerTexts()).toEqual(["Fire again"]);
  expect(await play.stored(gm, guard)).toEqual(before);

  await play.lastCard(gm).getByRole("button", { name: "Open its combat sheet" }).click();
  await play
    .combatSheet(gm)
    .getByRole("button", { name: /Start a sheet for Fallout/ })
    .click();
  await table.settled();
  await play.closeWindows(gm);
  await play.untilCard(table, () => play.lastCard(gm).getByRole("button", { name: "Resolve" }).click());
  expect(await play.stored(gm, guard)).toMatchObject({
    ruleset: "shadowrun3",
    fighters: { ...before.fighters, fallout: { hitPoints: 18 } },
  });
  expect(table.errors).toEqual([]);
});

test("data of a newer format is reported and left untouched", async () => {
  const table = await openTable();
  await play.store(table, SAMURAI, { format: 2 });
  const writes = (await table.writes()).length;
  await play.attackControl(table.player).click();
  await expect
    .poll(async () => JSON.stringify(await table.notifications("player")))
    .toContain("saved by a newer Fusillade");
  expect(await play.textOf(await play.openCombatSheet(table.player))).toContain("saved by a newer Fusillade");
  expect(await table.writes()).toHaveLength(writes);
});

test("a form that a double click opens stays in front of the sheet, with the focus", async () => {
  const table = await openTable();
  const { page, player } = table;
  const sheet = await play.openCombatSheet(player);
  await sheet.getByRole("button", { name: "Take damage" }).click({ position: { x: 4, y: 4 } });
  await play.prompt(player).locator(":focus").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await play.prompt(player).locator(":focus").count()).toBe(1);
  await player.fill("[name='values.damage']", "6M");
  await play.untilCard(table, () => player.click(play.control("confirm"), { timeout: 10_000 }));
  expect(table.errors).toEqual([]);
});
