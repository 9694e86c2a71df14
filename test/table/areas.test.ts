import { expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { actorOf, idOf, tokenOf } from "../support/cast";
import type { Client } from "./support/client";
import { control } from "./support/play";
import {
  attackRequest,
  boxes,
  GUARD,
  GUARD_ID,
  guardsRequest,
  lastMessage,
  OTHER_GUARD,
  SAMURAI,
  SAMURAI_ID,
  tokenUuid,
} from "./support/steady";
import { openTable, type Table } from "./support/table";

// The hero's centre is at 350, 450, and the foes' at 750, 350 and 850, 550.
const [SHOTGUN, GRENADE] = [2, 4];
const CELLAR_ID = idOf("cellar");
const BETWEEN_FOES = { c: [700, 500, 1000, 500] };
const faces = (count: number, face: number) => Array<number>(count).fill(face);
/** Four successes leave no scatter, and nobody resists. */
const ON_THE_POINT = [...faces(4, 5), 1, ...faces(60, 1)];
const drawn = (client: Client, name: string) =>
  client.all(`.drawing [data-name=${name}] ${/foe|friend|shielded/.test(name) ? "circle" : "polygon"}`).length;

function point({ globals }: Client, type: string, clientX: number, clientY: number) {
  const event = new globals.PointerEvent(type, { bubbles: true, button: 0, clientX, clientY });
  globals.document.querySelector(".floor").dispatchEvent(event);
}

async function keys(table: Table, ...pressed: string[]) {
  const { document, KeyboardEvent } = table.player.globals;
  for (const key of pressed) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key }));
  await table.settled();
}

async function startAiming({ player }: Table, weapon: number) {
  await player.click(player.all(control("attack")).at(weapon));
  await player.click(control("aimAtPlace"));
}

async function aim(table: Table, weapon: number, x: number, y: number) {
  await startAiming(table, weapon);
  point(table.player, "pointerdown", x, y);
  await table.settled();
}

async function plainTable() {
  const table = await openTable();
  await table.gm.setSetting("shadowrun3-woundEffects", false);
  await table.gm.setSetting("shadowrun3-knockdown", "off");
  return table;
}

const atPlace = (weapon: number, x: number, y: number, more = {}) =>
  attackRequest([], { weapon: `itemsamurai0000${weapon + 1}`, place: { x, y }, ...more });

test("a grenade is aimed at a place, spares whoever a wall shields, and is shown for a few seconds", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  table.addWall(BETWEEN_FOES);
  await table.settled();
  table.viewScene("gm", CELLAR_ID);
  const scene = JSON.stringify(table.world().scenes[0]!.tokens.map(({ x, y }) => [x, y]));
  await aim(table, GRENADE, 860, 240);
  expect(["foe", "friend", "shielded"].map((mark) => drawn(player, mark))).toEqual([1, 1, 1]);
  expect(player.text(".fusillade-aiming")).toMatch(
    /In the area: \D+1\. Shielded by a wall: \D+2\. Friends in the area: /,
  );
  expect(player.find('[name="action.distance"]').value).toBe("5");

  table.scriptDice("gm", ON_THE_POINT);
  await player.click(control("fire"));
  expect(table.wire.find(({ request }) => request?.place).request).toMatchObject({
    place: { x: 850, y: 250 },
    targets: [],
  });
  expect([boxes(gm) > 0, boxes(gm, SAMURAI) > 0, boxes(gm, OTHER_GUARD)]).toEqual([true, true, 0]);
  expect(player.cardText()).toMatch(/Shielded by a wall: \D+2\./);
  expect([drawn(player, "fusillade-aim"), drawn(player, "fusillade-area"), drawn(gm, "fusillade-area")]).toEqual([
    0, 1, 0,
  ]);
  await table.advance(5000);
  expect(drawn(player, "shape")).toBe(0);
  await player.press("Show on the map");
  await gm.press("Show on the map");
  expect([drawn(player, "fusillade-area"), gm.told()]).toEqual([1, expect.stringContaining("another scene")]);
  expect(JSON.stringify(table.world().scenes[0]!.tokens.map(({ x, y }) => [x, y]))).toBe(scene);

  await gm.press("Undo whole attack");
  await gm.setSetting("wallsShield", false);
  table.scriptDice("gm", ON_THE_POINT);
  await player.click(player.button("Throw again"), { shiftKey: true });
  expect([boxes(gm, OTHER_GUARD) > 0, cardIn(lastMessage(table)).area.aimed, table.errors]).toEqual([
    true,
    { x: 850, y: 250 },
    [],
  ]);
});

