import { describe, expect, test } from "vitest";
import { validate } from "../../src/core/validate";
import { readBinding } from "../../src/hosts/bindings/format";
import { boundLink, boundReading, hasDamage } from "../../src/hosts/bindings/links";
import { pathsOf } from "../../src/hosts/bindings/paths";
import { merged, split } from "../../src/hosts/links/linked-data";
import { linksOf } from "../../src/hosts/links/placed-links";
import { withSkillsByName } from "../../src/hosts/storage/stored-values";
import { fighterSchema } from "../../src/rulesets/fallout/schemas";

const documentOf = (props: object, more = {}) => ({
  ...{ id: "a", name: "Ana", type: "character", flags: {} },
  system: { props, ...more },
});
const bind = (field: string, path: string, more = {}) =>
  readBinding({ ruleset: "fallout", of: "fighter", field, path: `system.props.${path}`, ...more }, "");
const linkTo = (props: object, path: string, more = {}) => boundLink(documentOf(props), bind("x", path, more));
const fighter = (props: object, bindings: any[], flags = {}) => {
  const stored = merged(flags, linksOf(boundReading(documentOf(props), bindings)!));
  return validate("fallout", fighterSchema, withSkillsByName(stored), "Ana");
};

const skills = {
  0: { $deleted: true, skill: "Small Guns", total: "20%" },
  1: { deleted: true, skill: "Barter", total: "30%" },
  2: { $deleted: false, $predefinedIdx: 0, skill: "Small Guns", total: "65%" },
  3: { $deleted: false, skill: "Armes légères (.22) [x=1]", total: "40" },
};

describe("a table's row", () => {
  test.each([
    ["skills[skill=Small Guns].total", "65%"],
    ["skills[skill= small guns].total", "65%"],
    ["skills[skill=Armes legeres (.22) [x=1]].total", "40"],
    ["skills.2.total", "65%"],
    ["skills.0.total", undefined],
    ["skills[skill=Barter].total", undefined],
    ["skills[name=Small Guns].total", undefined],
    ["perks[name=Small Guns].total", undefined],
  ])("%s reads %s", (path, expected) => {
    expect(linkTo({ skills }, path)?.value).toBe(expected);
  });

  test("is written where this actor has it, with its per cent sign", () => {
    const write = (rows: object) => linkTo({ skills: rows }, "skills[skill=Small Guns].total")!.write!(70, {})[0];
    expect(write(skills)).toMatchObject({ path: "system.props.skills.2.total", value: "70%" });
    expect(write({ 5: skills[2] })).toMatchObject({ path: "system.props.skills.5.total" });
  });

  test("can be counted from, and is read only in a list", () => {
    const pools = [{ name: "Life", lost: 3, max: 10 }];
    const link = linkTo({ pools }, "pools[name=Life].lost", { from: "system.props.pools[name=Life].max" })!;
    expect([link.value, link.write]).toEqual([7, undefined]);
  });

  test("two rows of one name that disagree are refused, and neither is written", () => {
    const twice = { skills: { ...skills, 4: { skill: "Small Guns", total: "80%" } } };
    const binding = bind("skills.level", "skills[skill=Small Guns].total", { name: "Small Guns" });
    expect(boundLink(documentOf(twice), binding)).toEqual({ value: "65% | 80%" });
    expect(() => fighter(twice, [binding])).toThrow(expect.objectContaining({ path: ["skills", "Small Guns"] }));
  });

  test("a key that only looks like one is still a key", () => {
    expect(linkTo({ "a[b=c]": { d: 4 } }, "a[b=c].d")?.value).toBe(4);
  });
});

test("the offered paths name each row, and leave out deleted rows, the layout and the copies of items", () => {
  const layout = { body: { contents: [{ key: "hp" }] }, header: { key: "top" }, hidden: [], display: { width: 9 } };
  const unnamed = { 0: { $deleted: false, size: "3" } };
  const props = { hp: "9", skills, unnamed, gear: { gun1: { name: "Gun" } } };
  const actor = { ...documentOf(props, { ...layout, template: "t" }), items: [{ id: "gun1" }] };
  expect(Object.fromEntries(pathsOf(actor))).toEqual({
    "system.props.hp": "9",
    "system.props.skills[skill=Small Guns].total": "65%",
    "system.props.skills[skill=Armes légères (.22) [x=1]].total": "40",
    "system.props.unnamed.0.size": "3",
  });
  expect(pathsOf({ ...documentOf({}), system: { body: { value: 4 } } }).get("system.body.value")).toBe(4);
});

test("a per cent is read where the game counts in per cent, and refused elsewhere", () => {
  const guns = bind("skills.level", "guns", { name: "Guns" });
  expect(fighter({ guns: "65%" }, [guns]).skills).toEqual({ Guns: 65 });
  expect(fighter({ guns: "65\u00a0%" }, [guns]).skills).toEqual({ Guns: 65 });
  expect(() => fighter({ guns: "%" }, [guns])).toThrow();
  expect(() => fighter({ hp: "65%" }, [bind("hitPoints", "hp")])).toThrow();
});

test.each(["-", " – ", "—", "--", "N/A", "none", "Aucun"])("“%s” is not a damage", (damage) => {
  expect(hasDamage(boundReading(documentOf({ damage }), [bind("damage", "damage")]))).toBe(false);
});

test("a dash is an empty value, and a negative number is not", () => {
  expect([linkTo({ n: "-" }, "n")!.value, linkTo({ n: "-2" }, "n")!.value]).toEqual([undefined, "-2"]);
});

describe("what was typed in before it was bound", () => {
  const bindings = [
    bind("skills.level", "guns", { name: "Small Guns" }),
    bind("armour.armourClass", "ac", { name: "Plate" }),
  ];
  const flags = {
    skills: [
      { id: "old", name: "small guns", level: 85 },
      { id: "other", name: "Barter", level: 20 },
    ],
    armour: [{ id: "typed", name: "Plate", armourClass: 5, normal: "2/25%" }],
  };
  const props = { guns: 60, ac: 15 };
  const links = linksOf(boundReading(documentOf(props), bindings)!);

  test("is one row, which keeps the fields that are not bound", () => {
    expect(merged(flags, links).skills).toMatchObject([{ name: "Small Guns", level: 60 }, { name: "Barter" }]);
    expect(fighter(props, bindings, flags).armour).toMatchObject([{ armourClass: 15, normal: "2/25%" }]);
  });

  test("comes back when the binding goes, even after the list was edited", () => {
    const { state } = split(merged(flags, links), [["skills", "other", "level"]], links, flags);
    expect(withSkillsByName(merged(state, linksOf({}))).skills).toEqual({ "small guns": 85, Barter: 20 });
  });
});
