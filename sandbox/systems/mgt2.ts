import type { Data } from "../shared/data";
import { element, icon } from "../shared/dom";
import type { PracticeSystem, SystemActor, SystemFighter, SystemItem } from "../shared/practice-system";
import type { Text } from "../shared/strings";

type Item = SystemFighter["items"][0];
type Score = Record<"base" | "damage" | "max" | "value" | "dm", number>;

const BODY = ["endurance", "strength", "dexterity"];
const ROLL = { type: "button", class: "roll", "data-action": "roll" };

function body(scores: Record<string, number>, damageOrder = BODY): Data {
  const all = Object.entries({ strength: 0, dexterity: 0, endurance: 0, intellect: 0, ...scores });
  return {
    characteristics: Object.fromEntries(all.map(([name, base]) => [name, { base, damage: 0 }])),
    config: { damageOrder },
    modifiers: { check: { custom: 0, effect: 0 }, skills: {} },
    traits: [],
  };
}

function trait(key: string, num?: number): Data {
  return { key, params: num === undefined ? [] : [{ slot: "score", value: String(num), num }], note: "" };
}

/** `metres` is null for a range that is only a band, and 0 for melee. */
function weapon(name: string, skill: string, metres: number | null, fields: Data): Item {
  const range = { isMelee: metres === 0, value: metres || null, unit: "meter", band: "short" };
  const roll = { characteristic: metres === 0 ? "strength" : "dexterity", skill, difficulty: "Average" };
  return {
    name,
    type: "weapon",
    system: { scale: "ground", magazine: 0, loaded: null, traits: [], range, roll, ...fields },
  };
}

function skill(name: string, level: number, speciality = ""): Item {
  return { name, type: "talent", system: { subType: "skill", level, skill: { speciality } } };
}

function armour(name: string, protection: number, equipped = true): Item {
  return { name, type: "armor", system: { protection, equipped } };
}

function pilot(text: Text): SystemFighter {
  const guns = text("gunCombat");
  return {
    key: "pilot",
    name: text("pilot"),
    owner: "player",
    linked: true,
    headgear: "visor",
    positions: [[3, 4]],
    type: "character",
    system: body({ strength: 8, dexterity: 10, endurance: 8, intellect: 7 }),
    items: [
      weapon(text("carbine"), guns, 60, { damage: "3D+1", magazine: 24, traits: [trait("auto", 3), trait("scope")] }),
      weapon(text("hook"), "itempilot0000005", 0, { damage: "2D" }),
      weapon(text("charge"), guns, 15, { damage: "4D", traits: [trait("blast", 4)] }),
      skill(guns, 2, text("slug")),
      skill(text("melee"), 1),
      armour(text("suit"), 7),
    ],
  };
}

function smugglers(text: Text): SystemFighter {
  return {
    key: "smuggler",
    name: text("smuggler"),
    owner: "gm",
    linked: false,
    headgear: "helmet",
    positions: [
      [7, 3],
      [8, 5],
    ],
    type: "npc",
    system: { ...body({ strength: 8, dexterity: 6, endurance: 7, intellect: 6, hits: 0 }), subType: "person" },
    items: [
      weapon(text("flareGun"), text("gunCombat"), null, { damage: "2D" }),
      skill(text("gunCombat"), 0),
      armour(text("jacket"), 2),
      armour(text("suit"), 7, false),
    ],
  };
}

function prowler(text: Text): SystemFighter {
  return {
    key: "prowler",
    name: text("prowler"),
    owner: "gm",
    linked: false,
    positions: [[6, 6]],
    type: "npc",
    system: { ...body({ hits: 18 }, ["hits"]), subType: "creature", traits: [trait("armour", 1)] },
    items: [weapon(text("bite"), text("melee"), 0, { damage: "1D+1" }), skill(text("melee"), 1)],
  };
}

function tracksOf({ system }: SystemActor): Score[] {
  const scores = system.characteristics as Record<string, Score>;
  return (system.config as { damageOrder: string[] }).damageOrder.flatMap((name) => scores[name] ?? []);
}

function life(actor: SystemActor): { value: number; max: number } {
  const total = (key: keyof Score): number => tracksOf(actor).reduce((all, track) => all + track[key], 0);
  return { value: total("value"), max: total("max") };
}

function prepareWeapon({ system }: SystemItem): void {
  const { damage, magazine, range, traits, loaded } = system;
  system.effective = { damage, magazine, range, traits };
  system.ammo = Math.min(Number(magazine), Number(loaded ?? magazine));
}

function prepare(actor: SystemActor): void {
  const { system } = actor;
  for (const score of Object.values(system.characteristics as Record<string, Score>)) {
    score.max = score.base;
    score.value = Math.max(0, score.max - score.damage);
    score.dm = score.value === 0 ? -3 : Math.min(3, Math.floor(score.value / 3) - 2);
  }
  const items = [...actor.items];
  const worn = items.filter((item) => item.type === "armor" && item.system.equipped);
  const hide = (system.traits as { key: string; params: { num: number }[] }[]).find(({ key }) => key === "armour");
  const armor = worn.reduce((total, item) => total + Number(item.system.protection), hide?.params[0]?.num ?? 0);
  Object.assign(system, { life: life(actor), inventory: { armor } });
  items.filter(({ type }) => type === "weapon").forEach(prepareWeapon);
}

/** The system keeps both icons equal to its own states, whoever set them. */
function icons(actor: SystemActor): Record<string, boolean> {
  const { value, max } = life(actor);
  const [, ...later] = tracksOf(actor).filter((track) => track.max > 0);
  const isOut = actor.system.subType === "creature" ? value <= max / 10 : later.some((track) => track.value <= 0);
  return { unconscious: isOut, dead: max > 0 && value <= 0 };
}

/** A character has a table, where armour has the same button as a weapon. An NPC's attacks are cards. */
function row({ id, name, type }: SystemItem, _: Text, actor: SystemActor): HTMLElement {
  const named = { "data-item-id": id };
  if (actor.type === "character") {
    const roll = type === "talent" ? "skill" : "item";
    return element("tr", named, element("td", {}, element("button", { ...ROLL, ...named, "data-roll": roll }, name)));
  }
  if (type !== "weapon") return element("li", named, name);
  const button = element("button", { ...ROLL, ...named }, icon("fa-solid fa-dice"), element("span", {}, name));
  return element("li", { ...named, class: "atk" }, button);
}

const system: PracticeSystem = {
  version: "0.2.0",
  ruleset: "traveller",
  sheet: "v2",
  actorType: "character",
  itemTypes: ["item", "equipment", "weapon", "armor", "talent"],
  grid: { distance: 1.5, units: "m" },
  settings: { "rule.magazines": true },
  blanks: { character: body({}), weapon: weapon("", "", null, { damage: "" }).system },
  fighters: (text) => [pilot(text), smugglers(text), prowler(text)],
  prepare,
  row,
  attackClick: '.roll[data-action="roll"]',
  bar: life,
  icons,
};

export default system;