test("the keyboard aims a cone, Escape costs nothing, and targeting by hand takes over", async () => {
  const table = await plainTable();
  const { player } = table;
  table.forgetWrites();
  await startAiming(table, SHOTGUN);
  await keys(table, "ArrowUp", "ArrowUp", "ArrowUp");
  expect(player.text(".fusillade-aiming-banner")).toContain("Nobody is in the area");
  await keys(table, "Escape");
  expect([player.all("[data-name=shape], .fusillade-aiming-banner, .fusillade-is-faded"), table.writes()]).toEqual([
    [],
    [],
  ]);

  await player.click(control("aimAtPlace"));
  await keys(table, "Tab", "ArrowDown", "ArrowRight", "Enter");
  expect(player.text(".fusillade-aiming")).toMatch(/In the area: \D+1, \D+2\./);
  expect(player.globals.document.activeElement.dataset.fusillade).toBe("fire");
  await player.click(control("aimByHand"));
  await player.click(control("fire"));
  const card = cardIn(lastMessage(table));
  expect([card.area, card.parts.slice(1).map(({ token }: any) => token), table.errors]).toEqual([
    undefined,
    [GUARD],
    [],
  ]);
});

test("a place outlasts another user's targeting and a look at another scene, but not the user's own target", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  await aim(table, GRENADE, 850, 450);
  await gm.target(GUARD_ID);
  for (const scene of [CELLAR_ID, idOf("scene")]) {
    table.viewScene("player", scene);
    await table.settled();
  }
  expect([player.text(control("aimAtPlace")), drawn(player, "shape")]).toEqual(["Aim elsewhere", 1]);
  await player.target(GUARD_ID);
  expect(player.text(control("aimAtPlace"))).toBe("Aim at a place");
});

test("the aim follows a scene that changes under it, and leaves its keys to a prompt", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  await startAiming(table, GRENADE);
  await gm.update(OTHER_GUARD, { hidden: true });
  expect(drawn(player, "foe")).toBe(1);

  await gm.store(SAMURAI, { prompted: true });
  table.scriptDice("gm", faces(4, 5));
  gm.send(guardsRequest(GUARD, [tokenUuid(SAMURAI_ID)]));
  await table.settled();
  player.find(".fusillade-prompt [data-fusillade=confirm]").focus();
  await keys(table, "Enter");
  expect(player.all(".fusillade-aiming-banner")).toHaveLength(1);
});

test("walls that cannot be read stop neither a throw nor a hit that pushes", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await gm.setSetting("shadowrun3-woundEffects", false);
  for (const { globals } of [gm, player])
    Object.defineProperty(globals.canvas.scene.walls.contents[0]._source, "c", { value: null });
  table.scriptDice("gm", [5, ...faces(11, 1), 5, 1, 1, 1]);
  await player.shoot();
  expect(gm.cardText()).toMatch(/driven back.*token is not moved/);
  await aim(table, GRENADE, 850, 550);
  table.scriptDice("gm", ON_THE_POINT);
  await player.click(control("fire"));
  expect([boxes(gm, OTHER_GUARD), player.told().match(/could not be read/g)?.length]).toEqual([10, 1]);
});

