import { expect, test } from "vitest";
import type { Client } from "./support/client";
import { control, openCombatSheet } from "./support/play";
import { HANDOVER_MS, openTable } from "./support/table";

/** The GM's combat sheet of a new actor. Without `fighter`, it is started from the sheet's own button. */
async function openSheet(game: string, fighter?: object, language = "en") {
  const table = await openTable(`ruleset=${game}&lang=${language}`);
  await table.advance(HANDOVER_MS);
  const { gm } = table;
  const flags = fighter ? { fusillade: { format: 1, ruleset: game, fighters: { [game]: fighter } } } : {};
  const { type } = gm.globals.game.actors.contents[0];
  const actor: any = await table.finish(gm.globals.Actor.create({ name: "Ann", type, flags }));
  await gm.openSheet(actor.uuid);
  await openCombatSheet(gm);
  if (!fighter) await gm.click(control("enlist"));
  const weapons = () => actor.items.contents.map(({ flags }: any) => flags.fusillade.weapon);
  return { table, gm, actor, weapons, stored: () => gm.stored(actor.uuid).fighters[game] };
}

const show = (gm: Client, tab: string) => gm.click(`${control("tab")}[data-name=${tab}]`);
const sheetText = (gm: Client) => gm.text(".fusillade-sheet-body .fusillade-body");
const fill = (gm: Client, ending: string, value: string | number) =>
  gm.fill(gm.all(`.fusillade-sheet-body [name$="${ending}"]`).at(-1).name, value);

async function add(gm: Client, list: string, label?: string) {
  const select = gm.find(`select[data-list=${list}]`);
  select.value = label ? gm.all("option", select).find((option) => option.textContent === label).value : "";
  await gm.click(`${control("add")}[data-list=${list}]`);
}

async function initiative(gm: Client) {
  await show(gm, "status");
  const shown = /Initiative ?(\d+ \+ \d+d6)/.exec(sheetText(gm))![1];
  await show(gm, "fighter");
  return shown;
}

test("Reaction and initiative follow Quickness, Intelligence and implants until they are typed over", async () => {
  const { table, gm } = await openSheet("shadowrun3");
  await show(gm, "fighter");
  await gm.fill("fighter.quickness", 6);
  await gm.fill("fighter.intelligence", 5);
  expect(gm.find("[name='fighter.reaction']")).toMatchObject({ value: "", placeholder: "5" });
  await show(gm, "gear");
  await add(gm, "implants");
  await fill(gm, "bonus.reaction", 2);
  await fill(gm, "bonus.initiativeDice", 1);
  expect(await initiative(gm)).toBe("7 + 2d6");
  await gm.fill("fighter.reaction", 3);
  await gm.fill("fighter.quickness", 9);
  expect(await initiative(gm)).toBe("3 + 2d6");
  expect(table.errors).toEqual([]);
});

test("a stored fighter keeps its Reaction until the field is emptied", async () => {
  const { gm } = await openSheet("shadowrun3", { quickness: 6, intelligence: 6, reaction: null });
  expect(await initiative(gm)).toBe("3 + 1d6");
  await gm.fill("fighter.quickness", 8);
  expect(await initiative(gm)).toBe("3 + 1d6");
  await gm.fill("fighter.reaction", "");
  expect(await initiative(gm)).toBe("7 + 1d6");
});

