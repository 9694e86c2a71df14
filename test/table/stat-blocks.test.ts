import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { blockOf } from "../support/guide";
import { openTable, type Table } from "./support/table";

const SAMPLES = readFileSync(new URL("../stat-blocks/samples.txt", import.meta.url), "utf8").split(/^=== .*\n/m);
const sample = (name: string) => SAMPLES.find((text) => text.startsWith(name))!;
const button = (name: string) => `.fusillade-paste [data-fusillade=${name}]`;

async function paste(table: Table, text: string, fields: Record<string, string | number> = {}) {
  const { gm } = table;
  if (gm.all(".fusillade-paste").length === 0) await gm.click(".fusillade-directory [data-fusillade=pasteBlock]");
  await table.until(() => gm.all(".fusillade-paste textarea").length);
  for (const [name, value] of Object.entries({ ...fields, block: text })) await gm.fill(name, value);
  await table.until(() => gm.text(".fusillade-paste-preview").match(/Read|characters/));
}

async function press(table: Table, selector: string, outcome: RegExp) {
  await table.gm.click(selector);
  await table.until(() => outcome.test(table.gm.text(".fusillade-window")));
  await table.settled();
}

async function openFoes(table: Table) {
  await table.gm.click(".fusillade-directory [data-fusillade=foes]");
  await table.until(() => table.gm.all(".fusillade-foe").length);
}

const tokensOf = (table: Table) => (table.world() as any).scenes[0].tokens;
const actorNamed = (table: Table, name: string) =>
  (table.world() as any).actors.find((each: any) => each.name === name);

test("a block fills an existing actor, leaves the rest, and undo gives back every byte", async () => {
  const table = await openTable("ruleset=shadowrun3");
  const before = structuredClone(table.world()) as any;
  const [{ _id, items, flags }] = before.actors;
  const block = `Body 2 (7), Quickness 1\nSkills: Juggling 3\nWeapons: ${items[0].name} (taser, SS, 7S Stun), Plain knife`;
  await paste(table, block, { actor: `Actor.${_id}` });
  expect(table.gm.text(".fusillade-paste-preview")).toMatch(/Not given, so unchanged: Strength \d/);
  await press(table, button("confirm"), /is filled in/);

  const filled = (table.world() as any).actors[0];
  const old = flags.fusillade.fighters.shadowrun3;
  expect(filled.flags.fusillade.fighters.shadowrun3).toMatchObject({
    ...{ body: 7, natural: { body: 2 }, strength: old.strength, armour: old.armour },
    // Its wired reflexes still count.
    reaction: Math.floor((1 + old.intelligence) / 2) + 2,
    skills: [...old.skills, { name: "Juggling", level: 3 }],
  });
  expect(filled.items.map(({ name }: any) => name)).toEqual([...items.map(({ name }: any) => name), "Plain knife"]);
  expect(filled.items[0].flags.fusillade.weapon).toMatchObject({
    category: "taser",
    damage: "7S Stun",
    capacity: null,
  });

  await press(table, button("undo"), /Undone:/);
  expect((table.world() as any).actors).toEqual(before.actors);
  expect(table.gm.find(".fusillade-paste textarea").value.trim()).toBe(block);
  expect(table.errors).toEqual([]);
});

test("undo leaves a weapon that the block added and that has been edited since, and says so", async () => {
  const table = await openTable("ruleset=shadowrun3");
  const actor = `Actor.${(table.world() as any).actors[0]._id}`;
  const items = () => (table.world() as any).actors[0].items;
  const count = items().length;
  await paste(table, "Weapons: Plain knife, Zapper (taser, SS, 7S Stun)", { actor });
  await press(table, button("confirm"), /is filled in/);
  await table.gm.store(`${actor}.Item.${items().at(-1)._id}`, { weapon: { damage: "9S Stun" } });
  await press(table, button("undo"), /but for what has changed since/);
  expect(items().slice(count)).toMatchObject([{ name: "Zapper" }]);
});

test("a Reaction that the attributes give goes on following them, and any other is stored", async () => {
  const table = await openTable("ruleset=shadowrun3");
  const stored = async (text: string) => {
    await paste(table, text);
    await press(table, button("confirm"), new RegExp(`${text.split(":")[0]} is in`));
    return (table.world() as any).actors.at(-1).flags.fusillade.fighters.shadowrun3;
  };
  const wired = await stored("Wired: Quickness 6, Intelligence 4\nCyberware: Wires (Essence 1, Reaction +2)");
  expect(wired).toMatchObject({ follows: { reaction: true }, natural: { reaction: 5 } });
  expect(wired.reaction ?? null).toBeNull();
  expect(table.gm.all(".fusillade-paste .fusillade-alert")).toEqual([]);
  expect(await stored("Slow: Quickness 6, Intelligence 4, Reaction 2")).toMatchObject({ reaction: 2 });
  await paste(table, "Quickness 2", { actor: `Actor.${actorNamed(table, "Wired")._id}` });
  expect(table.gm.text(".fusillade-paste-preview")).toContain("Reaction 5 is worked out");
});

