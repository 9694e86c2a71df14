// A Fallout sheet as a GM might build it. Every key under `props` is that GM's own, so nothing comes bound.
import { type Data, getProperty } from "../shared/data";
import { element } from "../shared/dom";
import type { PracticeSystem, SystemFighter } from "../shared/practice-system";
import type { Text } from "../shared/strings";

/** Each actor and item holds a copy of its template's layout. */
function built(props: Data): Data {
  const panel = (key: string, keys: string[]): Data => ({
    key,
    type: "panel",
    flow: "vertical",
    contents: keys.map((each) => ({ key: each, type: "textField", label: each, size: "full-size", role: 0 })),
  });
  return {
    template: "template00000001",
    header: panel("custom_header", []),
    body: panel("custom_body", Object.keys(props)),
    hidden: [{ name: "level", value: "1" }],
    display: { width: 600, height: 600, fix_size: false },
    props,
  };
}

/** Numbers are stored as text. A table's rows are numbered as they were added, and a deleted one stays. */
function character(hitPoints: number, skills: [name: string, total: string, isDeleted?: boolean][]): Data {
  const rows = skills.map(([skill, total, $deleted = false], index) => [index, { $deleted, skill, total }]);
  const figure = String(hitPoints);
  return built({ hp: figure, hp_max: figure, ac: "10", skills: Object.fromEntries(rows) as Data });
}

/** One template serves weapons and other gear, whose unused fields hold a dash. */
function item(name: string, props: Data = {}): SystemFighter["items"][number] {
  const blank = { damage: "-", range: "-", rounds: "-", skill: "-", mode: "-" };
  return { name, type: "equippableItem", system: built({ ...blank, ...props }) };
}

function fighters(text: Text): SystemFighter[] {
  const wrench = item(text("wrench"), { damage: "1d6+1", skill: text("melee"), mode: "melee" });
  return [
    {
      key: "courier",
      name: text("courier"),
      owner: "player",
      linked: true,
      positions: [[4, 2]],
      type: "character",
      system: character(34, [
        [text("smallGuns"), "20%", true],
        [text("barter"), "35%"],
        [text("smallGuns"), "65%"],
        [text("melee"), "50%"],
      ]),
      items: [
        item(text("rifle"), { damage: "2d6+3", range: "40", rounds: "5", skill: text("smallGuns"), mode: "single" }),
        wrench,
        item(text("canteen")),
      ],
    },
    {
      key: "raider",
      name: text("raider"),
      owner: "gm",
      linked: false,
      positions: [
        [8, 2],
        [9, 4],
      ],
      type: "character",
      system: character(24, [
        [text("melee"), "60%"],
        [text("smallGuns"), "40%"],
      ]),
      items: [wrench],
    },
  ];
}

const system: PracticeSystem = {
  version: "5.2.0",
  ruleset: "fallout",
  sheet: "v2",
  actorType: "character",
  itemTypes: ["equippableItem", "_equippableItemTemplate", "subTemplate"],
  blanks: { character: built({}), equippableItem: built({}) },
  grid: { distance: 1, units: "m" },
  fighters,
  // The row has no id. Its link has one, and opens the item.
  row: ({ id, uuid, name, system }) =>
    element(
      "tr",
      { class: "custom-system-dynamicRow", style: "display: flex; justify-content: space-between" },
      element(
        "td",
        {},
        element("span", {}, element("a", { class: "content-link", "data-id": id, "data-uuid": uuid }, name)),
      ),
      element("td", {}, String(getProperty(system, "props.damage") ?? "")),
    ),
  bar: ({ system }) => ({
    value: Number(getProperty(system, "props.hp") ?? 0),
    max: Number(getProperty(system, "props.hp_max") ?? 0),
  }),
};

export default system;