test("the referee finds a cone's targets itself, stops it at a wall, and refuses a place that cannot serve", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  const struck = () =>
    cardIn(lastMessage(table))
      .parts.slice(1)
      .map(({ token }: any) => token);
  table.addWall({ c: [800, 400, 800, 700] });
  await table.settled();
  await player.verdictOn(atPlace(SHOTGUN, 850, 450, { targets: [{ token: OTHER_GUARD, typed: {} }] }));
  expect(struck()).toEqual([GUARD]);
  expect([gm, player].map((client) => client.cardText().includes("Shielded"))).toEqual([true, false]);
  expect(await player.verdictOn(atPlace(0, 850, 450))).toBe("area.error.noShape");
  expect(await player.verdictOn(atPlace(GRENADE, 850, 450, { token: undefined }))).toBe("area.error.noStandpoint");
  expect(await player.verdictOn(atPlace(GRENADE, 20_000, 450))).toBe("error.at");

  table.setDarkness(1);
  await table.settled();
  await player.verdictOn(atPlace(GRENADE, 50, 50, { action: { distance: 1 } }));
  expect(cardIn(lastMessage(table)).scenario.action.visibility).toBe("fullDarkness");
  expect(cardIn(lastMessage(table)).notes).toContainEqual({
    key: "card.typedDistance",
    values: { typed: 1, metres: 4 },
  });

  await gm.setSetting("aimAtPlaces", false);
  expect(await player.verdictOn(atPlace(SHOTGUN, 850, 450))).toBe("area.error.off");
  await player.shoot(GRENADE);
  await player.click(player.all(control("attack"))[GRENADE]);
  expect([player.all(control("aimAtPlace")), player.buttons().includes("Show on the map")]).toEqual([[], false]);
});

test.each([
  ["shadowrun3", SHOTGUN, {}],
  ["unisystem", 1, { mode: "suppressive" }],
  ["traveller", "grenade", {}],
  ["fallout", "grenade", {}],
  ["fudge", "grenade", {}],
  ["unisystem", "grenade", {}],
])("%s, weapon %s: a player cannot tell a hidden token in the area from nobody", async (ruleset, weapon, action) => {
  const table = await openTable(`ruleset=${ruleset}`);
  const { gm, player } = table;
  const [hero, foe] = table.world().scenes[0]!.tokens;
  const { items } = table.world().actors[0]!;
  const item = typeof weapon === "number" ? items[weapon] : items.find(({ name }) => /grenade/i.test(name));
  const acting = { actor: `Actor.${hero!.actorId}`, token: tokenUuid(hero!._id), weapon: item!._id };
  table.enableDice3d(1);
  await table.gm.update(tokenUuid(foe!._id), { hidden: true });
  const seen = async (y: number) => {
    await gm.update(tokenUuid(foe!._id), { x: 0, y });
    const shown = table.dice3dShown("player").length;
    // Each game's own hit, with no scatter.
    table.scriptDice(
      "gm",
      faces(99, ruleset === "fudge" ? 1 : ruleset === "shadowrun3" || ruleset === "traveller" ? 5 : 4),
    );
    await player.verdictOn(
      attackRequest([], { ...acting, action: { ...action, modifier: 0 }, place: { x: 50, y: 850 } }),
    );
    const card = player.cards().at(-1);
    const trace = [
      card.textContent.replace(/\s+/g, " "),
      lastMessage(table).content,
      table.dice3dShown("player").length - shown,
    ];
    const parts = gm.states().length;
    await gm.press("Undo whole attack");
    return { trace, parts };
  };
  const [empty, caught] = [await seen(0), await seen(800)];
  expect([empty.parts, caught.parts]).toEqual([1, 2]);
  expect(caught.trace).toEqual(empty.trace);
  expect([gm.cardText().includes(foe!.name), table.errors]).toEqual([true, []]);
});

