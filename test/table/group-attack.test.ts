import { expect, test } from "vitest";
import { cardsIn } from "../support/cards";
import { idOf, type Member, tokenOf } from "../support/cast";
import { type Client, textOf } from "./support/client";
import { addCast, control, openWorld, tool } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

const skills = [{ id: "guns", name: "guns", level: 90 }];
const gun = { damage: 5, range: 30, skill: "guns", loaded: 6, capacity: 6 };
const at = (...places: [number, number][]) => places.map(([x, y]) => ({ x: 100 * x, y: 100 * y, displayName: 50 }));
const hero = (key: string, place: [number, number], maxHitPoints = 40): Member => ({
  key,
  ruleset: "fallout",
  fighter: { maxHitPoints },
  owner: PLAYER_ID,
  tokens: at(place),
});

/** Raiders who each hit for 5, all selected. */
async function openRaid(heroes: Member[], places: [number, number][], weapon: object = gun) {
  const table = await openTable("empty&ruleset=fallout");
  await table.gm.click(".window-header [data-action=close]");
  const raider = {
    key: "Raider",
    ruleset: "fallout",
    fighter: { skills },
    weapon,
    linked: false,
    tokens: at(...places),
  };
  await addCast(table, [...heroes, raider]);
  table.scriptDice("gm", Array(200).fill(40));
  table.gm.select(...places.map((_, index) => raiderAt(index + 1)));
  return table;
}

const raiderAt = (number: number) => tokenOf("Raider", number);
const life = ({ gm }: Table, key: string) => gm.stored(tokenOf(key)).fighters.fallout.hitPoints;
const rounds = ({ gm }: Table, number: number) =>
  gm.globals.fromUuidSync(raiderAt(number)).actor.items.contents[0].flags.fusillade.weapon.loaded;
const aims = (gm: Client) => gm.all(".fusillade-shooter [name$=token]").map(({ value }) => value);
const lines = (client: Client) => client.all(".fusillade-line");
const pressOn = (client: Client, root: unknown, label: string) =>
  client.click(client.all("button", root).find((button) => textOf(button) === label));

async function fire({ gm }: Table) {
  await gm.click(tool("volley"));
  await gm.click(control("fire"));
}

test("fifteen attacks are two writes to chat and one card, with the hooks of each, and each is undone alone", async () => {
  const names = ["Ada", "Ben", "Cy"];
  const places = Array.from({ length: 15 }, (_, n): [number, number] => [2 + (n % 5), 3 * Math.floor(n / 5)]);
  const table = await openRaid(
    names.map((name, row) => hero(name, [0, 3 * row])),
    places,
  );
  const { gm, player } = table;
  await gm.click(tool("volley"));
  await gm.click(gm.find("[name=aiming][value=shared]"));
  const heard: string[] = [];
  for (const hook of ["preAttack", "attack", "preApply", "apply"])
    gm.globals.Hooks.on(`fusillade.${hook}`, ({ card }: any) => void heard.push(`${hook} ${card}`));
  table.forgetWrites();
  await gm.click(control("fire"));

  expect(
    table
      .writes()
      .filter(({ type }) => type === "ChatMessage")
      .map(({ action }) => action),
  ).toEqual(["create", "update"]);
  const id = table.world().messages[0]!._id;
  expect(heard).toEqual(
    ["preAttack", "attack", "preApply", "apply"].flatMap((hook) => Array(15).fill(`${hook} ${id}`)),
  );
  expect(names.map((name) => life(table, name))).toEqual([15, 15, 15]);
  expect([player.cards().length, lines(player).length]).toEqual([1, 15]);
  expect(player.all(".fusillade-victim > .fusillade-who").map(textOf)).toEqual(names.map((name) => `${name} −25`));

  // The third hit on Ada starts from what the first two left.
  await gm.click(gm.find("summary", lines(gm)[2]));
  expect(lines(gm)[2].textContent).toMatch(/30\s→\s25/);
  const number = Number(/Raider (\d+)/.exec(textOf(lines(gm)[2]))![1]);
  await gm.click(gm.find(".fusillade-line-button", lines(gm)[2]));
  expect([life(table, "Ada"), rounds(table, number), rounds(table, 15)]).toEqual([20, 6, 5]);
  expect(gm.all(".fusillade-line > details[open]")).toHaveLength(1);
  await player.click(player.find(".fusillade-line-button", lines(player)[6]));
  expect(life(table, "Ben")).toBe(20);
  expect(table.errors).toEqual([]);
}, 60_000);

