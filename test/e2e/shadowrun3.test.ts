import { describe, expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

const SAMURAI = "Actor.samurai000000000";
const PISTOL = `${SAMURAI}.Item.itemsamurai00001`;
const SMG = `${SAMURAI}.Item.itemsamurai00002`;
const GUARD = play.tokenUuid("guard00000000001");

const fighter = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).fighters.shadowrun3;
const loaded = async (table: Table, uuid: string) => (await play.stored(table.gm, uuid)).weapon.loaded;
const preview = (table: Table) => play.textOf(play.dialog(table.player));
const misses = (count: number) => Array(count).fill(1);

describe.each(["13", "14"])("as Foundry %s", (version) => {
  test("the player clicks a weapon and fires; both see the card, and the guard has the wound, the wear and the Stress", async () => {
    const table = await openTable(`foundry=${version}`);
    const { gm, player } = table;
    await table.scriptDice("gm", [
      ...[5, 4, 3, 2, 1, 1], // 3 successes at TN 3
      ...[5, 4, 1, 1, 1, 1], // 1 resisted at TN 5, so Serious, with one wound effect
      ...[1, 1, 50, 4, 5], // cyberware, slot 1, the cyberarm, 2 Stress, passed
      ...[1, 1, 1, 1], // knocked down
    ]);

    expect(await player.locator(`li.item ${play.control("attack")}`).count()).toBe(5);
    await play.attackControl(player).click();
    expect(await preview(table)).toContain("Target number 3 Short range, 4 m 4 Laser sight −1");
    await play.fire(table);

    const [forGm, forPlayer] = [await play.textOf(play.lastCard(gm)), await play.textOf(play.lastCard(player))];
    expect(forGm).toContain("Serious wound, 6 boxes, armour 4 → 2, Stress +2, knocked down");
    expect(forGm).toContain("Attack: 3 successes at TN 3 5 4 3 2 1 1");
    expect(forGm).not.toContain("Armour wear");
    expect(forPlayer).toContain("Serious wound, 6 boxes, knocked down");
    await play.lastCard(gm).locator("summary").click();
    expect(await play.textOf(play.lastCard(gm))).toContain("Armour wear: Power 9 ÷ Ballistic 4 takes off 2, leaving 2");

    const guard = await fighter(table, GUARD);
    expect(guard).toMatchObject({ physical: 6, armour: [{ ballistic: 2, ballisticNew: 4, impact: 3 }] });
    expect(guard.implants.map(({ stress }: any) => stress)).toEqual([2, 0, 0, 0]);
    expect((await play.stored(gm, GUARD)).statuses).toEqual(["prone"]);
    expect(await loaded(table, PISTOL)).toBe(14);
    expect((await table.writes()).filter(({ client, type }) => client === "player" && type !== "User")).toEqual([]);
    expect(table.errors).toEqual([]);
  });
});

test("the dialog follows the user's changes and the tokens, Enter fires, and nothing piles up outside combat", async () => {
  const table = await openTable();
  const { player } = table;
  await play.attackControl(player, 1).click();
  await player.check("[name='action.mode'][value=BF]");
  await expect
    .poll(() => preview(table))
    .toContain("Target number 2 Short range, 4 m 4 Recoil +3 Recoil compensation −3");
  await player.selectOption("[name=earlier]", { label: "Second burst of the phase" });
  await expect.poll(() => preview(table)).toContain("Target number 5 Short range, 4 m 4 Recoil +6");
  await play.target(player, "guard00000000002");
  await expect.poll(() => player.inputValue("[name='target.0.distance']")).toBe("5");
  await player.fill("[name='target.0.distance']", "12,5");
  await player.fill("[name='action.pool']", "2");
  await expect.poll(() => preview(table)).toContain("Target number 6 Medium range, 12.5 m 5");

  await table.scriptDice("gm", misses(7));
  await play.untilCard(table, () => player.press("[name='action.pool']", "Enter"));
  expect(await play.textOf(play.lastCard(player))).toMatch(
    /Second burst of the phase Distance typed as 12.5 m; the map says 5 m.*Fumble/,
  );
  expect(await loaded(table, SMG)).toBe(27);

  for (let shot = 0; shot < 3; shot++) {
    await table.scriptDice("gm", misses(6));
    await play.quickFire(table);
    expect(await play.textOf(play.lastCard(player))).toContain("fumble");
  }
  expect(await loaded(table, PISTOL)).toBe(12);
  expect(await play.stored(table.gm, SAMURAI)).not.toHaveProperty("timed");
  expect(await fighter(table, SAMURAI)).not.toHaveProperty("poolSpent");
  expect(table.errors).toEqual([]);
});

