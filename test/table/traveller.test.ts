import { expect, test } from "vitest";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { control } from "./support/play";
import { openTable, type Table } from "./support/table";

const GRENADE = 4;
const SCOUT = actorOf("scout");
const lost = ({ gm }: Table, uuid: string) => gm.stored(uuid).fighters.traveller.damage?.end ?? 0;

test("a grenade wounds those near the token aimed at, each on its own roll", async () => {
  const table = await openTable("ruleset=traveller");
  await table.player.target(idOf("pirate", 1));
  table.scriptDice("gm", [3, 3, ...[2, 2, 2, 2], ...[3, 3, 3, 3]]);
  await table.player.shoot(GRENADE);
  expect(table.player.cardText()).toContain("It lands on the point aimed at");
  expect([lost(table, tokenOf("pirate", 1)), lost(table, SCOUT), table.errors]).toEqual([3, 0, []]);
});

test("a weapon that blows up offers its damage against the firer", async () => {
  const table = await openTable("ruleset=traveller");
  const [rifle] = table.gm.globals.fromUuidSync(SCOUT).items;
  const weapon = { dangerous: 2, skill: "none" };
  await table.finish(rifle.update({ flags: { fusillade: { weapon } } }));
  await table.player.target(idOf("pirate", 1));
  table.scriptDice("gm", [1, 1, ...[3, 3, 3]]);
  await table.player.shoot(0);
  expect(table.player.cardText()).toContain("the weapon blows up");
  await table.player.press("Take the weapon’s damage");
  await table.player.click(control("confirm"));
  expect(lost(table, SCOUT)).toBe(4);
});
