import { describe, expect, test } from "vitest";
import { boundLink, boundReading, hasDamage, overlaid } from "../../src/hosts/bindings/links";
import { pathsOf } from "../../src/hosts/bindings/paths";
import { merged, split } from "../../src/hosts/links/linked-data";
import { entry, fixed, Link } from "../../src/hosts/links/links";
import { linksOf } from "../../src/hosts/links/placed-links";

const documentOf = (system: object, more = {}) => ({ id: "a", name: "Ana", type: "npc", flags: {}, system, ...more });
const bind = (field: string, path: string, more = {}): any => ({
  ruleset: "fallout",
  of: "fighter",
  field,
  path,
  ...more,
});
const plain = (reading: any) => merged({}, linksOf(reading));
const linkTo = (value: unknown, more = {}) =>
  boundLink(documentOf({ value, max: "12" }), bind("x", "system.value", more))!;
const written = (link: Link, value: unknown) => link.write!(value, {})[0]!.value;

describe("reading", () => {
  test("plain and nested fields, a skill and a piece of armour", () => {
    const actor = documentOf({ hp: 7, hurt: { end: 2, str: 0 }, guns: 60, ac: 15, plate: "2/25%" });
    const reading = boundReading(actor, [
      bind("hitPoints", "system.hp"),
      bind("damage.end", "system.hurt.end"),
      bind("damage.str", "system.hurt.str"),
      bind("skills.level", "system.guns", { name: "Guns (.22)" }),
      bind("armour.armourClass", "system.ac", { name: "Plate" }),
      bind("armour.normal", "system.plate", { name: "plate" }),
    ]);
    expect(plain(reading)).toEqual({
      hitPoints: 7,
      damage: { end: 2, str: 0 },
      skills: [{ id: "system-bound-guns(-22)", name: "Guns (.22)", level: 60 }],
      armour: [{ id: "system-bound-plate", name: "Plate", armourClass: 15, normal: "2/25%" }],
    });
  });

  test("a binding is skipped when the actor lacks either of its paths", () => {
    const lacking = [
      bind("hitPoints", "system.life"),
      bind("hitPoints", "system.hp", { from: "system.max" }),
      bind("hitPoints", "system.toString"),
    ];
    expect(boundReading(documentOf({ hp: 7 }), lacking)).toBeUndefined();
    expect(plain(boundReading(documentOf({ hp: 7 }), [...lacking, bind("sequence", "system.hp")]))).toEqual({
      sequence: 7,
    });
  });

  test.each([
    [5, { from: "system.max" }, 7],
    ["5", { from: 10 }, 5],
    [-3, { from: 0 }, 3],
    ["", { from: 10 }, undefined],
    [null, {}, undefined],
    ["many", { from: 10 }, "10 − many"],
    ["single, melee", { as: "list" }, ["single", "melee"]],
    [new Set(["SA"]), { as: "list" }, ["SA"]],
    ["TRUE", { as: "flag" }, true],
    [0, { as: "flag" }, false],
    ["maybe", { as: "flag" }, "maybe"],
  ])("%j with %j reads as %j", (value, more, expected) => {
    expect(linkTo(value, more).value).toEqual(expected);
  });

  test.each([
    ["2d6", true],
    [4, true],
    ["", false],
    [" ", false],
    [null, false],
    [0, false],
    ["0", false],
  ])("a damage of %j makes a weapon: %s", (damage, expected) => {
    expect(hasDamage(boundReading(documentOf({ damage }), [bind("damage", "system.damage")]))).toBe(expected);
  });
});

describe("writing", () => {
  test.each([
    [5, {}, 3, 3],
    ["5", {}, 3, "3"],
    ["5", {}, undefined, ""],
    [null, {}, 3, 3],
    [5, {}, "8", 8],
    [5, { from: "system.max" }, 9, 3],
    ["5", { from: 10 }, 9, "1"],
    [0, { as: "flag" }, true, 1],
    ["false", { as: "flag" }, true, "true"],
    [true, { as: "flag" }, false, false],
    ["SA", { as: "list" }, ["SA", "BF"], "SA/BF"],
    [["SA"], { as: "list" }, ["SA", "BF"], ["SA", "BF"]],
  ])("over %j with %j, %j is stored as %j", (stored, more, value, expected) => {
    expect(written(linkTo(stored, more), value)).toStrictEqual(expected);
  });

  test("the type is the stored one, not the prepared one", () => {
    const actor = documentOf({ hp: 7 }, { _source: { system: { hp: "7" } } });
    expect(written(boundLink(actor, bind("hitPoints", "system.hp"))!, 2)).toBe("2");
  });

  test("what an update would lose or spoil is read only", () => {
    const system = { parts: [4], health: { value: 1 }, max: "lots", hp: 3 };
    const actor = documentOf({ ...system, derived: 9 }, { _source: { system } });
    const bindings = [
      ...["derived", "parts.0", "health"].map((path) => bind("x", `system.${path}`)),
      bind("x", "system.hp", { from: "system.max" }),
    ];
    expect(bindings.map((binding) => boundLink(actor, binding)!.write)).toEqual(bindings.map(() => undefined));
  });
});

describe("over an adapter", () => {
  const actor = documentOf({ n: 9 });

  test("a binding wins, field by field and entry by entry", () => {
    const adapted = {
      str: fixed(1),
      damage: { str: fixed(2), end: fixed(3) },
      skills: [
        entry({ id: "g", name: "Guns" }, { level: fixed(4) }),
        entry({ id: "m", name: "Melee" }, { level: fixed(5) }),
      ],
    };
    const own = boundReading(actor, [
      bind("str", "system.n"),
      bind("damage.end", "system.n"),
      bind("skills.level", "system.n", { name: "guns" }),
    ]);
    expect(plain(overlaid(adapted, own!))).toEqual({
      str: 9,
      damage: { str: 2, end: 9 },
      skills: [
        { id: "system-g", name: "Guns", level: 9 },
        { id: "system-m", name: "Melee", level: 5 },
      ],
    });
  });

  test("a group that the adapter links whole keeps its other fields, and their home", () => {
    const hits = new Link({
      value: { max: 20, damage: 1 },
      write: (value) => [{ document: actor, path: "system.hits", value }],
    });
    const links = linksOf(overlaid({ hits }, boundReading(actor, [bind("hits.max", "system.n")])!));
    expect(merged({}, links)).toEqual({ hits: { max: 9, damage: 1 } });
    const { system } = split({ hits: { max: 9, damage: 4 } }, [["hits", "damage"]], links, {});
    expect(system).toMatchObject([{ path: "system.hits", value: { damage: 4 } }]);
  });
});

test("the offered paths leave out loops, other documents and what cannot be bound", () => {
  const system: any = { hp: { value: 3 }, tags: new Set(["a"]), none: null, "a.b": 1, _own: 1, roll: () => 1 };
  Object.assign(system, { self: system, gun: { documentName: "Item", name: "Gun" }, parts: [{ die: 6 }] });
  expect(Object.fromEntries(pathsOf(documentOf(system)))).toEqual({
    "system.hp.value": 3,
    "system.tags": ["a"],
    "system.none": null,
    "system.parts.0.die": 6,
  });
  expect(pathsOf(documentOf({ many: { ...Array(5000).fill(1) } })).size).toBe(2000);
});
