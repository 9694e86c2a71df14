import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { csvText } from "../../../src/hosts/armoury/csv";
import { builtInGear, withGear } from "../../../src/hosts/armoury/gear";
import { gearJson } from "../../../src/hosts/armoury/json";
import { loadVocabulary } from "../../../src/hosts/armoury/vocabulary";
import { descriptorOf } from "../../../src/rulesets";
import { preview, serveLanguageFiles } from "./support";

serveLanguageFiles();

const full = (capacity: number) => ({ capacity, loaded: capacity });
const sample = (name: string) => readFileSync(new URL(`tables/${name}.csv`, import.meta.url), "utf8");

const SAMPLES: [string, string, object, string[]][] = [
  [
    "shadowrun-guns",
    "shadowrun3",
    {
      "weapons: Dockside 45": { category: "heavyPistol", damage: "9M", modes: ["SA"], ...full(15) },
      "weapons: Old wheelgun": { category: "heavyPistol", damage: "10M", modes: ["SS"], ...full(6) },
      "weapons: Rattler": { category: "smg", damage: "7M", modes: ["SA", "BF"], ...full(30) },
    },
    ["Conceal", "Weight", "Cost"],
  ],
  [
    "shadowrun-implants",
    "shadowrun3",
    { "implants: Pin": { cost: 0.1 }, "implants: Wired spine": { cost: 2 } },
    ["Cost"],
  ],
  [
    "shadowrun-armour",
    "shadowrun3",
    { "armour: Shirt": {}, "armour: Long coat": { ballistic: 4, impact: 2 } },
    ["Cost"],
  ],
  [
    "traveller-weapons",
    "traveller",
    {
      "weapons: Deck carbine": { damage: "3D", range: 200, ap: 2, auto: 3, ...full(40) },
      "weapons: Shock baton": { damage: "2D", melee: true, stun: true },
      "weapons: Club": { damage: "2D", melee: true },
    },
    ["TL", "Kg", "Cost"],
  ],
  [
    "unisystem-armes",
    "unisystem",
    {
      "weapons: Pistolet de service": { damage: "D6 x 4 (12)", ranges: [3, 10, 20, 60, 120], ...full(15) },
      "weapons: Hache": { damage: "D8 x Force", damageType: "slashing", modes: ["melee"] },
    },
    [],
  ],
];

describe.each(SAMPLES)("%s", (name, game, figures, ignored) => {
  test("gives its figures", async () => {
    const read = await preview(sample(name), { game });
    expect([read.figures, read.ignored, read.problems]).toEqual([figures, ignored, []]);
  });

  test("gives the same with tabs, in capitals, padded, with its columns reversed, in UTF-16", async () => {
    const rows = Papa.parse<string[]>(sample(name).trim()).data;
    const changed = rows.map((cells) => cells.map((cell) => `  ${cell.toUpperCase()}\u00a0`).reverse());
    const text = `\ufeff${Papa.unparse(changed, { delimiter: "\t" })}`;
    const read = await preview(Buffer.from(text, "utf16le"), { game });
    const lowered = (data: object) => JSON.parse(JSON.stringify(data).toLowerCase());
    expect([lowered(read.figures), read.problems]).toEqual([lowered(figures), []]);
  });
});