test("filling an actor keeps its wounds, doubles no piece for its spelling, and says what is worn together", async () => {
  const table = await openTable("ruleset=fallout");
  const actor = `Actor.${(table.world() as any).actors[0]._id}`;
  await table.gm.store(actor, { fighters: { fallout: { hitPoints: 5 } } });
  await paste(table, "HP 61\nLeather armor, Helmet (AC 2)", { actor });
  expect(table.gm.text(".fusillade-paste-preview")).not.toContain("together");
  await press(table, button("confirm"), /is filled in/);
  const armour = [{ name: "Leather armor" }, { name: "Helmet" }];
  expect(table.gm.stored(actor).fighters.fallout).toMatchObject({ hitPoints: 5, maxHitPoints: 61, armour });
  await paste(table, "Padded coat");
  expect(table.gm.text(".fusillade-paste-preview")).toContain("together: Leather armor, Helmet, Padded coat");
});

test("an undo leaves what has changed since, and says so", async () => {
  const table = await openTable("ruleset=traveller");
  const [{ _id, flags }] = (table.world() as any).actors;
  await paste(table, "STR 2, DEX 3", { actor: `Actor.${_id}` });
  await press(table, button("confirm"), /is filled in/);
  await table.gm.store(`Actor.${_id}`, { fighters: { traveller: { str: 12 } } });
  await press(table, button("undo"), /Undone, but for what has changed since/);
  expect(table.gm.stored(`Actor.${_id}`).fighters.traveller).toMatchObject({
    str: 12,
    dex: flags.fusillade.fighters.traveller.dex,
  });
});

test("too long a text, a bad number and a full scene are refused, and leave nothing behind", async () => {
  const table = await openTable("ruleset=fudge");
  await table.gm.update("Scene.scene00000000000", { width: 400, height: 300 });
  const before = structuredClone(table.world());
  await paste(table, "x".repeat(20_001));
  expect(table.gm.text(".fusillade-paste [role=alert]")).toContain("20000 at most");
  expect(table.gm.find(button("confirm")).disabled).toBe(true);
  await paste(table, sample("Smuggler"), { count: 2.5 });
  await table.until(() => !table.gm.find(button("confirm")).disabled);
  await press(table, button("confirm"), /whole number from 0 to 50/);
  await table.gm.fill("count", 13);
  await press(table, button("confirm"), /of the 13 tokens, so none was placed/);
  expect(table.world()).toEqual(before);
});

test("a count of foes that is refused is forgotten once it is mended", async () => {
  const table = await openTable("ruleset=unisystem");
  const place = '[data-foe="Feral dog"] [data-fusillade=placeFoe]';
  await openFoes(table);
  await table.gm.fill("count", "1,5");
  await press(table, place, /must be a whole number/);
  await table.gm.fill("count", "2,0");
  expect(table.gm.text(".fusillade-window")).not.toContain("must be a whole number");
  await press(table, place, /2 tokens/);
});

test("foes take free spaces, go on with their numbers, share one actor, and are undone in turn", async () => {
  const table = await openTable("ruleset=unisystem");
  const before = structuredClone(table.world());
  await openFoes(table);
  await table.gm.fill("count", 20);
  await press(table, '[data-foe="Feral dog"] [data-fusillade=placeFoe]', /20 tokens/);
  await table.gm.fill("count", 2);
  await press(table, '[data-foe="Feral dog"] [data-fusillade=placeFoe]', /: 2 tokens/);

  const { _id } = actorNamed(table, "Feral dog");
  const dogs = tokensOf(table).filter(({ actorId }: any) => actorId === _id);
  expect(dogs).toMatchObject(
    Array.from({ length: 22 }, (_, index) => ({ name: `Feral dog ${index + 1}`, actorLink: false, disposition: -1 })),
  );
  expect(new Set(tokensOf(table).map(({ x, y }: any) => `${x} ${y}`)).size).toBe(tokensOf(table).length);
  await press(table, ".fusillade-foes [data-fusillade=undo]", /Undone: Feral dog. · Feral dog: 20/);
  expect(actorNamed(table, "Feral dog")).toBeDefined();
  await table.gm.click(".fusillade-foes [data-fusillade=undo]");
  await table.until(() => !actorNamed(table, "Feral dog"));
  expect(table.world()).toEqual(before);
  expect(table.errors).toEqual([]);
});

test("the GM keeps a foe in the armoury, places it, and removes it", async () => {
  const table = await openTable("ruleset=traveller");
  await paste(table, sample("Boarding pirate"));
  await press(table, button("keep"), /is in the armoury/);
  expect(actorNamed(table, "Boarding pirate")).toBeUndefined();

  const gm = await table.reload("gm");
  await openFoes(table);
  await press(table, '[data-foe="Boarding pirate"] [data-fusillade=placeFoe]', /1 token is/);
  expect(actorNamed(table, "Boarding pirate").flags.fusillade.fighters.traveller).toMatchObject({ str: 9, int: 6 });
  expect(gm.all("[data-fusillade=removeFoe]")).toHaveLength(1);
  await press(table, "[data-fusillade=removeFoe]", /out of the armoury/);
  expect(gm.all(".fusillade-foe")).toHaveLength(6);
  expect(table.player.all(".fusillade-directory")).toEqual([]);
});

