import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/shared/data";
import { tokenOf } from "../support/cast";
import type { Client } from "./support/client";
import { control, tool } from "./support/play";
import { openTable } from "./support/table";

const MODES = { multiply: 1, add: 2, override: 5 };
const RAIDER = tokenOf("raider");

function addEffect(gm: Client, token: string, type: keyof typeof MODES, value: number, ...paths: string[]) {
  const changes = paths.map((path) => ({ key: `system.${path}`, value: String(value) }));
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
