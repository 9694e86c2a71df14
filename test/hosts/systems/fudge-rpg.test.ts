import { expect, test } from "vitest";
import { validate } from "../../../src/core/validate";
import { merged, split } from "../../../src/hosts/links/linked-data";
import { UnknownLayout } from "../../../src/hosts/links/links";
import { linksOf } from "../../../src/hosts/links/placed-links";
import { withSkillsByName } from "../../../src/hosts/storage/stored-values";
import { adapter } from "../../../src/hosts/systems/fudge-rpg/adapter";
import { fighterSchema } from "../../../src/rulesets/fudge/schemas";

const noSettings = () => undefined;
const WOUNDS = {
  scratch: { value: 2, max: 4 },
  hurt: { value: 1, max: 2 },
  veryhurt: { value: 1, max: 3 },
  incapacitated: { value: 0, max: 1 },
  neardeath: { value: 0, max: 1 },
};
const ATTRIBUTES = [
  { name: "Wits", level: 3 },
  { name: "Muscle", level: 2 },
  { name: "Hide", level: -1 },
];

const item = (type: string, name: string, system: object) => ({ id: name, name, type, system, flags: {} });
const gear = (name: string, odf: unknown, ddf: unknown) => item("equipment", name, { odf, ddf, quantity: 0 });
const attributeSet = (roles: object) => item("attributeset", "Set", { attributes: ATTRIBUTES, ...roles });
const actor = (...items: any[]) => ({
  ...item("character", "Ann", { wounds: WOUNDS }),
  items,
  statuses: new Set<string>(),
});
const links = (...items: any[]) => linksOf(adapter.fighter(actor(...items), noSettings)!);
const read = (items: any[], flags = {}) =>
  validate("fudge", fighterSchema, withSkillsByName(merged(flags, links(...items))), "Ann");

test("reads the wound track, skills, armour and the two attributes that the set names", () => {
  const fighter = read([
    attributeSet({ muscleweapon: "Muscle", damagecap: "Hide" }),
    item("skill", "Bow", { level: -1 }),
    item("gift", "Luck", {}),
    gear("Spiked shield", 1, 2),
    gear("Rope", 0, null),
  ]);
  expect(fighter).toMatchObject({
    strength: 2,
    damageCapacity: -1,
    wounds: { scratch: 2, hurt: 1, veryHurt: 1, incapacitated: 0, nearDeath: 0 },
    woundBoxes: { scratch: 4, hurt: 2, veryHurt: 3, incapacitated: 1, nearDeath: 1 },
    armour: [{ name: "Spiked shield", protection: 2 }],
  });
  expect(fighter.skills).toEqual({ Bow: -1 });
});

test("a role that no attribute plays lives in flags", () => {
  expect(read([])).toMatchObject({ strength: 0, damageCapacity: 0 });
  expect(read([attributeSet({ muscleweapon: "" })], { strength: 1 })).toMatchObject({ strength: 1, damageCapacity: 0 });
});

test("a role whose attribute is gone is refused until the user types a level", () => {
  const items = [attributeSet({ damagecap: "Vigour" })];
  expect(() => read(items)).toThrow();
  expect(read(items, { damageCapacity: 2 }).damageCapacity).toBe(2);
});

test("armour that is not worn can be set to 0", () => {
  expect(read([gear("Mail", 0, 3)], { armour: [{ id: "system-Mail", protection: 0 }] }).armour).toMatchObject([
    { protection: 0 },
  ]);
});

test("a wound is written with its number of boxes, and death to flags", () => {
  const { system, paths } = split(
    { wounds: { veryHurt: 2 }, dead: true },
    [["wounds", "veryHurt"], ["dead"]],
    links(),
    {},
  );
  expect(system).toMatchObject([
    { path: "system.wounds.veryhurt.value", value: 2 },
    { path: "system.wounds.veryhurt.max", value: 3 },
  ]);
  expect(paths).toEqual([["dead"]]);
});

test("equipment with an offensive factor is a weapon, and the rest of it is asked", () => {
  const { all } = linksOf(adapter.weapon(gear("Spiked shield", 1, 2), actor(), noSettings)!);
  expect(all.filter(({ link }) => !link.doubt)).toMatchObject([{ path: ["damage"], link: { value: 1 } }]);
  expect(all.filter(({ link }) => link.doubt).map(({ path }) => path[0])).toEqual([
    "skill",
    "type",
    "range",
    "mechanism",
  ]);
  for (const other of [gear("Mail", 0, 3), gear("Rope", null, 0), item("skill", "Bow", { level: 1 })]) {
    expect(adapter.weapon(other, actor(), noSettings)).toBeUndefined();
  }
});

test("a wound track of plain numbers is reported", () => {
  expect(() => adapter.fighter({ ...actor(), system: { wounds: { scratch: 1 } } }, noSettings)).toThrow(UnknownLayout);
});

test("Fudge points are the system's, and are written back", () => {
  const lucky = linksOf(adapter.fighter({ ...actor(), system: { wounds: WOUNDS, fp: 3 } }, noSettings)!);
  expect(merged({}, lucky).points).toBe(3);
  expect(split({ points: 2 }, [["points"]], lucky, {}).system).toMatchObject([{ path: "system.fp", value: 2 }]);
});
