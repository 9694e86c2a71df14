import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDamageCode } from "../../../src/rulesets/shadowrun3/damage-code";
import { attackNumber, resistNumber, resolve, rolled, shoot, times, verdict } from "./support";

const wearing = (ballistic: number, impact: number) => ({ armour: [{ ballistic, impact }] });

describe("the ammunition table", () => {
  test.each([
    [{}, 5, 2, 7],
    [{ resistedBy: "impact" }, 5, 2, 10],
    [{ ammunition: "apds" }, 5, 2, 10],
    [{ ammunition: "apds" }, 6, 2, 9],
    [{ ammunition: "apds", resistedBy: "impact" }, 6, 2, 9],
    [{ ammunition: "explosive" }, 5, 2, 8],
    [{ ammunition: "exExplosive" }, 5, 2, 9],
    [{ ammunition: "gel" }, 5, 2, 8],
    [{ ammunition: "flechette" }, 5, 2, 7],
    [{ ammunition: "flechette" }, 5, 3, 6],
    [{ ammunition: "shot" }, 5, 2, 7],
    [{ ammunition: "shot" }, 5, 3, 6],
  ])("Power 12 with %j against %i/%i is resisted at TN %i", async (weapon, ballistic, impact, expected) => {
    expect(await resistNumber({ weapon: { damage: "12M", ...weapon }, fighter: wearing(ballistic, impact) })).toBe(
      expected,
    );
  });

  test("gel stuns", async () => {
    const { fighter, headline } = await shoot({ weapon: { ammunition: "gel" } });
    expect(fighter).toMatchObject({ stun: 3, physical: 0 });
    expect(headline).toEqual(["Moderate Stun wound", "3 boxes"]);
  });

  describe.each([
    { ammunition: "flechette" },
    { ammunition: "shot" },
    { damage: "9S(f)" },
    { damage: "9S(f)", ammunition: "flechette" },
  ])("%j", (weapon) => {
    test.each([
      [0, 0, 6],
      [1, 0, 3],
      [0, 1, 3],
    ])("against %i/%i fills %i boxes", async (ballistic, impact, boxes) => {
      expect((await shoot({ weapon, fighter: wearing(ballistic, impact) })).damage).toBe(boxes);
    });
  });

  test("the card explains an (f) code", async () => {
    expect((await shoot({ weapon: { damage: "9S(f)" } })).told.slice(2, 4)).toEqual([
      "Damage 9M: 9S(f) without its flechette level",
      "Flechettes against no armour add a level: 9S",
    ]);
  });

  test("9S(f) loaded with other special ammunition is 9M of that ammunition", async () => {
    const { damage, told } = await shoot({ weapon: { damage: "9S(f)", ammunition: "explosive" } });
    expect(damage).toBe(3);
    expect(told).toContain("Power 10");
  });

  test("flechettes stop at Deadly", async () => {
    expect((await shoot({ weapon: { damage: "9D", ammunition: "flechette" } })).damage).toBe(10);
  });
});

describe("shot", () => {
  const weapon = { ammunition: "shot", ranges: [100, 100, 100, 100] };

  test.each([
    [0, 5, 1],
    [5, 5, 1],
    [5.1, 5, 2],
    [10, 5, 2],
    [10.1, 5, 3],
    [7, 2, 4],
  ])("at %d m with choke %i the cone is %i m wide", async (distance, choke, width) => {
    const target = await shoot({
      weapon: { ...weapon, choke },
      distance,
      action: { modifier: 4 },
      choices: { dodgeDice: 1 },
      dice: { dodge: [2] },
    });
    const numbers = ["Attack", "Dodge", "Resistance"].map((name) => rolled(target, name).targetNumber);
    expect(numbers).toEqual([8 - (width - 1), 4 + width, 9 - (width - 1)]);
  });

  test("it hits at Power 1 and misses at Power 0", async () => {
    expect((await shoot({ weapon, distance: 45 })).hits).toBe(1);
    expect(await shoot({ weapon, distance: 46 })).toMatchObject({
      hits: 0,
      headline: ["Miss: the shot has spread too thin"],
    });
  });

  test("one roll is read against everyone in the cone, and they resist in order", async () => {
    const { targets, weapon: after } = await resolve({
      weapon: { ...weapon, loaded: 8 },
      targets: [{ distance: 5 }, { distance: 10 }, { distance: 15 }],
      dice: { attack: [3, 2, 1, 1, 1, 1], resist: [...times(3, 2), ...times(3, 3)] },
    });
    expect(targets.map(({ damage }: any) => damage)).toEqual([0, 6, 10]);
    expect(targets.map((target: any) => rolled(target, "Resistance")?.dice[0])).toEqual([undefined, 2, 3]);
    expect(after.loaded).toBe(7);
  });

  test("other ammunition has no cone", async () => {
    expect(await attackNumber({ weapon: { ...weapon, ammunition: "flechette" }, distance: 50 })).toBe(4);
  });
});

describe("layered armour", () => {
  test.each([
    [[5], 5],
    [[5, 1], 5],
    [[5, 2], 6],
    [[3, 5], 6],
    [[5, 5], 7],
    [[4, 5, 4], 7],
  ])("pieces of %j give %i", async (ratings, rating) => {
    const fighter = { armour: ratings.map((ballistic) => ({ ballistic })) };
    expect(await resistNumber({ weapon: { damage: "12M" }, fighter })).toBe(12 - rating);
  });

  test("each rating has its own best piece, and ammunition acts on the total", async () => {
    const fighter = {
      armour: [
        { ballistic: 5, impact: 2 },
        { ballistic: 2, impact: 4 },
      ],
    };
    const against = (ammunition: string) => resistNumber({ weapon: { damage: "14M", ammunition }, fighter });
    expect(await Promise.all(["regular", "apds", "gel", "flechette"].map(against))).toEqual([8, 11, 7, 4]);
  });
});

describe("damage codes", () => {
  test.each([
    ["9M", 9, 2, "physical", false],
    [" 10 s stun ", 10, 3, "stun", false],
    ["6L (Stun)", 6, 1, "stun", false],
    ["9S(f)", 9, 3, "physical", true],
    ["18D", 18, 4, "physical", false],
    ["10G étourdissant", 10, 3, "stun", false],
    ["12F(f)", 12, 4, "physical", true],
  ])("%j is read", (typed, power, level, track, flechette) => {
    expect(parseDamageCode(typed)).toEqual({ power, level, track, flechette, addsStrength: false });
  });

  test.each(["", "9", "M", "9X", "-9M", "9.5M", "1000M", "9M+1", "9MM", 9])("%j is refused", async (damage) => {
    expect(await verdict({ weapon: { damage } })).toBe("invalid");
  });

  test("any text is refused or read within bounds", () => {
    const pieces = fc.constantFrom("9", "10", "0", "M", "s", "F", "(f)", " ", "Stun", "-", ".", "é", "(", ")");
    const typed = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 4 }));
    let read = 0;
    const property = fc.property(typed, (each) => {
      const code = parseDamageCode(each);
      if (!code) return;
      read++;
      expect(Number.isInteger(code.power) && code.power >= 0 && code.power <= 999).toBe(true);
      expect([1, 2, 3, 4]).toContain(code.level);
    });
    fc.assert(property, { seed: 3, numRuns: 5000 });
    expect(read).toBeGreaterThan(20);
  });
});