test.each<[string, string, object]>([
  [
    "shadowrun3",
    "Pistolets lourds\nArme;Munitions;Modes;Dégâts\nA;15 (c);CC/TR;9G",
    { category: "heavyPistol", modes: ["SS", "BF"], ...full(15) },
  ],
  ["shadowrun3", "Hold-outs,Ammo,Mode,Damage\nA,6,SS,4L", { category: "holdOut", ...full(6) }],
  ["shadowrun3", "Name,Ammunition,Damage\nA (SptR),5(m),7S", { category: "sportingRifle", ...full(5) }],
  ["shadowrun3", "Name,Type,Ammunition,Damage\nA,SMG,APDS,7M", { category: "smg", ammunition: "apds" }],
  ["shadowrun3", "Name,Damage,Short,Medium,Long,Extreme\nA,6M,0-5,6-20,21-40,41-60", { ranges: [5, 20, 40, 60] }],
  ["shadowrun3", "Weapon,Reach,Damage\nA,1,(STR+2)M", { modes: ["melee"], reach: 1 }],
  ["shadowrun3", "Grenades\nName,Damage\nA,10S", { category: "grenade", modes: ["throw"] }],
  ["shadowrun3", "Armor,B/I,Cost\nA,5/3,900", { ballistic: 5, impact: 3 }],
  ["shadowrun3", "Name,Bio Index,Cost\nA,1.25,900", { kind: "bioware", cost: 1.25 }],
  ["traveller", "Weapon,Range,Damage\nA,250 m,3D", { range: 250 }],
  ["traveller", "Weapon,Range,Damage\nA,1.2km,3D", { range: 1200 }],
  ["traveller", "Weapon,Range (ft),Damage\nA,100,3D", { range: 30.48 }],
  [
    "traveller",
    "Weapon;Range;Damage;Traits\nA;9;3D;Very Bulky, Zero-G, Blast 1,5 m",
    { bulky: 2, otherTraits: "Zero-G", blast: 1.5 },
  ],
  [
    "traveller",
    "| Arme | Portée | Dégâts | Traits |\n|---|---|---|---|\n| A | 5 | 3D | PA 2 Auto 3 |",
    { ap: 2, auto: 3 },
  ],
  [
    "unisystem",
    "Weapon Type,Range,Damage,Cap\nA,3-10-20-60-120 m,D6x4,8",
    { ranges: [3, 10, 20, 60, 120], ...full(8) },
  ],
  ["unisystem", "Weapon,Range,Damage\nA,n/a,D6 x 2 slashing", { modes: ["melee"], damageType: "slashing" }],
  ["fallout", "Weapon,Dmg,Rng,Ammo,Magazine,AP,Cost\nA,1d6,19,10mm,12,4,50", { calibre: "10mm", cost: 4, ...full(12) }],
  ["fallout", 'Armor,AC,Weight,Cost\nA,10,35 lbs,"$1,100"', { armourClass: 10, weight: 35, price: 1100 }],
  [
    "fudge",
    "Name,Type,Caliber,Mechanism,Weight\nA,SMG,medium,auto,3",
    { type: "smg", calibre: "medium", mechanism: "automatic" },
  ],
  [
    "shadowrun3",
    "Name,Type,Ammo,Damage,RC\nA,HP,Belt 50 (c),9M,2 (3)",
    { category: "heavyPistol", capacity: 50, recoilCompensation: 2 },
  ],
  ["shadowrun3", "Name,Damage\nA,STR+2 M Stun", { damage: "(STR+2)M Stun", modes: ["melee"] }],
  ["shadowrun3", "Name,Type,Mode,Damage\nA,HP,DAR(SA),9M", { modes: ["SA"] }],
  ["traveller", "Armour,Protection\nA,+1 (+6 vs. lasers)", { protection: 1, extra: { laser: 6 } }],
  ["traveller", "Armour,Protection\nA,+10 (vs. lasers only)", { protection: 0, extra: { laser: 10 } }],
  ["unisystem", "Weapon,Range,Damage,Cap\nA,3/10/20/60/120,D6x4,8-10", full(8)],
  ["fallout", "Weapon,Dmg,Rng,AP\nLaser pistol,10-22,35,5/6", { damage: "1d13+9", damageType: "laser", cost: 5 }],
  ["fallout", "Weapon,Dmg,Rng,AP S\nMelee weapons\nA,1d10+MD,2,4", { damage: "1d10", modes: ["melee"], cost: 4 }],
  ["fallout", "Ammo,AC Mod,DR Mod\n10mm AP,0,-25%", { resistance: -25 }],
  ["fallout", "Weapon,Dmg,Rng\nFrag grenade,20-35,15", { modes: ["throw"], damageType: "explosion" }],
])("in %s, reads %j", async (game, text, data) => {
  expect(await preview(text, { game })).toMatchObject({ gear: [{ data }], problems: [] });
});