test("a player who is shot at gets one prompt, and none once their pool is empty", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await play.startCombat(table);
  await play.openSheet(gm, GUARD);
  await play.target(gm, "samurai000000001");

  await table.scriptDice("gm", [4, 4, 1, 1, ...[4, 4, 4, 1, 1, 1, 1]]);
  await play.attackControl(gm).click({ modifiers: ["Shift"] });
  expect(await play.textOf(play.prompt(player))).toContain("9M coming in, with 2 successes");
  expect(await player.inputValue("[name='values.resistDice']")).toBe("3");
  await player.fill("[name='values.dodgeDice']", "7");
  await play.untilCard(table, () => player.click(play.control("confirm")));
  expect(await play.textOf(play.lastCard(player))).toContain("Dodged");

  await table.scriptDice("gm", [5, 5, 1, 1, ...[4, 4, 4, 4, 4, 4]]);
  await play.quickFire(table, gm);
  expect(await play.textOf(play.lastCard(player))).toContain("Resistance (Body 6 + pool 0): 6 successes at TN 4");
  expect(await play.prompt(player).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("the tracker drives initiative, phases, passes and the pool", async () => {
  const table = await openTable();
  const { gm, player } = table;
  const combat = () =>
    gm.evaluate(() => {
      const { round, combatant, turns } = (globalThis as any).game.combat;
      return { round, acting: combatant.name, scores: turns.map(({ initiative }: any) => initiative) };
    });
  const panel = () => play.textOf(player.locator(".fusillade-tracker"));
  await table.scriptDice("gm", [6, 6, 6, 6]);
  await play.startCombat(table);
  await expect.poll(combat).toEqual({ round: 1, acting: "Street samurai", scores: [19, 9, 9] });

  for (const targetNumber of [3, 4]) {
    await play.attackControl(player).click();
    await player.fill("[name='action.pool']", "3");
    expect(await preview(table)).toContain(`Target number ${targetNumber}`);
    expect(await player.locator("[name=earlier]").count()).toBe(0);
    await table.scriptDice("gm", misses(9));
    await play.fire(table);
  }
  await play.attackControl(player).click();
  expect(await preview(table)).toContain("No action is left");
  expect(await player.locator(play.control("overrule")).count()).toBe(1);

  for (let turn = 0; turn < 3; turn++) await play.clickTracker(table, "nextTurn");
  await expect.poll(panel).toMatch(/Pass 2 Street samurai 9$/i);
  expect(await combat()).toMatchObject({ round: 1, acting: "Street samurai" });
  await expect.poll(() => preview(table)).toContain("Target number 3");
  expect(await player.getAttribute("[name='action.pool']", "aria-valuemax")).toBe("1");

  await play.clickTracker(table, "previousTurn");
  await expect.poll(() => preview(table)).toContain("No action is left");
  await play.clickTracker(table, "nextTurn");
  await table.scriptDice("gm", [1, 1, 1, 1]);
  await play.untilCard(table, () => play.clickTracker(table, "nextTurn", player));
  await expect.poll(combat).toEqual({ round: 2, acting: "Street samurai", scores: [9, 4, 4] });
  await expect.poll(() => player.getAttribute("[name='action.pool']", "aria-valuemax")).toBe("6");
  expect(table.errors).toEqual([]);
});

test("walking full auto onto a new target works out the wasted rounds, and Fire anyway is on the card", async () => {
  const table = await openTable();
  const { player } = table;
  await play.store(table, SMG, { weapon: { sight: null, modes: ["FA"] } });
  await play.startCombat(table);
  await table.scriptDice("gm", misses(15));
  await play.quickFire(table, player, 1);
  await play.target(player, "guard00000000002");
  await play.attackControl(player, 1).click();
  expect(await player.inputValue("[name='action.wasted']")).toBe("2");
  expect(await preview(table)).toContain("Recoil +8 Recoil compensation −3 Other targets this phase +2");
  await player.fill("[name='target.0.distance']", "151");
  await play.untilCard(table, () => player.click(play.control("overrule")));
  expect(await play.textOf(play.lastCard(player))).toContain("Fired anyway. Out of range");
  expect(await loaded(table, SMG)).toBe(22);
  expect(table.errors).toEqual([]);
});

test("the GM picks a breakdown on the card, and it counts until it is repaired", async () => {
  const table = await openTable();
  const { gm } = table;
  await table.scriptDice("gm", [3, 1, 1, 1, 1, 1, ...[2, 1, 1, 1, 1, 1], ...[5, 3, 6, 1], ...[4, 4, 4, 4]]);
  await play.quickFire(table);
  expect(await play.lastCard(table.player).locator("button").allInnerTexts()).toEqual([
    "Spend Karma: Attack (1 point)",
    "Fire again",
  ]);
  await play.lastCard(gm).getByRole("button", { name: "Choose the breakdown: Quickness" }).click();
  await gm.selectOption("[name='values.fault']", "penalty2");
  await play.untilCard(table, () => gm.click(play.control("confirm")));
  await expect.poll(() => gm.getByRole("button", { name: "Choose the breakdown: Quickness" }).count()).toBe(0);

  await play.openSheet(gm, GUARD);
  await play.attackControl(gm).click();
  expect(await play.textOf(play.dialog(gm))).toContain("Breakdown: Quickness +2");
  await play.openSheet(gm, GUARD);
  const sheet = await play.openCombatSheet(gm);
  await sheet.getByRole("button", { name: "Repair", exact: true }).click();
  await play.untilCard(table, () => gm.click(play.control("confirm")));
  expect(await fighter(table, GUARD)).toMatchObject({ brokenAttributes: [], stress: { quickness: 0 } });
  expect(table.errors).toEqual([]);
});

test("bad input names the actor and the field, and nothing is rolled, spent or changed", async () => {
  const table = await openTable();
  const { player } = table;
  async function expectRefusal(act: () => Promise<unknown>, message: RegExp) {
    const [writes, told] = [(await table.writes()).length, (await table.notifications("player")).length];
    await act();
    await expect.poll(async () => JSON.stringify((await table.notifications("player")).slice(told))).toMatch(message);
    await table.settled();
    expect(await table.writes()).toHaveLength(writes);
  }
  const click = () => play.attackControl(player).click();

  await play.store(table, PISTOL, { weapon: { damage: "9X" } });
  await expectRefusal(click, /Street samurai › Heavy pistol › Damage code: “9X” is not valid/);
  await play.store(table, PISTOL, { weapon: { damage: "9M", loaded: 0 } });
  await expectRefusal(click, /Street samurai › Heavy pistol: Out of ammunition. Rounds loaded: 0/);
  await play.store(table, PISTOL, { weapon: { loaded: 5 } });

  const { skills } = await fighter(table, SAMURAI);
  await play.store(table, SAMURAI, { fighters: { shadowrun3: { skills: [{ ...skills[0], level: "abc" }] } } });
  await expectRefusal(click, /Street samurai › Skills › Pistols: “abc” is not valid/);
  await play.store(table, SAMURAI, { fighters: { shadowrun3: { skills } } });

  await click();
  await play.dialog(player).waitFor();
  await table.gm.evaluate(
    (uuid) =>
      (globalThis as any)
        .fromUuidSync(uuid)
        .delete()
        .then(() => null),
    PISTOL,
  );
  await table.settled();
  await expectRefusal(
    () => player.click(play.control("fire")),
    /Street samurai › Weapon: it is no longer on the sheet/,
  );
  expect(await table.gm.locator(play.control("card")).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("the samurai cuts a guard with Karma's help, then throws a grenade", async () => {
  const table = await openTable();
  const { gm, player } = table;
  const card = () => play.textOf(play.lastCard(player));
  await play.setSetting(table, "shadowrun3-woundEffects", false);
  await play.setSetting(table, "shadowrun3-knockdown", "off");
  await table.scriptDice("gm", [...Array(6).fill(2), 4, ...misses(4), ...misses(6)]);
  await play.attackControl(player, 3).click();
  expect(await preview(table)).toContain("Target number 3 Melee 4 Reach −1");
  await play.untilCard(table, () => player.locator(play.control("overrule")).click());
  expect(await card()).toContain("strikes back");
  await table.scriptDice("gm", [3, ...misses(11)]);
  await play.lastCard(player).getByRole("button", { name: "Spend Karma: Attack" }).click();
  await expect.poll(async () => (await fighter(table, GUARD)).physical).toBe(3);

  await table.scriptDice("gm", [4, 1, 1, 1, 2, ...misses(30)]);
  await play.quickFire(table, player, 4);
  expect(await play.textOf(play.lastCard(gm))).toContain("It lands on the point aimed at");
  expect([await fighter(table, SAMURAI), table.errors]).toMatchObject([{ physical: 6, karmaSpent: 1 }, []]);
});
