import { expect, test } from "vitest";
import type { Client } from "./support/client";
import * as ref from "./support/steady";
import { boxes, fighter, GUARD, loaded } from "./support/steady";
import { HANDOVER_MS, openTable, type Table } from "./support/table";

const edit = (table: Table, fields: object) => table.gm.store(GUARD, { fighters: { shadowrun3: fields } });
const giveIcon = (table: Table, status: string) =>
  table.finish(table.gm.globals.fromUuidSync(GUARD).actor.toggleStatusEffect(status, { active: true }));

function guard(client: Client) {
  const { physical = 0, overflow = 0, armour, implants } = fighter(client, GUARD);
  const { statuses } = client.stored(GUARD);
  return { physical, overflow, armour: armour[0]?.ballistic, stress: implants[0].stress ?? 0, statuses };
}

async function click(client: Client, name: string, state: string, index = -1) {
  await client.press(name, index);
  expect(client.states(index)[1]).toBe(state);
}

test("one click takes back wounds, wear, Stress and the hit's own icon, after a reload too, and it can be redone", async () => {
  const table = await openTable();
  await giveIcon(table, "unconscious");
  const before = guard(table.gm);
  table.scriptDice("gm", ref.SERIOUS_HIT);
  await table.player.shoot();
  const after = guard(table.gm);
  expect(after).toEqual({ physical: 6, overflow: 0, armour: 2, stress: 2, statuses: ["prone", "unconscious"] });

  const gm = await table.reload("gm");
  await table.advance(HANDOVER_MS);
  await click(gm, "Undo hit", "undone");
  expect([guard(gm), loaded(gm)]).toEqual([before, 14]);
  await click(gm, "Redo", "applied");
  expect(guard(gm)).toEqual(after);
  expect(table.errors).toEqual([]);
});

test("the second half of a double click on Undo does not redo", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  await click(table.gm, "Undo hit", "undone");
  await table.gm.click(table.gm.button("Redo"), { detail: 2 });
  expect([table.gm.states(), boxes(table.gm)]).toEqual([["applied", "undone"], 0]);
});

test("undoing the whole attack returns the ammunition, the action and both sides' pool dice", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  await gm.click("[data-action=createCombat]");
  await gm.click("[data-action=startCombat]");
  const spent = (uuid: string) => {
    const values = Object.assign({}, ...gm.stored(uuid).timed.map((entry: any) => entry.values));
    return [values.poolSpent, values.turn?.length ?? 0];
  };
  const all = () => [loaded(gm), spent(ref.SAMURAI), spent(GUARD), boxes(gm)];
  await player.verdictOn(ref.attackRequest([GUARD], { action: { pool: 1 } }));
  expect(all()).toEqual([14, [1, 1], [2, 0], 6]);
  await gm.press("Undo whole attack");
  expect(gm.states()).toEqual(["undone", "undone"]);
  expect(all()).toEqual([15, [0, 0], [0, 0], 0]);
  await gm.press("Redo whole attack");
  expect(gm.states()).toEqual(["applied", "applied"]);
  expect(all()).toEqual([14, [1, 1], [2, 0], 6]);
});

test("overkill gives back only what was taken, and leaves an icon that was there before", async () => {
  const table = await openTable();
  const { gm } = table;
  await edit(table, { physical: 8 });
  await giveIcon(table, "prone");
  const before = guard(gm);
  ref.fours(table);
  await table.player.shoot();
  expect(guard(gm)).toMatchObject({ physical: 10, overflow: 9, statuses: ["dead", "prone"] });
  expect(gm.cardText()).toMatch(/guard 1 Dead\b/);
  await click(gm, "Undo hit", "undone");
  expect(guard(gm)).toEqual(before);
  expect(gm.cardText()).not.toMatch(/guard 1 Dead\b/);
});

test("later hits and edits by hand survive an undo", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  await table.player.shoot();
  await table.player.shoot();
  await edit(table, { physical: 7, body: 5 });
  await click(gm, "Undo hit", "undone", 0);
  expect(fighter(gm, GUARD)).toMatchObject({ physical: 4, body: 5, armour: [{ ballistic: 0 }] });
  await edit(table, { physical: 1 });
  await click(gm, "Undo hit", "applied", 1);
  expect(gm.cardText()).toMatch(/the GM decides: Physical.*4 → 1/);
  await click(gm, "Go on, and keep the edits", "undone", 1);
  expect(fighter(gm, GUARD)).toMatchObject({ physical: 1, body: 5, armour: [{ ballistic: 4 }] });
});

test("a field that cannot be put back is named, and nothing changes until the GM chooses", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  await table.player.shoot();
  await edit(table, { armour: [] });
  await gm.press("Undo hit");
  expect(gm.cardText()).toMatch(
    /edited or removed since.*Armour › Security vest: the entry that changed has been removed/,
  );
  expect(player.cardText()).not.toContain("Armour");
  expect(boxes(gm)).toBe(3);
  await click(gm, "Go on, and keep the edits", "undone");
  expect([boxes(gm), fighter(gm, GUARD).armour]).toEqual([0, []]);
});

test.each([
  ["Go on, and keep the edits", "ratingHalved"],
  ["Go on, and overwrite them", undefined],
])("for a value edited since, the GM chooses: %s", async (choice, fault) => {
  const table = await openTable();
  const { gm } = table;
  table.scriptDice("gm", [3, 1, 1, 1, 1, 1, ...[2, 1, 1, 1, 1, 1], ...[5, 3, 6, 1], ...[4, 4, 4, 4]]);
  await table.player.shoot();
  await gm.press("Choose the breakdown: Quickness");
  await gm.answer({ fault: "penalty2" });
  await edit(table, { faults: { quickness: "ratingHalved" } });
  await gm.press("Undo");
  await gm.press(choice);
  expect(gm.states()).toEqual(["undone"]);
  expect(fighter(gm, GUARD).faults?.quickness).toBe(fault);
});

test("an undo that fails says so, and is finished by a second click", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  await table.player.shoot();
  table.failNextWrite({ uuid: GUARD });
  await gm.press("Undo hit");
  expect(gm.cardText()).toContain("Not finished");
  expect(boxes(gm)).toBe(3);
  await click(gm, "Finish", "undone");
  expect(boxes(gm)).toBe(0);
});

test("an attack on a target that has since been deleted still gives back its round", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  await table.gm.remove(GUARD);
  await table.gm.press("Undo whole attack");
  expect(table.gm.cardText()).toMatch(/Undone.*has been deleted/);
  expect(loaded(table.gm)).toBe(15);
});
