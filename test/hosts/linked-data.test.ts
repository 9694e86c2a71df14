import { describe, expect, test } from "vitest";
import { merged, split } from "../../src/hosts/links/linked-data";
import { entry, fixed, need, soft, stored, UnknownLayout } from "../../src/hosts/links/links";
import { linksOf } from "../../src/hosts/links/placed-links";
import { patchOf, withSkillsByName } from "../../src/hosts/storage/stored-values";
import { timedValues, withTimedValue } from "../../src/hosts/storage/timed";

const document = (id: string, system: object) => ({ id, name: id, type: "any", system, flags: {} });
const actor = document("hero", { boxes: "2" });
const vest = document("vest", { rating: 4 });
const links = linksOf({
  physical: stored(actor, "system.boxes"),
  body: fixed(5),
  vision: soft("normal"),
  armour: [entry(vest, { ballistic: stored(vest, "system.rating") })],
});
const flags = {
  body: 1,
  stun: 3,
  armour: [
    { id: "system-coat", ballisticNew: 6 },
    { id: "helmet", ballistic: 1 },
  ],
};

describe("reading", () => {
  test("the system's values win, the flags fill in the rest, and gear that is put away is unseen", () => {
    expect(merged(flags, links)).toEqual({
      physical: 2,
      body: 5,
      stun: 3,
      vision: "normal",
      armour: [
        { id: "system-vest", name: "vest", ballistic: 4 },
        { id: "helmet", ballistic: 1 },
      ],
    });
  });

  test("a hint gives way to the combat sheet", () => {
    expect(merged({ vision: "lowLight" }, links).vision).toBe("lowLight");
  });

  test("a missing field is an unknown layout", () => {
    expect(() => need(actor, "system.wounds.value")).toThrow(UnknownLayout);
  });
});

describe("writing", () => {
  const state = merged(flags, links) as any;

  test("each value goes to its one home", () => {
    const worn = {
      ...state,
      physical: 8,
      stun: 4,
      armour: [{ ...state.armour[0], ballistic: 2, ballisticNew: 4 }, state.armour[1]],
    };
    const write = split(worn, [["physical"], ["stun"], ["armour", "system-vest", "ballistic"]], links, flags);
    expect(write.system).toEqual([
      { document: actor, path: "system.boxes", value: 8 },
      { document: vest, path: "system.rating", value: 2 },
    ]);
    expect(patchOf(write.state, write.paths)).toEqual({
      stun: 4,
      armour: [{ id: "system-vest", ballisticNew: 4 }, flags.armour[1], flags.armour[0]],
    });
  });

  test("a value that the system works out is refused", () => {
    expect(() => split({ ...state, body: 6 }, [["body"]], links, flags)).toThrow("error.systemField");
  });

  test("a cleared value is stored as null, since Foundry merges", () => {
    expect(patchOf({ faults: { body: undefined }, other: 1 }, [["faults", "body"]])).toEqual({
      faults: { body: null },
    });
  });
});

test("skills are read by name, and one with no name yet is left out", () => {
  const skills = [
    { id: "a", name: "Pist. légers", level: 4 },
    { id: "b", name: "", level: 2 },
  ];
  expect(withSkillsByName({ skills }).skills).toEqual({ "Pist. légers": 4 });
});

test("the game system's skill wins over a typed one of the same name", () => {
  const reading = linksOf({ skills: [entry({ id: "guns", name: "Small Guns" }, { level: fixed(70) })] });
  const typed = { skills: [{ id: "a", name: "small guns", level: 40 }] };
  expect(withSkillsByName(merged(typed, reading)).skills).toEqual({ "Small Guns": 70 });
});

describe("timed values", () => {
  const now = { combat: "c", round: 2, pass: 1 };
  const timed = withTimedValue(withTimedValue([], "game", now, "turn", ["shot"]), "game", now, "poolSpent", 3);

  test.each([
    ["the same pass", now, { turn: ["shot"], poolSpent: 3 }],
    ["the next pass", { ...now, pass: 2 }, { poolSpent: 3 }],
    ["the next round", { ...now, round: 3 }, {}],
    ["another combat", { ...now, combat: "d" }, {}],
    ["no combat", null, {}],
  ])("in %s", (_, moment, values) => expect(timedValues(timed, "game", moment)).toEqual(values));

  test("do not pile up", () => {
    let many = timed;
    for (let round = 3; round < 100; round++) many = withTimedValue(many, "game", { ...now, round }, "poolSpent", 1);
    expect(many).toHaveLength(20);
  });
});
