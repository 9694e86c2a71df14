import { expect, test } from "vitest";
import { tokenOf } from "../e2e/support/cast";
import * as play from "../e2e/support/play";
import type { Table } from "../e2e/support/table";
import { type Drill, openRange, scriptTime } from "./range";
import { report, rounded } from "./report";

const SIZES = [4, 40, 200];
const REPEATS = 10;

/** Shadowrun has a panel in the tracker, from the second pass, and Unisystem an order of play in the window. */
const DRILLS: Drill[] = [
  { ruleset: "shadowrun3", shooter: {}, weapon: { damage: "9M", category: "heavyPistol" }, dummy: { reaction: 12 } },
  { ruleset: "unisystem", shooter: {}, weapon: { damage: "D6x4", modes: ["melee"] }, dummy: { maxLife: 100 } },
];

async function timeOf(table: Table, work: (run: number) => Promise<unknown>) {
  const repeat = async (from: number, to: number) => {
    for (let run = from; run < to; run++) await work(run).then(table.settled);
  };
  await repeat(0, 2);
  return rounded((await scriptTime(table, () => repeat(2, 2 + REPEATS))) / REPEATS, 2);
}

test.each(DRILLS)("the tracker's panel and the fight window, in $ruleset", async (drill) => {
  const rows: Record<string, object> = {};
  for (const size of SIZES) {
    const table = await openRange(drill, size - 1);
    const { gm } = table;
    await table.closeClient("player");
    for (const action of ["createCombat", "startCombat"]) {
      await gm.locator(`[data-action=${action}]`).dispatchEvent("click");
      await table.settled();
    }
    await expect.poll(() => gm.evaluate(() => game.combat.turns.at(-1).initiative)).not.toBeNull();
    await gm.evaluate(() => game.combat.update({ "flags.fusillade.place.pass": 2 }).then(Boolean));
    const panel = await timeOf(table, () => gm.evaluate(() => ui.combat.render()));

    const opening = await timeOf(table, async () => {
      await play.closeWindows(gm);
      await gm.locator("[data-tool=fusillade-fight]").dispatchEvent("click");
      await expect.poll(() => gm.locator(".fusillade-fight tbody tr").count()).toBe(size);
    });
    const wound = (run: number) => (drill.ruleset === "unisystem" ? { life: 99 - run } : { stun: 1 + (run % 2) });
    const hit = await timeOf(table, (run) =>
      play.store(table, tokenOf("dummy"), { fighters: { [drill.ruleset]: wound(run) } }),
    );
    expect(table.errors).toEqual([]);
    rows[`${size} combatants`] = { "tracker's panel": panel, "opening the window": opening, "one wound": hit };
    await table.close();
  }
  report(`${drill.ruleset}: ms in the module's script, mean of ${REPEATS}`, rows);
});
