import { expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { actorOf, idOf, type Member, tokenOf, WEAPON_ID } from "../support/cast";
import { addCast, clickTracker, control, startCombat } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

/** The shooter's centre is at 50, 450, and the foes' at 650 across, and 450, 250 and 650 down. */
const WALL = { c: [400, 300, 400, 600] };
const HALF_WALL = { c: [600, 450, 600, 500] };
const [FIRST, SECOND, THIRD] = [1, 2, 3].map((number) => idOf("foe", number)) as [string, string, string];

const SKILLS = [{ id: "a", name: "Guns", level: 4 }];
const GUNS: Record<string, Pick<Member, "fighter" | "weapon">> = {
  shadowrun3: {
    fighter: { quickness: 4, skills: SKILLS },
    weapon: {
      skill: "Guns",
      damage: "6M",
      category: "smg",
      sight: "smartlink",
      modes: ["SA", "FA"],
      loaded: 99,
      capacity: 99,
    },
  },
  traveller: { weapon: { damage: "1D", range: 50 } },
  fallout: { weapon: { damage: 2, range: 50, modes: ["single", "burst"], burst: 6 } },
  unisystem: { weapon: { damage: "D4", ranges: [3, 10, 20, 60, 120], modes: ["single"] } },
  fudge: { weapon: { type: "handgun", calibre: "large" } },
};

async function range(ruleset: string): Promise<Table> {
  const table = await openTable(`ruleset=${ruleset}&empty`);
  table.setGrid({ distance: 1, units: "m" });
  const tokens = [400, 200, 600].map((y) => ({ x: 600, y }));
  await addCast(table, [
    { key: "hero", ruleset, ...GUNS[ruleset], owner: PLAYER_ID, tokens: [{ x: 0, y: 400 }] },
    { key: "foe", ruleset, fighter: GUNS[ruleset]!.fighter, linked: false, tokens },
  ]);
  await table.gm.setSetting("applying", "never");
  await table.player.openSheet(tokenOf("hero"));
  await table.player.target(FIRST);
  return table;
}

/** Fires with no dialog, and gives the attack as the referee played it, less its defaults. */
async function shot(table: Table, action?: object): Promise<any> {
  await table.settled();
  const weapon = `${actorOf("hero")}.Item.${WEAPON_ID}`;
  const id = await table.player.evaluate(
    ({ weapon, action }) => game.modules.get("fusillade").api.attack(weapon, { action, dialog: false }),
    { weapon, action },
  );
  expect(id, table.player.told()).toBeTruthy();
  return cardIn(table.world().messages.at(-1)).scenario;
}

const situation = ({ action: { partialCover, blindFire, visibility, movement, targetMovement } }: any) =>
  JSON.parse(JSON.stringify({ partialCover, blindFire, visibility, movement, targetMovement }));

test("a door hides its target until it is opened, and the card says what the user changed", async () => {
  const table = await range("shadowrun3");
  const door = table.addWall({ ...WALL, door: 1 });
  expect(situation(await shot(table))).toEqual({ blindFire: true });
  expect(table.gm.cardText()).toContain("Out of sight: door");
  expect(table.gm.cardText()).not.toContain("changed");
  expect(situation(await shot(table, { blindFire: false }))).toEqual({});
  expect(table.gm.cardText()).toContain("Blind fire changed to “no”; the map says “yes” (door).");

  await table.player.click(`[data-door-id=${door}]`);
  expect(situation(await shot(table))).toEqual({});
  table.addWall(HALF_WALL);
  expect(situation(await shot(table))).toEqual({ partialCover: true });
  await table.gm.setSetting("mapCover", false);
  expect(situation(await shot(table))).toEqual({});
  expect(table.errors).toEqual([]);
});

test("each target of walked fire has its own cover and light, unless the call gives one for all", async () => {
  const table = await range("shadowrun3");
  table.addWall(HALF_WALL);
  table.addWall({ c: [550, 550, 550, 800] });
  table.setDarkness(1);
  table.addLight({ x: 650, y: 150, config: { bright: 1.5, dim: 3.5 } });
  await table.player.target(FIRST, SECOND, THIRD);
  const each = ({ targets }: any) => targets.map((action: object) => situation({ action }));
  expect(each(await shot(table, { mode: "FA" }))).toEqual([
    { partialCover: true, visibility: "partialLight" },
    {},
    { blindFire: true },
  ]);
  const given = await shot(table, { mode: "FA", visibility: "clear", partialCover: false });
  expect(each(given)).toEqual([{}, {}, { blindFire: true }]);
  expect(table.gm.cardText()).toContain("Target 1: Visibility changed");
});

test("blind fire stands in place of the light, be that the map's or set by hand", async () => {
  const table = await range("shadowrun3");
  const { gm, player } = table;
  table.addWall({ c: [550, 350, 550, 550] });
  table.setDarkness(1);
  expect(situation(await shot(table))).toEqual({ blindFire: true });
  await gm.update(gm.globals.canvas.scene.uuid, { "flags.fusillade": { format: 1, light: "dark" } });
  expect(situation(await shot(table))).toEqual({ blindFire: true });
  await player.target(FIRST, SECOND);
  const { targets, action } = await shot(table, { mode: "FA" });
  expect([{ action }, ...targets.map((action: object) => ({ action }))].map(situation)).toEqual([
    {},
    { blindFire: true },
    { visibility: "fullDarkness" },
  ]);
  await player.target(FIRST);
  await player.click(control("attack"));
  expect(player.text(".fusillade-target")).toContain("set in the HUD (not counted)");
});

test("a target's own change counts only while its field is shown", async () => {
  const table = await range("shadowrun3");
  const { player } = table;
  table.addWall(HALF_WALL);
  await player.update(`${actorOf("hero")}.Item.${WEAPON_ID}`, { "flags.fusillade.weapon.modes": ["FA"] });
  await player.target(FIRST, SECOND);
  await player.click(control("attack"));
  await player.fill("target.0.partialCover", false);
  await player.target(FIRST);
  expect(player.text(".fusillade-target")).toMatch(/Partial cover: wall.*Partial cover \+4/);
});

test("the dialog tells what it does not count, and of good light that was set by hand", async () => {
  const table = await range("unisystem");
  const { gm, player } = table;
  table.addWall(HALF_WALL);
  table.setDarkness(1);
  await gm.update(`Scene.${idOf("scene")}`, { flags: { fusillade: { format: 1, light: "good" } } });
  await player.click(control("attack"));
  expect(player.all(".fusillade-source").map(({ textContent }) => textContent)).toEqual([
    "Good light: set in the HUD",
    "Partly covered: wall (not counted)",
  ]);
});

test("a light set by hand comes first, and a token's own lamp counts", async () => {
  const table = await range("unisystem");
  const light = async () => (await shot(table)).action.light ?? "good";
  const pick = async (button: string) => {
    table.gm.select(tokenOf("foe"));
    await table.settled();
    await table.gm.click(button);
  };
  table.setDarkness(0.7);
  expect(await light()).toBe("bad");
  await pick(control("hudLight"));
  expect(await light()).toBe("good");
  await pick(control("hudMapLight"));
  expect(await light()).toBe("bad");
  await table.gm.update(tokenOf("hero"), { light: { dim: 5.5 } });
  expect(await light()).toBe("dim");
  await table.gm.setSetting("mapLight", false);
  expect(await light()).toBe("good");
  table.addWall(WALL);
  expect(await light()).toBe("dark");
});

test("Fallout's burst takes cover and light for each target", async () => {
  const table = await range("fallout");
  table.addWall(HALF_WALL);
  table.setDarkness(1);
  table.addLight({ x: 650, y: 250, config: { bright: 1 } });
  await table.player.target(FIRST, SECOND);
  const { targets } = await shot(table, { mode: "burst" });
  expect(targets.map(({ cover, light }: any) => [cover, light])).toEqual([
    [true, "dark"],
    [false, undefined],
  ]);
});

test("Fudge has no field for a wall, so the card only tells of it", async () => {
  const table = await range("fudge");
  table.addWall(WALL);
  expect((await shot(table)).action.modifier).toBeUndefined();
  expect(table.gm.cardText()).toContain("Out of sight: wall");
});

test("Shadowrun counts the path of this turn, of the shooter and of its target", async () => {
  const table = await range("shadowrun3");
  const walk = (token: string, x: number) => table.gm.update(token, { x });
  const moved = async () => {
    await table.gm.store(tokenOf("hero"), { timed: null });
    return situation(await shot(table));
  };
  await walk(tokenOf("hero"), 100);
  await table.gm.setSetting("initiative", "never");
  await startCombat(table);
  expect(await moved()).toEqual({});
  await walk(tokenOf("hero"), 300);
  await walk(tokenOf("hero"), 100);
  expect(await moved()).toEqual({ movement: "walking" });
  await walk(tokenOf("hero"), 0);
  await walk(tokenOf("foe"), 1100);
  expect(await moved()).toEqual({ movement: "running", targetMovement: "running" });
  await table.gm.setSetting("mapMovement", false);
  expect(await moved()).toEqual({});
  await table.gm.setSetting("mapMovement", true);
  for (let turn = 0; turn < 4; turn++) await clickTracker(table.gm, "nextTurn");
  expect(await moved()).toEqual({});
});

test("a push is not movement", async () => {
  const table = await range("traveller");
  await startCombat(table);
  await table.gm.evaluate((uuid) => fromUuidSync(uuid).move({ x: 1100, y: 400, action: "displace" }), tokenOf("foe"));
  await table.gm.update(tokenOf("foe"), { x: 900 });
  expect((await shot(table)).targets[0].moved).toBe(2);
});

test.each([
  [1, { blindFire: true }],
  [0, { visibility: "partialLight" }],
])("a throw at a place past %i walls goes by the line to that point, or its light", async (walls, expected) => {
  const table = await openTable();
  if (walls) table.addWall({ c: [400, 0, 400, 900] });
  table.setDarkness(0.3);
  await table.settled();
  const [actor, token] = [actorOf("samurai"), tokenOf("samurai")];
  const weapon = table.player.globals.fromUuidSync(actor).items.find(({ name }: any) => name === "Grenade").id;
  const request = { kind: "attack", actor, token, weapon, privacy: "public", action: {}, targets: [], overrule: false };
  table.player.send({ ...request, place: { x: 1150, y: 50 } });
  await table.until(() => table.world().messages.length);
  const { scenario } = cardIn(table.world().messages.at(-1));
  expect(situation(scenario)).toEqual(expected);
});

test("Traveller takes a target's metres and its cover", async () => {
  const table = await range("traveller");
  await startCombat(table);
  table.addWall(WALL);
  for (const x of [1100, 600]) await table.gm.update(tokenOf("foe"), { x });
  expect((await shot(table)).targets[0]).toMatchObject({ cover: true, moved: 10 });
});

test("the referee judges by the shot's own scene, whichever it views", async () => {
  const table = await openTable();
  table.viewScene("gm", "cellar0000000000");
  await table.settled();
  expect([table.gm.all(".token").length, table.player.all(".token").length > 0]).toEqual([0, true]);
  const played = async () => {
    await table.player.shoot();
    return situation(cardIn(table.world().messages.at(-1)).scenario);
  };
  expect(await played()).toEqual({});
  table.addWall({ c: [400, 0, 400, 900] });
  await table.settled();
  expect(await played()).toEqual({ blindFire: true });
  expect(table.errors).toEqual([]);
});

test("a scene that cannot be read warns once, and stops no attack", async () => {
  const table = await range("shadowrun3");
  for (const client of [table.gm, table.player])
    await client.evaluate(() => void Object.defineProperty(canvas.scene, "environment", { value: undefined }));
  await shot(table);
  await shot(table);
  expect(table.player.told().match(/The map could not be read/g)).toHaveLength(1);
});
