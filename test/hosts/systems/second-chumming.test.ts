import { describe, expect, test } from "vitest";
import { withValue } from "../../../src/core/data";
import { validate } from "../../../src/core/validate";
import { merged, split } from "../../../src/hosts/links/linked-data";
import { UnknownLayout } from "../../../src/hosts/links/links";
import { linksOf } from "../../../src/hosts/links/placed-links";
import { withSkillsByName } from "../../../src/hosts/storage/stored-values";
import { adapter } from "../../../src/hosts/systems/second-chumming/adapter";
import { fighterSchema, weaponSchema } from "../../../src/rulesets/shadowrun3/schemas";

const STOWED = { The2ndChumming3e: { stored: true } };
const counting = (key: string) => key === "trackAmmo";

const item = (type: string, name: string, system: object, flags = {}) => ({ id: name, type, name, system, flags });
const implant = (name: string, more = {}) => item("cyberware", name, { essenceCost: 0.4, grade: "Standard", ...more });
const skill = (name: string, rating: number, more = {}) => item("skill", name, { rating, ...more });

function actor(items: any[] = [], more = {}, type = "character"): any {
  const bases = { body: 5, strength: 2, quickness: 6, intelligence: 4, willpower: 1, reaction: 3 };
  const system = {
    attributes: Object.fromEntries(Object.entries(bases).map(([name, base]) => [name, { base, value: 3 }])),
    wounds: { physical: { value: 2 }, stun: { value: 1 }, overflow: { value: 0 } },
    combatPoolSpent: 3,
    ...(type === "character" && { equippedArmor: "" }),
    ...more,
  };
  return { id: "actor", name: "Actor", type, system, flags: {}, items, statuses: new Set() };
}

function gun(more = {}, name = "Wasp Mark 2") {
  return item("firearm", name, { category: "HPist", damage: "8M", mode: "SA", loadedRounds: 7, ...more });
}

/** As the system's import macro lists what was fitted. It adds up the vents alone in `recoilMod`. */
const fitted = (...mods: string[]) => ({
  notes: `<p><strong>Mods:</strong> ${mods.map((mod) => `${mod} (¥1,200)`).join(", ")}</p>`,
});

const fighterLinks = (of: any) => linksOf(adapter.fighter(of, counting)!);
const fighter = (of: any, flags = {}) =>
  validate("shadowrun3", fighterSchema, withSkillsByName(merged(flags, fighterLinks(of))), "Actor");
const weaponLinks = (more = {}, owner = actor()) => linksOf(adapter.weapon(gun(more), owner, counting)!);
const weapon = (more = {}, owner = actor(), flags = {}) =>
  validate("shadowrun3", weaponSchema, merged(flags, weaponLinks(more, owner)), "Gun");
const doubts = (more = {}, owner = actor()) =>
  Object.fromEntries(
    weaponLinks(more, owner).all.flatMap(({ path, link }) => (link.doubt ? [[path[0], link.doubt]] : [])),
  );

