// Foundry sends every card to every client at each login.
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets";
import { cardIn } from "../support/cards";
import { startCombat } from "./support/play";
import * as ref from "./support/steady";
import { openTable } from "./support/table";

const bytes = (stored: unknown) => Buffer.byteLength(JSON.stringify(stored));

test.each(RULESETS.map(({ id }) => id))(
  "a %s card with one target is light, in combat and however it ends",
  async (id) => {
    const table = await openTable(`ruleset=${id}`);
    await startCombat(table);
    const sizes: number[] = [];
    for (let seed = 1; seed <= 8; seed++) {
      table.seedDice("gm", seed);
      await table.player.shoot();
      if (cardIn(ref.lastMessage(table)).parts[1].damage > 0) sizes.push(bytes(ref.lastMessage(table)));
      await table.gm.press("Undo whole attack");
    }
    expect(sizes.length).toBeGreaterThan(0);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(id === "shadowrun3" ? 4000 : 2500);
  },
);

test("a card with fifty targets is light, and an undo of one writes that part alone", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await gm.store(ref.PISTOL, { weapon: { ammunition: "shot", damage: "12S" } });
  const copies = Array.from({ length: 50 }, (_, index) => ({
    name: `Guard ${index}`,
    actorId: "guard00000000000",
    x: 400,
    y: 300,
  }));
  const tokens: any[] = await table.finish(gm.globals.canvas.scene.createEmbeddedDocuments("Token", copies));
  table.seedDice("gm", 1);
  table.scriptDice("gm", [5, 5, 5, 5, 1, 1]);
  expect(await player.verdictOn(ref.attackRequest(tokens.map(({ uuid }) => uuid)))).toBe("done");
  const message = ref.lastMessage(table);
  expect(cardIn(message).parts.filter(({ damage }: any) => damage > 0).length).toBeGreaterThan(40);
  table.forgetWrites();
  await gm.verdictOn(ref.cardRequest(message._id, "undo", [7]));
  const written = table.writes().flatMap(({ type, entries }): any[] => (type === "ChatMessage" ? entries : []));
  expect(bytes(message)).toBeLessThanOrEqual(80_000);
  expect(written.map(({ flags }) => Object.keys(flags.fusillade.card.parts))).toEqual([["7"], ["7"]]);
  expect(written.map(({ flags }) => Object.keys(flags.fusillade.card))).toEqual([["parts"], ["parts"]]);
}, 180_000);
