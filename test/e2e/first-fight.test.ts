import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

/**
 * Every die shows `low`, but from round 2 the hero's attacks start with the faces of `hit`. `left` is what stays in
 * the hero's magazine, and `wounds` what becomes of the foe.
 */
const FIGHTS = [
  { game: "shadowrun3", hero: "Courier", foe: "Enforcer", low: 2, hit: [5], left: 9, wounds: { physical: 6 } },
  { game: "traveller", hero: "Pilot", foe: "Bandit", low: 1, hit: [3, 3], left: 9, wounds: { damage: { end: 4 } } },
  { game: "unisystem", hero: "Investigator", foe: "Enforcer", low: 2, hit: [5], left: 9, wounds: { life: 10 } },
  { game: "fallout", hero: "Scavenger", foe: "Bandit", low: 99, hit: [10, 1], left: 9, wounds: { hitPoints: 17 } },
  {
    game: "fudge",
    hero: "Investigator",
    foe: "Enforcer",
    low: -1,
    hit: [-1, -1, -1, 0],
    left: 5,
    wounds: { wounds: { hurt: 1, veryHurt: 1 } },
  },
];

const token = (gm: Frame, name: string) => gm.locator(".token", { hasText: name });
const trackerPlace = async (gm: Frame) => ({
  round: await gm.locator(".combat-tracker-header").innerText(),
  name: await gm.locator(".combatant.active .name").innerText(),
});

async function attack(table: Table, attacker: string, defender: string) {
  const { gm } = table;
  if (!(await gm.locator(".token.targeted", { hasText: defender }).count())) {
    await token(gm, defender).click({ button: "right" });
  }
  await token(gm, attacker).dblclick();
  await play.attackControl(gm).click();
  await expect.poll(() => play.textOf(play.dialog(gm))).toContain(defender);
  await play.fire(table, gm);
  await expect.poll(() => play.textOf(play.lastCard(gm))).toContain(defender);
  await gm.press("body", "Escape");
  await expect.poll(() => gm.locator(".window-header").count()).toBe(0);
}

// Only the dice are set from outside: everything else is a click or a key.
test.each(FIGHTS)("$game: three rounds from an empty world", async ({ game, hero, foe, low, hit, left, wounds }) => {
  const table = await openTable("empty");
  const { gm, player } = table;
  await table.seedDice("gm", 1);
  await play.welcome(gm).getByRole("combobox", { name: "Game" }).selectOption(game);
  await play.welcome(gm).getByRole("button", { name: "Start" }).click();
  await gm.getByText(`${hero} and ${foe} are in the Actors tab`).waitFor();
  for (const name of [hero, foe]) {
    await gm.locator(".directory-item", { hasText: name }).locator("[data-action=placeToken]").click();
    await token(gm, name).waitFor();
  }
  await gm.click("[data-tab=combat]");
  await gm.click("[data-action=createCombat]");
  await expect.poll(() => gm.locator(".combatant").count()).toBe(2);
  await play.untilCard(table, () => gm.click("[data-action=startCombat]"));

  const attackers: string[] = [];
  for (const round of ["Round 1", "Round 2", "Round 3"]) {
    await expect.poll(async () => (await trackerPlace(gm)).round).toBe(round);
    for (const turn of [1, 2]) {
      await table.settled();
      const { name } = await trackerPlace(gm);
      attackers.push(name);
      await table.scriptDice("gm", [...(name === hero && round !== "Round 1" ? hit : []), ...Array(60).fill(low)]);
      await attack(table, name, name === hero ? foe : hero);
      if (turn === 1) {
        await gm.click("[data-action=nextTurn]");
        await expect.poll(async () => (await trackerPlace(gm)).name).not.toBe(name);
      }
    }
    const next = () => gm.click("[data-action=nextRound]");
    await (["shadowrun3", "unisystem"].includes(game) ? play.untilCard(table, next) : next());
  }
  await gm.click("[data-action=endCombat]");
  await gm.locator("[data-action=createCombat]").waitFor();

  expect(attackers.filter((name) => name === hero)).toHaveLength(3);
  expect(
    await player.locator(".fusillade-card .fusillade-part.fusillade-is-target[data-state=applied]").count(),
  ).toBeGreaterThan(0);
  const { actors, scenes } = (await table.world()) as any;
  expect(actors[0].items[0].flags.fusillade.weapon.loaded).toBe(left);
  expect(scenes[0].tokens[1].delta.flags.fusillade.fighters[game]).toMatchObject(wounds);
  expect(actors[1].flags.fusillade.fighters[game]).not.toMatchObject(wounds);
  expect((await table.notifications("gm")).map(({ text }) => text)).toEqual([expect.stringContaining("Actors tab")]);
  expect(table.errors).toEqual([]);
});
