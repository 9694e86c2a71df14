import { describe, expect, test } from "vitest";
import type { Client } from "./support/client";
import { control } from "./support/play";
import * as ref from "./support/steady";
import { GUARD } from "./support/steady";
import { GM_ID, HANDOVER_MS, openTable, PLAYER_ID } from "./support/table";

const MODES = {
  13: { gm: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { gm: "gm", blind: "blind", self: "self" },
};

/** Everything in the chat log, folded or not, with its attributes. */
const chatHtml = (client: Client) => client.find(".chat-log").innerHTML;
const choose = (client: Client, mode: string) =>
  client.setSetting(client.globals.game.release.generation === 13 ? "rollMode" : "messageMode", mode, "core");
const DIALOG = ".fusillade-attack-dialog";

describe.each([13, 14] as const)("as Foundry %i", (version) => {
  test("private, blind and self rolls stay so in the card, the 3D dice and the plain content", async () => {
    const table = await ref.openSteadyTable(`foundry=${version}`);
    const { gm, player } = table;
    const third = await table.addClient("third", table.addUser({ name: "Third" }));
    table.enableDice3d();

    async function attackAs(privacy: "gm" | "blind" | "self") {
      const seen = () => ["gm", "player"].map((name) => table.dice3dShown(name).length);
      const before = seen();
      await choose(player, MODES[version][privacy]);
      await player.shoot();
      await table.advance(10);
      return { message: ref.lastMessage(table), sawDice: seen().map((count, index) => count > before[index]!) };
    }

    const blind = await attackAs("blind");
    expect(blind.message).toMatchObject({ whisper: [GM_ID], blind: true });
    expect(blind.sawDice).toEqual([true, false]);
    expect(gm.cardText()).toContain("Moderate wound");
    expect(chatHtml(player)).toBe("");
    expect(table.player.told()).toContain("Your blind roll went to the GM");

    const whispered = await attackAs("gm");
    expect(whispered.message.whisper).toEqual([GM_ID, PLAYER_ID]);
    expect(whispered.sawDice).toEqual([true, true]);
    expect(player.cardText()).toContain("Moderate wound");

    const own = await attackAs("self");
    expect(own.message).toMatchObject({ whisper: [PLAYER_ID], content: "<p><strong>Heavy pistol</strong></p>" });
    expect(own.sawDice).toEqual([false, true]);
    expect(player.cardText()).toContain("Moderate wound");
    expect(gm.cards().at(-1).innerHTML).not.toMatch(/wound|success|fusillade-die/);
    expect(gm.cardText()).toMatch(/A private roll.*Undo hit/);

    expect([chatHtml(third), table.dice3dShown("third"), table.sounds("third")]).toEqual(["", [], []]);
    expect(ref.boxes(gm)).toBe(9);
    expect(table.errors).toEqual([]);
  });
});

test("a defender answers a private attack, and sees no card", async () => {
  const table = await openTable();
  const { gm, player } = table;
  ref.fours(table);
  await choose(gm, "gm");
  await ref.turnOnSamurai(table);
  await gm.shoot();
  await player.fill("values.dodgeDice", "7");
  await player.answer();
  expect(gm.cardText()).toContain("Dodged");
  expect(chatHtml(player)).toBe("");
});

test.each(["self", "blind"])("a %s roll made with no GM online reaches the GM, and stays private", async (mode) => {
  const table = await ref.openSteadyTable();
  const { player } = table;
  table.disconnect("gm");
  await table.settled();
  ref.fours(table, "player");
  await choose(player, mode);
  await player.shoot();
  expect(player.states()).toEqual(["applied", "unresolved"]);
  expect(ref.lastMessage(table).content).toBe("<p><strong>Heavy pistol</strong></p>");
  const gm = await table.reload("gm");
  await table.advance(HANDOVER_MS);
  ref.fours(table);
  await gm.press("Resolve");
  expect(gm.states(0)).toEqual(["applied", "forwarded"]);
  expect(ref.boxes(gm)).toBe(3);
  const [reader, other] = mode === "self" ? [player, gm] : [gm, player];
  expect(chatHtml(reader)).toContain("Moderate wound");
  expect(chatHtml(other)).not.toMatch(/wound|success/);
});

describe("an NPC", () => {
  const FIGURES = /[Aa]rmour|Ballistic|Body|Stress|[Cc]yberarm|of 10|at TN 5/;

  test("shows a player how badly it was hit, but not its figures, until the GM opens them up", async () => {
    const table = await openTable();
    await table.player.click(control("attack"));
    // The note under the odds speaks of armour, in the same words for every target.
    const dialog = table.player.find(DIALOG).innerHTML.replace("before the target’s defence and armour", "");
    expect(dialog).not.toMatch(FIGURES);
    table.scriptDice("gm", ref.SERIOUS_HIT);
    await table.player.click(control("fire"));
    expect(table.player.cardText()).toContain("Serious wound, 6 boxes");
    expect(chatHtml(table.player)).not.toMatch(FIGURES);
    expect(ref.lastMessage(table).content).toContain("Serious wound");
    expect(ref.lastMessage(table).content).not.toMatch(FIGURES);

    await table.gm.setSetting("openSecrets", true);
    expect((await table.reload("player")).cardText()).toContain("armour 4 → 2, Stress +2");
  });

  test("keeps a hidden name out of the dialog, the card, the prompt, the speaker and the plain content", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await table.gm.update(GUARD, { name: "Mole", displayName: 0 });
    await player.click(control("attack"));
    expect(player.text(DIALOG)).toMatch(/Someone/i);
    expect(player.find(DIALOG).innerHTML).not.toContain("Mole");
    await table.player.click(control("fire"));
    expect(gm.cardText()).toContain("Mole");

    await ref.turnOnSamurai(table);
    table.scriptDice("gm", [6, 6, 6, 6, ...Array(50).fill(4)]);
    await gm.shoot();
    expect(player.prompts()).toHaveLength(1);
    expect(player.all(".window-title").map((title) => title.textContent)).toContain(
      "Someone attacks Street samurai: Heavy pistol",
    );
    await player.answer();
    expect(chatHtml(player)).not.toMatch(/Mole|guard/i);
    expect(ref.lastMessage(table).speaker).toMatchObject({ alias: "Someone", actor: null, token: null });
    expect(
      table
        .world()
        .messages.map(({ content }) => content)
        .join(),
    ).not.toMatch(/Mole|guard/i);
  });

  test("does not show its figures in an error on the card", async () => {
    const table = await ref.openSteadyTable();
    await table.player.shoot();
    await table.gm.store(GUARD, { fighters: { shadowrun3: { body: 777 } } });
    await table.gm.press("Undo hit");
    expect(table.gm.cardText()).toContain("777");
    await table.settled();
    expect(table.player.find(control("card")).innerHTML).not.toContain("777");
    expect(ref.lastMessage(table).content).not.toContain("777");
  });
});

test("a target's unreadable value is quoted only to those who may observe it", async () => {
  const table = await openTable();
  await table.gm.store(GUARD, { fighters: { shadowrun3: { armour: [{ id: "vest", ballistic: "7 or so" }] } } });
  const told = () => JSON.stringify(table.notifications("player"));
  await table.player.click(control("attack"));
  expect(told()).toContain("has a value that cannot be read");
  expect(told()).not.toContain("7 or so");
  await table.gm.update("Actor.guard00000000000", { ownership: { [PLAYER_ID]: 2 } });
  await table.player.click(control("attack"));
  expect(told()).toContain("“7 or so” is not valid");
  await table.gm.openSheet(GUARD);
  await table.gm.click("[data-action=toggleControls]");
  await table.gm.click("[data-action=fusilladeSheet] button");
  expect(table.gm.text(".fusillade-sheet-body")).toContain("“7 or so” is not valid");
});