describe("fighters", () => {
  const muscles = item("bioware", "Muscles", { bioIndex: 0.8, grade: "Cultured", bonusQui: 2, rating: 2 });
  const nerves = implant("Nerves", { grade: "Beta", bonusRea: 2, bonusInitDice: 1 });

  test("an actor from a pack has its ratings added up, since the stored values are stale", () => {
    expect(fighter(actor([muscles, nerves]))).toMatchObject({
      ...{ body: 5, quickness: 8, reaction: 8, initiativeDice: 2, physical: 2, stun: 1, poolSpent: 3 },
      natural: { quickness: 6, reaction: 5 },
      bioBoost: { quickness: 2, reaction: 0 },
    });
  });

  test("adept powers count only for an adept", () => {
    const powers = [item("adeptpower", "Tough", { bonusBod: 1 })];
    expect([fighter(actor(powers)).body, fighter(actor(powers, { magicType: "Adept" })).body]).toEqual([5, 6]);
  });

  test("a prepared actor has the system's own figures", () => {
    const derived = { initiativeDice: 4, skillBonusDice: { "Pistols Mk. 1": 2 } };
    expect(fighter(actor([muscles, skill("Pistols Mk. 1", 3)], { derived }))).toMatchObject({
      ...{ quickness: 3, initiativeDice: 4, natural: { quickness: 6 }, skills: { "Pistols Mk. 1": 5 } },
    });
  });

  test("implants keep their Stress in flags, and one in storage is not in the body", () => {
    const spare = { ...implant("Spare arm"), flags: STOWED };
    const odd = item("bioware", "Gills", { bioIndex: 0.3, grade: "Exotic" });
    const flags = { implants: [{ id: "system-Nerves", stress: 4 }] };
    expect(fighter(actor([muscles, nerves, spare, odd]), flags).implants).toMatchObject([
      { kind: "bioware", grade: "cultured", cost: 0.8, rating: 2, bonus: { quickness: 2 } },
      { kind: "cyberware", grade: "beta", cost: 0.4, rating: 1, stress: 4, bonus: { initiativeDice: 1 } },
      { grade: "basic" },
    ]);
  });

  test.each([
    ["cyberware", "delta", "delta"],
    ["cyberware", " Alphaware", "alpha"],
    ["cyberware", "used", "basic"],
    ["cyberware", "", "basic"],
    ["bioware", "cultured", "cultured"],
  ])("%s of the grade “%s” is %s", (type, grade, expected) => {
    const part = item(type, "Part", { essenceCost: 1, bioIndex: 1, grade });
    expect(fighter(actor([part])).implants[0]!.grade).toBe(expected);
  });

  test("an unknown grade is refused until one is chosen", () => {
    const owner = actor([implant("Arm", { grade: "Gamma" })]);
    expect(() => fighter(owner)).toThrow(expect.objectContaining({ path: ["implants", "0", "grade"] }));
    expect(fighter(owner, { implants: [{ id: "system-Arm", grade: "beta" }] }).implants[0]!.grade).toBe("beta");
  });

  test.each([
    ["Orc", [], "lowLight"],
    ["Troll (Giant)", [], "thermographic"],
    ["human", [item("adeptpower", "Imp. Sense: Thermo Vision", {})], "thermographic"],
    ["human", [implant("Thermosense Organ")], "normal"],
    ["human", [], "normal"],
    ["Elf", [], "lowLight"],
    ["troll", [], "thermographic"],
    ["troll", [implant("Optics (Low Light)")], "cyberLowLight"],
    ["human", [implant("Optics, Thermographic")], "cyberThermographic"],
  ])("the vision of a %s with %j", (metatype, items, vision) => {
    expect(fighter(actor(items, { metatype, magicType: "Adept" })).vision).toBe(vision);
  });

  const wardrobe = [
    item("armor", "Coat", { ballistic: 5, impact: 2 }),
    item("armor", "Hood", { ballistic: 1, impact: 1 }),
    item("armor", "Suit", { ballistic: 9, impact: 9 }, STOWED),
  ];

  test("a character wears the equipped piece, and an NPC what it carries", () => {
    const worn = (of: any) => fighter(of).armour.map(({ name }) => name);
    expect(worn(actor(wardrobe))).toEqual([]);
    expect(worn(actor(wardrobe, { equippedArmor: "Hood" }))).toEqual(["Hood"]);
    expect(worn(actor(wardrobe, {}, "npc"))).toEqual(["Coat", "Hood"]);
  });

  test("wounds and the pool go to the actor, wear to the item, and the rating when new to flags", () => {
    const wearer = actor(wardrobe, { equippedArmor: "Coat" });
    const wear = ["armour", "system-Coat", "ballistic"];
    const hurt = withValue({ ...fighter(wearer), physical: 10, stun: 4, overflow: 2, poolSpent: 5 }, wear, 3) as any;
    const changed = [["physical"], ["stun"], ["overflow"], ["poolSpent"], wear];
    const { system, state } = split(hurt, changed, fighterLinks(wearer), {});
    expect(system.map(({ document, path, value }) => [document.id, path, value])).toEqual([
      ["actor", "system.wounds.physical.value", 10],
      ["actor", "system.wounds.stun.value", 4],
      ["actor", "system.wounds.overflow.value", 2],
      ["actor", "system.combatPoolSpent", 5],
      ["Coat", "system.ballistic", 3],
    ]);
    expect(state.armour).toEqual([{ id: "system-Coat", ballisticNew: 5, impactNew: 2 }]);
  });

  test("a vehicle is no fighter, and a layout without wounds is reported", () => {
    expect(adapter.fighter(actor([], {}, "vehicle"), counting)).toBeUndefined();
    expect(() => fighter(actor([], { wounds: { boxes: 3 } }))).toThrow(UnknownLayout);
    expect(() => weapon({ mode: undefined })).toThrow(UnknownLayout);
  });
});

