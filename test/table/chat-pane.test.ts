import { expect, test } from "vitest";
import { textOf } from "./support/client";
import * as ref from "./support/steady";

test("a card in the notification pane follows its updates, and its buttons act once with the log's", async () => {
  const table = await ref.openSteadyTable("pane");
  const { gm } = table;
  await table.player.shoot();
  const [inLog, inPane] = gm.cards();
  expect(inPane.closest("#chat-notifications")).not.toBeNull();
  expect(textOf(inPane)).toBe(textOf(inLog));
  expect(gm.states(1)).toEqual(["applied", "applied"]);

  const sent = table.wire.length;
  const [first, second] = [1, 0].map((card) => gm.button("Undo hit", card));
  for (const button of [first, second]) void gm.click(button);
  await table.settled();
  expect(table.wire.slice(sent).filter(({ type }) => type === "request")).toHaveLength(1);
  expect([ref.boxes(gm), gm.states(1), table.errors]).toEqual([0, gm.states(0), []]);
  expect(gm.states(1)).toContain("undone");
});
