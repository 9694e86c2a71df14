import { describe, expect, test } from "vitest";
import { validate } from "../../../src/core/validate";
import { merged, split } from "../../../src/hosts/links/linked-data";
import { type Reading, UnknownLayout } from "../../../src/hosts/links/links";
import { linksOf } from "../../../src/hosts/links/placed-links";
import { withSkillsByName } from "../../../src/hosts/storage/stored-values";
import { knownSystem } from "../../../src/hosts/systems";
import { adapter as afmbe } from "../../../src/hosts/systems/afmbe/adapter";
import { parseRanges } from "../../../src/hosts/systems/unisystem-family/ranges";
import { adapter as mmfo } from "../../../src/hosts/systems/unisystem-mmfo/adapter";
import { fighterSchema, weaponSchema } from "../../../src/rulesets/unisystem/schemas";

const noSettings = () => undefined;
const LEVELS = { strength: 3, dexterity: 4, constitution: 2, intelligence: 1, perception: 5, willpower: 2 };
const POOLS = { hp: { value: -4, max: 33 }, endurance_points: { value: 11, max: 26 } };

const item = (type: string, name: string, system: object) => ({ id: name, name, type, system, flags: {} });
const plain = (reading: Reading | undefined, flags = {}) => merged(flags, linksOf(reading!));
const doubts = (reading: Reading | undefined) =>
  Object.fromEntries(
    linksOf(reading!).all.flatMap(({ path, link }) => (link.doubt ? [[path.join("."), link.doubt.text]] : [])),
  );
const checked = (data: any) => validate("unisystem", fighterSchema, withSkillsByName(data), "Ann");

test("Conspiracy X: a weapon has no bonus to its multiplier, and a cell's armoury is no weapon", async () => {
  const { ruleset, load } = knownSystem("conspiracyxmmfo")!;
  const adapter = await load();
  const levels = Object.fromEntries(Object.entries(LEVELS).map(([name, value]) => [name, { value }]));
  const agent = { ...item("character", "Ann", { ...levels, ...POOLS }), items: [], statuses: new Set<string>() };
  const figures = { range: "", damage: "1d8", damage_cha_multiplier: "strength", capacity: { value: 0, max: 0 } };
  const damageOf = (damage_type: string) =>
    plain(adapter.weapon(item("weapon", "Axe", { ...figures, damage_type }), agent, noSettings)).damage;
  expect(ruleset).toBe("unisystem");
  expect(checked(plain(adapter.fighter(agent, noSettings)))).toMatchObject({ ...LEVELS, life: -4, endurance: 11 });
  expect([damageOf("2"), damageOf("1")]).toEqual(["1d8 x Strength", "1d8 x (Strength+1)"]);
  expect(adapter.weapon(item("weaponery", "Rifles", { qty: 4 }), agent, noSettings)).toBeUndefined();
  expect(adapter.fighter({ ...agent, type: "cell", system: {} }, noSettings)).toBeUndefined();
});