describe("firearms", () => {
  test.each<[object, object]>([
    [{}, { damage: "8M", category: "heavyPistol", skill: "Pistols", modes: ["SA"], loaded: 7, capacity: undefined }],
    [{ category: "MaPist" }, { category: "lightPistol", skill: "Submachine Guns" }],
    [{ damage: "7S(f)" }, { damage: "7S(f)" }],
    [{ category: "Tasr", damage: "7S Stun" }, { resistedBy: "impact" }],
    [{ damage: "7S/9D(f)" }, { damage: "7S" }],
    [{ damage: "7S/9D(f)", loadedAmmoType: "flechette" }, { damage: "9D(f)" }],
    [{ damage: "5L/(STR+1)M" }, { damage: "5L" }],
    [
      { damage: "9S stun/7S stun", mode: "-/SS" },
      { damage: "7S stun", modes: ["SS"] },
    ],
    [{ damage: "11S", accessories: "Damage code is for burst" }, { damage: "8M" }],
    [{ mode: "sa.BF / FA" }, { modes: ["SA", "BF", "FA"] }],
    [{ mode: "DAR" }, { modes: ["SA"] }],
    [{ loadedAmmoType: "apds" }, { ammunition: "apds" }],
    [{ rangeOverride: "3/9, 27 81", accessories: "SMG ranges" }, { ranges: [3, 9, 27, 81] }],
    [{ accessories: "Rangefinder, uses LPist ranges" }, { ranges: [5, 15, 30, 50] }],
    [{ accessories: "Gas Vent (3), Stock(1RC,-1Conc), RC:(1), Mag:(2)" }, { recoilCompensation: 5 }],
    [{ accessories: "Gas Vent I(1RC) Folding Bipod(2RC), Tripod(6RC)" }, { recoilCompensation: 1 }],
    [{ accessories: "RC(4)[Gas Vent II, Grip], -1 Recoil" }, { recoilCompensation: 5 }],
    [{ accessories: "Gas Vent (3), odd recoil", recoilMod: 2 }, { recoilCompensation: 2 }],
    [{ accessories: "Odd recoil", mode: "SS" }, { recoilCompensation: 0 }],
    [{ accessories: "Double recoil; 6 round bursts" }, { heavy: true, highVelocity: true }],
    [{ accessories: "Needs Gunnery skill" }, { skill: "Gunnery" }],
    [{ accessories: "Laser Designator" }, { sight: undefined }],
    [{ accessories: "no laser sight" }, { sight: undefined }],
    [{ accessories: "lasersight" }, { sight: "laser" }],
    [{ accessories: "laser targeter (TN-1). Switch not Smartlink compatible" }, { sight: "laser" }],
    [fitted("Laser Sight — Low-power Laser Sight"), { sight: "laser" }],
    [fitted("Laser Target Designator", "Range Finder", "Tripod"), { sight: undefined, recoilCompensation: 0 }],
    [{ accessories: "Stock(1RC)", recoilMod: 3, ...fitted("Gas Vent III") }, { recoilCompensation: 4 }],
    [{ accessories: "Stock(1RC)", recoilMod: 5, ...fitted("Gas Vent III") }, { recoilCompensation: 5 }],
    [{ recoilMod: 2, ...fitted("Gas Vent II", "Shock / Hip Pads", "Stock (Rigid)") }, { recoilCompensation: 4 }],
    [{ accessories: "Gas Vent IV, Shock Pads, underbarrel weight" }, { recoilCompensation: 6 }],
    [{ accessories: "Gas Vent II(2RC) Stock(1RC)" }, { recoilCompensation: 3 }],
    [{ accessories: "gasvent 1, heavy barrel (+1 comp), No stock" }, { recoilCompensation: 2 }],
    [{ accessories: "double uncompensated recoil" }, { heavy: true, recoilCompensation: 0 }],
    [{ notes: "<p>A gift from Mum, for long range work.</p>" }, { ranges: undefined }],
  ])("%j is read with no question", (system, expected) => {
    expect(doubts(system)).toEqual({});
    const read: any = weapon(system);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, read[key]]))).toEqual(expected);
  });

  test.each([
    [{ damage: "5L/8M" }, { damage: { text: "5L/8M", choices: ["5L", "8M"] } }],
    [{ damage: "" }, { damage: { text: "" } }],
    [{ damage: "3L", accessories: "Damage code is for burst" }, { damage: { text: "3L" } }],
    [{ mode: "3x SS" }, { modes: { text: "3x SS" } }],
    [{ category: "Harpoon" }, { ranges: { text: "Harpoon" }, skill: { text: "" } }],
    [{ rangeOverride: "9/3/1" }, { ranges: { text: "9/3/1" } }],
    [{ accessories: "half SMG ranges" }, { ranges: { text: "half SMG ranges" } }],
    ...["Gas Vent", "Folding Stock", "internal comp 2", "Gyro Mount (5)", "Stock(1RC) if unfolded"].map((text) => [
      { accessories: text },
      { recoilCompensation: { text } },
    ]),
    [{ accessories: "Gas Vent (2) and stock" }, { recoilCompensation: { text: "Gas Vent (2) and stock" } }],
    [
      { accessories: "Gas Vent (2)", recoilMod: 3, ...fitted("Gas Vent III") },
      { recoilCompensation: { text: "Gas Vent (2), Gas Vent III" } },
    ],
    [{ notes: "<p>Has a <b>gas vent</b> now</p>" }, { recoilCompensation: { text: "Has a gas vent now" } }],
    [{ accessories: "red-dot sight (TN-1)" }, { sight: { text: "red-dot sight (TN-1)", choices: ["laser"] } }],
    [{ notes: "<p>Wants a laser sight</p>" }, { sight: { text: "Wants a laser sight", choices: ["laser"] } }],
    [{ accessories: "no double recoil" }, { recoilCompensation: { text: "no double recoil" } }],
    [{ accessories: "Uses flechette rules" }, { damage: { text: "8M, Uses flechette rules" } }],
    [fitted("Full-Auto Conversion"), { modes: { text: "SA, Full-Auto Conversion" } }],
    [
      fitted("Sawed-Off Shotgun Barrel"),
      { damage: { text: "8M, Sawed-Off Shotgun Barrel" }, ranges: { text: "Sawed-Off Shotgun Barrel" } },
    ],
    [{ accessories: "Sling(1RC) or Stock(2RC)" }, { recoilCompensation: { text: "Sling(1RC) or Stock(2RC)" } }],
    [{ loadedAmmoType: "tracer" }, { ammunition: { text: "tracer" } }],
  ])("%j is asked about", (system, expected) => {
    expect(doubts(system)).toEqual(expected);
  });

  test.each([gun({ category: "Las" }), gun({ isAoE: true }), gun({ damage: "(special)" }), item("gear", "Rope", {})])(
    "$type $system is left to the system",
    (uncovered) => {
      expect(adapter.weapon(uncovered, actor(), counting)).toBeUndefined();
    },
  );

  test("rounds are counted only if the system counts them", () => {
    const links = linksOf(adapter.weapon(gun({ loadedRounds: 0 }), actor(), () => false)!);
    expect(merged({ loaded: 3 }, links).loaded).toBeUndefined();
  });

  test("a smart gun needs its shooter's implant or goggles", () => {
    const sight = (...items: any[]) => weapon({ accessories: "Smartlink-2, Laser Sight" }, actor(items)).sight;
    expect(sight()).toBe("laser");
    expect(sight(implant("Smartlink Safety"))).toBe("laser");
    expect(sight(item("gear", "Smart Goggles", {}))).toBe("goggles");
    expect(sight(implant("Smartgun Link"))).toBe("smartlink");
    expect(weapon({}, actor([implant("Smartlink")])).sight).toBeUndefined();
  });

  test.each<[object, string?]>([
    [{ accessories: "cannot take a smartlink" }],
    [{ accessories: "Can’t take int. smartlink" }],
    [{ accessories: "does not have smartlink, Laser" }, "laser"],
    [{ accessories: "Rail. Fire mode switch not Smartlink compatible" }],
    [{ accessories: "smart2" }, "smartlink"],
    [{ accessories: "smartlink II w/ rangefinder" }, "smartlink"],
    [{ accessories: "Can't take int. smartlink", ...fitted("Smartgun System (External) — Smartlink-2") }, "smartlink"],
  ])("with a smartlink implant, the sight of %j is %s", (system, sight) => {
    const owner = actor([implant("Smartlink")]);
    expect(doubts(system, owner)).toEqual({});
    expect(weapon(system, owner).sight).toBe(sight);
  });

  test("a smart gun that is in doubt is asked of those who could use it, by what they have", () => {
    const asked = (...items: any[]) => doubts({ accessories: "optional smartlink" }, actor(items)).sight;
    expect(asked()).toBeUndefined();
    expect(asked(implant("Smartlink"))).toEqual({ text: "optional smartlink; Smartlink", choices: ["smartlink"] });
    expect(asked(item("gear", "Smart Goggles", {}))).toEqual({
      text: "optional smartlink; Smart Goggles",
      choices: ["goggles"],
    });
  });

  test("what was set on the combat sheet is not asked again", () => {
    const flags = { fusillade: { weapon: { recoilCompensation: 2 } } };
    const links = linksOf(adapter.weapon({ ...gun({ accessories: "Folding Stock" }), flags }, actor(), counting)!);
    expect(links.all.filter(({ link }) => link.doubt)).toEqual([]);
    expect(merged(flags.fusillade.weapon, links).recoilCompensation).toBe(2);
  });

  test("a skill that only resembles the gun's is asked about", () => {
    const asked = (...names: string[]) => doubts({}, actor(names.map((name) => skill(name, 4)))).skill;
    expect(asked("Pistols B/R", "Pistols (B/R)", "Pistols Background", "Gyrojet Pistol")).toBeUndefined();
    expect(asked("Heavy Pistols")).toEqual({ text: "Heavy Pistols", choices: ["Heavy Pistols", "Pistols"] });
    expect(asked("Firearms")?.text).toBe("Firearms");
    expect(asked("Pistols (Light)", "Pistols (Heavy)")?.text).toBe("Pistols (Light), Pistols (Heavy)");
  });

  test("the shooter's recoil compensation adds to the gun's", () => {
    expect(weapon({ recoilMod: 1 }, actor([], { recoilCompensation: 2 })).recoilCompensation).toBe(3);
  });

  test("a shotgun can be set to shot, until the system loads something special", () => {
    const load = (loadedAmmoType: string) =>
      weapon({ category: "ShtG", loadedAmmoType }, actor(), { ammunition: "shot" }).ammunition;
    expect([load("regular"), load("gel")]).toEqual(["shot", "gel"]);
  });

  test("the skill is the actor's own, and its specialisation if the gun's name has it", () => {
    const dice = (category: string, ...skills: any[]) =>
      fighter(actor(skills)).skills[weapon({ category }, actor(skills)).skill!];
    const specialisations = [
      { name: "Hornet", level: 2 },
      { name: "wasp", level: 1 },
    ];
    expect(dice("HPist", skill("Pistols B/R", 9), skill("Pistol", 4))).toBe(4);
    expect(dice("SMG", skill("SMG", 5))).toBe(5);
    expect(dice("HPist", skill("Pistols (Heavy)", 6))).toBe(6);
    expect(dice("HPist", skill("Pistols (Heavy)", 6), skill("pistols", 3))).toBe(3);
    expect(dice("Snip", skill("Assault Rifles", 5))).toBeUndefined();
    expect(dice("HPist", skill("Pistols", 4, { specialisations }))).toBe(5);
    expect(dice("HPist", skill("Pistols", 4, { specialisation: "Wasp" }))).toBe(6);
  });
});

