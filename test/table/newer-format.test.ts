// The armoury, the bindings and a linked actor are tested with their windows, and files with their readers.
import { expect, test } from "vitest";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { fixture } from "../support/fixtures";
import { textOf } from "./support/client";
import { clickTracker, control, gameWrites, openWorld, startCombat, tool } from "./support/play";
import * as ref from "./support/steady";
import { openTable, type Table } from "./support/table";

const NEWER = { format: 1000, novelty: "kept" };
const MESSAGE = "was saved by a newer Fusillade";
const SCENE = "Scene.scene00000000000";

async function expectRefusal(table: Table, client: string, act: () => Promise<unknown>) {
  table.forgetWrites();
  const before = table.notifications(client).length;
  await act();
  expect(table.notifications(client)[before]?.text).toContain(MESSAGE);
  expect([gameWrites(table), table.errors]).toEqual([[], []]);
}

test.each([
  ["weapon", ref.PISTOL],
  ["target", ref.GUARD],
  ["scene", SCENE],
])("a newer %s stops an attack", async (_, uuid) => {
  const table = await ref.openSteadyTable();
  await table.gm.store(uuid, NEWER);
  await expectRefusal(table, "player", () => table.player.shoot());
});

test("a newer scene keeps its light", async () => {
  const table = await openTable();
  await table.gm.store(SCENE, NEWER);
  table.gm.select(ref.GUARD);
  await table.settled();
  await table.gm.click(control("hudLights"));
  await expectRefusal(table, "gm", () =>
    table.gm.click(table.gm.all("button").find((button) => textOf(button) === "Dim light")),
  );
});

test("a wounded token's own format does not hide that of its newer actor", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  await table.gm.store(actorOf("guard"), NEWER);
  table.gm.select(ref.GUARD);
  await table.settled();
  await expectRefusal(table, "gm", () => table.gm.click(tool("reset")));
});

test("a newer card keeps its plain summary, has no buttons, and the referee will not undo it", async () => {
  const table = await ref.openSteadyTable();
  await table.player.shoot();
  const { _id } = ref.lastMessage(table);
  await table.gm.store(`ChatMessage.${_id}`, NEWER);
  table.forgetWrites();
  for (const client of [table.gm, table.player]) {
    const content = client.find(".message-content");
    expect(content.textContent).toMatch(new RegExp(`Heavy pistol.*${MESSAGE}`, "s"));
    expect(client.all("button", content).length).toBe(0);
  }
  const undo = { kind: "card", card: _id, command: "undo", parts: [1] };
  expect(await table.player.verdictOn(undo)).toBe("error.newerFormat");
  expect([gameWrites(table), table.errors]).toEqual([[], []]);
});

test("a newer combat keeps its record, and its turns go on as Foundry's own", async () => {
  const table = await ref.openSteadyTable();
  await startCombat(table);
  const combat = (): any => table.world().combats[0];
  await table.gm.store(`Combat.${combat()._id}`, NEWER);
  const { flags } = combat();
  await clickTracker(table.gm, "nextTurn");
  expect(combat()).toMatchObject({ round: 1, turn: 1 });
  expect(table.gm.told()).toContain(MESSAGE);
  await clickTracker(table.gm, "previousTurn");
  expect(combat()).toMatchObject({ round: 1, turn: 0 });
  await clickTracker(table.gm, "nextRound");
  expect(combat()).toMatchObject({ round: 2 });
  await expectRefusal(table, "player", () => table.player.shoot());
  expect(combat().flags).toEqual(flags);
});

test("a newer combatant is not marked defeated", async () => {
  const table = await openTable("ruleset=fallout");
  await table.gm.evaluate('CONFIG.specialStatusEffects.DEFEATED = "missing"');
  await startCombat(table);
  const { _id, combatants } = table.world().combats[0]!;
  const raider = combatants.find(({ tokenId }) => tokenId === idOf("raider", 1))!;
  await table.gm.store(`Combat.${_id}.Combatant.${raider._id}`, NEWER);
  const { combats } = table.world();
  await table.gm.store(tokenOf("raider"), { fighters: { fallout: { hitPoints: 0 } } });
  expect(table.gm.told()).toContain(MESSAGE);
  expect([table.world().combats, table.errors]).toEqual([combats, []]);
});

test("a newer weapon that a set-up copied is not deleted by its undo", async () => {
  const world = fixture("format-1/five-games.json");
  const items = ({ scenes }: any) => scenes[0].tokens.find(({ _id }: any) => _id === idOf("smuggler", 3)).delta.items;
  const armed = items(world).find(({ flags }: any) => flags?.fusillade.copiedBy);
  Object.assign(armed.flags.fusillade, NEWER);
  const table = await openWorld(world);
  await table.gm.press("Undo", 2);
  expect(table.gm.cardText(2)).toContain(MESSAGE);
  expect(items(table.world())).toContainEqual(armed);
});

test("newer habits are neither used nor replaced, and the attack goes on", async () => {
  const table = await ref.openSteadyTable();
  const habits = { ...NEWER, weapons: [{ weapon: `${ref.SAMURAI}.Item.itemsamurai00002`, mode: "FA", rounds: 7 }] };
  await table.gm.store("User.player0000000000", { habits });
  await table.player.click(table.player.all(control("attack"))[1]);
  expect(table.player.find("[name='action.mode']:checked").value).toBe("SA");
  await table.player.click("[name='action.mode'][value=BF]");
  await table.player.click(control("fire"));
  expect(table.player.told().split(MESSAGE)).toHaveLength(2);
  expect([table.gm.stored("User.player0000000000").habits, table.errors]).toEqual([habits, []]);
});

test("newer units are not asked for again", async () => {
  const table = await openTable();
  await table.gm.setSetting("units", NEWER);
  table.setGrid({ units: "toise" });
  await table.settled();
  await expectRefusal(table, "player", () => table.player.shoot());
  expect(table.gm.prompts().length).toBe(0);
});

test("newer answers are not asked for again", async () => {
  const table = await openTable("system=mgt2e");
  await table.gm.setSetting("answers", NEWER);
  await table.gm.openSheet(tokenOf("pirate"));
  await expectRefusal(table, "gm", () => table.gm.click(control("attack")));
  expect(table.gm.prompts().length).toBe(0);
});
