import { expect, test } from "vitest";
import { campaign } from "../../support/campaign";
import { lines } from "../../support/strings";

const BALL = { name: "Ball", damage: "1d10" };
const PIERCING = { name: "Piercing", resistance: -20 };
const STOCKS = [
  { id: "ball", ...BALL, rounds: 10 },
  { id: "piercing", ...PIERCING, rounds: 8 },
];

async function gunman(loaded: number, ammunition: object[] = STOCKS) {
  const pistol = { damage: 20, range: 10, loaded, capacity: 5, ammunition: BALL };
  const game = await campaign("fallout", { ammunition }, { pistol, other: pistol });
  return {
    ...game,
    load: (stock?: string, weapon = "pistol") =>
      game.operate(stock ? "changeAmmunition" : "reload", { stock }, { weapon }),
    async empty() {
      while (game.weapon("pistol").loaded > 0) await game.fire("pistol");
    },
    /** The kind loaded, the rounds loaded, then those of each stock. */
    rounds: (weapon = "pistol") => [
      game.weapon(weapon).ammunition.name,
      game.weapon(weapon).loaded,
      ...game.fighter().ammunition.map(({ rounds }: any) => rounds),
    ],
  };
}

const told = (conflicts: any[]) => [...new Set(lines(conflicts))];

test("undoing a swap whose rounds were fired is a conflict, and no round changes kind", async () => {
  const game = await gunman(5);
  const swap = await game.load("piercing");
  await game.empty();
  expect(told(game.undo(swap))).toEqual([expect.stringMatching(/Piercing.*from the spare rounds/)]);
  expect(game.rounds()).toEqual(["Piercing", 0, 15, 3]);
  game.undo(swap, "keep");
  expect(game.rounds()).toEqual(["Ball", 5, 10, 3]);
  expect([game.redo(swap), game.rounds()]).toEqual([[], ["Piercing", 0, 15, 3]]);
});

test("undoing a reload whose rounds were fired gives none back", async () => {
  const game = await gunman(0);
  const reload = await game.load();
  await game.empty();
  expect(told(game.undo(reload, "keep"))).toHaveLength(1);
  expect(game.rounds()).toEqual(["Ball", 0, 5, 8]);
});

test("undoing a shot that a reload made good puts the round back in its stock", async () => {
  const game = await gunman(5);
  const shot = await game.fire("pistol");
  await game.load();
  expect([game.undo(shot), game.rounds()]).toEqual([[], ["Ball", 5, 10, 8]]);
  expect([game.redo(shot), game.rounds()]).toEqual([[], ["Ball", 5, 9, 8]]);
});

test("a round that cannot be found is named", async () => {
  const game = await gunman(0, []);
  const reload = await game.load();
  await game.fire("pistol");
  expect(told(game.undo(reload, "keep"))).toEqual([expect.stringMatching(/Ball.*takes no round/)]);
  expect(game.rounds()).toEqual(["Ball", 0]);
});

test("a swap to rounds that were never unloaded is named, and a counted reload does not become free", async () => {
  const game = await gunman(3, STOCKS.slice(1));
  const unloading = await game.load("piercing");
  await game.load(undefined, "other");
  expect([game.undo(unloading), game.rounds("other")]).toEqual([[], ["Ball", 3, 8]]);

  const next = await gunman(3, STOCKS.slice(1));
  next.editWeapon("other", { loaded: 0, ammunition: PIERCING });
  const first = await next.load("piercing");
  await next.load("unloaded0", "other");
  expect(told(next.undo(first, "keep"))).toEqual([expect.stringMatching(/no spare round: Ball/)]);
  expect([next.rounds(), next.rounds("other")]).toEqual([
    ["Ball", 3, 8],
    ["Piercing", 0, 8],
  ]);
});

test("a hit keeps the damage that it dealt past 0, and a full heal stays full", async () => {
  const game = await campaign("fallout", {});
  const hit = (damage: number) => game.operate("takeDamage", { damage });
  const [first, second] = [await hit(20), await hit(25)];
  expect([game.undo(first), game.fighter().hitPoints]).toEqual([[], 5]);
  const heal = await game.operate("heal");
  expect([game.redo(first), game.fighter().hitPoints]).toEqual([[], 30]);
  expect([game.undo(second), game.undo(heal), game.fighter().hitPoints]).toEqual([[], [], 10]);
});

test("a ruling also covers, and the card names, an edit that the ruling itself brings into conflict", async () => {
  const game = await campaign("fallout", {});
  const first = await game.operate("takeDamage", { damage: 20 });
  game.edit({ hitPoints: 15 });
  await game.operate("takeDamage", { damage: 3 });
  game.edit({ hitPoints: 22 });
  expect(told(game.undo(first))).toEqual([expect.stringContaining("10 → 15"), expect.stringContaining("12 → 22")]);
  game.undo(first, "overwrite");
  expect(game.fighter().hitPoints).toBe(27);
});
