import { describe, expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { guardsRequest } from "../support/default-scene";
import { control, openCombatSheet, startCombat } from "./support/play";
import { openTable, type Table } from "./support/table";

const [SMG, KATANA, GRENADE] = [1, 3, 4];
const HERO = actorOf("samurai");
const GUARD = tokenOf("guard", 1);

const fighter = ({ gm }: Table, uuid: string) => gm.stored(uuid).fighters.shadowrun3;
const faces = (count: number, face: number) => Array<number>(count).fill(face);

async function tableAtArmsLength() {
  const table = await openTable();
  await table.gm.setSetting("shadowrun3-woundEffects", false);
  await table.gm.setSetting("shadowrun3-knockdown", "off");
  await table.finish(table.gm.globals.fromUuidSync(GUARD).update({ x: 400, y: 400 }));
  return table;
}

test("Karma turns a counter-blow into a wound, and undo returns the point", async () => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  await player.target(idOf("guard", 1));
  table.scriptDice("gm", [...faces(6, 2), ...[4, 1, 1, 1, 1], ...faces(6, 1)]);
  await player.shoot(KATANA);
  expect([player.cardText(), fighter(table, HERO).stun]).toEqual([expect.stringContaining("strikes back"), 3]);
  table.scriptDice("gm", [3, ...faces(5, 1), ...faces(6, 1)]);
  await player.press("Spend Karma: Attack (1 point)");
  expect([fighter(table, HERO).stun ?? 0, fighter(table, HERO).karmaSpent, fighter(table, GUARD).physical]).toEqual([
    0, 1, 3,
  ]);
  await gm.press("Undo whole attack");
  expect([fighter(table, HERO).karmaSpent ?? 0, fighter(table, GUARD).physical ?? 0, table.errors]).toEqual([0, 0, []]);
});

test("each fighter keeps its own resistance dice when a melee is reversed", async () => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  const resisted = (place: number) => cardIn(table.world().messages.at(-1)).parts[place].transcript.faces["resist:d6"];
  await gm.store(GUARD, { fighters: { shadowrun3: { karmaPool: 1 } } });
  await player.target(idOf("guard", 1));
  table.scriptDice("gm", [...faces(6, 2), ...[4, 1, 1, 1, 1], ...faces(20, 2)]);
  await player.shoot(KATANA);
  const [first] = resisted(1);
  // A modifier that leaves the winner as it was rolls nothing.
  table.scriptDice("gm", faces(20, 3));
  await gm.press("Add a modifier");
  await gm.answer({ modifier: 1 });
  expect([first, new Set(resisted(1))]).toEqual([2, new Set([2])]);

  table.scriptDice("gm", [5, ...faces(30, 1)]);
  await player.press("Spend Karma: Attack (1 point)");
  expect([gm.states().length, new Set(resisted(1))]).toEqual([2, new Set([1])]);

  table.scriptDice("gm", [...faces(4, 5), ...faces(30, 3)]);
  await gm.press("Spend Karma: Defence (1 point)");
  expect([gm.states().length, new Set(resisted(1)), table.errors]).toEqual([3, new Set([3]), []]);
});

