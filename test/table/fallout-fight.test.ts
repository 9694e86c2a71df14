import { expect, test } from "vitest";
import { idOf, tokenOf } from "../support/cast";
import { clickTracker, control, startCombat } from "./support/play";
import { openTable, type Table } from "./support/table";

const [PISTOL, GRENADE, SMG] = [0, 3, 4];
const raider = ({ gm }: Table, number = 1) => gm.stored(tokenOf("raider", number)).fighters.fallout;

test("the scene's light and each target's cover icon count in a burst", async () => {
  const table = await openTable("ruleset=fallout");
  const { gm, player } = table;
  await gm.evaluate(() => canvas.scene.update({ flags: { fusillade: { format: 1, light: "dim" } } }).then(Boolean));
  await gm.evaluate(
    (uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("fusillade-cover").then(Boolean),
    tokenOf("raider", 2),
  );
  await player.target(idOf("raider", 1), idOf("raider", 2));
  await player.click(player.all(control("attack"))[SMG]);
  expect(player.all("[name$='.cover']").map(({ checked }) => checked)).toEqual([false, true]);
  table.scriptDice("gm", [80, 99, 80, 99, 6]);
  await player.click(control("fire"));
  expect(player.cardText()).toMatch(/102.5% before armour.*82.5% before armour/);
  expect([raider(table).hitPoints, raider(table, 2).hitPoints]).toEqual([24, undefined]);
});

test("a grenade that goes long catches the other raider", async () => {
  const table = await openTable("ruleset=fallout");
  await table.player.target(idOf("raider", 1));
  await table.gm.update(tokenOf("raider", 2), { x: 1100, y: 200 });
  table.scriptDice("gm", [100, 1, ...Array(6).fill(1)]);
  await table.player.shoot(GRENADE);
  expect(table.player.cardText()).toContain("It lands 2 m off, long");
  expect([raider(table).hitPoints, raider(table, 2).hitPoints]).toEqual([18, 18]);
});

test("both arms can be crippled, and undo mends one", async () => {
  const table = await openTable("ruleset=fallout");
  await table.gm.setSetting("fallout-criticals", true);
  await table.gm.store(tokenOf("raider", 1), { fighters: { fallout: { maxHitPoints: 99 } } });
  table.scriptDice("gm", [1, 1, 1, 1, 1, 1]);
  await table.player.shoot(PISTOL);
  await table.player.shoot(PISTOL);
  expect(raider(table).crippled).toEqual(["arm", "arm"]);
  await table.gm.press("Undo whole attack", -2);
  expect(raider(table).crippled).toEqual(["arm"]);
});

test("a second shot is past the action points, and a knock-out ends with the next round", async () => {
  const table = await openTable("ruleset=fallout");
  const { gm, player } = table;
  for (const option of ["criticals", "actionPoints"]) await gm.setSetting(`fallout-${option}`, true);
  await startCombat(table);
  table.scriptDice("gm", [1, 6, 1, 1]);
  await player.shoot(PISTOL);
  expect(gm.stored(tokenOf("raider", 1)).statuses).toEqual(["unconscious"]);
  await player.shoot(PISTOL);
  expect(player.told()).toContain("This costs 5 AP");
  await clickTracker(gm, "nextRound");
  expect(gm.stored(tokenOf("raider", 1)).statuses).toEqual([]);
});
