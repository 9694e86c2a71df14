import { expect, test } from "vitest";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { openTable, type Table } from "./support/table";

const [PISTOL, SWORD, GRENADE] = [0, 2, 3];
const [HUNTER, ZOMBIE] = [actorOf("hunter"), tokenOf("zombie", 1)];
const fighter = ({ gm }: Table, uuid: string) => gm.stored(uuid).fighters.unisystem;

test("a sword in the body does nothing to the zombie, and a grenade destroys it", async () => {
  const table = await openTable("ruleset=unisystem");
  const { player } = table;
  await player.target(idOf("zombie", 1));
  table.scriptDice("gm", [5, 2, 8]);
  await player.shoot(SWORD);
  expect(player.cardText()).toContain("Hit, no damage");
  table.scriptDice("gm", [5, 6, 6, 6]);
  await player.shoot(GRENADE);
  expect(player.cardText()).toContain("destroyed");
  expect(table.gm.stored(ZOMBIE).statuses).toEqual(["dead"]);
  expect(fighter(table, HUNTER).life).toBeLessThan(34);
});

test("Good Luck turns a miss into a hit, and undo gives it back", async () => {
  const table = await openTable("ruleset=unisystem");
  const { gm, player } = table;
  await player.target(idOf("cultist", 2));
  await gm.store(HUNTER, { fighters: { unisystem: { dexterity: 1 } } });
  table.scriptDice("gm", [2, 3, 2]);
  await player.shoot(PISTOL);
  await player.press("Spend Good Luck (+2)");
  expect([fighter(table, HUNTER).luckSpent, fighter(table, tokenOf("cultist", 2)).life]).toEqual([2, 16]);
  await gm.press("Undo whole attack");
  expect(fighter(table, HUNTER).luckSpent).toBe(0);
});

test("against a bite the prompt offers no gun, and Good Luck saves the defence", async () => {
  const table = await openTable("ruleset=unisystem");
  const { gm, player } = table;
  await gm.openSheet(ZOMBIE);
  await gm.target(idOf("hunter", 1));
  table.scriptDice("gm", [8, 3, 4, 1]);
  await gm.shoot();
  const offered = player.all("[name='values.defence'] option").map(({ value }) => value);
  expect(offered).toEqual(["Hand Weapon (Sword)", "Dodge"]);
  await player.answer();
  await player.press("Spend Good Luck (+1)");
  expect([player.cardText(), fighter(table, HUNTER).luckSpent]).toEqual([expect.stringContaining("Defended"), 1]);
});
