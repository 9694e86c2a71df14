import { describe, expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { descriptor } from "../../../src/rulesets/shadowrun3/descriptor";
import { boxesToFall, conditionOf, fillBoxes } from "../../../src/rulesets/shadowrun3/monitors";
import { lines } from "../../support/strings";
import { attackNumber, readAs, resistNumber, rolled, rules, shoot, successes, times } from "./support";

describe("rule 1: successes", () => {
  test("a die at the target number succeeds, and one below it does not", async () => {
    const { told } = await shoot({ dice: { attack: [3, 4, 5, 3, 2, 1] } });
    expect(told[0]).toBe("Attack: 2 successes at TN 4");
  });

  test.each([
    [-1, 3],
    [-2, 2],
    [-3, 2],
  ])("a modifier of %i makes TN 4 into %i", async (modifier, expected) => {
    expect(await attackNumber({ action: { modifier } })).toBe(expected);
  });

  test("a 1 fails however good the armour", async () => {
    const { told } = await shoot({ fighter: { armour: [{ ballistic: 20 }] }, dice: { resist: [1, 1, 2] } });
    expect(told).toContain("Resistance (Body 3 + pool 0): 1 success at TN 2");
  });

  test("all ones is a fumble, and one other face makes it a plain miss", async () => {
    expect((await shoot({ dice: { attack: times(6, 1) } })).headline).toEqual(["Fumble"]);
    expect((await shoot({ dice: { attack: [1, 1, 1, 1, 1, 2] } })).headline).toEqual(["Miss"]);
  });

  test("a fumbled resistance is told, and changes no number", async () => {
    const { told, damage } = await shoot();
    expect(told).toContain("Resistance (Body 3 + pool 0): all ones, a fumble for the GM to narrate");
    expect(damage).toBe(3);
  });
});

describe("rule 2: sixes", () => {
  test("the whole pool comes first, then one face for each 6, wave by wave, even at TN 4", async () => {
    const target = await shoot({ dice: { attack: [6, 2, 6, 5, 6, 1, 6, 3, 6, 1, 6, 4] } });
    expect(rolled(target, "Attack").dice).toEqual([13, 2, 9, 5, 22, 1]);
  });

  test.each([
    [2, 0],
    [3, 1],
  ])("6 then %i at TN 9 is %i hits", async (face, hits) => {
    expect((await shoot({ distance: 60, dice: { attack: [6, 1, 1, 1, 1, 1, face] } })).hits).toBe(hits);
  });

  test("there is no limit", async () => {
    const target = await shoot({ dice: { attack: [6, 1, 1, 1, 1, 1, ...times(499, 6), 1] } });
    expect(rolled(target, "Attack").dice[0]).toBe(3001);
  });

  test("dodge, resistance, Stress and knockdown tests all roll sixes again", async () => {
    const target = await shoot({
      options: { woundEffects: true, knockdown: "moderate" },
      choices: { dodgeDice: 1 },
      dice: {
        dodge: [6, 1],
        resist: [2, 1, 1],
        woundType: [5],
        attribute: [1],
        stressGain: [2],
        stressTest: [6, 2],
        knockdown: [6, 1, 1, 3],
      },
    });
    expect(["Dodge", "Stress test", "Knockdown"].map((name) => rolled(target, name).dice[0])).toEqual([7, 8, 9]);
    expect(rolled(await shoot({ dice: { resist: [1, 6, 1, 4] } }), "Resistance").dice).toEqual([1, 10, 1]);
  });
});

describe("rule 3: boxes and wound modifiers", () => {
  test.each([
    ["9L", 1],
    ["9M", 3],
    ["9S", 6],
    ["9D", 10],
  ])("%s fills %i boxes of its own track", async (damage, boxes) => {
    expect((await shoot({ weapon: { damage } })).fighter).toMatchObject({ physical: boxes, stun: 0 });
    expect((await shoot({ weapon: { damage: `${damage} Stun` } })).fighter).toMatchObject({ physical: 0, stun: boxes });
  });

  test.each([
    [0, 0],
    [1, 1],
    [2, 1],
    [3, 2],
    [5, 2],
    [6, 3],
    [9, 3],
  ])("%i boxes give +%i", async (boxes, modifier) => {
    expect(await attackNumber({ attacker: { physical: boxes } })).toBe(4 + modifier);
    expect(await attackNumber({ attacker: { stun: boxes } })).toBe(4 + modifier);
  });

  test("the two tracks add", async () => {
    expect((await shoot({ attacker: { physical: 3, stun: 6 } })).told).toContain("Wounds 5");
  });

  test("resistance and knockdown take no wound modifier", async () => {
    const parts = { options: { knockdown: "moderate" }, fighter: { stun: 6 }, dice: { knockdown: [4, 4, 4] } };
    expect(await resistNumber(parts)).toBe(9);
    expect(rolled(await shoot(parts), "Knockdown").targetNumber).toBe(4);
  });
});

describe("rule 4: spilling over", () => {
  test.each([
    ["9M Stun", { stun: 6 }, [9, 0, 0], "active"],
    ["9M Stun", { stun: 7 }, [10, 0, 0], "unconscious"],
    ["9M Stun", { stun: 8 }, [10, 1, 0], "unconscious"],
    ["9M Stun", { stun: 9, physical: 9 }, [10, 10, 1], "unconscious"],
    ["9M", { physical: 6 }, [0, 9, 0], "active"],
    ["9M", { physical: 7 }, [0, 10, 0], "unconscious"],
    ["9M", { physical: 10 }, [0, 10, 3], "unconscious"],
    ["9M", { physical: 10, overflow: 1 }, [0, 10, 4], "dead"],
  ])("%s on %j leaves %j: %s", async (damage, fighter, [stun, physical, overflow], condition) => {
    expect(await shoot({ weapon: { damage }, fighter })).toMatchObject({
      damage: 3,
      condition,
      fighter: { stun, physical, overflow },
    });
  });

  test("after an undo, overflow falls back into the Physical track", () => {
    expect(rules.settle(readAs("fighter", { physical: 7, overflow: 2 }))).toMatchObject({ physical: 9, overflow: 0 });
    expect(rules.settle(readAs("fighter", { physical: 9, overflow: 4 }))).toMatchObject({ physical: 10, overflow: 3 });
  });
});

describe("rule 5: Combat Pool and initiative", () => {
  test.each([
    [3, 5],
    [4, 6],
    [5, 6],
  ])("Quickness 5, Intelligence 3 and Willpower %i give %i dice", async (willpower, pool) => {
    const { fighter } = await shoot({ fighter: { quickness: 5, willpower }, choices: { resistDice: 20 } });
    expect(fighter.poolSpent).toBe(pool);
  });

  test("the pool refills and initiative is rolled each round, and a pass takes off 10", () => {
    expect(descriptor).toMatchObject({
      perRound: ["poolSpent"],
      initiative: "eachRound",
      passCost: 10,
      turnSpan: "pass",
    });
  });

  test("initiative is Reaction and dice less wounds, and a 6 is not rolled again", async () => {
    const fighter = readAs("fighter", { reaction: 7, initiativeDice: 2, physical: 3, stun: 1 });
    const { score, step } = await rules.turns.initiative(fighter, scriptedTable({ initiative: [6, 4, 5] }, undefined));
    expect(score).toBe(14);
    expect(lines([step])).toEqual(["Initiative 14", "Reaction 7", "Initiative dice 10", "Wounds -3"]);
  });

  test("a fighter has one initiative die unless told otherwise", async () => {
    const table = scriptedTable({ initiative: successes(0) }, undefined);
    expect((await rules.turns.initiative(readAs("fighter"), table)).score).toBe(4);
  });
});

test("the boxes that the odds take to fell a fighter are the fewest that do", () => {
  for (const track of ["physical", "stun"] as const) {
    for (let state = 0; state < 121; state++) {
      const fighter = rules.schemas.fighter.read({ physical: state % 11, stun: Math.floor(state / 11) });
      let fewest = 0;
      while (conditionOf(fillBoxes(fighter, track, fewest)) === "active") fewest++;
      expect(boxesToFall(fighter, track)).toBe(fewest);
    }
  }
});