test("each takes its nearest foe, and one who cannot act takes no share, and is named with its reason", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0]), hero("Ben", [0, 6])],
    [
      [2, 0],
      [2, 1],
      [2, 2],
      [2, 6],
    ],
  );
  const { gm, player } = table;
  const ada = tokenOf("Ada");
  await gm.store(raiderAt(4), { fighters: { fallout: { hitPoints: 0 } } });
  await gm.click(tool("volley"));
  expect(aims(gm)).toEqual([ada, ada, ada, ""]);
  await gm.fill("aiming", "shared");
  expect(gm.text(".fusillade-footer")).toBe("Left out: Raider 4. Make 3 attacks");
  await gm.click(control("fire"));
  expect(gm.cardText()).toContain("Left out: Raider 4. The attacker is out of the fight.");
  expect([life(table, "Ada"), life(table, "Ben")]).toEqual([30, 35]);
  expect(player.cardText()).not.toContain("Raider 4");
});

test("a row keeps its field and its target while a value is refused", async () => {
  const table = await openTable();
  const { gm } = table;
  gm.select(tokenOf("guard", 1), tokenOf("guard", 2));
  await gm.click(tool("volley"));
  const aimed = aims(gm);
  await gm.fill("row.0.action.pool", "1,5");
  expect([aims(gm), gm.text(".fusillade-footer")]).toEqual([aimed, "Left out: Corporate guard 1. Make 1 attack"]);
  await gm.fill("row.0.action.pool", "1");
  expect([aimed[0], gm.text(".fusillade-footer"), table.errors]).toEqual([tokenOf("samurai"), "Make 2 attacks", []]);
});

test("those who cannot attack are named once, on one line for each reason", async () => {
  const { gm } = await openRaid([hero("Ada", [0, 0]), hero("Ben", [0, 6])], [[2, 0]]);
  gm.select(raiderAt(1), tokenOf("Ada"), tokenOf("Ben"));
  await gm.target(idOf("Ada"), idOf("Ben"));
  await gm.click(tool("volley"));
  expect(gm.text(".fusillade-volley").match(/Left out[^.]*\./g)).toEqual(["Left out: Ada, Ben."]);
  expect(gm.text(".fusillade-footer")).toBe("Left out: Ada, Ben. No weapon. Make 1 attack");
});

test("an attack that failed is finished, and one is modified or moved, while the others stand", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0]), hero("Ben", [0, 8])],
    [
      [2, 0],
      [2, 1],
    ],
  );
  const { gm } = table;
  const veto = gm.globals.Hooks.on("preUpdateActor", ({ name }: any) => name !== "Ada");
  await fire(table);
  expect([life(table, "Ada"), gm.cardText()]).toEqual([undefined, expect.stringContaining("Not finished")]);
  gm.globals.Hooks.off("preUpdateActor", veto);
  await pressOn(gm, gm.find(".fusillade-heading"), "Finish");
  await table.until(() => !gm.buttons().includes("Finish"));
  expect([life(table, "Ada"), rounds(table, 1)]).toEqual([30, 5]);

  await gm.click(gm.find("summary", lines(gm)[1]));
  await pressOn(gm, lines(gm)[1], "Add a modifier");
  await gm.answer({ modifier: -90 });
  expect([life(table, "Ada"), textOf(gm.find("summary", lines(gm)[1]))]).toEqual([35, expect.stringContaining("Miss")]);
  await gm.click(gm.find("summary", lines(gm)[0]));
  gm.select(tokenOf("Ben"));
  await pressOn(gm, lines(gm)[0], "Move to selected token");
  expect([life(table, "Ada"), life(table, "Ben")]).toEqual([40, 35]);
  await gm.click(gm.find(".fusillade-line-button", lines(gm)[0]));
  expect([life(table, "Ben"), rounds(table, 1), rounds(table, 2)]).toEqual([40, 6, 5]);
  await gm.press("Undo all", 0);
  expect(rounds(table, 2)).toBe(6);
  await gm.press("Redo all", 0);
  await table.until(() => !gm.buttons(0).includes("Redo all"));
  expect([life(table, "Ada"), life(table, "Ben"), rounds(table, 1), rounds(table, 2)]).toEqual([40, 35, 5, 5]);
  expect(table.errors).toEqual([]);
});

