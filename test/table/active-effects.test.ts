import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/shared/data";
import { tokenOf } from "../support/cast";
import type { Client } from "./support/client";
import { control, tool } from "./support/play";
import { openTable } from "./support/table";

const MODES = { multiply: 1, add: 2, override: 5 };
const RAIDER = tokenOf("raider");

function addEffect(gm: Client, token: string, type: keyof typeof MODES, value: number, ...paths: string[]) {
  const changes = paths.map((path) => ({
    key: path.startsWith("flags.") ? path : `system.${path}`,
    value: String(value),
  }));
  const data =
    gm.globals.game.release.generation === 13
      ? { changes: changes.map((change) => ({ ...change, mode: MODES[type] })) }
      : { system: { changes: changes.map((change) => ({ ...change, type })) } };
  return gm.evaluate(
    ({ token, data }) => fromUuidSync(token).actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Drug", ...data }]),
    { token, data },
  );
}

/** As stored, and as shown. */
function figures(gm: Client, token: string, path: string) {
  const { _source, system } = gm.globals.fromUuidSync(token).actor;
  return [getProperty(_source.system, path), getProperty(system, path)];
}

async function damage(gm: Client, token: string, amount: number | string) {
  gm.select(token);
  await gm.click(tool("damage"));
  const values = Object.entries({ damage: amount, dealt: amount, ignoresArmour: true, armourCounts: false });
  await gm.answer(Object.fromEntries(values.filter(([name]) => gm.all(`[name="values.${name}"]`).length > 0)));
}

async function openWorldbuilding(query = "") {
  const table = await openTable(`system=worldbuilding&${query}`);
  table.scriptDice("gm", Array(50).fill(1));
  return { table, gm: table.gm, health: (token = RAIDER) => figures(table.gm, token, "health.value") };
}

