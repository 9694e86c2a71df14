import { describe, expect, test } from "vitest";
import type { Client } from "./support/client";
import { clickTracker, startCombat } from "./support/play";
import * as ref from "./support/steady";
import { OTHER_GUARD } from "./support/steady";
import { openTable } from "./support/table";

const SAMURAI_TOKEN = ref.tokenUuid(ref.SAMURAI_ID);

async function underFire() {
  const table = await openTable();
  ref.fours(table);
  await ref.turnOnSamurai(table);
  return table;
}

const dodge = (client: Client, dodgeDice: number) => client.answer({ dodgeDice });

describe("a defender's prompt", () => {
  test("counts down from 30 seconds, while the attacker is told whom it waits for", async () => {
    const table = await underFire();
    const { heard } = table.player;
    await table.gm.shoot();
    const seconds = () => Number(/in (\d+) s/.exec(table.player.prompts()[0]!)![1]);
    const first = seconds();
    await table.advance(1000);
    expect(seconds()).toBeLessThan(first);
    expect(heard.find(({ type }) => type === "ask").prompt.seconds).toBe(30);
    expect(table.gm.told()).toContain("Waiting for Player");
  });

  test("closes and takes the default, and a late answer changes nothing", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await table.gm.setSetting("promptSeconds", 1);
    const { heard } = player;
    await gm.shoot();
    expect(player.prompts().length).toBe(1);
    await table.advance(1000);
    expect(player.prompts().length).toBe(0);
    expect(player.cardText()).toContain("Body 6 + pool 3");
    const before = table.world();
    const { id } = heard.find(({ type }) => type === "ask");
    player.emit({ type: "answer", id, answer: { values: { dodgeDice: 7, resistDice: 0 } } });
    await table.settled();
    expect(table.world()).toEqual(before);
  });

  test("is not waited out once its player has left", async () => {
    const table = await underFire();
    await table.gm.setSetting("promptSeconds", 600);
    await table.gm.shoot();
    expect(table.player.prompts()).toHaveLength(1);
    table.closeClient("player");
    await table.settled();
    expect(table.gm.cardText()).toContain("Body 6 + pool 3");
  });

  test("does not hold up another defender's, though the same gun fires both shots", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await ref.promptFor(table, OTHER_GUARD);
    await gm.shoot();
    expect(player.prompts()).toHaveLength(1);
    await gm.target(ref.OTHER_GUARD_ID);
    await gm.shoot();
    expect(gm.prompts()).toHaveLength(1);
    await dodge(gm, 0);
    await dodge(player, 7);
    expect(gm.cards().length).toBe(2);
    expect(gm.cardText(0)).toContain("Dodged");
  });

  test("does not hold up an attack between other fighters", async () => {
    const table = await underFire();
    await table.gm.shoot();
    expect(table.player.prompts()).toHaveLength(1);
    const third = await table.gm.evaluate(async () => {
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [
        { name: "Third", actorId: "guard00000000000", x: 800, y: 600 },
      ]);
      return token.id;
    });
    await table.gm.openSheet(OTHER_GUARD);
    await table.gm.target(third);
    await table.gm.shoot();
    expect(table.gm.cardText()).toContain("Third");
    expect(table.player.prompts().length).toBe(1);
  });

  test("does not let the defender walk out of range", async () => {
    const table = await underFire();
    await table.gm.shoot();
    expect(table.player.prompts()).toHaveLength(1);
    await table.gm.update(SAMURAI_TOKEN, { elevation: 500 });
    await dodge(table.player, 0);
    expect(table.gm.cardText()).toContain("Attack: 4 successes at TN 4");
    expect(table.gm.cardText()).not.toContain("Distance typed");
  });

  test("is replaced by standing choices for a fighter who prefers them", async () => {
    const table = await underFire();
    await table.gm.store(ref.SAMURAI, { prompted: false, standing: { shadowrun3: { dodgeShare: "all" } } });
    const { heard } = table.player;
    await table.gm.shoot();
    expect(table.player.cardText()).toContain("Dodged");
    expect(heard.filter(({ type }) => type === "ask")).toEqual([]);
  });

  test("offers the same for this round, and asks again in the next", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await startCombat(table);
    await gm.shoot();
    await player.fill("repeat", true);
    await player.fill("values.resistDice", "1");
    await dodge(player, 0);
    await gm.openSheet(OTHER_GUARD);
    await gm.shoot();
    expect(player.cardText()).toContain("Body 6 + pool 1");
    await clickTracker(table.gm, "nextRound");
    await gm.shoot();
    expect(player.prompts().length).toBe(1);
  });
});