test("the phase is the pass that the system's queue has reached", () => {
  const queue = [{ pass: 1 }, { pass: 1 }, { pass: 2 }, { pass: 3 }];
  const phase = (flags: object) => adapter.phaseOf!({ initiative: 23, flags: {} }, { flags });
  const phases = [0, 1, 2, 3, 4].map((queueIndex) => phase({ The2ndChumming3e: { queue, queueIndex } }));
  expect(phases).toEqual([1, 1, 2, 3, 3]);
  expect([phase({}), phase({ The2ndChumming3e: { queue: [], queueIndex: 0 } })]).toEqual([1, 1]);
});

describe("blades, bows and grenades", () => {
  const linksFor = (type: string, system: object, name = "Thing") =>
    linksOf(adapter.weapon(item(type, name, system), actor(), counting)!);
  const read = (type: string, system: object, name?: string) =>
    validate("shadowrun3", weaponSchema, merged({}, linksFor(type, system, name)), "");
  const grenade = { category: "GR", damage: "9S", isAoE: true, quantity: 2 };

  test.each<[string, object, object]>([
    [
      "melee",
      { category: "POL", damage: "(STR+1)M Stun", reach: 2 },
      { modes: ["melee"], reach: 2, skill: "Pole Arms", loaded: undefined },
    ],
    [
      "projectile",
      { category: "MCB", damage: "5M", loadedRounds: 1 },
      { modes: ["SS"], category: "mediumCrossbow", skill: "Projectile Weapons", resistedBy: "impact", loaded: 1 },
    ],
    [
      "thrown",
      { category: "TK", damage: "(STR)L", quantity: 4 },
      { category: "throwingKnife", skill: "Throwing Weapons", loaded: 4 },
    ],
    ["projectile", grenade, { modes: ["throw"], category: "grenade", falloff: 1, loaded: 2 }],
  ])("a %s of %j is read", (type, system, expected) => expect(read(type, system)).toMatchObject(expected));

  test.each<[string, string, object, string[]]>([
    ["melee", "Prod", { category: "other", damage: "(STR)L/7S Stun" }, ["damage", "skill"]],
    ["projectile", "Sling", { category: "SH", damage: "3L Stun" }, ["skill"]],
    ["thrown", "Brick", { category: "Imp", damage: "(STR)L" }, ["ranges", "skill"]],
    ["projectile", "Defensive grenade", grenade, ["falloff"]],
    ["thrown", "Def. HE grenade", grenade, ["falloff"]],
    ["thrown", "Defiance grenade", grenade, []],
    ["firearm", "Tube", { category: "GrLn", damage: "(Grenade)", isAoE: true }, ["damage", "falloff"]],
  ])("a %s, %s, raises questions", (type, name, system, asked) => {
    expect(linksFor(type, system, name).all.flatMap(({ path, link }) => (link.doubt ? path : []))).toEqual(asked);
  });

  test.each([
    ["Aerodynamic grenade", "aerodynamicGrenade"],
    ["Stun grenade (A)", "aerodynamicGrenade"],
    ["Non-aerodynamic grenade", "grenade"],
    ["Stun grenade (N)", "grenade"],
  ])("%s has the ranges of %s", (name, category) => expect(read("thrown", grenade, name).category).toBe(category));

  test("smoke, and a blade in storage, are left to the system", () => {
    const left = [
      item("projectile", "Smoke", { ...grenade, damage: "-" }),
      item("melee", "Axe", { damage: "(STR)S" }, STOWED),
    ];
    expect(left.map((each) => adapter.weapon(each, actor(), counting))).toEqual([undefined, undefined]);
  });

  test("a character has its Karma Pool, an NPC the one in flags, and a troll its Reach", () => {
    expect(fighter(actor([], { karmaPool: 4, metatype: "Troll" }), { karmaSpent: 1 })).toMatchObject({
      karmaPool: 4,
      karmaSpent: 1,
      reach: 1,
    });
    expect(fighter(actor([], {}, "npc"), { karmaPool: 2 })).toMatchObject({ karmaPool: 2, reach: 0 });
  });
});

test.each([0, 1])("Magic %i tells whether a patient is Awakened", (base) => {
  const who = actor();
  who.system.attributes.magic = { base, value: base };
  expect(fighter(who).awakened).toBe(base > 0);
});
