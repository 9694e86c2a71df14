import type { Frame } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { cardText, GUARD } from "./support/referee";
import { openTable, type Table } from "./support/table";

const poll = expect.poll;

async function underFire() {
  const table = await openTable();
  await ref.fours(table);
  await ref.turnOnSamurai(table);
  return table;
}

async function dodge(frame: Frame, dice: number) {
  await frame.fill("[name='values.dodgeDice']", String(dice));
  await frame.click(play.control("confirm"));
}

describe("physical dice", () => {
  const resolver = (frame: Frame) => frame.locator(".roll-resolver");

  async function usePhysicalDice(table: Table, frame: Frame) {
    await frame.evaluate(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
    await table.settled();
  }

  async function enter(frame: Frame, faces: number[]) {
    await poll(() => resolver(frame).locator("input").count()).toBe(faces.length);
    const window = await resolver(frame).elementHandle();
    for (const [index, face] of faces.entries()) await resolver(frame).locator("input").nth(index).fill(String(face));
    await resolver(frame).locator("input").last().press("Enter");
    await window!.waitForElementState("hidden");
  }

  test("a player throws their own, and the GM throws the NPC's", async () => {
    const table = await openTable();
    const { gm, player } = table;
    await usePhysicalDice(table, player);
    await usePhysicalDice(table, gm);
    await ref.shoot(player);
    await enter(player, [3, 2, 2, 2, 2, 1]);
    await play.untilCard(table, () => enter(gm, [5, 5, 5, 5, 5, 4]));
    expect(await cardText(gm)).toMatch(/Attack: 1 success at TN 3 3 2 2 2 2 1.*5 successes at TN 5 5 5 5 5 5 4/);
    expect(table.errors).toEqual([]);
  });

  test("a GM's physical dice are not asked for a player's roll, and a defender throws their own", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await usePhysicalDice(table, gm);
    await table.scriptDice("gm", [1, 1, 1, 1, 1, 2]);
    await play.quickFire(table);
    expect(await cardText(gm)).toContain("Attack: 0 successes");

    await usePhysicalDice(table, player);
    await ref.shoot(gm);
    await enter(gm, [4, 1, 1, 1]);
    await dodge(player, 2);
    await play.untilCard(table, () => enter(player, [5, 4]));
    expect((await ref.told(table, "gm")).match(/Waiting for Player/g)).toHaveLength(1);
    expect(await cardText(player)).toContain("Dodged");
  });

  test("a player is not asked for a blind roll's faces", async () => {
    const table = await ref.openSteadyTable();
    await usePhysicalDice(table, table.player);
    expect(await ref.verdictOn(table.player, ref.attackRequest([GUARD], { privacy: "blind" }))).toBe("done");
    expect(await ref.boxes(table.gm)).toBe(3);
  });
});
