// The actors of the Unisystem systems, which differ only in where they keep their figures.
import type { Data } from "../../shared/data";
import type { SystemFighter } from "../../shared/practice-system";
import type { Text } from "../../shared/strings";

export interface Shape {
  actor(attributes: Data, pools: Data): Data;
  /** The key of what a weapon adds to the attribute that multiplies its damage, if the system has one. */
  multiplierBonus?: string;
}

type Item = SystemFighter["items"][0];

const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "perception", "willpower"];
const DAMAGE_TYPES = [
  "None",
  "Two-Handed",
  "Slashing",
  "Stabbing",
  "Normal Bullet",
  "Hollow Point",
  "Armor Piercing",
  "Shotgun",
  "Explosive",
  "Poison",
  "Corrosive",
];

/** The maxima are stored as 0, and derived. */
function figures(shape: Shape, levels: number[], life: number, endurance: number): Data {
  const attributes = Object.fromEntries(ATTRIBUTES.map((name, index) => [name, { value: levels[index] }]));
  return shape.actor(attributes, { hp: { value: life, max: 0 }, endurance_points: { value: endurance, max: 0 } });
}

function multiplierBonus({ multiplierBonus: key }: Shape, bonus: number): Data {
  return key ? { [key]: bonus } : {};
}

function weapon(shape: Shape, name: string, damage: string, type: string, more: Data): Item {
  const system = {
    range: "",
    damage,
    damage_cha_multiplier: "none",
    ...multiplierBonus(shape, 0),
    damage_type: String(DAMAGE_TYPES.indexOf(type)),
    damage_types: DAMAGE_TYPES,
    capacity: { value: 0, max: 0 },
    ...more,
  };
  return { name, type: "weapon", system };
}

function pistol(text: Text, shape: Shape): Item {
  return weapon(shape, text("pistol"), "1d6*4", "Normal Bullet", {
    range: "4/12/25/50/100",
    capacity: { value: 12, max: 12 },
  });
}

function skill(name: string, level: number): Item {
  return { name, type: "skill", system: { level } };
}

function armour(name: string, formula: string, equipped: boolean): Item {
  return { name, type: "item", system: { equipped, armor_value: formula, qty: 1 } };
}

function survivor(text: Text, shape: Shape): SystemFighter {
  return {
    key: "survivor",
    name: text("survivor"),
    owner: "player",
    linked: true,
    positions: [[3, 4]],
    type: "character",
    system: figures(shape, [3, 4, 3, 2, 3, 3], 34, 32),
    items: [
      pistol(text, shape),
      weapon(shape, text("shotgun"), "1d8*5", "Shotgun", { range: "40", capacity: { value: 5, max: 5 } }),
      weapon(shape, text("axe"), "1d8", "Slashing", {
        damage_cha_multiplier: "strength",
        ...multiplierBonus(shape, 1),
      }),
      weapon(shape, text("bomb"), "1d6*7", "Explosive", {}),
      skill(text("handgun"), 4),
      skill(text("longGun"), 2),
      skill(text("handWeapon"), 3),
      armour(text("vest"), "1d6+5", true),
      weapon(shape, text("acid"), "1d4", "Corrosive", {}),
    ],
  };
}

function looters(text: Text, shape: Shape): SystemFighter {
  return {
    key: "looter",
    name: text("looter"),
    owner: "gm",
    linked: false,
    positions: [
      [7, 3],
      [8, 5],
    ],
    type: "character",
    system: figures(shape, [2, 2, 2, 2, 2, 2], 26, 23),
    items: [
      pistol(text, shape),
      skill(text("handgun"), 2),
      armour(text("jacket"), "1d4", true),
      armour(text("vest"), "1d6+5", false),
    ],
  };
}

function corpse(text: Text, shape: Shape): SystemFighter {
  return {
    key: "corpse",
    name: text("corpse"),
    owner: "gm",
    linked: false,
    headgear: "bare",
    positions: [[4, 5]],
    type: "creature",
    system: figures(shape, [3, 1, 2, -1, 1, 2], 30, 0),
    items: [
      weapon(shape, text("claws"), "1d4", "Slashing", { damage_cha_multiplier: "strength" }),
      skill(text("brawling"), 2),
    ],
  };
}

export function blanks(shape: Shape): Record<string, Data> {
  return {
    character: figures(shape, [0, 0, 0, 0, 0, 0], 0, 0),
    weapon: weapon(shape, "", "0", "None", {}).system,
    item: armour("", "0", false).system,
  };
}

// The pistol rolls d10 + 8 at short range, and deals D6 × 4 against a D4 of leather: nine shots in ten wound.
export function cast(text: Text, shape: Shape): SystemFighter[] {
  return [survivor(text, shape), looters(text, shape), corpse(text, shape)];
}