test("suppressive fire spends a round for each bullet that hits, on a hidden token too", async () => {
  const table = await openTable("ruleset=unisystem");
  const { gm, player } = table;
  const foes = [tokenOf("zombie"), tokenOf("cultist", 1), tokenOf("cultist", 2)];
  const gun = gm.globals.fromUuidSync(actorOf("hunter")).items.contents[1];
  const acting = { actor: actorOf("hunter"), token: tokenOf("hunter"), weapon: gun.id };
  const full = gm.stored(gun.uuid).weapon.loaded;
  const spent = () => [full - gm.stored(gun.uuid).weapon.loaded, player.cardText().match(/(\d+) rounds/)?.[1]];
  const sweep = () => {
    table.scriptDice("gm", faces(99, 4));
    return player.verdictOn(
      attackRequest([], { ...acting, action: { mode: "suppressive" }, place: { x: 150, y: 850 } }),
    );
  };
  for (const [index, foe] of foes.entries()) await gm.update(foe, { x: index * 100, y: 800 });
  await sweep();
  expect(spent()).toEqual([12, "12"]);
  await gm.press("Undo whole attack");

  await gm.update(foes[0]!, { hidden: true });
  await sweep();
  expect([spent(), gm.cardText().match(/4 bullets hit/g)?.length]).toEqual([[12, "12"], 3]);
  await gm.press("Add a modifier");
  await gm.answer({ modifier: 1 });
  expect([spent(), gm.cardText()]).toEqual([[12, "12"], expect.stringContaining("modifier of +1")]);
  gm.select(tokenOf("hunter"));
  await gm.press("Apply to selected tokens");
  expect([spent(), gm.cards().length, table.errors]).toEqual([[12, "12"], 3, []]);
});

test("only the GM's preview marks a hidden token", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  await gm.update(OTHER_GUARD, { hidden: true });
  await aim(table, SHOTGUN, 850, 450);
  await gm.openSheet(SAMURAI);
  await gm.click(gm.all(control("attack"))[SHOTGUN]);
  await gm.click(control("aimAtPlace"));
  point(gm, "pointermove", 850, 450);
  expect([drawn(player, "foe"), player.all(".fusillade-aim").length, drawn(gm, "foe")]).toEqual([1, 1, 2]);
  table.viewScene("gm", CELLAR_ID);
  await table.settled();
  expect([gm.all(".fusillade-aiming-banner"), table.errors]).toEqual([[], []]);
});

test("Karma that brings a throw back on the point shows it anew, and spares one whom a wall now shields", async () => {
  const table = await plainTable();
  const { gm, player } = table;
  table.addWall({ c: [800, 0, 800, 900] });
  await table.settled();
  table.scriptDice("gm", [5, 1, 1, 1, 6, 1, ...faces(20, 1)]);
  await player.verdictOn(atPlace(GRENADE, 650, 450));
  expect([boxes(gm), boxes(gm, OTHER_GUARD) > 0]).toEqual([0, true]);
  await table.advance(5000);
  table.scriptDice("gm", faces(40, 5));
  await player.press("Spend Karma: Attack (1 point)");
  expect([boxes(gm, OTHER_GUARD), gm.states().length, drawn(player, "fusillade-area")]).toEqual([0, 4, 1]);
  expect([cardIn(lastMessage(table)).area.shape.centre, table.errors]).toEqual([{ x: 650, y: 450 }, []]);
});

test.each(["stage", "interface"])("with no canvas.%s, the user is warned once and targets by hand", async (member) => {
  const table = await plainTable();
  const { gm, player } = table;
  player.globals.console.warn = () => undefined;
  await player.click(player.all(control("attack"))[SHOTGUN]);
  const works = player.globals.canvas[member];
  player.globals.canvas[member] = undefined;
  await player.click(control("aimAtPlace"));
  player.globals.canvas[member] = works;
  expect(player.all(`${control("aimAtPlace")}, .fusillade-aiming-banner, .fusillade-is-faded`)).toEqual([]);
  await player.target(GUARD_ID);
  table.scriptDice("gm", ON_THE_POINT);
  await player.click(control("fire"));
  expect([boxes(gm) > 0, player.told(), table.errors]).toEqual([
    true,
    expect.stringMatching(/^[^\n]*could not use the map[^\n]*$/),
    [],
  ]);
});
