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

test("a dodge's odds tell the attacker's skill only to one who may observe it", async () => {
  const table = await openTable("ruleset=traveller");
  const { gm, player } = table;
  const pirate = tokenOf("pirate", 1);
  await gm.setSetting("applying", "never");
  await gm.openSheet(pirate);
  await gm.target(idOf("scout", 1));
  const promptAt = async (level: number) => {
    const skills = gm.stored(pirate).fighters.traveller.skills.map((skill: object) => ({ ...skill, level }));
    await gm.store(pirate, { fighters: { traveller: { skills } } });
    table.scriptDice("gm", Array(9).fill(1));
    await gm.shoot();
    const [prompt] = player.prompts();
    await player.answer();
    return prompt;
  };
  const novice = await promptAt(0);
  expect(await promptAt(3)).toBe(novice);
  expect(novice).toMatch(/count both as DM\+0.*You are hit/);
  await gm.setSetting("openSecrets", true);
  const known = await promptAt(0);
  expect(await promptAt(3)).not.toBe(known);
  expect(known).not.toContain("count both");
});
