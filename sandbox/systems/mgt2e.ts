import type { Data } from "../shared/data";
import { element, icon } from "../shared/dom";
import type { PracticeSystem, SystemActor, SystemFighter, SystemItem } from "../shared/practice-system";
import type { Text } from "../shared/strings";

type Item = SystemFighter["items"][0];
type Scores = Record<string, { value: number } | undefined>;
type Hits = { value: number; max: number; damage: number };

const PHYSICAL = ["STR", "DEX", "END"];
const ROLL = { "data-roll-type": "item" };

function values(figures: Record<string, number>): Data {
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, { value }]));
}

function trained(specialities: Record<string, number>): Data {
  return { trained: true, value: 0, specialities: values(specialities) };
}

function base(max: number): Data {
  return { hits: { value: max, max, damage: 0, tmpDamage: 0 }, modifiers: { armour: { custom: 0, effect: 0 } } };
}

function weapon(name: string, fields: Data): Item {
  const blank = { scale: "traveller", range: 0, magazine: 0, ammo: 0, characteristic: "DEX", traits: "" };
  return { name, type: "weapon", system: { status: "equipped", quantity: 1, weapon: { ...blank, ...fields } } };
}

function armour(name: string, protection: number, status: string | null, form = "standard"): Item {
  return { name, type: "armour", system: { status, armour: { protection, form } } };
}

function sprayer(text: Text): Item {
  return weapon(text("sprayer"), { damage: "2D6", range: 8, skill: "guncombat.slug", traits: "auto" });
}

function courier(text: Text): SystemFighter {
  return {
    key: "courier",
    name: text("courier"),
    owner: "player",
    linked: true,
    headgear: "visor",
    positions: [[3, 4]],
    type: "traveller",
    system: {
      ...base(26),
      characteristics: values({ STR: 8, DEX: 10, END: 8, INT: 7 }),
      damage: values({ STR: 0, DEX: 0, END: 0 }),
      skills: { guncombat: trained({ slug: 2, energy: 0 }), melee: trained({ blade: 1 }) },
    },
    items: [
      weapon(text("carbine"), {
        damage: "3D6+1",
        range: 60,
        magazine: 24,
        ammo: 24,
        skill: "guncombat.slug",
        traits: "auto 3, scope",
      }),
      weapon(text("hook"), { damage: "2D6", skill: "melee.blade", characteristic: "STR", damageBonus: "STR" }),
      sprayer(text),
      weapon(text("charge"), { damage: "4D6", range: 15, skill: "explosives", traits: "blast 4" }),
      armour(text("suit"), 7, "equipped"),
    ],
  };
}

function pirates(text: Text): SystemFighter {
  return {
    key: "pirate",
    name: text("pirate"),
    owner: "gm",
    linked: false,
    headgear: "helmet",
    positions: [
      [7, 3],
      [8, 5],
    ],
    type: "npc",
    system: {
      ...base(21),
      characteristics: values({ STR: 8, DEX: 6, END: 7, INT: 6 }),
      skills: { guncombat: trained({ slug: 0 }) },
    },
    items: [sprayer(text), armour(text("jacket"), 2, "equipped"), armour(text("suit"), 7, "owned")],
  };
}

function stalker(text: Text): SystemFighter {
  return {
    key: "stalker",
    name: text("stalker"),
    owner: "gm",
    linked: false,
    positions: [[6, 6]],
    type: "creature",
    system: { ...base(18), skills: { melee: trained({ natural: 1 }) } },
    items: [
      weapon(text("bite"), { damage: "1D6+1", skill: "melee.natural" }),
      armour(text("hide"), 1, null, "natural"),
    ],
  };
}

function sentry(text: Text): SystemFighter {
  return {
    key: "sentry",
    name: text("sentry"),
    owner: "gm",
    linked: false,
    positions: [[9, 2]],
    type: "robot",
    system: { ...base(20), skills: { guncombat: trained({ energy: 1 }) } },
    items: [weapon(text("cutter"), { damage: "2D6", range: 10, magazine: 6, ammo: 6, skill: "guncombat.energy" })],
  };
}