describe("under an active effect, the stored value moves by the change", () => {
  test.each([13, 14])("on %i, through a binding, on an unlinked token, and back", async (version) => {
    const { table, gm, health } = await openWorldbuilding(`foundry=${version}`);
    await addEffect(gm, RAIDER, "add", 10, "health.value", "health.max");
    await damage(gm, RAIDER, 6);
    expect([health(), health(tokenOf("raider", 2))]).toEqual([
      [18, 28],
      [24, 24],
    ]);
    await gm.press("Undo");
    expect(health()).toEqual([24, 34]);
    expect([gm.told(), table.errors]).toEqual(["", []]);
  });

  test.each([
    { type: "multiply", value: 2, hurt: [18, 36] },
    { type: "override", value: 20, hurt: [18, 20] },
  ] as const)("when the effect is to $type", async ({ type, value, hurt }) => {
    const { gm, health } = await openWorldbuilding();
    await addEffect(gm, RAIDER, "add", 50, "health.max");
    await addEffect(gm, RAIDER, type, value, "health.value");
    await damage(gm, RAIDER, 6);
    expect(health()).toEqual(hurt);
  });

  test.each([
    { type: "add", value: 10 },
    { type: "multiply", value: 2 },
    { type: "override", value: 15 },
  ] as const)("and back, when the effect is to $type health and not its maximum", async ({ type, value }) => {
    const { gm, health } = await openWorldbuilding();
    await addEffect(gm, RAIDER, type, value, "health.value");
    await damage(gm, RAIDER, 6);
    expect(health()[0]).toBe(18);
    await gm.press("Undo");
    expect(health()[0]).toBe(24);
  });

  test.each([
    { type: "override", value: 24, dealt: 6, when: "throughout" },
    { type: "override", value: 20, dealt: 30, when: "throughout" },
    { type: "override", value: 24, dealt: 6, when: "after" },
    { type: "add", value: 10, dealt: 6, when: "after" },
    { type: "add", value: 10, dealt: 40, when: "before" },
    { type: "multiply", value: 2, dealt: 6, when: "before" },
  ] as const)("and back, unasked: $type $value $when $dealt damage", async ({ type, value, dealt, when }) => {
    const { table, gm, health } = await openWorldbuilding();
    const add = () => addEffect(gm, RAIDER, type, value, "health.value");
    const [effect] = when === "after" ? [] : await add();
    await damage(gm, RAIDER, dealt);
    if (when === "after") await add();
    if (when === "before") await gm.remove(effect.uuid);
    await gm.press("Undo");
    expect([health()[0], gm.states(), gm.stored(RAIDER).statuses]).toEqual([24, ["undone"], []]);
    expect(table.errors).toEqual([]);
  });

  test("and back and forth, when an override holds the wounds at none", async () => {
    const table = await openTable("system=The2ndChumming3e");
    const [{ gm }, guard, path] = [table, tokenOf("guard"), "wounds.physical.value"];
    table.scriptDice("gm", Array(50).fill(1));
    await addEffect(gm, guard, "override", 0, path);
    for (const dealt of ["9M", "9L"]) await damage(gm, guard, dealt);
    const stored = [figures(gm, guard, path)[0]];
    for (const [label, card] of [
      ["Undo", 0],
      ["Undo", 1],
      ["Redo", 0],
    ] as const) {
      await gm.press(label, card);
      stored.push(figures(gm, guard, path)[0]);
    }
    expect(stored).toEqual([4, 1, 0, 3]);
  });

  test("and back, when an override holds a pool of Hits at full", async () => {
    const { gm } = await openTable("system=mgt2");
    const [prowler, path] = [tokenOf("prowler"), "characteristics.hits.damage"];
    await addEffect(gm, prowler, "override", 0, path);
    await damage(gm, prowler, 4);
    expect(figures(gm, prowler, path)).toEqual([4, 0]);
    await gm.press("Undo");
    expect(figures(gm, prowler, path)).toEqual([0, 0]);
  });

  test.each([
    { system: "The2ndChumming3e", foe: "guard", dealt: "9M", path: "wounds.physical.value" },
    { system: "twodsix", foe: "raider", dealt: 3, path: "characteristics.endurance.damage" },
  ])("and on $system, wounds that a reset took below none are none", async ({ system, foe, dealt, path }) => {
    const table = await openTable(`system=${system}`);
    const [{ gm }, token] = [table, tokenOf(foe)];
    table.scriptDice("gm", Array(50).fill(1));
    const [effect] = await addEffect(gm, token, "add", 2, path);
    gm.select(token);
    await gm.click(tool("reset"));
    await gm.remove(effect.uuid);
    await damage(gm, token, dealt);
    expect([figures(gm, token, path), gm.told()]).toEqual([[3, 3], ""]);
  });

  test("and the GM is still asked before an undo of what was healed by hand", async () => {
    const { gm, health } = await openWorldbuilding();
    await addEffect(gm, RAIDER, "add", 10, "health.value", "health.max");
    await damage(gm, RAIDER, 6);
    await gm.update(gm.globals.fromUuidSync(RAIDER).actor.uuid, { "system.health.value": 24 });
    await gm.press("Undo");
    expect([health(), gm.states()]).toEqual([[24, 34], ["applied"]]);
  });

  test.each(["add", "override"] as const)("in the module's own flags, when the effect is to %s", async (type) => {
    const table = await openTable();
    const [{ gm }, guard, path] = [table, tokenOf("guard"), "flags.fusillade.fighters.shadowrun3.physical"];
    const boxes = () => getProperty(gm.globals.fromUuidSync(guard).actor._source, path) ?? 0;
    table.scriptDice("gm", Array(50).fill(1));
    await addEffect(gm, guard, type, 1, path);
    await damage(gm, guard, "9M");
    expect(boxes()).toBe(3);
    await gm.press("Undo");
    expect([boxes(), gm.states()]).toEqual([0, ["undone"]]);
  });

  test("past zero, and the fighter can still be read and healed when the effect has ended", async () => {
    const { table, gm, health } = await openWorldbuilding();
    const [effect] = await addEffect(gm, RAIDER, "add", 10, "health.value", "health.max");
    await damage(gm, RAIDER, 40);
    expect([health(), gm.stored(RAIDER).statuses]).toEqual([[-10, 0], ["dead"]]);
    await gm.remove(effect.uuid);
    await gm.click(tool("reset"));
    expect([health(), gm.stored(RAIDER).statuses]).toEqual([[24, 24], []]);
    expect([gm.told(), table.errors]).toEqual(["", []]);
  });

  test("in an edit of the combat sheet", async () => {
    const { gm, health } = await openWorldbuilding("sheet=v1");
    const scout = tokenOf("scout");
    await addEffect(gm, scout, "add", 10, "health.value", "health.max");
    await gm.openSheet(scout);
    await gm.click(".fusillade-sheet");
    await gm.click(`${control("tab")}[data-name=fighter]`);
    await gm.fill("fighter.hitPoints", 40);
    expect(health(scout)).toEqual([30, 40]);
  });

  test.each([
    { system: "The2ndChumming3e", foe: "guard", dealt: "9M", path: "wounds.physical.value", from: 0, to: 3 },
    { system: "twodsix", foe: "raider", dealt: 4, path: "characteristics.endurance.damage", from: 0, to: 4 },
    { system: "mgt2e", foe: "pirate", dealt: 5, path: "hits.damage", from: 0, to: 5 },
  ])("through the adapter of $system", async ({ system, foe, dealt, path, from, to }) => {
    const table = await openTable(`system=${system}`);
    const [{ gm }, token] = [table, tokenOf(foe)];
    table.scriptDice("gm", Array(50).fill(1));
    await addEffect(gm, token, "add", 1, path);
    await damage(gm, token, dealt);
    expect(figures(gm, token, path)).toEqual([to, to + 1]);
    await gm.press("Undo");
    expect(figures(gm, token, path)).toEqual([from, from + 1]);
  });
});
