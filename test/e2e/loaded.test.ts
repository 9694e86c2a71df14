// `npm run size` adds up the scripts of each stage of play. This checks that a client loads no others.
import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable } from "./support/table";

async function scriptsOf(frame: Frame) {
  const addresses = await frame.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const names = addresses.flatMap((address) => /fusillade\/scripts\/(.+?)(-[\w-]{8})?\.js/.exec(address)?.[1] ?? []);
  return [...new Set(names)].sort();
}

test("start-up loads no rules, and a player's fight no referee", async () => {
  const table = await openTable("system=The2ndChumming3e");
  const { gm, player } = table;
  await table.settled();
  const atStart = ["main", "shadowrun3-tables", "start", "system-second-chumming"];
  expect([await scriptsOf(gm), await scriptsOf(player)]).toEqual([atStart, atStart]);

  await table.scriptDice("gm", [...[5, 4, 3, 1, 1, 1], ...[5, 1, 1, 1, 1, 1], ...[1, 6], ...[1, 1, 1, 1]]);
  await player.locator("[data-action=rollWeapon]").first().click();
  await play.fire(table);
  await gm.getByRole("button", { name: "Undo whole attack" }).click();
  await gm.getByRole("button", { name: "Redo whole attack" }).waitFor();
  await table.settled();
  const shared = ["cards", "distribution", "fight", "rolldown-runtime", "shadowrun3", "shared"];
  expect(await scriptsOf(player)).toEqual([...atStart, ...shared].sort());
  expect(await scriptsOf(gm)).toEqual([...atStart, ...shared, "referee"].sort());
});
