import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/shared/data";
import { idOf, tokenOf } from "../support/cast";
import { textOf } from "./support/client";
import { tool } from "./support/play";
import { openTable } from "./support/table";

const UNISYSTEM = { foe: "looter", damage: "9", unhurt: 26, hurt: 17 };
const TRAVELLER = { damage: "5", unhurt: 0, hurt: 5 };

/** `path` is where the system keeps the wound that `damage` deals, with no armour and every die a 1. */
const SYSTEMS = [
  { system: "The2ndChumming3e", foe: "guard", damage: "9M", path: "wounds.physical.value", unhurt: 0, hurt: 3 },
  { system: "twodsix", ...TRAVELLER, foe: "raider", path: "characteristics.endurance.damage" },
  { system: "mgt2e", ...TRAVELLER, foe: "pirate", path: "hits.damage" },
  { system: "unisystembymmfo", ...UNISYSTEM, path: "hp.value" },
  { system: "afmbe-jesuisfrog", ...UNISYSTEM, path: "secondaryAttributes.hp.value" },
  { system: "fudge-rpg", foe: "pirate", damage: "4", path: "wounds.hurt.value", unhurt: 0, hurt: 1 },
  { system: "worldbuilding", foe: "raider", damage: "7", path: "health.value", unhurt: 24, hurt: 17 },
];

describe.each(SYSTEMS)("the GM's tools on $system", ({ system, foe, damage, path, unhurt, hurt }) => {
  const foes = [1, 2].map((number) => tokenOf(foe, number));

  test("damage and reset write the system's own fields, and are undone; a copy is refused at once", async () => {
    const table = await openTable(`system=${system}`);
    const { gm } = table;
    const wounds = () => foes.map((token) => getProperty(gm.system(token), path));
    async function applyDamage(amount: string) {
      await gm.click(tool("damage"));
      const has = (name: string) => gm.all(`[name="values.${name}"]`).length > 0;
      const values = Object.entries({ damage: amount, dealt: amount, ignoresArmour: true, armourCounts: false });
      await gm.answer(Object.fromEntries(values.filter(([name]) => has(name))));
    }
    table.scriptDice("gm", Array(200).fill(1));
    gm.select(...foes);
    await applyDamage(damage);
    expect(wounds()).toEqual([hurt, hurt]);
    await gm.click(tool("reset"));
    expect(wounds()).toEqual([unhurt, unhurt]);
    await gm.press("Undo all");
    expect(wounds()).toEqual([hurt, hurt]);

    await applyDamage(damage.endsWith("M") ? "20D" : "90");
    expect(gm.stored(tokenOf(foe)).statuses).not.toEqual([]);
    await gm.click(tool("reset"));
    expect([wounds(), gm.stored(tokenOf(foe)).statuses]).toEqual([[unhurt, unhurt], []]);
    expect([gm.told(), table.errors]).toEqual(["", []]);

    await gm.click(tool("copy"));
    expect(gm.told()).toContain("Duplicate the actor instead");
    expect(gm.prompts().length).toBe(0);
  });
});

/** The foes' own weapons are unclear on every system, so the group is asked `answers` first. */
test.each([
  { system: "The2ndChumming3e", hero: "runner", foe: "guard", answers: { damage: "8M" } },
  { system: "twodsix", hero: "scout", foe: "raider", answers: { range: "50" } },
  { system: "mgt2e", hero: "courier", foe: "pirate", answers: { auto: "2" } },
])("a group on $system is asked once about its weapon, and attacks", async ({ system, hero, foe, answers }) => {
  const table = await openTable(`system=${system}`);
  const { gm } = table;
  await table.gm.store(tokenOf(hero), { prompted: false });
  gm.select(tokenOf(foe, 1), tokenOf(foe, 2));
  await gm.target(idOf(hero, 1));
  table.seedDice("gm", 1);
  await gm.click(tool("volley"));
  await gm.answer(answers);
  await gm.click(gm.all("button").find((button) => textOf(button) === "Make 2 attacks"));
  expect(gm.all(".fusillade-part.fusillade-is-cost[data-state]:not([data-state=applying])").length).toBe(2);
  expect([gm.told(), table.errors]).toEqual(["", []]);
});