test("a row of an export that has only words is no header", async () => {
  const text = "Name,Section,Game,Type of gun,Fed by\nA,Weapons,Fudge,Rifle,Magazine\nB,Weapons,Fudge,Rifle,Clip";
  expect((await preview(text, { game: "fudge" })).gear).toMatchObject([{ name: "A" }, { name: "B" }]);
});

test("a wiki's bold is no part of a name, and what an implant does is not its fault's effect", async () => {
  const { figures, ignored } = await preview("|Name|Essence|Effect|\n|**Wires**|2|+2 Reaction|", {
    game: "shadowrun3",
  });
  expect([figures, ignored]).toEqual([{ "implants: Wires": { cost: 2 } }, ["Effect"]]);
});

test("a price is never taken for action points or Essence, but our own JSON keeps that key", async () => {
  const { gear } = await preview("Weapon,Damage,Range,Cost\nA,1d6,19,50", { game: "fallout" });
  expect(gear[0]!.data).toEqual({ damage: "1d6", range: 19 });
  const own = JSON.stringify({ format: 1, gear: [{ ruleset: "shadowrun3", list: "implants", name: "A", cost: 0.3 }] });
  expect((await preview(own, { game: "shadowrun3" })).gear[0]!.data).toEqual({ cost: 0.3 });
});

test.each(["Shotguns,-,-", "Shotguns,,p. 12", ",Shotguns,"])("%s is a heading", async (heading) => {
  const { gear } = await preview(`Weapon,Damage,Page\nHeavy pistols\nA,9M\n${heading}\nB,9S`, { game: "shadowrun3" });
  expect(gear.map(({ data }) => data.category)).toEqual(["heavyPistol", "shotgun"]);
});

test.each(["Lasers", "Shotguns and assault rifles"])("the heading %s ends the category above it", async (heading) => {
  const text = `Weapon,Damage\nHeavy pistols\nA,9M\n${heading}\nB,9M`;
  expect(await preview(text, { game: "shadowrun3" })).toMatchObject({
    gear: [{ name: "A" }],
    problems: ["Row 5: B: it needs a category, or ranges of its own."],
    notes: [`Read as headings, not as gear: Heavy pistols, ${heading}.`],
  });
});

test.each([
  ["traveller", "Name,Damage,Magazine\nA,3D,20", "no range"],
  ["traveller", "Name,Damage,Range\nA,3D,", "no range"],
  ["traveller", "Name,Damage,Range\nA,,20", "no damage"],
  ["unisystem", "Name,Damage,Range,Magazine\nA,D6x4,-,15", "no ranges"],
  ["unisystem", "Name,Damage,Mode,Range\nA,D6x4,Throw,1/2/3/4/5", "blast zones"],
  ["fallout", "Name,Damage\nA,1d6", "range"],
  ["fudge", "Name,Damage,Magazine\nA,3,12", "no range"],
  ["unisystem", "Name,Damage,Range\nGrenade A,D6x4,1/2/3/4/5", "blast zones"],
  ["fudge", "Name,Damage\nThrowing knife A,1", "no range"],
  ["fudge", "Name,Damage\nLongbow A,2", "no range"],
])("in %s, %j could not attack", async (game, text, cause) => {
  const { gear, problems } = await preview(text, { game });
  expect([gear, problems]).toEqual([[], [expect.stringMatching(new RegExp(`A could not attack.*${cause}`))]]);
});

test.each([
  ["Name,Damage,Ammo\nA (LMG),7S,50(c)/belt", "“50(c)/belt” was read as 50."],
  ["Name,Damage,Ammo\nA (LMG),7S,Belt", "“Belt” gives no capacity, so its rounds are not counted."],
  ["Name,Damage\nA (ShtG),10S/10D(f)", "“10S/10D(f)” was read as 10S."],
  ["Name,Damage\nOld shotgun,10S", "Its category is a guess from its name."],
  ["Name,Damage,Traits\nA (SMG),7M,folding stock", "Not read: folding stock."],
])("a doubtful reading is pointed out: %j", async (text, remark) => {
  expect((await preview(text, { game: "shadowrun3" })).remarks).toEqual([remark]);
});

