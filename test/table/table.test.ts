import { expect, test } from "vitest";
import { attackRequest, boxes, loaded, openSteadyTable, promptFor } from "./support/steady";

test("a shot is played from the sheet to the card, and undone", async () => {
  const { gm, player, errors } = await openSteadyTable();
  await player.shoot();
  expect([player.states(), boxes(player), loaded(player)]).toEqual([["applied", "applied"], 3, 14]);
  expect(player.cardText()).toContain("Moderate wound");
  await gm.press("Undo whole attack");
  expect([player.states(), boxes(player), loaded(player), errors]).toEqual([["undone", "undone"], 0, 15, []]);
});

test("the referee hears its own request, and a prompt holds it open", async () => {
  const table = await openSteadyTable();
  await promptFor(table);
  const id = table.gm.send(attackRequest());
  await table.advance(5000);
  expect([table.gm.prompts().length, table.verdict(id)]).toEqual([1, undefined]);
  await table.gm.answer({ dodgeDice: 0 });
  expect([table.gm.prompts(), table.verdict(id), table.errors]).toEqual([[], "done", []]);
});

test("a frozen tab stays online, and hears everything once it thaws", async () => {
  const table = await openSteadyTable();
  table.freeze("player");
  expect(await table.gm.verdictOn(attackRequest())).toBe("done");
  expect([boxes(table.player), table.gm.globals.game.users.get(table.player.userId).active]).toEqual([0, true]);
  await table.thaw("player");
  expect(boxes(table.player)).toBe(3);
});

test("a frozen tab's timers wait too", async () => {
  const table = await openSteadyTable();
  const rung: string[] = [];
  for (const { name, globals } of [table.gm, table.player]) globals.setTimeout(() => rung.push(name), 1000);
  table.freeze("gm");
  await table.advance(1000);
  expect(rung).toEqual(["player"]);
  await table.thaw("gm");
  expect(rung).toEqual(["player", "gm"]);
});

test("a client's errors are kept", async () => {
  const { gm, player, errors } = await openSteadyTable();
  gm.globals.Hooks.on("createChatMessage", () => gm.globals.game.packs);
  await player.shoot();
  expect(errors).toEqual([expect.stringContaining("game.packs is not on the practice table")]);
});
