import type { Frame } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { cards, cardText, GUARD, OTHER_GUARD } from "./support/referee";
import { GM_ID, openTable, PLAYER_ID, type Table } from "./support/table";

const poll = expect.poll;
const SAMURAI_TOKEN = play.tokenUuid(ref.SAMURAI_ID);

async function underFire() {
  const table = await openTable();
  await ref.fours(table);
  await ref.turnOnSamurai(table);
  return table;
}

async function dodge(frame: Frame, dice: number) {
  await frame.fill("[name='values.dodgeDice']", String(dice));
  await frame.click(play.control("confirm"));
}

describe("a defender's prompt", () => {
  test("counts down from 30 seconds, while the attacker is told whom it waits for", async () => {
    const table = await underFire();
    const heard = await ref.overhear(table.player);
    await ref.shoot(table.gm);
    const seconds = async () => Number(/in (\d+) s/.exec(await play.textOf(play.prompt(table.player)))![1]);
    const first = await seconds();
    await poll(seconds).toBeLessThan(first);
    expect((await heard()).find(({ type }) => type === "ask").prompt.seconds).toBe(30);
    expect(await ref.told(table, "gm")).toContain("Waiting for Player");
  });

  test("closes and takes the default, and a late answer changes nothing", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await play.setSetting(table, "promptSeconds", 1);
    const heard = await ref.overhear(player);
    await play.quickFire(table, gm);
    await poll(() => play.prompt(player).count()).toBe(0);
    expect(await cardText(player)).toContain("Body 6 + pool 3");
    const before = await table.world();
    const { id } = (await heard()).find(({ type }) => type === "ask");
    await ref.emitMessages(player, { type: "answer", id, answer: { values: { dodgeDice: 7, resistDice: 0 } } });
    await table.settled();
    expect(await table.world()).toEqual(before);
  });

  test("is not waited out once its player has left", async () => {
    const table = await underFire();
    await play.setSetting(table, "promptSeconds", 600);
    await ref.shoot(table.gm);
    await play.prompt(table.player).waitFor();
    await play.untilCard(table, () => table.closeClient("player"));
    expect(await cardText(table.gm)).toContain("Body 6 + pool 3");
  });

  test("does not hold up another defender's, though the same gun fires both shots", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await ref.promptFor(table, OTHER_GUARD);
    await ref.shoot(gm);
    await play.prompt(player).waitFor();
    await play.target(gm, ref.OTHER_GUARD_ID);
    await ref.shoot(gm);
    await play.prompt(gm).waitFor();
    await dodge(gm, 0);
    await dodge(player, 7);
    await poll(() => cards(gm).count()).toBe(2);
    expect(await cardText(gm, 0)).toContain("Dodged");
  });

  test("does not hold up an attack between other fighters", async () => {
    const table = await underFire();
    await ref.shoot(table.gm);
    await play.prompt(table.player).waitFor();
    const third = await table.gm.evaluate(async () => {
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [
        { name: "Third", actorId: "guard00000000000", x: 800, y: 600 },
      ]);
      return token.id;
    });
    await play.openSheet(table.gm, OTHER_GUARD);
    await play.target(table.gm, third);
    await play.quickFire(table, table.gm);
    expect(await cardText(table.gm)).toContain("Third");
    expect(await play.prompt(table.player).count()).toBe(1);
  });

  test("does not let the defender walk out of range", async () => {
    const table = await underFire();
    await ref.shoot(table.gm);
    await play.prompt(table.player).waitFor();
    await ref.change(table, SAMURAI_TOKEN, { elevation: 500 });
    await play.untilCard(table, () => dodge(table.player, 0));
    expect(await cardText(table.gm)).toContain("Attack: 4 successes at TN 4");
    expect(await cardText(table.gm)).not.toContain("Distance typed");
  });

  test("is replaced by standing choices for a fighter who prefers them", async () => {
    const table = await underFire();
    await play.store(table, ref.SAMURAI, { prompted: false, standing: { shadowrun3: { dodgeShare: "all" } } });
    const heard = await ref.overhear(table.player);
    await play.quickFire(table, table.gm);
    expect(await cardText(table.player)).toContain("Dodged");
    expect((await heard()).filter(({ type }) => type === "ask")).toEqual([]);
  });

  test("offers the same for this round, and asks again in the next", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await play.startCombat(table);
    await ref.shoot(gm);
    await player.check("[name=repeat]");
    await player.fill("[name='values.resistDice']", "1");
    await play.untilCard(table, () => dodge(player, 0));
    await play.openSheet(gm, OTHER_GUARD);
    await play.quickFire(table, gm);
    expect(await cardText(player)).toContain("Body 6 + pool 1");
    await play.untilCard(table, () => play.clickTracker(table, "nextRound"));
    await ref.shoot(gm);
    await poll(() => play.prompt(player).count()).toBe(1);
  });
});