test("ignored columns are listed when every row is bad, and the GM can say what they are", async () => {
  const text = "Name,Hurt,Far,Colour\nA,3D,20,red";
  expect(await preview(text)).toMatchObject({
    gear: [],
    ignored: ["Hurt", "Far", "Colour"],
    notes: ["Ignored columns: Hurt, Far, Colour."],
  });
  const assigned = new Map(Object.entries({ Hurt: "damage", Far: "range" }));
  expect(await preview(text, { assigned })).toMatchObject({
    gear: [{ data: { damage: "3D", range: 20 } }],
    ignored: ["Colour"],
  });
});

test("a change to Capacity alone gives full guns, in today's export and in one of format 1", async () => {
  const rules = await descriptorOf("shadowrun3").load();
  const english = (await loadVocabulary()).language("en");
  const released = readFileSync(new URL("../../fixtures/format-1/armoury.csv", import.meta.url), "utf8");
  for (const text of [released, csvText(rules, builtInGear(rules, english), english)]) {
    const edited = text.replace(/(Pistols,\d*),12/, "$1,8").replace(/(Guns,\d*),25/, "$1,40");
    const { gear } = await preview(edited, { game: "shadowrun3" });
    expect(gear.slice(0, 2)).toMatchObject([{ data: full(8) }, { data: full(40) }]);
  }
});

test("an export keeps a gun that is half empty, or that an earlier release let in with no range", async () => {
  const text = "Name,Section,Game,Damage,Rounds loaded,Capacity\nA,Weapons,Traveller,3D,3,10";
  expect(await preview(text)).toMatchObject({
    gear: [{ data: { loaded: 3, capacity: 10 } }],
    remarks: [expect.stringContaining("cannot attack")],
  });
});

test("a piece of a French export replaces the built-in one in every language", async () => {
  const rules = await descriptorOf("shadowrun3").load();
  const { languages } = await loadVocabulary();
  const text = csvText(rules, builtInGear(rules, languages[1]!), languages[1]!).replace(";8M;", ";9M;");
  const { gear, changes } = await preview(text, { game: "shadowrun3", language: "en" });
  const replaced = gear.filter((_, index) => changes[index] !== "unchanged");
  expect(replaced).toMatchObject([{ name: "Plain pistol", data: { damage: "9M", skill: "Pistols" } }]);
  for (const language of languages) expect(withGear(builtInGear(rules, language), replaced)).toHaveLength(gear.length);
  const again = await preview(text, { game: "shadowrun3", language: "fr", stocked: replaced });
  expect(withGear(replaced, again.gear.slice(0, 1))).toHaveLength(1);
});

test("names that an earlier release kept apart both stay", () => {
  const piece = (name: string) => ({ ruleset: "traveller", list: "armour", name, data: {} });
  expect(withGear([piece("Cœur"), piece("Coeur")], [piece("Veste")])).toHaveLength(3);
});

test.each(["shadowrun3", "unisystem"])("the French exports of %s have no English notation", async (game) => {
  const rules = await descriptorOf(game).load();
  const french = (await loadVocabulary()).language("fr");
  const gear = builtInGear(rules, french);
  for (const text of [csvText(rules, gear, french), gearJson(rules, gear, french)]) {
    expect(text).not.toMatch(/Strength|STR|Stun|\dS\b|Shotgun/);
    expect(text).toMatch(/8G|D6xForce/);
  }
});

test("any table of such words is previewed, or refused with a reason", async () => {
  const words =
    "Name|Weapon|Damage|Range|Ammo|Traits|Type|Cost|Short|B/I|Melee|Pistols|9M|3D|D6x4|15(c)|AP 2|5/6|-||0|(|__proto__";
  const table = fc.array(fc.array(fc.constantFrom(...words.split("|")), { maxLength: 6 }), { maxLength: 8 });
  const games = fc.constantFrom("shadowrun3", "traveller", "unisystem", "fallout", "fudge");
  const property = fc.asyncProperty(games, table, async (game, rows) => {
    const text = ["Name,Damage,Range,Ammo,Traits,Type", ...rows.map((cells) => cells.join(","))].join("\n");
    await preview(text, { game }).catch((error) => expect(error.message).toMatch(/^gear\.csv: /));
  });
  await fc.assert(property, { seed: 17, numRuns: 60 });
});
