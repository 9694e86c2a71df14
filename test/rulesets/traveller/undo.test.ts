import { expect, test } from "vitest";
import { campaign } from "../../support/campaign";
import { plainLines, scenarioOf } from "./support";

const hit = (damage: number, overflow?: string, stun = false) =>
  scenarioOf({ weapon: { damage, stun }, target: { choices: { overflow } } });

test("with the first hit undone, the second comes off END first, and then where the defender chose", async () => {
  const game = await campaign("traveller", { str: 9 });
  const first = await game.suffer(hit(5));
  await game.suffer(hit(8, "dex"));
  expect(game.fighter().damage).toEqual({ end: 7, dex: 6, str: 0 });
  expect([game.undo(first), game.fighter().damage]).toEqual([[], { end: 7, dex: 1, str: 0 }]);
  expect([game.redo(first), game.fighter().damage]).toEqual([[], { end: 7, dex: 6, str: 0 }]);
});

test("a hit that went to the higher score stays on it", async () => {
  const game = await campaign("traveller", { str: 9 });
  const first = await game.suffer(hit(11, "str"));
  await game.suffer(hit(9));
  expect([game.undo(first), game.fighter().damage]).toEqual([[], { end: 7, dex: 2, str: 0 }]);
});

test("a hit that END took goes to the higher score when a redone hit pushes it past", async () => {
  const game = await campaign("traveller", { str: 9 });
  const first = await game.suffer(hit(11, "str"));
  game.undo(first);
  await game.suffer(hit(3));
  expect([game.redo(first), game.fighter().damage]).toEqual([[], { end: 7, dex: 3, str: 4 }]);
});

test("stun, its rounds and healing follow the hit before them", async () => {
  const game = await campaign("traveller", {});
  const first = await game.suffer(hit(5));
  await game.suffer(hit(6, undefined, true));
  game.newRound();
  await game.operate("heal", { end: 7 });
  expect(game.fighter()).toMatchObject({ damage: { end: 0 }, stunnedRounds: 3 });
  expect([game.undo(first), game.fighter()]).toMatchObject([[], { damage: { end: 0 }, stunnedRounds: 0 }]);
});

test("an attack ends the hiding of a card that is redone before it", async () => {
  const game = await campaign("traveller", {}, { rifle: { damage: "3D", range: 80 } });
  const hide = await game.operate("hide", { shelter: "stoneWall" });
  game.undo(hide);
  await game.fire("rifle");
  expect([game.redo(hide), game.fighter()]).toMatchObject([[], { inHiding: false, inCover: true }]);
});

test("an edit that a redone hit would take past the score is named", async () => {
  const game = await campaign("traveller", {});
  const card = await game.suffer(hit(6));
  game.undo(card);
  game.edit({ damage: { end: 3 } });
  expect(plainLines(game.redo(card))).toEqual([expect.stringMatching(/END.*0 → 3/)]);
});