describe("a melee that waits for the GM, and whose target is then edited", () => {
  /** The guard's 4 wins the exchange while it is unhurt, and loses it at a Serious wound. */
  async function waiting(before: number, after: number, prepare?: (table: Table) => Promise<unknown>) {
    const table = await tableAtArmsLength();
    const { gm, player } = table;
    await gm.setSetting("applying", "confirm");
    await prepare?.(table);
    await gm.store(GUARD, { fighters: { shadowrun3: { physical: before } } });
    await player.target(idOf("guard", 1));
    table.scriptDice("gm", [...faces(6, 2), ...[4, 1, 1, 1, 1], ...faces(30, before ? 2 : 1)]);
    await player.shoot(KATANA);
    await gm.store(GUARD, { fighters: { shadowrun3: { physical: after } } });
    table.scriptDice("gm", faces(30, 1));
    return table;
  }
  const applyLine = ({ gm }: Table, place: number) => gm.click(`${control("apply")}[data-parts="${place}"]`);

  test("stands as it was rolled if the defender won it", async () => {
    const table = await waiting(0, 6, startCombat);
    for (const place of [1, 2]) await applyLine(table, place);
    expect([table.gm.states().slice(1), fighter(table, GUARD).physical, fighter(table, HERO).stun]).toEqual([
      ["applied", "applied"],
      6,
      3,
    ]);
  });

  test("gains the counter-blow that the defender now strikes, which is resisted on new dice", async () => {
    const table = await waiting(6, 0);
    const { gm } = table;
    await applyLine(table, 1);
    const { parts } = cardIn(table.world().messages.at(-1));
    expect([gm.states().slice(1), parts[2].transcript.faces["resist:d6"]]).toEqual([
      ["waiting", "waiting"],
      faces(6, 1),
    ]);
    for (const place of [1, 2]) await applyLine(table, place);
    expect([fighter(table, GUARD).physical, fighter(table, HERO).stun]).toEqual([0, 3]);
    await gm.press("Undo whole attack");
    expect([fighter(table, HERO).stun ?? 0, table.errors]).toEqual([0, []]);
  });

  test("is held back, and says why, where another token's line follows", async () => {
    const table = await waiting(6, 6);
    const { gm } = table;
    await gm.press("Dismiss");
    gm.select(GUARD, tokenOf("guard", 2));
    table.scriptDice("gm", faces(60, 4));
    await gm.press("Apply to selected tokens");
    const states = gm.states();
    await gm.store(GUARD, { fighters: { shadowrun3: { physical: 0 } } });
    await applyLine(table, 1);
    expect([gm.states(), gm.cardText()]).toEqual([states, expect.stringContaining("would now win the exchange")]);
  });
});

test("a player who is punched picks the katana and its dice, and cuts back", async () => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  table.scriptDice("gm", [4, 1, 1, ...[3, 3, 1, 1, 1, 1, 1], ...faces(4, 1)]);
  gm.send(guardsRequest(GUARD, [tokenOf("samurai")], { weapon: "unarmed" }));
  await table.settled();
  expect(player.prompts()[0]).toContain("Katana");
  await player.answer({ meleeDice: 1 });
  expect([fighter(table, GUARD).physical, table.errors]).toEqual([3, []]);
});

test("full auto is walked across two guards from one dialog", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await gm.update(`${HERO}.Item.${idOf("itemsamurai", 2)}`, { "flags.fusillade.weapon.sight": "laser" });
  await player.target(idOf("guard", 1), idOf("guard", 2));
  await player.click(player.all(control("attack"))[SMG]);
  expect(player.find("[name='action.mode']:checked").value).toBe("FA");
  await player.click("[name='action.mode'][value=SA]");
  expect(player.text(".fusillade-footer")).toMatch(
    /only 1 of the chosen targets\.\s*This mode takes them all: Full auto/,
  );
  await player.fill("action.mode", "FA");
  expect(player.text(".fusillade-footer")).not.toContain("takes");
  table.scriptDice("gm", faces(10, 2));
  await player.click(control("fire"));
  expect(gm.cardText()).toContain("Full auto, 8 rounds");
  expect([gm.stored(`${HERO}.Item.${idOf("itemsamurai", 2)}`).weapon.loaded, table.errors]).toEqual([22, []]);
});

test("a grenade catches both guards and its thrower", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await gm.setSetting("shadowrun3-woundEffects", false);
  await gm.setSetting("shadowrun3-knockdown", "off");
  await player.target(idOf("guard", 1));
  table.scriptDice("gm", [4, 1, 1, 1, 2, ...faces(30, 1)]);
  await player.shoot(GRENADE);
  const boxes = [HERO, GUARD, tokenOf("guard", 2)].map((uuid) => fighter(table, uuid).physical);
  expect([boxes, table.errors]).toEqual([[6, 6, 6], []]);
});

test("a grenade's odds are of being in the blast, whatever the roll", async () => {
  const { player } = await openTable();
  await player.click(player.all(control("attack"))[GRENADE]);
  expect(player.text(".fusillade-chances summary")).toContain("In the blast 100");
});

test.each([
  [{}, 1, "Body 6 + pool 4"],
  [{ resistDice: 2 }, 0, "Body 6 + pool 2"],
  [{ resistedWith: "willpower" }, 0, "Willpower"],
])("Apply damage with %j gives its victim %i prompts", async (typed, prompts, resisted) => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  const [input, tokens] = [{ damage: "9M", ...typed }, [tokenOf("samurai")]];
  table.scriptDice("gm", faces(10, 1));
  gm.send({ kind: "tool", tool: "damage", ruleset: "shadowrun3", tokens, privacy: "public", input });
  await table.settled();
  expect(player.prompts()).toHaveLength(prompts);
  if (prompts > 0) await player.answer({ resistDice: 4 });
  expect([gm.cardText(), table.errors]).toEqual([expect.stringContaining(resisted), []]);
});

