import { expect, test } from "vitest";
import { campaign } from "../../support/campaign";
import { scenario, times } from "./support";

const hit = (damage: string, parts: any = {}) => scenario({ weapon: { damage }, ...parts });
const pistol = { damage: "9M", category: "heavyPistol", loaded: 5, capacity: 15 };

async function guard(fighter: any = {}) {
  const game = await campaign("shadowrun3", fighter, { pistol });
  const state = () => ({ ...game.fighter(), condition: game.rules.condition(game.fighter()) });
  return { ...game, state };
}

test("a Serious and a Deadly hit come out the same, whichever is undone and redone", async () => {
  const game = await guard();
  const [serious, deadly] = [await game.suffer(hit("9S")), await game.suffer(hit("9D"))];
  expect([game.undo(serious), game.state()]).toMatchObject([[], { physical: 10, overflow: 0 }]);
  expect([game.redo(serious), game.state()]).toMatchObject([[], { physical: 10, overflow: 6, condition: "dead" }]);
  expect([game.undo(serious), game.undo(deadly), game.redo(deadly)].flat()).toEqual([]);
  expect(game.state()).toMatchObject({ physical: 10, overflow: 0, condition: "unconscious" });
});

test("Stun that spilled comes back, and an edit of Physical stays", async () => {
  const game = await guard();
  const first = await game.suffer(hit("9S Stun"));
  await game.suffer(hit("9S Stun"));
  expect(game.fighter()).toMatchObject({ stun: 10, physical: 2 });
  game.edit({ physical: 3 });
  expect([game.undo(first), game.fighter()]).toMatchObject([[], { stun: 6, physical: 1 }]);
});

test("a fighter knocked down twice is prone until both hits are undone", async () => {
  const game = await guard();
  const fall = hit("9M", { options: { knockdown: "moderate" }, dice: { knockdown: [1, 1, 1] } });
  const [first, second] = [await game.suffer(fall), await game.suffer(fall)];
  expect([game.undo(first), game.fighter().prone]).toEqual([[], true]);
  expect([game.undo(second), game.fighter().prone]).toEqual([[], false]);
});

const breaking = (dice: object) =>
  hit("9M", {
    options: { woundEffects: true },
    dice: { resist: times(3, 2), stressGain: [6], stressTest: [1], ...dice },
  });

test("an implant broken twice is broken until both hits are undone", async () => {
  const game = await guard({ implants: [{ id: "arm", cost: 1 }] });
  const blow = breaking({ woundType: [1], slot: [1], share: [1] });
  const [first, second] = [await game.suffer(blow), await game.suffer(blow)];
  expect([game.undo(first), game.fighter().implants]).toMatchObject([[], [{ broken: true, stress: 3 }]]);
  expect([game.undo(second), game.fighter().implants]).toMatchObject([[], [{ broken: false, stress: 0 }]]);
});

test("a chosen breakdown and a repair go with the hit that broke the part", async () => {
  const game = await guard();
  const card = await game.suffer(breaking({ woundType: [5], attribute: [1] }));
  await game.operate("pickFault", { part: "body", fault: "penalty2" });
  game.undo(card);
  expect(game.fighter()).toMatchObject({ brokenAttributes: [], faults: { body: undefined } });
  game.redo(card);
  expect(game.fighter()).toMatchObject({ brokenAttributes: ["body"], faults: { body: "penalty2" } });
  await game.operate("repairPart", { part: "body", mended: 2 });
  expect([game.undo(card), game.fighter().stress.body]).toEqual([[], 0]);
});

test("a test uses up the penalty of a card that is redone before it", async () => {
  const game = await guard();
  const blocked = await game.operate("blocked");
  game.undo(blocked);
  const shot = await game.fire("pistol");
  expect([game.redo(blocked), game.fighter().offBalance]).toEqual([[], false]);
  expect([game.undo(shot), game.fighter().offBalance]).toEqual([[], true]);
});

test("wear stops at 0, and healing and repairs at unhurt and new", async () => {
  const game = await guard({ armour: [{ id: "vest", ballistic: 4 }] });
  const wearing = hit("12M", { options: { armourWear: true } });
  const [first, second] = [await game.suffer(wearing), await game.suffer(wearing)];
  expect([game.undo(first), game.fighter().armour]).toMatchObject([[], [{ ballistic: 0 }]]);
  await game.operate("repairArmour", { pointsRepaired: 2 });
  await game.operate("heal", { physicalHealed: 2 });
  expect([game.undo(second), game.fighter()]).toMatchObject([[], { physical: 0, armour: [{ ballistic: 4 }] }]);
  expect([game.redo(first), game.fighter()]).toMatchObject([[], { physical: 1, armour: [{ ballistic: 3 }] }]);
});