describe.each([
  {
    id: "unisystembymmfo",
    adapter: mmfo,
    other: afmbe,
    shape: (attributes: object, pools: object) => ({ ...attributes, ...pools }),
    pools: "system",
    bonus: "damage_cha_multiplier_bonus",
  },
  {
    id: "afmbe-jesuisfrog",
    adapter: afmbe,
    other: mmfo,
    shape: (primaryAttributes: object, secondaryAttributes: object) => ({ primaryAttributes, secondaryAttributes }),
    pools: "system.secondaryAttributes",
    bonus: "damage_cha_multiplier_modifier",
  },
])("$id", ({ adapter, other, shape, pools: poolsPath, bonus }) => {
  function actor({ type = "character", levels = {}, pools = {}, items = [] as any[] } = {}) {
    const attributes = Object.entries({ ...LEVELS, ...levels }).map(([name, value]) => [name, { value }]);
    const system = shape(Object.fromEntries(attributes), { ...POOLS, ...pools });
    return { ...item(type, "Ann", system), items, statuses: new Set<string>() };
  }
  const fighter = (parts?: Parameters<typeof actor>[0]) => adapter.fighter(actor(parts), noSettings);
  function weapon(fields: object, owner = actor()) {
    const blank = {
      range: "",
      damage: "1d6",
      damage_cha_multiplier: "none",
      damage_type: "",
      capacity: { value: 0, max: 0 },
    };
    const names = { damage_types: { 1: "Two-Handed", 7: "Shotgun" } };
    return adapter.weapon(item("weapon", "Thing", { ...blank, ...names, ...fields }), owner, noSettings);
  }

  test("reads attributes, pools, skills and the armour that is worn", () => {
    const items = [
      item("skill", "Guns (Rifle)", { level: "3" }),
      item("power", "Insight", { level: 2 }),
      item("item", "Vest", { equipped: true, armor_value: "(1d6*2)+9" }),
      item("item", "Casque de moto", { equipped: true, armor_value: 4 }),
      item("item", "Spare vest", { equipped: false, armor_value: "1d6" }),
      item("item", "Torch", { equipped: true, armor_value: "0" }),
      item("item", "Rope", { equipped: true, armor_value: "" }),
    ];
    const read = checked(plain(fighter({ items })));
    expect(read).toMatchObject({ ...LEVELS, life: -4, maxLife: 33, endurance: 11, maxEndurance: 26 });
    expect(read.skills).toEqual({ "Guns (Rifle)": 3 });
    expect(read.armour).toMatchObject([
      { name: "Vest", value: "(1d6*2)+9", covers: ["body", "vitals", "arm", "leg"] },
      { name: "Casque de moto", value: "4", covers: ["head"] },
    ]);
  });

  test("an emptied attribute is 0, and a maximum that was never derived is worked out", () => {
    const read = checked(plain(fighter({ levels: { perception: null }, pools: { hp: { value: 9, max: 0 } } })));
    expect(read).toMatchObject({ perception: 0, life: 9, maxLife: 30 });
  });

  test("a mindless creature's Intelligence is below zero", () => {
    expect(checked(plain(fighter({ type: "creature", levels: { intelligence: -2 } }))).intelligence).toBe(-2);
  });

  test("a figure that the rules cannot use is refused until the user types one", () => {
    const reading = fighter({
      levels: { willpower: 2.5 },
      items: [item("item", "Hide", { equipped: true, armor_value: "1d4+1d6" })],
    });
    expect(doubts(reading)).toEqual({ willpower: "2.5", "armour.system-Hide.value": "1d4+1d6" });
    expect(() => checked(plain(reading))).toThrow();
    const typed = { willpower: 2, armour: [{ id: "system-Hide", value: "2d5" }] };
    expect(checked(plain(reading, typed))).toMatchObject({ willpower: 2, armour: [{ value: "2d5" }] });
  });

  test("Life and Endurance are written to the system, and the rest to flags", () => {
    const state = { life: -9, endurance: 3, crippled: ["arm"] };
    const { system, paths } = split(state, [["life"], ["endurance"], ["crippled"]], linksOf(fighter()!), {});
    expect(system).toMatchObject([
      { path: `${poolsPath}.hp.value`, value: -9 },
      { path: `${poolsPath}.endurance_points.value`, value: 3 },
    ]);
    expect(paths).toEqual([["crippled"]]);
  });

  test("a creature with no Endurance is not worn out, until a blow says so", () => {
    const reading = fighter({ type: "creature", pools: { endurance_points: { value: 0, max: 26 } } });
    expect(checked(plain(reading)).endurance).toBe(26);
    expect(checked(plain(reading, { endurance: 0 })).endurance).toBe(0);
    expect(checked(plain(fighter({ type: "creature" }))).endurance).toBe(11);
  });

  test("a vehicle and its weapons are left alone, and another layout is reported", () => {
    const vehicle = { ...actor({ type: "vehicle" }), system: {} };
    expect(adapter.fighter(vehicle, noSettings)).toBeUndefined();
    expect(weapon({ damage_cha_multiplier: "strength" }, vehicle)).toBeUndefined();
    expect(() => other.fighter(actor(), noSettings)).toThrow(UnknownLayout);
  });

  test("a gun is asked only for its skill and modes, and its rounds are written back", () => {
    const reading = weapon({
      damage: "1d8*4",
      damage_type: "5",
      range: "5/20/40/80/160",
      capacity: { value: null, max: 8 },
    });
    expect(doubts(reading)).toEqual({ skill: "", modes: "" });
    const read = validate("unisystem", weaponSchema, plain(reading), "Thing");
    expect(read).toMatchObject({
      damage: "1d8*4",
      damageType: "hollowPoint",
      ranges: [5, 20, 40, 80, 160],
      loaded: 0,
      capacity: 8,
    });
    expect(split({ loaded: 8 }, [["loaded"]], linksOf(reading!), {}).system).toMatchObject([
      { path: "system.capacity.value", value: 8 },
    ]);
    expect(plain(weapon({ damage_type: "4" }))).not.toHaveProperty("loaded");
  });

  test.each([
    ["1d4", "strength", 0, "2", "1d4 x Strength"],
    ["1d4", "strength", null, "2", "1d4 x Strength"],
    ["1d8", "strength", 0, "1", "1d8 x (Strength+1)"],
    ["1d8", "strength", 2, "1", "1d8 x (Strength+3)"],
    ["(1d4+1)", "strength", -1, "3", "(1d4+1) x (Strength-1)"],
    ["1d6", "willpower", 1, "2", "1d6 x 3"],
    [2, "strength", 0, "2", "6"],
    ["1d6*3", "none", 2, "1", "1d6*3"],
  ])("%s times %s plus %s, of type %s, is %s", (damage, attribute, added, type, code) => {
    const reading = weapon({ damage, damage_cha_multiplier: attribute, [bonus]: added, damage_type: type });
    expect(plain(reading)).toMatchObject({ damage: code, modes: ["melee"] });
    expect(doubts(reading)).not.toHaveProperty("damage");
  });

  test.each([
    [{ damage: "1d4+1", damage_cha_multiplier: "strength" }, "damage", "1d4+1 x Strength"],
    [{ damage: "1d6+1d4" }, "damage", "1d6+1d4"],
    [{ damage_type: "none" }, "damageType", ""],
    [{ damage_type: "0" }, "damageType", ""],
    [{ damage_type: 1 }, "damageType", "Two-Handed"],
    [{ damage_type: "7" }, "damageType", "Shotgun"],
    [{ damage_type: "3", range: "30" }, "ranges", "30"],
    [{ damage_type: "4" }, "ranges", ""],
    [{ damage_type: "3", capacity: { value: 1, max: 1 } }, "ranges", ""],
  ])("%j is asked about its %s", (fields, field, text) => {
    expect(doubts(weapon(fields))[field]).toBe(text);
  });

  test("a range that says so marks a melee weapon, even one with fuel", () => {
    expect(plain(weapon({ range: "Corps à corps", capacity: { value: 3, max: 3 } })).modes).toEqual(["melee"]);
  });

  test("an explosive is thrown, and its zones are asked for", () => {
    const bomb = weapon({ damage: "1d6*7", damage_type: "8", range: "3/7/10/13/20" });
    expect(doubts(bomb)).toEqual({ skill: "", zones: "1d6*7" });
    expect(plain(bomb)).toMatchObject({ modes: ["throw"], ranges: [3, 7, 10, 13, 20] });
  });

  test.each<[string, string[], object]>([
    ["aspect", ["Weak Spot: Brain"], { weakSpot: "head" }],
    ["aspect", ["Point faible (cœur)"], { weakSpot: "vitals" }],
    ["aspect", ["Weak spot – All", "Slow and Steady"], { weakSpot: "all" }],
    ["aspect", ["Weak Spot: Fire"], {}],
    ["aspect", ["Weak Spot: Brain", "Weak Spot: Heart"], {}],
    ["quality", ["Good Luck (3)"], { luck: 3 }],
    ["quality", ["Chance, niveau 2"], { luck: 2 }],
    ["quality", ["Good Luck"], {}],
    ["quality", ["Malchance 2"], {}],
  ])("the %s %j gives %j", (type, names, read) => {
    const items = names.map((name) => item(type, name, { cost: 6, bonus: 1 }));
    expect(checked(plain(fighter({ items })))).toMatchObject({ weakSpot: undefined, luck: 0, ...read });
  });

  test.each([{ damage_type: "9" }, { damage_type: "10" }, { damage: "0" }, { damage: 0 }, { damage: "" }])(
    "%j is not covered",
    (fields) => expect(weapon(fields)).toBeUndefined(),
  );
});

test.each([
  ["4/12/25/50/100", [4, 12, 25, 50, 100]],
  [" 4, 12, 25, 50, 100 ", [4, 12, 25, 50, 100]],
  ["4–12–25–50–100 m", [4, 12, 25, 50, 100]],
  ["1,5/3/6/9/12 mètres", [1.5, 3, 6, 9, 12]],
  ["10 / 50 / 100 / 200 / 500 ft.", [3.05, 15.24, 30.48, 60.96, 152.4]],
  ["10/50/100/200/500yds", [9.14, 45.72, 91.44, 182.88, 457.2]],
])("the ranges %j are read", (typed, limits) => expect(parseRanges(typed)).toEqual(limits));

test.each([
  "",
  "50",
  "4/12/25/50",
  "4/12/25/50/100/200",
  "4/12//50/100",
  "100/50/25/12/4",
  "0/0/0/0/0",
  "1/1/1/1/2,000",
  "1/2/3/4/5 x Str",
])("the ranges %j are not", (typed) => expect(parseRanges(typed)).toBeUndefined());
