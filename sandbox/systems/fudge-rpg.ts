import { element } from "../shared/dom";
import type { PracticeSystem, SystemFighter, SystemItem } from "../shared/practice-system";
import type { Text } from "../shared/strings";

type Item = SystemFighter["items"][0];
type Track = Record<string, { value: number; max: number }>;

const BOXES = { scratch: 3, hurt: 2, veryhurt: 1, incapacitated: 1, neardeath: 1 };

function unhurt(): { wounds: Track } {
  return { wounds: Object.fromEntries(Object.entries(BOXES).map(([level, max]) => [level, { value: 0, max }])) };
}

function attributes(text: Text, might: number, grit: number): Item {
  const levels = [
    { name: text("might"), level: might },
    { name: text("grit"), level: grit },
  ];
  const system = { attributes: levels, muscleweapon: text("might"), damagecap: text("grit") };
  return { name: text("attributes"), type: "attributeset", system };
}

function skill(name: string, level: number): Item {
  return { name, type: "skill", system: { level, groups: [] } };
}

function equipment(name: string, odf: number, ddf: number): Item {
  return { name, type: "equipment", system: { odf, ddf, quantity: 0 } };
}

// A Great shot within the revolver's range nearly always hits, and then gets through the coat.
function fighters(text: Text): SystemFighter[] {
  return [
    {
      key: "pilot",
      name: text("pilot"),
      owner: "player",
      linked: true,
      headgear: "hat",
      positions: [[3, 4]],
      type: "character",
      system: { ...unhurt(), fp: 2 },
      items: [
        equipment(text("revolver"), 4, 0),
        equipment(text("machete"), 3, 0),
        equipment(text("jacket"), 0, 1),
        equipment(text("map"), 0, 0),
        skill(text("pistols"), 2),
        skill(text("fencing"), 1),
        attributes(text, 1, 1),
      ],
    },
    {
      key: "pirate",
      name: text("pirate"),
      owner: "gm",
      linked: false,
      headgear: "bare",
      positions: [
        [6, 3],
        [4, 5],
      ],
      type: "character",
      system: { ...unhurt(), fp: 0 },
      items: [
        equipment(text("revolver"), 4, 0),
        equipment(text("coat"), 0, 1),
        skill(text("pistols"), 0),
        skill(text("brawling"), 0),
        attributes(text, 1, 0),
      ],
    },
  ];
}

/** Equipment has no attack control: its name only opens the item. */
function row({ id, name, type, system }: SystemItem): HTMLElement {
  if (type !== "equipment") return element("div", { class: "item", "data-item-id": id }, name);
  const factors = [system.odf ? `O+${system.odf}` : "", system.ddf ? `D+${system.ddf}` : ""];
  return element(
    "div",
    { class: "equipment-row item", "data-item-id": id, style: "display: grid; grid-template-columns: 1fr auto 20px" },
    element("div", { class: "eqname" }, element("button", { type: "button", class: "itemname", "data-id": id }, name)),
    element("div", { class: "df" }, factors.join(" ")),
    element("span"),
  );
}

const system: PracticeSystem = {
  version: "2.7.0",
  ruleset: "fudge",
  sheet: "v1",
  styles: "label { margin-right: 10px; padding: 10px; font-weight: bold } h2 { padding: 5px; font-size: 20px }",
  actorType: "character",
  itemTypes: ["traitladder", "attributeset", "skill", "gift", "fault", "equipment"],
  grid: { distance: 2, units: "m" },
  blanks: { character: { ...unhurt(), fp: 0 }, equipment: equipment("", 0, 0).system },
  fighters,
  row,
  // The system has no single figure for health, so the bar shows the boxes that are still free.
  bar({ system: { wounds } }) {
    const levels = Object.values(wounds as Track);
    const total = (part: "value" | "max"): number => levels.reduce((sum, level) => sum + level[part], 0);
    return { value: total("max") - total("value"), max: total("max") };
  },
};

export default system;