test("a hit that counted on a cancelled one waits for the GM", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0], 8)],
    [
      [2, 0],
      [2, 1],
    ],
  );
  const { gm } = table;
  gm.globals.Hooks.once("fusillade.preApply", () => false);
  await fire(table);
  expect(gm.all("summary > [data-state]").map(({ dataset }) => dataset.state)).toEqual([
    "dismissed",
    "dismissed",
    "applied",
    "waiting",
  ]);
  await gm.press("Apply all");
  expect(gm.cardText()).toContain("This is the new result");
  await gm.press("Apply all");
  expect([life(table, "Ada"), gm.all(".fusillade-badge")]).toEqual([3, []]);
});

test("a name lights up its token and pans to it, unless the name or the token is hidden", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0])],
    [
      [2, 0],
      [2, 1],
      [2, 2],
    ],
  );
  const { gm, player } = table;
  await gm.update(raiderAt(2), { displayName: 0 });
  await fire(table);
  await gm.update(raiderAt(3), { hidden: true });
  const names = player.all("summary .fusillade-name");
  expect(names.map(textOf)).toEqual(["Raider 1", "Someone", "Raider 3"]);
  expect(lines(player)[1].outerHTML).not.toMatch(/Raider|<img/);
  const pans: object[] = [];
  player.globals.Hooks.on("canvasPan", (_: unknown, { x, y }: any) => void pans.push({ x, y }));
  const lit = names.map((name) => {
    name.dispatchEvent(new player.globals.PointerEvent("pointerover", { bubbles: true }));
    name.click();
    return player.all(".token.hovered").map(({ dataset }) => dataset.tokenId);
  });
  expect([lit, pans]).toEqual([[[idOf("Raider", 1)], [], []], [{ x: 250, y: 50 }]]);
  expect(table.errors).toEqual([]);
});

test("cover that differs shows as mixed, and each attack keeps its own until the GM sets it for all", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0]), hero("Ben", [0, 6])],
    [
      [2, 0],
      [2, 6],
    ],
  );
  const { gm } = table;
  await table.finish(
    gm.globals.fromUuidSync(tokenOf("Ben")).actor.toggleStatusEffect("fusillade-cover", { active: true }),
  );
  const covers = () => cardsIn(table.world().messages.at(-1)).map(({ scenario }) => scenario.targets[0].cover);
  await gm.click(tool("volley"));
  expect(gm.text(".fusillade-volley summary")).toMatch(/cover.*: mixed/i);
  expect(gm.find("[name='shared.fallout.cover']").indeterminate).toBe(true);
  await gm.click(control("fire"));
  expect(covers()).toEqual([false, true]);
  await gm.click(tool("volley"));
  await gm.fill("shared.fallout.cover", true);
  expect(gm.text(".fusillade-volley summary")).not.toContain("mixed");
  await gm.click(control("fire"));
  expect(covers()).toEqual([true, true]);
});