describe("physical dice", () => {
  const resolver = (frame: Frame) => frame.locator(".roll-resolver");

  async function usePhysicalDice(table: Table, frame: Frame) {
    await frame.evaluate(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
    await table.settled();
  }

  async function enter(frame: Frame, faces: number[]) {
    await poll(() => resolver(frame).locator("input").count()).toBe(faces.length);
    const window = await resolver(frame).elementHandle();
    for (const [index, face] of faces.entries()) await resolver(frame).locator("input").nth(index).fill(String(face));
    await resolver(frame).locator("input").last().press("Enter");
    await window!.waitForElementState("hidden");
  }

  test("a player throws their own, and the GM throws the NPC's", async () => {
    const table = await openTable();
    const { gm, player } = table;
    await usePhysicalDice(table, player);
    await usePhysicalDice(table, gm);
    await ref.shoot(player);
    await enter(player, [3, 2, 2, 2, 2, 1]);
    await play.untilCard(table, () => enter(gm, [5, 5, 5, 5, 5, 4]));
    expect(await cardText(gm)).toMatch(/Attack: 1 success at TN 3 3 2 2 2 2 1.*5 successes at TN 5 5 5 5 5 5 4/);
    expect(table.errors).toEqual([]);
  });

  test("a GM's physical dice are not asked for a player's roll, and a defender throws their own", async () => {
    const table = await underFire();
    const { gm, player } = table;
    await usePhysicalDice(table, gm);
    await table.scriptDice("gm", [1, 1, 1, 1, 1, 2]);
    await play.quickFire(table);
    expect(await cardText(gm)).toContain("Attack: 0 successes");

    await usePhysicalDice(table, player);
    await ref.shoot(gm);
    await enter(gm, [4, 1, 1, 1]);
    await dodge(player, 2);
    await play.untilCard(table, () => enter(player, [5, 4]));
    expect((await ref.told(table, "gm")).match(/Waiting for Player/g)).toHaveLength(1);
    expect(await cardText(player)).toContain("Dodged");
  });

  test("a player is not asked for a blind roll's faces", async () => {
    const table = await ref.openSteadyTable();
    await usePhysicalDice(table, table.player);
    expect(await ref.verdictOn(table.player, ref.attackRequest([GUARD], { privacy: "blind" }))).toBe("done");
    expect(await ref.boxes(table.gm)).toBe(3);
  });
});

describe("3D dice", () => {
  test("show once, as their roller's, and an NPC's only to those who may know its figures", async () => {
    const table = await openTable();
    await table.enableDice3d();
    await table.scriptDice("gm", ref.SERIOUS_HIT);
    await play.quickFire(table);
    const [attack, ...others] = await table.dice3dCalls("gm");
    const faces = [5, 4, 3, 2, 1, 1];
    expect(attack).toEqual({
      formula: "6d6",
      faces,
      userId: PLAYER_ID,
      synchronize: true,
      whisper: null,
      blind: false,
    });
    expect([attack!, ...others].flatMap((call) => call.faces)).toEqual(ref.SERIOUS_HIT);
    for (const call of others) expect(call).toMatchObject({ userId: GM_ID, whisper: [GM_ID] });
    expect((await ref.lastMessage(table)).rolls).toEqual([]);
  });

  test("hold back the card and the damage until they have landed", async () => {
    const table = await ref.openSteadyTable();
    await table.gm.evaluate(() => {
      const landed = new Promise((resolve) => Object.assign(window, { land: resolve }));
      game.dice3d = { showForRoll: () => ((window as any).rolling = landed) };
    });
    await ref.shoot(table.player);
    await table.gm.waitForFunction(() => "rolling" in window);
    await table.settled();
    expect([await cards(table.gm).count(), await ref.boxes(table.gm)]).toEqual([0, 0]);
    await play.untilCard(table, () => table.gm.evaluate(() => (window as any).land()));
    expect(await ref.boxes(table.gm)).toBe(3);
  });

  test("that never land do not stop the attack", async () => {
    const table = await ref.openSteadyTable();
    await table.enableDice3d("never");
    await play.quickFire(table);
    expect(await ref.boxes(table.gm)).toBe(3);
  });
});
