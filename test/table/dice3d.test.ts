import { describe, expect, test } from "vitest";
import type { Client } from "./support/client";
import { clickTracker } from "./support/play";
import * as ref from "./support/steady";
import { GM_ID, openTable, PLAYER_ID, type Table } from "./support/table";

const ANIMATION_MS = 2000;
const SOUND = "sounds/dice.wav";
const facesSeen = (table: Table, name: string) => table.dice3dShown(name).flatMap(({ faces }) => faces);

function hide({ globals: { document, Event } }: Client) {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** To the nearest tenth of a second. */
async function timeToCard(table: Table, meanwhile?: () => void) {
  const start = Date.now();
  await table.player.shoot();
  meanwhile?.();
  await table.until(() => table.gm.cards().length);
  const taken = Math.round((Date.now() - start) / 100) * 100;
  await table.settled();
  expect([ref.boxes(table.gm), table.errors]).toEqual([3, []]);
  return taken;
}

test("each viewer sees each roll once, as its roller's, and an NPC's only if they may know its figures", async () => {
  const table = await openTable();
  table.enableDice3d();
  table.scriptDice("gm", ref.SERIOUS_HIT);
  await table.player.shoot();
  const [attack, ...others] = table.dice3dShown("gm");
  expect(attack).toMatchObject({ formula: "6d6", faces: [5, 4, 3, 2, 1, 1], userId: PLAYER_ID });
  expect(facesSeen(table, "gm")).toEqual(ref.SERIOUS_HIT);
  for (const roll of others) expect(roll.userId).toBe(GM_ID);
  expect(table.dice3dShown("player")).toEqual([attack]);
  await table.until(() => table.gm.cards().length);
  expect([ref.lastMessage(table).rolls, table.sounds("gm"), table.sounds("player")]).toEqual([[], [], []]);
});

describe("the card", () => {
  test("waits for the sender's dice, and no longer, when the referee's tab is hidden", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d(ANIMATION_MS);
    hide(table.gm);
    expect(await timeToCard(table)).toBe(ANIMATION_MS);
    expect(facesSeen(table, "player")).toEqual([4]);
  });

  test("waits for the sender's dice when the referee has switched its own off, and only hears them", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d(ANIMATION_MS, { gm: { isOff: true } });
    expect(await timeToCard(table)).toBe(ANIMATION_MS);
    expect([facesSeen(table, "player").length, facesSeen(table, "gm"), table.sounds("gm")]).toEqual([1, [], [SOUND]]);
  });

  test("does not wait when nobody is watching dice", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d(ANIMATION_MS, { player: { isOff: true } });
    hide(table.gm);
    expect(await timeToCard(table)).toBe(0);
  });

  test("stops waiting for tabs that are hidden while their dice roll", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d("never");
    expect(await timeToCard(table, () => [table.gm, table.player].forEach(hide))).toBe(0);
  });

  test("waits a second for a tab that is asleep", async () => {
    const table = await ref.openSteadyTable();
    await table.addClient("third", table.addUser({ name: "Third" }));
    table.enableDice3d();
    table.freeze("third");
    expect(await timeToCard(table)).toBe(1000);
  });

  test("waits six seconds for dice that never land", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d("never");
    expect(await timeToCard(table)).toBe(6000);
  });
});

test("Dice So Nice is told whose roll it is, so that it can hide NPCs' rolls", async () => {
  const table = await ref.openSteadyTable();
  table.enableDice3d(0, { gm: { hideNpcRolls: true } });
  await table.player.shoot();
  expect(table.dice3dCalls("gm").length).toBeGreaterThan(1);
  expect(table.dice3dShown("gm")).toMatchObject([{ userId: PLAYER_ID }]);
});

test("without Dice So Nice, those who may see a roll hear it once, and nothing waits", async () => {
  const table = await ref.openSteadyTable();
  await table.addClient("third", table.addUser({ name: "Third" }));
  const heard = () => ["gm", "player", "third"].map((name) => table.sounds(name).length);
  expect(await timeToCard(table)).toBe(0);
  expect(table.sounds("player")).toEqual([SOUND]);
  await table.player.verdictOn(ref.attackRequest([ref.GUARD], { privacy: "gm" }));
  expect(heard()).toEqual([2, 2, 1]);
  await table.player.verdictOn(ref.attackRequest([ref.OTHER_GUARD], { privacy: "blind" }));
  expect(heard()).toEqual([3, 2, 1]);
});

test("with no GM online, a player's dice still reach the other players", async () => {
  const table = await ref.openSteadyTable();
  await table.addClient("third", table.addUser({ name: "Third" }));
  table.closeClient("gm");
  await table.settled();
  table.enableDice3d();
  ref.fours(table, "player");
  await table.player.shoot();
  expect(table.dice3dShown("third")).toMatchObject([{ faces: [4], userId: PLAYER_ID }]);
});

// Fallout's card gives an NPC's percentile roll as a number, and draws no die for it.
test.each([
  ["shadowrun3", 4, 0],
  ["traveller", 5, 0],
  ["unisystem", 4, 0],
  ["fudge", 1, 0],
  ["fallout", 4, 1],
])(
  "of an NPC's attack in %s, a player sees in 3D the dice that the card shows them",
  async (ruleset, face, inWords) => {
    const table = await openTable(`ruleset=${ruleset}`);
    const { gm, player } = table;
    const tokens = gm.globals.game.scenes.active.tokens.contents;
    const [hero, foe] = [true, false].map((isHero) => tokens.find(({ actor }: any) => actor.hasPlayerOwner === isHero));
    await gm.openSheet(foe.uuid);
    await gm.target(hero.id);
    table.enableDice3d();
    table.scriptDice("gm", Array(200).fill(face));
    await gm.shoot();
    await table.advance(100_000);
    expect(player.cards()).toHaveLength(1);
    const drawn = player.all(".fusillade-breakdown .fusillade-die").length;
    expect(facesSeen(table, "player")).toHaveLength(drawn + inWords);
    expect(facesSeen(table, "gm").length).toBeGreaterThan(drawn);
  },
);

test("a hidden combatant's initiative is neither seen nor heard, even where NPCs' figures are open", async () => {
  const table = await openTable();
  await table.gm.setSetting("openSecrets", true);
  await clickTracker(table.gm, "createCombat");
  for (const { uuid } of table.gm.globals.game.combat.turns) await table.gm.update(uuid, { hidden: true });
  table.enableDice3d();
  await clickTracker(table.gm, "rollAll");
  expect(facesSeen(table, "gm")).not.toEqual([]);
  expect([facesSeen(table, "player"), table.sounds("player")]).toEqual([[], []]);
});
