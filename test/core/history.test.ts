import { expect, test } from "vitest";
import { hasEntry, MAX_ENTRIES } from "../../src/core/history";
import { campaign } from "../support/campaign";
import { lines } from "../support/strings";

const vest = { id: "vest", name: "Vest", ballistic: 4 };
const pistol = { name: "Pistol", damage: "9M", category: "heavyPistol", loaded: 5, capacity: 15 };
const told = (conflicts: { text: any }[]) => lines(conflicts, "en");

async function guard() {
  const game = await campaign("shadowrun3", { armour: [vest] }, { pistol });
  return { ...game, change: (fields: object) => game.record({ fighter: { ...game.fighter(), ...fields } }) };
}

test("an edit by hand moves a number by its difference", async () => {
  const game = await guard();
  const card = game.change({ physical: 3 });
  game.edit({ physical: 5, body: 6 });
  expect([game.undo(card), game.fighter()]).toMatchObject([[], { physical: 2, body: 6 }]);
  expect([game.redo(card), game.fighter()]).toMatchObject([[], { physical: 5, body: 6 }]);
});

test.each([
  ["keep", 1],
  ["overwrite", 0],
] as const)("an edit that would pass a bound is named, and the GM may %s it", async (ruling, physical) => {
  const game = await guard();
  const card = game.change({ physical: 3 });
  game.edit({ physical: 1 });
  expect([told(game.undo(card)), game.fighter().physical]).toEqual([[expect.stringMatching(/Physical.*3 → 1/)], 1]);
  game.undo(card, ruling);
  expect(game.fighter().physical).toBe(physical);
  expect([game.redo(card), game.fighter().physical]).toEqual([[], 1]);
});

test("a conflict over a removed entry names the entry", async () => {
  const game = await guard();
  const card = game.change({ armour: [{ ...game.fighter().armour[0], ballistic: 2 }] });
  game.edit({ armour: [] });
  expect(told(game.undo(card))).toEqual([expect.stringContaining("Armour › Vest")]);
  game.undo(card, "keep");
  expect(game.fighter().armour).toEqual([]);
});

test("a shot that a reload has made good gives no free round", async () => {
  const game = await guard();
  const shot = await game.fire("pistol");
  await game.operate("reload", {}, { weapon: "pistol" });
  expect([game.undo(shot), game.weapon("pistol").loaded]).toEqual([[], 15]);
});

test("the oldest entries are merged into the start, and the rest stay exact", async () => {
  const game = await guard();
  const cards = Array.from({ length: MAX_ENTRIES + 2 }, (_, index) => game.change({ overflow: index + 1 }));
  expect(cards.map((card) => hasEntry(game.history(), `card.${card}`)).indexOf(true)).toBe(2);
  expect(game.history()!.start).toMatchObject({ fighter: { overflow: 2 }, weapons: {} });
  game.undo(2);
  expect(game.fighter().overflow).toBe(MAX_ENTRIES + 1);
});
