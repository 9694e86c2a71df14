import { expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { startCombat } from "./support/play";
import {
  attackRequest,
  fighter,
  GUARD,
  lastMessage,
  openSteadyTable,
  OTHER_GUARD,
  SAMURAI_ID,
  tokenUuid,
} from "./support/steady";
import type { Table } from "./support/table";

const [START, PUSHED] = [
  [700, 300],
  [800, 300],
];
const faces = (count: number, face: number) => Array<number>(count).fill(face);
const placeOf = ({ gm }: Table, uuid = GUARD) => {
  const { x, y } = gm.globals.fromUuidSync(uuid)._source;
  return [x, y];
};

/** A Moderate wound, and one success of the three that would stand firm. */
async function shoot(table: Table) {
  table.scriptDice("gm", [4, ...[4, 4, 4, 4, 4, 4], ...[4, 1, 1, 1]]);
  await table.player.shoot();
}

async function pushTable() {
  const table = await openSteadyTable();
  await table.gm.setSetting("shadowrun3-woundEffects", false);
  return table;
}

test("a push moves the token, and undo and redo move it only if it has not moved since", async () => {
  const table = await pushTable();
  const { gm } = table;
  await shoot(table);
  expect([placeOf(table), gm.cardText()]).toEqual([PUSHED, expect.stringContaining("driven back 1 m")]);
  await gm.press("Undo hit");
  expect(placeOf(table)).toEqual(START);
  await gm.press("Redo");
  await gm.update(GUARD, { y: 0 });
  await gm.press("Undo hit");
  expect([placeOf(table), gm.cardText()]).toEqual([[800, 0], expect.stringContaining("has moved since")]);
  await gm.press("Redo");
  // It walks to where the push would have put it, which is not the push's to take back.
  await gm.update(GUARD, { y: 300 });
  await gm.press("Undo hit");
  expect([placeOf(table), table.errors]).toEqual([PUSHED, []]);
});

test("a wall or a token in the way gives the penalty with no click, and a hidden token does not", async () => {
  const table = await pushTable();
  const { gm } = table;
  const isBlockedBy = async (cause: string) => {
    await shoot(table);
    expect([placeOf(table), fighter(gm).offBalance]).toEqual([START, true]);
    expect(table.player.cardText()).toMatch(new RegExp(`\\+2 TN on the next test.*${cause} is in the way`));
    expect(gm.cardText()).not.toMatch(/driven back|The way back is blocked/);
    await gm.press("Undo whole attack");
    expect(fighter(gm).offBalance ?? false).toBe(false);
  };
  await gm.update(OTHER_GUARD, { y: 300 });
  await isBlockedBy("Another token");
  await gm.update(OTHER_GUARD, { hidden: true });
  const door = table.addWall({ c: [800, 200, 800, 400], door: 1 });
  await table.settled();
  await isBlockedBy("A wall");
  table.setDoor(door, "open");
  await table.settled();
  await shoot(table);
  expect([placeOf(table), table.errors]).toEqual([PUSHED, []]);
});

test.each<[string, (table: Table) => unknown]>([
  ["a token", ({ gm }) => gm.update(OTHER_GUARD, { y: 300 })],
  ["a wall", (table) => table.addWall({ c: [800, 200, 800, 400] })],
])("a redo does not push into %s that has come since, and says so", async (_, block) => {
  const table = await pushTable();
  const { gm } = table;
  await shoot(table);
  await gm.press("Undo hit");
  await block(table);
  await table.settled();
  await gm.press("Redo");
  expect([placeOf(table), gm.cardText()]).toEqual([START, expect.stringContaining("now stands in the way")]);
  expect([fighter(gm).physical, gm.buttons()]).toEqual([3, expect.arrayContaining(["The way back is blocked"])]);
});

test("undoing that the way was blocked makes no push into a token, nor one that the hit did not make", async () => {
  const table = await pushTable();
  const { gm } = table;
  await shoot(table);
  await gm.press("The way back is blocked");
  await gm.update(OTHER_GUARD, { y: 300 });
  await gm.press("Undo hit", 0);
  await gm.press("Redo", 0);
  expect(placeOf(table)).toEqual(START);
  await gm.update(OTHER_GUARD, { y: 500 });
  await gm.press("Undo", 1);
  expect([placeOf(table), table.errors]).toEqual([START, []]);
});

test("the card says when a push is too short for the grid", async () => {
  const table = await pushTable();
  table.setGrid({ distance: 10, units: "ft" });
  await table.gm.update(tokenUuid(SAMURAI_ID), { x: 600, y: 300 });
  await shoot(table);
  expect([placeOf(table), table.gm.cardText()]).toEqual([START, expect.stringContaining("token is not moved")]);
});

test("saying that the way was blocked after all puts the token back, and is undone with the hit", async () => {
  const table = await pushTable();
  await shoot(table);
  await table.gm.press("The way back is blocked");
  expect(placeOf(table)).toEqual(START);
  await table.gm.press("Undo", 1);
  expect(placeOf(table)).toEqual(PUSHED);
  await table.gm.press("Redo", 1);
  await table.gm.press("Undo hit", 0);
  expect([placeOf(table), table.gm.cardText(0)]).toEqual([START, expect.not.stringContaining("moved since")]);
});

test("Finish moves the token once, whichever write failed, and a veto is told", async () => {
  const table = await pushTable();
  const { gm } = table;
  table.failNextWrite({ uuid: GUARD });
  await shoot(table);
  expect([placeOf(table), gm.states()[1]]).toEqual([START, "applying"]);
  await gm.press("Finish");
  expect(placeOf(table)).toEqual(PUSHED);
  await gm.press("Undo hit");

  const hook = gm.globals.Hooks.on("preUpdateChatMessage", () => placeOf(table)[0] === START[0]);
  await gm.press("Redo");
  gm.globals.Hooks.off("preUpdateChatMessage", hook);
  expect([placeOf(table), gm.states()[1]]).toEqual([PUSHED, "applying"]);
  await gm.press("Finish");
  expect([placeOf(table), gm.states()[1]]).toEqual([PUSHED, "applied"]);

  gm.globals.Hooks.on("preUpdateToken", () => false);
  await gm.press("Undo hit");
  expect([placeOf(table), gm.cardText()]).toEqual([PUSHED, expect.stringContaining("did not move the token")]);
});

test("the token moves only when the hit is applied, from where it then stands, and not with the setting off", async () => {
  const table = await pushTable();
  const { gm } = table;
  await gm.setSetting("applying", "never");
  await shoot(table);
  await gm.setSetting("applying", "confirm");
  await shoot(table);
  expect(placeOf(table)).toEqual(START);
  await gm.update(GUARD, { x: 300, y: 100 });
  const door = table.addWall({ c: [300, 100, 400, 100], door: 1 });
  await table.settled();
  await gm.press("Apply");
  expect([gm.states()[1], gm.cardText()]).toEqual(["waiting", expect.stringContaining("A wall is in the way")]);
  table.setDoor(door, "open");
  await table.settled();
  await gm.press("Apply");
  await gm.press("Apply");
  expect(placeOf(table)).toEqual([300, 0]);

  await gm.press("Undo whole attack");
  await gm.setSetting("applying", "atOnce");
  await gm.setSetting("pushTokens", false);
  await shoot(table);
  expect([placeOf(table), gm.buttons()]).toEqual([[300, 100], expect.arrayContaining(["The way back is blocked"])]);
});

test("a hit that is played again pushes from where it first found the token, and a push is no movement", async () => {
  const table = await pushTable();
  const { gm } = table;
  await startCombat(table);
  await shoot(table);
  expect(gm.globals.fromUuidSync(GUARD).movementHistory.at(-1).action).toBe("displace");
  await gm.verdictOn({
    kind: "card",
    card: lastMessage(table)._id,
    command: "modify",
    parts: [0],
    modifier: -1,
    revision: 0,
  });
  expect([placeOf(table), cardIn(lastMessage(table)).notes.length, table.errors]).toEqual([PUSHED, 1, []]);
});

test("a counter-blow pushes the attacker away from whoever struck it", async () => {
  const table = await pushTable();
  const hero = tokenUuid(SAMURAI_ID);
  const skills = [{ id: "edgedWeapons", name: "Edged Weapons", level: 1 }];
  await table.gm.store(hero, { fighters: { shadowrun3: { skills } } });
  await table.gm.update(hero, { x: 600, y: 300 });
  table.scriptDice("gm", [2, ...[4, 1, 1, 1, 1], ...faces(6, 1), ...[4, 1, 1, 1, 1, 1]]);
  await table.player.shoot(3);
  expect([placeOf(table, hero), placeOf(table)], table.gm.cardText()).toEqual([[500, 300], START]);
});

test("a blast pushes away from where it lands, and not from its thrower", async () => {
  const table = await pushTable();
  table.addWall({ c: [0, 400, 1200, 400] });
  await table.gm.setSetting("mapCover", false);
  await table.gm.update(tokenUuid(SAMURAI_ID), { x: 800, y: 500 });
  // No success, 1 m long, no resistance, and one success to keep its feet.
  table.scriptDice("gm", [...faces(6, 2), 1, 1, ...faces(6, 1), 5, 1, 1, 1]);
  await table.player.verdictOn(attackRequest([], { weapon: "itemsamurai00005", place: { x: 850, y: 450 } }));
  expect(placeOf(table), table.gm.cardText()).toEqual([600, 300]);
});