const PIRATE = { strength: 9, dexterity: 8, endurance: 7 };
const each = (key: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { [key]: value }]));
const SHAMBLER = each("value", { strength: 2, dexterity: 1, intelligence: -2 });
const LIFE = "Maximum Life: the game system has 26, and not 15.";

describe.each([
  {
    system: "The2ndChumming3e",
    name: "Dock guard",
    fields: {
      attributes: { ...each("base", { body: 5, quickness: 4 }), reaction: { reactionBonus: 2 } },
      karmaPool: 1,
      initiativeDiceBonus: 1,
    },
    skill: { name: "Pistols", type: "skill", system: { rating: 4 } },
    says: ["Natural ratings › Body: the game system has 5, and not 4."],
  },
  {
    system: "mgt2e",
    name: "Boarding pirate",
    fields: { characteristics: each("value", { STR: 9, DEX: 8, END: 7, INT: 6 }) },
  },
  {
    system: "mgt2",
    name: "Boarding pirate",
    fields: { characteristics: each("base", PIRATE) },
    skill: { name: "Melee (blade)", type: "talent", system: { level: 2 } },
  },
  {
    system: "twodsix",
    name: "Boarding pirate",
    fields: { characteristics: each("value", PIRATE) },
    skill: { name: "Melee (blade)", type: "skills", system: { value: 2 } },
  },
  {
    system: "unisystembymmfo",
    name: "Shambler",
    fields: { ...SHAMBLER, hp: { value: 15 } },
    skill: { name: "Brawling", system: { level: 2 } },
    says: [LIFE],
  },
  {
    system: "afmbe-jesuisfrog",
    name: "Shambler",
    fields: { primaryAttributes: SHAMBLER, secondaryAttributes: { hp: { value: 15 } } },
    says: [LIFE],
  },
  {
    system: "fudge-rpg",
    name: "Smuggler",
    fields: {},
    skill: { name: "Pistols", type: "skill", system: { level: 2 } },
  },
])("on $system", ({ system, name, fields, skill, says = [] }) => {
  test("a block fills the system's own fields, names what it cannot, and its tokens attack", async () => {
    const table = await openTable(`system=${system}`);
    const { gm } = table;
    await paste(table, sample(name), { count: 2 });
    expect(gm.text("[data-part=system]")).toMatch(
      /These go into its own fields: .*cannot fill its fields for these.*Weapons/,
    );
    await press(table, button("confirm"), /2 tokens/);

    const actor = actorNamed(table, name);
    expect(actor.system).toMatchObject(fields);
    if (skill) expect(actor.items.find((item: any) => item.name === skill.name)).toMatchObject(skill);
    expect(gm.all(".fusillade-paste-report .fusillade-alert").map(({ textContent }) => textContent)).toEqual(says);

    const [first, second] = tokensOf(table).filter(({ actorId }: any) => actorId === actor._id);
    await gm.target(second._id);
    await gm.openSheet(`Scene.scene00000000000.Token.${first._id}`);
    await gm.shoot();
    await table.advance(1000);
    expect(gm.cardText()).toContain(`${name} 2`);
    expect(gm.find("[data-fusillade=card]").textContent).not.toMatch(/untrained/i);
    expect(table.errors).toEqual([]);
  });
});

test("a block fills the fields that a binding names", async () => {
  const table = await openTable("system=worldbuilding");
  await paste(table, sample("Pillard"), { ruleset: "fallout" });
  await press(table, button("confirm"), /is in the Actors directory/);
  expect(actorNamed(table, "Pillard").system.health).toMatchObject({ value: 30, max: 30 });
  expect(table.gm.all(".fusillade-paste .fusillade-alert")).toEqual([]);
});

test.each(["guide.md", "guide.fr.md"])("the block of %s is read whole, and gives six trained gunmen", async (page) => {
  const table = await openTable("empty");
  await table.gm.click(".window-header [data-action=close]");
  await paste(table, blockOf(page), { count: 6 });
  expect(table.gm.all(".fusillade-paste [data-part=unread]")).toEqual([]);
  await press(table, button("confirm"), /6 tokens/);
  const [{ flags, items }] = (table.world() as any).actors;
  expect(flags.fusillade.fighters.shadowrun3).toMatchObject({ body: 4, strength: 5, armour: [{ ballistic: 3 }] });
  expect(items[0].flags.fusillade.weapon).toMatchObject({
    damage: "9M",
    loaded: 12,
    skill: expect.stringMatching(/^Pistol/),
  });
  expect(tokensOf(table)).toHaveLength(6);
});
