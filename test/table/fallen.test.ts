import { expect, test } from "vitest";
import { type Member, tokenOf } from "../support/cast";
import { addCast, clickTracker, startCombat } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

/** With every die a 1, a Shadowrun fighter's score is its Reaction + 1. */
const runner = (key: string, score: number, more: Partial<Member> = {}): Member => ({
  key,
  ruleset: "shadowrun3",
  fighter: { reaction: score - 1 },
  ...more,
});

async function tableWith(...cast: Member[]) {
  const table = await openTable("empty");
  await addCast(table, cast);
  table.scriptDice("gm", Array(80).fill(1));
  return table;
}

const set = ({ gm }: Table, key: string, ruleset: string, values: object) =>
  gm.store(tokenOf(key), { fighters: { [ruleset]: values } });
const whose = ({ player }: Table) => `${player.globals.game.combat.round} ${player.globals.game.combat.combatant.name}`;
const combatants = ({ player }: Table): any[] => player.globals.game.combat.turns;

async function steps(table: Table, count: number, action = "nextTurn") {
  const places = [];
  while (places.length < count) {
    await clickTracker(table.gm, action);
    places.push(whose(table));
  }
  return places;
}

test("an NPC that is down gets no turn, pass or roll, and has them again once it wakes", async () => {
  const table = await tableWith(runner("fast", 25), runner("mid", 12), runner("slow", 5), runner("asleep", 9));
  await set(table, "asleep", "shadowrun3", { stun: 10 });
  await startCombat(table);
  expect(combatants(table).map(({ initiative }) => initiative)).toEqual([25, 12, 5, null]);
  await clickTracker(table.gm, "rollAll");
  expect(table.gm.told()).toContain("Out of the fight, so no initiative: asleep.");

  await set(table, "fast", "shadowrun3", { physical: 10 });
  expect(await steps(table, 5)).toEqual(["1 mid", "1 slow", "1 mid", "2 mid", "2 slow"]);
  expect(table.gm.cardText()).not.toMatch(/fast|asleep/);
  expect(combatants(table).some(({ isDefeated }) => isDefeated)).toBe(false);

  await set(table, "fast", "shadowrun3", { physical: 0 });
  await set(table, "asleep", "shadowrun3", { stun: 0 });
  await set(table, "mid", "shadowrun3", { stun: 10 });
  expect(await steps(table, 1, "previousTurn")).toEqual(["2 fast"]);
  expect(await steps(table, 6)).toEqual(["2 slow", "2 asleep", "2 fast", "2 fast", "3 fast", "3 asleep"]);
  expect(table.errors).toEqual([]);
});

test("an NPC whose knock-out ends as the round opens has the first turn of it", async () => {
  const dweller = (key: string, sequence: number) => ({ key, ruleset: "fallout", fighter: { sequence } });
  const table = await tableWith(dweller("quick", 20), dweller("slow", 5));
  await startCombat(table);
  await set(table, "quick", "fallout", { knockedOut: 2 });
  expect(await steps(table, 4)).toEqual(["1 slow", "2 slow", "3 quick", "3 slow"]);
  expect(table.errors).toEqual([]);
});

test("a player's character that is down keeps its turn while it has a test to make, and an NPC does not", async () => {
  const human = (key: string, dexterity: number, more = {}) => ({
    key,
    ruleset: "unisystem",
    fighter: { dexterity },
    ...more,
  });
  const table = await tableWith(human("boss", 6), human("thug", 4), human("hero", 2, { owner: PLAYER_ID }));
  await startCombat(table);
  for (const key of ["thug", "hero"]) await set(table, key, "unisystem", { life: -1 });
  expect(await steps(table, 1)).toEqual(["1 hero"]);
  await clickTracker(table.player, "nextTurn");
  expect(whose(table)).toBe("2 boss");

  const test = {
    kind: "operation",
    ruleset: "unisystem",
    operation: "consciousnessTest",
    input: {},
    privacy: "public",
  };
  table.scriptDice("gm", Array(20).fill(2));
  expect(await table.player.verdictOn({ ...test, actor: combatants(table)[2].actor.uuid })).toBe("done");
  expect(table.gm.cardText()).toContain("Unconscious");
  expect(await steps(table, 1)).toEqual(["3 boss"]);
  expect(table.errors).toEqual([]);
});

test("down means defeated for NPCs while the setting is on, until the hit is undone", async () => {
  const table = await openTable();
  const { gm } = table;
  const defeated = () => combatants(table).flatMap(({ name, isDefeated }) => (isDefeated ? [name] : []));
  await startCombat(table);
  const tokens = combatants(table).flatMap(({ name, token }) => (name.endsWith("2") ? [] : [token.uuid]));
  const input = { damage: "20D Stun" };
  table.scriptDice("gm", Array(80).fill(2));
  await gm.setSetting("promptSeconds", 1);
  const damage = { kind: "tool", tool: "damage", ruleset: "shadowrun3", tokens, privacy: "public", input };
  expect(await gm.verdictOn(damage)).toBe("done");
  expect(defeated()).toEqual([]);

  await gm.setSetting("downIsDefeated", true);
  expect(defeated()).toEqual(["Corporate guard 1"]);
  await gm.press("Undo all");
  expect(defeated()).toEqual([]);
  await gm.press("Redo all");
  expect(defeated()).toEqual(["Corporate guard 1"]);
  await gm.setSetting("downIsDefeated", false);
  expect(defeated()).toEqual([]);

  await table.player.click("[data-action=fusilladeSheet] button");
  expect(table.player.text(".fusillade-state.fusillade-is-down")).toBe("Unconscious, Deadly Stun wound");
  expect(table.errors).toEqual([]);
});

test("a game system that runs its own passes is stepped on past the fallen, while anyone else has a turn", async () => {
  const table = await openTable("system=The2ndChumming3e");
  const { gm } = table;
  await startCombat(table);
  for (const [place, { uuid }] of combatants(table).entries()) await gm.update(uuid, { initiative: 9 - place });
  const [first, second, third] = combatants(table).map(({ actor }) => actor.uuid);
  const stun = (actor: string, value: number) => gm.update(actor, { "system.wounds.stun.value": value });
  const next = async () => {
    await clickTracker(gm, "nextTurn");
    return [gm.globals.game.combat.round, gm.globals.game.combat.turn];
  };
  await gm.update(gm.globals.game.combat.uuid, { turn: 0 });
  await stun(second, 10);
  expect(await next()).toEqual([1, 2]);
  await stun(first, 10);
  expect(await next()).toEqual([2, 2]);
  await stun(third, 10);
  expect([await next(), table.errors]).toEqual([[3, 0], []]);
});