test("two players are asked at the same time, and each only once", async () => {
  const world = (await openTable()).world();
  world.users.push({ ...world.users[1]!, _id: idOf("second"), name: "Second", character: null });
  const table = await openWorld(world);
  const second = await table.addClient("second", idOf("second"));
  const runner = (key: string, owner: string, y: number) => ({
    key,
    ruleset: "shadowrun3",
    owner,
    tokens: at([20, y]),
  });
  const weapon = { damage: "9M", category: "heavyPistol", skill: "guns", loaded: 6, capacity: 6 };
  const [fighter, tokens] = [{ skills: [{ id: "guns", name: "guns", level: 2 }] }, at([22, 20], [22, 21], [22, 30])];
  const raider = { key: "Raider", ruleset: "shadowrun3", fighter, weapon, linked: false, tokens };
  await addCast(table, [runner("Ada", PLAYER_ID, 20), runner("Ben", idOf("second"), 30), raider]);
  table.scriptDice("gm", Array(200).fill(5));
  table.gm.select(...[1, 2, 3].map(raiderAt));
  await fire(table);
  expect(table.player.prompts()).toEqual([expect.stringContaining("2 attacks are aimed at you")]);
  expect(second.prompts()).toHaveLength(1);
  for (const client of [second, table.player]) await client.answer({ dodgeDice: 2 });
  while (second.prompts().length > 0) await second.answer();
  while (table.player.prompts().length > 0) await table.player.answer();
  const dodges = table.wire.filter(
    ({ type, prompt }) => type === "ask" && prompt.inputs.some(({ name }: any) => name === "dodgeDice"),
  );
  expect([dodges.length, lines(second).length, table.errors]).toEqual([2, 3, []]);
});

test("one click confirms every hit on a victim, and those out of range share a line", async () => {
  const table = await openRaid(
    [hero("Ada", [0, 0])],
    [
      [2, 0],
      [2, 1],
      [2, 2],
      [200, 0],
      [300, 0],
    ],
  );
  const { gm } = table;
  await table.finish(gm.globals.game.settings.set("fusillade", "applying", "confirm"));
  gm.globals.canvas.tokens.setTargets([idOf("Ada", 1)]);
  await fire(table);
  expect(gm.text(".fusillade-left-out")).toBe("Left out: Raider 4, Raider 5. Out of range.");
  await gm.press("Apply all");
  await table.until(() => life(table, "Ada") === 25 && !gm.buttons().includes("Apply all"));
  expect([gm.all(".fusillade-line > details[open]"), table.errors]).toEqual([[], []]);
});

test("an attacker that is deleted while a defender answers is named, and its dialog does not come back", async () => {
  const table = await openTable();
  const { gm, player } = table;
  table.scriptDice("gm", Array(200).fill(5));
  gm.select(tokenOf("guard", 1), tokenOf("guard", 2));
  await fire(table);
  await table.finish(gm.globals.fromUuidSync(tokenOf("guard", 2)).delete());
  while (player.prompts().length > 0) await player.answer();
  expect(gm.text(".fusillade-left-out")).toMatch(/^Left out: Corporate guard 2\. .*deleted/);
  expect(gm.all(".fusillade-volley")).toEqual([]);
});

test("those who hold nothing strike with bare hands", async () => {
  const table = await openTable("empty");
  const { gm } = table;
  await gm.click(".window-header [data-action=close]");
  await addCast(table, [
    { key: "Ada", ruleset: "shadowrun3", tokens: at([1, 0]) },
    { key: "Thug", ruleset: "shadowrun3", linked: false, tokens: at([0, 0], [2, 0]) },
  ]);
  table.seedDice("gm", 1);
  await gm.target(idOf("Ada", 1));
  gm.select(tokenOf("Thug", 1), tokenOf("Thug", 2));
  await fire(table);
  const cards = cardsIn(table.world().messages.at(-1));
  expect(cards.map(({ scenario }) => scenario.weapon.id)).toEqual(["unarmed", "unarmed"]);
  expect(table.errors).toEqual([]);
});