/** What is left of each physical characteristic, for an actor that is wounded in them. */
function scoresLeft({ system }: SystemActor): number[] | undefined {
  const [scores, damage] = [system.characteristics as Scores, system.damage as Scores | undefined];
  return damage && PHYSICAL.map((name) => (scores[name]?.value ?? 0) - (damage[name]?.value ?? 0));
}

function bar(actor: SystemActor): { value: number; max: number } {
  const { max, damage } = actor.system.hits as Hits;
  return { value: scoresLeft(actor)?.reduce((total, left) => total + left) ?? max - damage, max };
}

/** The system sets these icons as wounds grow, and never clears them as wounds heal. */
function icons(actor: SystemActor): Record<string, boolean> {
  if (actor.type === "robot") return {};
  const { value, max } = bar(actor);
  if (value <= 0) return { dead: true, unconscious: false };
  const emptied = scoresLeft(actor)?.filter((left) => left <= 0).length;
  return (emptied === undefined ? value <= max / 10 : emptied === 2) ? { unconscious: true } : {};
}

/** Only its two controls name the item. */
function robotRow({ id, name }: SystemItem, text: Text): HTMLElement {
  const control = (action: string): HTMLElement =>
    element("span", { class: "action", "data-action": action, "data-item-id": id }, text(action));
  return element(
    "div",
    { class: "weapon-action-block" },
    element("h4", {}, name),
    control("attack"),
    " ",
    control("reload"),
  );
}

/** The whole row attacks, and the name in it opens the item. */
function simpleNpcRow({ id, name }: SystemItem): HTMLElement {
  const link = element("span", { class: "item-edit" }, name);
  link.addEventListener("click", () => link.toggleAttribute("data-opened", true));
  return element("li", { ...ROLL, class: "item rollable", "data-item-id": id }, link);
}

function row(item: SystemItem, text: Text, actor: SystemActor): HTMLElement {
  if (actor.type === "robot") return robotRow(item, text);
  if (actor.type === "npc") return simpleNpcRow(item);
  const { id, name, type, system } = item;
  const { magazine = 0, ammo = 0 } = (system.weapon ?? {}) as { magazine?: number; ammo?: number };
  const link =
    magazine > 0 && ammo === 0
      ? element("a", { ...ROLL, class: "item-reload" }, text("reload"))
      : element("a", { ...ROLL, class: "item-attack rollable" }, text("attack"));
  return element(
    "li",
    { class: "item", "data-item-id": id },
    element("a", { ...ROLL, class: "rollable" }, icon("fa-solid fa-dice")),
    element("label", { class: "item-name" }, name),
    magazine > 0 && element("span", {}, `${ammo}/${magazine}`),
    type === "weapon" && link,
  );
}

const system: PracticeSystem = {
  version: "0.22.1.0",
  ruleset: "traveller",
  sheet: "v1",
  styles: "th { min-width: 3em; padding: 3px; border: 1px solid black }",
  actorType: "traveller",
  itemTypes: ["item", "weapon", "armour"],
  grid: { distance: 1.5, units: "m" },
  statuses: ["inCover", "hiding"],
  blanks: {
    traveller: {
      ...base(21),
      characteristics: values({ STR: 7, DEX: 7, END: 7, INT: 7 }),
      damage: values({ STR: 0, DEX: 0, END: 0 }),
      skills: {},
    },
    weapon: weapon("", { damage: "1D6", skill: "melee.unarmed" }).system,
  },
  fighters: (text) => [courier(text), pirates(text), stalker(text), sentry(text)],
  prepare(actor) {
    Object.assign(actor.system.hits as Hits, bar(actor));
  },
  row,
  attackClick: '.rollable[data-roll-type="item"], [data-action="attack"]',
  bar,
  icons,
};

export default system;