test.each<[string, (table: Table) => Promise<unknown>]>([
  [
    "the combat sheet",
    async ({ player }) => {
      await openCombatSheet(player);
      await player.click(player.all(`.fusillade-sheet-body ${control("attack")}`).at(-1));
    },
  ],
  [
    "the HUD",
    async ({ player }) => {
      player.select(tokenOf("samurai"));
      await player.table.settled();
      return player.click(player.all(control("hudWeapon")).at(-1));
    },
  ],
  [
    "a macro",
    async (table) => {
      void table.player.globals.game.modules.get("fusillade").api.attack(HERO);
      await table.settled();
    },
  ],
])("bare hands strike from %s", async (_, open) => {
  const table = await tableAtArmsLength();
  const { player } = table;
  await player.target(idOf("guard", 1));
  await open(table);
  expect(player.text(control("fire"))).toBe("Strike");
  table.scriptDice("gm", [6, 5, ...faces(30, 1)]);
  await player.click(control("fire"));
  expect(player.cardText()).toContain("Unarmed");
  expect([fighter(table, GUARD).stun > 0, table.errors]).toEqual([true, []]);
});

test("the dialog counts a foe's friend in the melee, until that friend is down", async () => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  const friends = async () => {
    await player.click(player.all(control("attack"))[KATANA]);
    return player.find('[name="action.friends"]').value;
  };
  await player.target(idOf("guard", 1));
  await table.finish(gm.globals.fromUuidSync(tokenOf("guard", 2)).update({ x: 400, y: 300 }));
  expect(await friends()).toBe("-1");
  await gm.store(tokenOf("guard", 2), { "fighters.shadowrun3.stun": 10 });
  expect(await friends()).toBe("0");
});

async function caughtInOwnBlast() {
  const table = await tableAtArmsLength();
  await table.player.target(idOf("guard", 1));
  table.scriptDice("gm", faces(90, 2));
  await table.player.shoot(GRENADE);
  return { table, offers: () => table.player.buttons().filter((label) => label.includes("Karma")) };
}

test("a thrower in its own blast has only the Karma that the throw has left", async () => {
  const { table, offers } = await caughtInOwnBlast();
  await table.player.press("Spend Karma: Attack (1 point)");
  expect(offers()).toEqual(["Spend Karma: Attack (2 points)", "Spend Karma: Resistance (1 point)"]);
  await table.player.press("Spend Karma: Attack (2 points)");
  expect([offers(), fighter(table, HERO).karmaSpent, table.errors]).toEqual([[], 3, []]);
});

test("Karma spent against one's own blast cannot be spent again on the throw", async () => {
  const { table, offers } = await caughtInOwnBlast();
  await table.player.press("Spend Karma: Resistance (1 point)");
  expect([offers(), fighter(table, HERO).karmaSpent]).toEqual([["Spend Karma: Resistance (2 points)"], 1]);
});

test("a thrower in its own blast resists with the pool dice that the throw has left", async () => {
  const table = await tableAtArmsLength();
  const { player } = table;
  await player.target(idOf("guard", 1));
  await player.click(player.all(control("attack"))[GRENADE]);
  await player.fill("action.pool", "4");
  table.scriptDice("gm", faces(90, 2));
  await player.click(control("fire"));
  expect(player.cardText()).toContain("Resistance (Body 6 + pool 1)");
});

test("a counter-blow that Karma softens shows both results, and its striker's line has no hit to undo", async () => {
  const table = await tableAtArmsLength();
  const { gm, player } = table;
  await player.target(idOf("guard", 1));
  table.scriptDice("gm", [...faces(6, 2), 4, 4, 4, 1, 1, ...faces(6, 1)]);
  await player.shoot(KATANA);
  expect(gm.buttons().filter((label) => label.startsWith("Undo"))).toEqual([
    "Undo defence",
    "Undo counter-blow",
    "Undo whole attack",
  ]);
  table.scriptDice("gm", [3, 3, ...faces(4, 2)]);
  await player.press("Spend Karma: Attack (1 point)");
  expect(player.cardText()).toMatch(/Counter-blow.*Before: Serious Stun wound.*Moderate Stun wound/);
  expect(player.cardText()).not.toContain("Before: Wins the exchange");
});
