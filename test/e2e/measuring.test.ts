import type { Frame } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as play from "./support/play";
import { openTable, type Table } from "./support/table";

const SAMURAI = play.tokenUuid("samurai000000001");
const GUARD = play.tokenUuid("guard00000000001");
const DISTANCE = "[name='target.0.distance']";
const CANNOT_TELL = "Distance: the scene cannot tell it, so type it in.";

const distance = (table: Table) => table.player.inputValue(DISTANCE);
const unitQuestion = (frame: Frame) => frame.locator("[name='values.metres']");

async function place(table: Table, uuid: string, changes: object) {
  await table.gm.evaluate(({ uuid, changes }) => fromUuidSync(uuid).update(changes).then(Boolean), { uuid, changes });
  await table.settled();
}

/** What a newly opened attack dialog says that the distance is. */
async function measured(table: Table) {
  await table.settled();
  await play.attackControl(table.player).click();
  const metres = await distance(table);
  await closeDialog(table);
  return metres;
}

async function closeDialog({ player }: Table) {
  await player.press(DISTANCE, "Escape");
  await play.dialog(player).waitFor({ state: "detached" });
}

async function fireFrom(table: Table, metres: string, field = DISTANCE) {
  await table.player.fill(field, metres);
  await play.fire(table);
  await play.lastCard(table.gm).locator("summary").click();
  return play.textOf(play.lastCard(table.gm));
}