test("a weapon says that it is untrained and offers its skill, and a renamed skill carries what names it", async () => {
  const { table, gm, actor, weapons, stored } = await openSheet("unisystem");
  await show(gm, "gear");
  await add(gm, "weapons", "Plain pistol");
  expect(sheetText(gm)).toMatch(/Plain pistol.*untrained.*Add the skill Guns \(Handgun\)/);
  await gm.click(control("train"));
  await add(gm, "skills", "Dodge");
  await show(gm, "gear");
  await add(gm, "weapons", "Plain knife");
  expect(gm.prompts()).toEqual([expect.stringContaining("Add the skill Hand Weapon")]);
  await gm.answer({ level: 4 });
  expect(stored().skills).toMatchObject([
    { name: "Guns (Handgun)" },
    { name: "Dodge" },
    { name: "Hand Weapon", level: 4 },
  ]);

  const usualAttributes = [{ skill: "hand weapon", attribute: "strength" }];
  await gm.store(actor.uuid, {
    standing: { unisystem: { defence: "Hand Weapon" } },
    fighters: { unisystem: { usualAttributes } },
  });
  await show(gm, "fighter");
  await fill(gm, ".name", "Knives");
  expect(weapons().map(({ skill }: any) => skill)).toEqual(["Guns (Handgun)", "Knives"]);
  expect([gm.stored(actor.uuid).standing.unisystem.defence, stored().usualAttributes[0].skill]).toEqual([
    "Knives",
    "Knives",
  ]);
  await show(gm, "status");
  expect(gm.all(".fusillade-weapon .fusillade-tag")).toEqual([]);
  expect(table.errors).toEqual([]);
});

test("a gun starts full and follows its ammunition's name, a skill takes 56%, and a club has no magazine", async () => {
  const { table, gm, weapons, stored } = await openSheet("fallout");
  await show(gm, "gear");
  await add(gm, "weapons");
  await fill(gm, ".capacity", 8);
  expect(weapons()[0].loaded).toBe(8);
  await fill(gm, ".capacity", 20);
  expect(weapons()[0].loaded).toBe(20);
  await fill(gm, ".loaded", 6);
  await fill(gm, ".capacity", 10);
  expect(weapons()[0].loaded).toBe(6);
  await fill(gm, ".loaded", "");
  await fill(gm, ".capacity", 12);
  expect(weapons()[0].loaded).toBeNull();

  await add(gm, "weapons", ".223 pistol");
  await add(gm, "ammunition", ".223");
  await fill(gm, ".name", "Hollow point");
  await fill(gm, ".damage", "2d6");
  expect(weapons().map(({ ammunition }: any) => ammunition)).toMatchObject([
    undefined,
    { name: "Hollow point", damage: "2d6" },
  ]);

  await add(gm, "weapons", "Plain club");
  expect(gm.all("[name$='.capacity']")).toHaveLength(2);
  await show(gm, "fighter");
  await add(gm, "skills", "Small Guns");
  await fill(gm, ".level", "56%");
  expect(stored().skills).toMatchObject([{ name: "Small Guns", level: 56 }]);
  expect(table.errors).toEqual([]);
});

test("in French, a damage code and its example are in French", async () => {
  const { gm } = await openSheet("shadowrun3", undefined, "fr");
  await show(gm, "gear");
  await add(gm, "weapons", "Gourdin ordinaire");
  expect(gm.find("[name$='.damage']")).toMatchObject({
    value: "(FOR)M étourdissant",
    placeholder: "9M, 10G étourdissant, 9G(f), (FOR+2)M",
  });
});

test("a skill cannot take another's name, and the refused name outlasts a redraw until it is corrected", async () => {
  const skills = [
    { id: "guns", name: "Guns", level: 2 },
    { id: "blades", name: "Blades", level: 1 },
  ];
  const { table, gm, actor, stored } = await openSheet("traveller", { skills });
  const NAME = "fighter.skills.blades.name";
  const field = () => gm.find(`[name='${NAME}']`);
  const shown = () => [field().value, field().hasAttribute("aria-invalid")];
  await show(gm, "fighter");
  await gm.fill(NAME, "guns");
  expect([gm.told(), stored().skills]).toEqual([expect.stringContaining("already has a skill named"), skills]);
  field().blur();
  await gm.store(actor.uuid, { fighters: { traveller: { str: 9 } } });
  expect(shown()).toEqual(["guns", true]);
  await gm.fill(NAME, "Blades");
  expect(shown()).toEqual(["Blades", false]);
  await gm.fill(NAME, "blades");
  expect([stored().skills[1].name, table.errors]).toEqual(["blades", []]);
});
