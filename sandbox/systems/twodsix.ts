import type { Data } from "../shared/data";
import { element, icon } from "../shared/dom";
import type { PracticeSystem, SystemActor, SystemFighter, SystemItem } from "../shared/practice-system";
import type { Text } from "../shared/strings";

type Item = SystemFighter["items"][0];
type Characteristics = Record<string, { value: number; damage: number }>;

const ATTACK = { class: "perform-attack", "data-action": "performAttack" };

function body(strength: number, dexterity: number, endurance: number, lifeblood = 7): Data {
  const scores = Object.entries({ strength, dexterity, endurance, intelligence: 7, stamina: 7, lifeblood });
  return { characteristics: Object.fromEntries(scores.map(([key, value]) => [key, { key, value, damage: 0 }])) };
}

function weapon(name: string, skill: string, fields: Data): Item {
  const blank = { range: "0", rangeBand: "none", rateOfFire: "", armorPiercing: "0", ammo: 0, features: "" };
  return {
    name,
    type: "weapon",
    system: { ...blank, skill, target: { type: "none" }, equipped: "equipped", ...fields },
  };
}

function skill(name: string, value: number): Item {
  return { name, type: "skills", system: { value, characteristic: "DEX" } };
}

function armour(name: string, armor: number, equipped = "equipped"): Item {
  return { name, type: "armor", system: { armor, equipped, secondaryArmor: { value: 0, protectionTypes: [] } } };
}

function scout(text: Text): SystemFighter {
  const [magazine, guns, blades] = ["itemscout0000005", "itemscout0000006", "itemscout0000007"];
  return {
    key: "scout",
    name: text("scout"),
    owner: "player",
    linked: true,
    headgear: "visor",
    positions: [[3, 4]],
    type: "traveller",
    system: { ...body(8, 10, 8), primaryArmor: { value: 0 } },
    items: [
      weapon(text("carbine"), guns, {
        damage: "3d6+1",
        range: "60/240",
        weaponType: "ranged",
        rateOfFire: "3",
        ammo: 24,
        consumables: [magazine],
        useConsumableForAttack: magazine,
      }),
      weapon(text("hook"), blades, { damage: "2d6", range: "melee", damageType: "slashing" }),
      weapon(text("flareGun"), guns, { damage: "2d6", rangeBand: "shotgun", weaponType: "ranged" }),
      weapon(text("charge"), guns, { damage: "4d6", rangeBand: "placed", target: { type: "radius", value: 4 } }),
      { name: text("magazine"), type: "consumable", system: { subtype: "magazine", currentCount: 24, max: 24 } },
      skill(text("gunCombat"), 2),
      skill(text("melee"), 1),
      armour(text("suit"), 7),
    ],
  };
}

function raiders(text: Text): SystemFighter {
  return {
    key: "raider",
    name: text("raider"),
    owner: "gm",
    linked: false,
    headgear: "helmet",
    positions: [
      [7, 3],
      [8, 5],
    ],
    type: "traveller",
    system: { ...body(8, 6, 7), primaryArmor: { value: 0 } },
    items: [
      weapon(text("flareGun"), "itemraider000002", { damage: "2d6", rangeBand: "shotgun", weaponType: "ranged" }),
      skill(text("gunCombat"), 0),
      armour(text("jacket"), 2),
      armour(text("suit"), 7, "ship"),
    ],
  };
}

function hound(text: Text): SystemFighter {
  return {
    key: "hound",
    name: text("hound"),
    owner: "gm",
    linked: false,
    positions: [[6, 6]],
    type: "animal",
    system: { ...body(7, 7, 7, 18), primaryArmor: { value: 1 } },
    items: [
      weapon(text("bite"), "itemhound0000002", { damage: "1d6+1", damageType: "piercing" }),
      skill(text("melee"), 1),
    ],
  };
}

function hits({ type, system }: SystemActor): { value: number; max: number } {
  const names = type === "animal" ? ["lifeblood"] : ["endurance", "strength", "dexterity"];
  const tracks = Object.entries(system.characteristics as Characteristics).filter(([name]) => names.includes(name));
  return tracks.reduce(
    (total, [, { value, damage }]) => ({ value: total.value + value - damage, max: total.max + value }),
    { value: 0, max: 0 },
  );
}

function row({ id, name, type }: SystemItem): HTMLElement {
  const cells =
    type === "weapon"
      ? [
          element("span", ATTACK, icon("fa-solid fa-dice")),
          " ",
          element("span", { ...ATTACK, class: "item-name perform-attack" }, name),
        ]
      : [element("span", { class: "item-name" }, name)];
  const line = element("li", { class: "flexrow" }, element("span", { class: "items-weapons" }, ...cells));
  const list = element("ol", { class: "ol-no-indent", style: "margin: 0; padding: 0; list-style: none" }, line);
  return element("div", { class: "item gear", "data-item-id": id }, list);
}

const system: PracticeSystem = {
  version: "7.5.2",
  ruleset: "traveller",
  sheet: "v2",
  setsCombatClassLate: true,
  setsPlainStatuses: true,
  styles: ".initiative { text-align: center } tr:nth-child(even) { background: #0003 }",
  actorType: "traveller",
  itemTypes: ["equipment", "weapon", "armor", "skills", "consumable"],
  grid: { distance: 1.5, units: "m" },
  settings: { ruleset: "MGT2E", autofireRulesUsed: "CEL", animalsUseHits: true, useWoundedStatusIndicators: true },
  blanks: {
    traveller: { ...body(7, 7, 7), primaryArmor: { value: 0 } },
    weapon: weapon("", "", { damage: "" }).system,
  },
  fighters: (text) => [scout(text), raiders(text), hound(text)],
  prepare(actor) {
    actor.system.hits = hits(actor);
  },
  row,
  attackClick: '[data-action="performAttack"]',
  bar: hits,
  // Under the Mongoose preset, the system marks the dead and never the unconscious.
  icons: (actor) => ({ dead: hits(actor).value <= 0, ...(hits(actor).value <= 0 && { unconscious: false }) }),
};

export default system;