test("four squares come to metres in every unit, in English and in French", async () => {
  const table = await openTable();
  const scenes: [number, string, string][] = [
    [5, "ft", "6.1"],
    [5, "Pieds", "6.1"],
    [2, "yards", "7.32"],
    [2, "verges", "7.32"],
    [1.5, "meters", "6"],
    [1.5, "mètres", "6"],
    [0.01, "km", "40"],
    [1, "kilomètres", "4000"],
    [1, "mi.", "6437.38"],
  ];
  for (const [size, units, metres] of scenes) {
    await table.setGrid({ distance: size, units });
    expect(await measured(table), units).toBe(metres);
  }
  expect(await unitQuestion(table.gm).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("the referee rolls at the range that the scene gives, and a target on a limit is in the nearer band", async () => {
  const table = await openTable();
  // Fifty squares of 10 cm are exactly the pistol's short range.
  await table.setGrid({ distance: 0.0001, units: "km" });
  await place(table, GUARD, { x: 5300 });
  await table.scriptDice("gm", Array(12).fill(1));
  await play.quickFire(table);
  expect(await play.lastCard(table.gm).textContent()).toContain("Short range, 5 m");
  await place(table, GUARD, { x: 5400 });
  await play.quickFire(table);
  expect(await play.lastCard(table.gm).textContent()).toContain("Medium range, 5.1 m");
  expect(table.errors).toEqual([]);
});

describe.each(["13", "14"])("as Foundry %s", (version) => {
  test("square, hex and gridless scenes count elevation, and measure from a large token's nearest part", async () => {
    const table = await openTable(`foundry=${version}`);
    const small = { width: 1, height: 1, elevation: 0 };
    const large = { width: 3, height: 3 };
    const cases: ["square" | "hex" | "gridless", string, object, object, string][] = [
      ["square", "a diagonal, by the grid's own rule", {}, { x: 400, y: 300 }, "8"],
      ["square", "straight above", {}, { elevation: 12 }, "12"],
      ["square", "below", { elevation: 4 }, { x: 100, elevation: -6 }, "10"],
      ["square", "both on one roof", { elevation: 30 }, { x: 200, elevation: 30 }, "4"],
      ["square", "from a large token", large, { x: 600 }, "8"],
      ["square", "between large tokens that touch", large, { ...large, x: 300 }, "2"],
      ["square", "to a tiny token", {}, { x: 300, width: 0.5, height: 0.5 }, "6"],
      // Four rows down and four across: two of the four columns come free with the rows.
      ["hex", "a slant", {}, { x: 400, y: 346 }, "12"],
      ["hex", "straight above", {}, { elevation: 8 }, "8"],
      ["hex", "from a wide token", { width: 2 }, { x: 500 }, "8"],
      ["gridless", "a 3-4-5 triangle", {}, { x: 400, y: 300 }, "10"],
      ["gridless", "a 5-12-13 triangle, upward", {}, { x: 250, elevation: 12 }, "13"],
      ["gridless", "from a large token", large, { x: 600, y: 100 }, "8"],
      ["gridless", "inside a large token", large, { x: 100, y: 100 }, "0"],
    ];
    await play.attackControl(table.player).click();
    for (const [type, name, from, to, metres] of cases) {
      await table.setGrid({ type, distance: 2 });
      await place(table, SAMURAI, { x: 0, y: 0, ...small, ...from });
      await place(table, GUARD, { x: 0, y: 0, ...small, ...to });
      await expect.poll(() => distance(table), { message: `${type}: ${name}` }).toBe(metres);
    }
    expect(table.errors).toEqual([]);
  });
});

test("an unknown unit asks the GM once, and the answer holds for every spelling and after a reload", async () => {
  const table = await openTable();
  await table.setGrid({ units: "Toise" });
  expect(await measured(table)).toBe("");
  await play.attackControl(table.player).click({ modifiers: ["Shift"] });
  expect(await play.textOf(play.dialog(table.player))).toContain(CANNOT_TELL);
  await table.gm.getByText("This scene measures in “Toise”").waitFor();
  await table.settled();
  expect([await unitQuestion(table.gm).count(), await unitQuestion(table.player).count()]).toEqual([1, 0]);

  await unitQuestion(table.gm).fill("0");
  await table.gm.click(play.control("confirm"));
  await expect.poll(async () => JSON.stringify(await table.notifications("gm"))).toContain("a number from 0.01 to");
  await unitQuestion(table.gm).fill("1,95");
  await table.gm.click(play.control("confirm"));
  await expect.poll(() => distance(table)).toBe("7.8");
  await closeDialog(table);
  await expect.poll(() => measured(table)).toBe("7.8");

  const gm = await table.reload("gm");
  await table.setGrid({ units: "toise(s)" });
  expect(await measured(table)).toBe("7.8");
  await table.settled();
  expect(await unitQuestion(gm).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("a GM who dismisses the question is left alone, and the player types the distance", async () => {
  const table = await openTable();
  await table.setGrid({ units: "<b>cases</b>" });
  expect(await measured(table)).toBe("");
  await table.gm.getByText("This scene measures in “<b>cases</b>”").waitFor();
  await unitQuestion(table.gm).press("Escape");
  await unitQuestion(table.gm).waitFor({ state: "detached" });

  await play.attackControl(table.player).click();
  expect(await fireFrom(table, "12")).toContain("Medium range, 12 m");
  expect(await unitQuestion(table.gm).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("a scene with no unit at all can be given one", async () => {
  const table = await openTable();
  await table.setGrid({ units: "" });
  expect(await measured(table)).toBe("");
  await unitQuestion(table.gm).fill("2");
  await table.gm.click(play.control("confirm"));
  await expect.poll(() => measured(table)).toBe("8");
  expect(table.errors).toEqual([]);
});

test("on an overland map, where the tokens are further apart than any attack, the distance is typed", async () => {
  const table = await openTable();
  await table.setGrid({ distance: 25, units: "km" });
  expect(await measured(table)).toBe("100000");
  await table.setGrid({ distance: 26 });
  await table.settled();
  await play.attackControl(table.player).click({ modifiers: ["Shift"] });
  expect(await fireFrom(table, "3")).toContain("Short range, 3 m");
  expect(await unitQuestion(table.gm).count()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("an attacker with no token cannot fire until the distance is typed, even with Shift", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), SAMURAI);
  await table.settled();
  await play.attackControl(player).click({ modifiers: ["Shift"] });
  await player.press(DISTANCE, "Enter");
  await table.settled();
  expect(await play.textOf(play.dialog(player))).toContain(CANNOT_TELL);
  expect(await gm.locator(play.control("card")).count()).toBe(0);
  expect(await fireFrom(table, "30")).toContain("Long range, 30 m");
  expect(table.errors).toEqual([]);
});

test("with no scene in view, the user types the distance and the attack rolls", async () => {
  const table = await openTable();
  await play.target(table.player);
  await table.player.evaluate(() => (canvas.ready = false));
  await play.attackControl(table.player).click();
  expect(await fireFrom(table, "45", "[name='action.distance']")).toContain("Extreme range, 45 m");
  expect(table.errors).toEqual([]);
});
