import { describe, expect, test } from "vitest";
import {
  attackNumber,
  operate,
  readAs,
  resistNumber,
  resolve,
  rolled,
  rules,
  shoot,
  successes,
  times,
} from "./support";
import { scriptedTable } from "../../../src/core/scripted-table";

/** A Moderate wound whose highest resistance die is 2 has one effect. */
const oneEffect = (fighter: any, dice: any, options?: any) =>
  shoot({ options: { woundEffects: true, ...options }, fighter, dice: { resist: times(20, 2), ...dice } });

/** The index of the implant that an effect strikes, or -1. */
async function struck(implants: any[], slot: number, share?: number, woundType = 1) {
  const dice = {
    woundType: [woundType],
    slot: [slot],
    share: share ? [share] : [],
    stressGain: [2],
    stressTest: times(5, 2),
  };
  return (await oneEffect({ implants }, dice)).fighter.implants.findIndex(({ stress }: any) => stress > 0);
}

test("armour wear, wound effects and knockdown are on by default, and come in that order", async () => {
  const options = { armourWear: undefined, woundEffects: undefined, knockdown: undefined };
  const { told } = await shoot({ options, fighter: { armour: [{ ballistic: 4 }] }, seed: "order" });
  expect(told.flatMap((line: string) => /^(Armour wear|Wound effects|Knockdown)/.exec(line)?.[0] ?? [])).toEqual([
    "Armour wear",
    "Wound effects",
    "Knockdown",
  ]);
});

describe("rule 22: armour wear", () => {
  const worn = async (weapon: any, armour: number[][], parts: any = {}) => {
    const fighter = { armour: armour.map(([ballistic, impact]) => ({ ballistic, impact })), ...parts.fighter };
    const target = await shoot({ options: { armourWear: true }, weapon, ...parts, fighter });
    return target.fighter.armour.map(({ ballistic, impact }: any) => [ballistic, impact]);
  };

  test.each([
    [{ damage: "9L" }, [5, 3], [5, 3]],
    [{ damage: "4M" }, [5, 3], [5, 3]],
    [{ damage: "5M" }, [5, 3], [4, 3]],
    [{ damage: "9M" }, [5, 3], [4, 3]],
    [{ damage: "10M" }, [5, 3], [3, 3]],
    [{ damage: "9M" }, [2, 3], [0, 3]],
    [{ damage: "9M" }, [0, 3], [0, 3]],
    [{ resistedBy: "impact" }, [5, 4], [5, 2]],
    [{ ammunition: "explosive" }, [5, 3], [3, 3]],
    [{ ammunition: "apds" }, [6, 3], [5, 3]],
    [{ ammunition: "flechette" }, [5, 4], [5, 2]],
    [{ ammunition: "flechette" }, [6, 3], [5, 3]],
    [{ ammunition: "gel" }, [5, 3], [5, 3]],
    [{ damage: "10M", ammunition: "shot", choke: 2 }, [5, 0], [4, 0]],
  ])("%j takes %j to %j", async (weapon, before, after) => {
    expect(await worn(weapon, [before])).toEqual([after]);
  });

  test("it goes by the staged wound, and by Power with the burst", async () => {
    expect(await worn({ damage: "9L" }, [[5, 3]], { dice: { attack: successes(2) } })).toEqual([[4, 3]]);
    expect(await worn({}, [[5, 3]], { dice: { resist: [4, 4, 4] } })).toEqual([[5, 3]]);
    expect(await worn({}, [[5, 3]], { action: { mode: "BF" } })).toEqual([[3, 3]]);
  });

  test("Stun that spills over wears nothing", async () => {
    expect(await worn({ damage: "9D Stun" }, [[5, 3]], { fighter: { stun: 9 } })).toEqual([[5, 3]]);
  });

  test("the layered rating divides, and the best piece loses, the first on a tie", async () => {
    expect(
      await worn({ damage: "11M" }, [
        [2, 9],
        [5, 0],
      ]),
    ).toEqual([
      [2, 9],
      [4, 0],
    ]);
    expect(
      await worn({ damage: "12M" }, [
        [4, 0],
        [4, 0],
      ]),
    ).toEqual([
      [2, 0],
      [4, 0],
    ]);
  });

  test("the rating when new is kept, and the card shows the sum", async () => {
    const { fighter, told } = await shoot({ options: { armourWear: true }, fighter: { armour: [{ ballistic: 4 }] } });
    expect(fighter.armour[0]).toMatchObject({ ballistic: 2, ballisticNew: 4 });
    expect(told).toContain("Armour wear: Power 9 ÷ Ballistic 4 takes off 2, leaving 2");
  });

  test("the option turns it off", async () => {
    expect(await worn({}, [[5, 3]], { options: { armourWear: false } })).toEqual([[5, 3]]);
  });
});

describe("rule 23: the number of wound effects", () => {
  test.each([
    ["20L", [1, 1, 1], 0],
    ["20M", [1, 2, 1], 1],
    ["20M", [1, 3, 1], 0],
    ["20M", [5, 1, 1], 0],
    ["20S", [1, 1, 5], 1],
    ["20S Stun", [2, 1, 1], 4],
    ["20D", [6, 1, 1, 3], 1],
    ["20D", [6, 1, 1, 4], 0],
  ])("%s resisted with %j has %i", async (damage, resist, effects) => {
    const { told } = await shoot({
      options: { woundEffects: true },
      weapon: { damage },
      dice: { resist, woundType: times(effects, 1) },
    });
    expect(told.filter((line: string) => line.startsWith("Effect "))).toHaveLength(effects);
  });

  test("boxes past Deadly add none", async () => {
    const dice = { attack: successes(6), resist: [5, 1, 1], woundType: times(5, 1) };
    const { damage, told } = await shoot({ options: { woundEffects: true }, weapon: { damage: "20D" }, dice });
    expect(damage).toBe(13);
    expect(told).toContain("Wound effects: 5 (boxes 10, less the highest resistance die, 5)");
  });

  test("each is worked through before the next", async () => {
    const dice = { resist: [1, 1, 1], woundType: [5, 5], attribute: [2, 2], stressGain: [4, 6], stressTest: [2, 4] };
    const { fighter, told } = await oneEffect({}, dice);
    expect(told.filter((line: string) => line.startsWith("Stress test"))).toEqual([
      "Stress test (Strength): 1 success at TN 2",
      "Stress test (Strength): 0 successes at TN 5",
    ]);
    expect(fighter).toMatchObject({ stress: { strength: 5 }, brokenAttributes: ["strength"] });
  });
});

describe("rule 24: the type of an effect", () => {
  const implants = [
    { kind: "cyberware", cost: 1 },
    { kind: "bioware", cost: 1 },
  ];

  test.each([
    [1, 0],
    [2, 0],
    [3, 1],
    [4, 1],
  ])("%i strikes implant %i", async (woundType, index) => {
    expect(await struck(implants, 1, 50, woundType)).toBe(index);
  });

  test.each([5, 6])("%i strikes an attribute", async (face) => {
    const { fighter } = await oneEffect(
      { implants },
      { woundType: [face], attribute: [1], stressGain: [2], stressTest: [2] },
    );
    expect(fighter.stress.body).toBe(1);
  });

  test.each([
    [2, "bioware", "Cyberware"],
    [3, "cyberware", "Bioware"],
  ])("%i with only %s is cancelled with no further roll", async (face, kind, name) => {
    const { told } = await oneEffect({ implants: [{ kind, cost: 6 }] }, { woundType: [face] });
    expect(told.at(-1)).toBe(`Effect 1 (${name}: none implanted) is cancelled`);
  });
});

describe("rule 25: slots", () => {
  test.each([
    [
      "span slots in list order",
      [{ cost: 1.5 }, { cost: 1 }],
      [
        [1, 100, 0],
        [2, 50, 0],
        [2, 51, 1],
        [3, 50, 1],
        [3, 51, -1],
      ],
    ],
    [
      "of the other kind take no room",
      [{ kind: "bioware", cost: 1 }, { cost: 0.5 }],
      [
        [1, 1, 1],
        [1, 51, -1],
      ],
    ],
    [
      "flow around one that is placed",
      [{ cost: 1.5 }, { cost: 0.2, slot: 2 }],
      [
        [1, 100, 0],
        [2, 20, 1],
        [2, 21, 0],
        [2, 70, 0],
        [2, 71, -1],
      ],
    ],
    [
      "placed in one slot queue up",
      [
        { cost: 0.8, slot: 4 },
        { cost: 0.5, slot: 4 },
      ],
      [
        [4, 80, 0],
        [4, 81, 1],
        [5, 30, 1],
        [5, 31, -1],
      ],
    ],
    [
      "count in whole hundredths",
      [{ cost: 0.1 }, { cost: 0.2 }, { cost: 0.29 }],
      [
        [1, 30, 1],
        [1, 31, 2],
        [1, 59, 2],
        [1, 60, -1],
      ],
    ],
    [
      "past the sixth slot are never hit",
      [{ cost: 2, slot: 6 }, { cost: 5 }, { cost: 1 }],
      [
        [1, 1, 1],
        [5, 100, 1],
        [6, 100, 0],
      ],
    ],
  ])("implants %s", async (_, implants, probes) => {
    for (const [slot, share, index] of probes)
      expect([slot, share, await struck(implants, slot!, share)]).toEqual([slot, share, index]);
  });
});

describe("rule 26: the slot and the share", () => {
  const implants = [{ cost: 2.4 }, { cost: 0.2 }];

  test.each([
    [1, 0],
    [40, 0],
    [41, 1],
    [60, 1],
    [61, -1],
    [100, -1],
  ])("with costs 2.4 and 0.2, %i in slot 3 strikes %i", async (share, index) => {
    expect(await struck(implants, 3, share)).toBe(index);
  });

  test("an empty slot cancels with no d100", async () => {
    expect(await struck(implants, 4)).toBe(-1);
    expect(await struck([{ cost: 3 }], 4)).toBe(-1);
  });
});

test.each(
  ["body", "strength", "quickness", "intelligence", "willpower", "reaction"].map(
    (name, index) => [index + 1, name] as const,
  ),
)("rule 27: %i strikes %s", async (face, name) => {
  const { fighter } = await oneEffect({}, { woundType: [5], attribute: [face], stressGain: [2], stressTest: [2] });
  expect(Object.entries(fighter.stress).filter(([, stress]) => stress)).toEqual([[name, 1]]);
});

describe("rule 28: Stress gained", () => {
  test.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [5, 2],
    [6, 3],
  ])("a %i is %i, from a wound or second-hand", async (face, gain) => {
    const dice = { woundType: [5], attribute: [1], stressGain: [face], stressTest: [5] };
    expect((await oneEffect({ stress: { body: 1 } }, dice)).fighter.stress.body).toBe(1 + gain);
    const { fighter } = await operate("secondHand", { fighter: { implants: [{}] }, input: { part: "0" }, dice });
    expect(fighter.implants[0]).toMatchObject({ permanentStress: gain, stress: 0 });
  });

  test("second-hand bioware has 1, with no roll", async () => {
    const { fighter } = await operate("secondHand", {
      fighter: { implants: [{ kind: "bioware" }] },
      input: { part: "0" },
    });
    expect(fighter.implants[0].permanentStress).toBe(1);
  });

  test("permanent Stress counts in the total and never heals", async () => {
    const parts = {
      fighter: { implants: [{ stress: 2, permanentStress: 3 }] },
      input: { part: "0" },
      dice: { stressTest: [5] },
    };
    expect(rolled(await operate("stressTest", parts), "Stress test").targetNumber).toBe(5);
    expect((await operate("repairPart", parts)).fighter.implants[0]).toMatchObject({ stress: 0, permanentStress: 3 });
  });
});

describe("rule 29: the Stress test", () => {
  const onImplant = (implant: any, stressTest: number[], stressGain = [1]) =>
    oneEffect(
      { implants: [{ cost: 1, ...implant }] },
      { woundType: [implant.kind === "bioware" ? 3 : 1], slot: [1], share: [1], stressGain, stressTest },
    );
  const onStrength = (fighter: any, stressTest: number[]) =>
    oneEffect(fighter, { woundType: [5], attribute: [2], stressGain: [6], stressTest });

  test.each([
    ["cyberware", "basic", 1],
    ["cyberware", "alpha", 2],
    ["cyberware", "beta", 3],
    ["cyberware", "delta", 5],
    ["bioware", "cosmetic", 1],
    ["bioware", "basic", 2],
    ["bioware", "cultured", 4],
  ])("%s of grade %s rolls %i dice", async (kind, grade, count) => {
    expect(rolled(await onImplant({ kind, grade, stress: 1 }, times(9, 2)), "Stress test").dice).toHaveLength(count);
  });

  test.each([
    [{ strength: 1 }, 1],
    [{ strength: 5 }, 2],
    [{ strength: 6 }, 3],
    [{ strength: 9, natural: { strength: 4 } }, 2],
  ])("%j rolls %i dice", async (fighter, count) => {
    expect(rolled(await onStrength(fighter, times(9, 2)), "Stress test").dice).toHaveLength(count);
  });

  test.each([
    [{ stress: 5 }, 5],
    [{ stress: 5, integrity: 2 }, 3],
    [{ stress: 2, integrity: 4 }, 2],
    [{ stress: 5, integrity: 2, kind: "bioware" }, 5],
  ])("%j has TN %i", async (implant, targetNumber) => {
    expect(rolled(await onImplant(implant, [2, 2]), "Stress test").targetNumber).toBe(targetNumber);
  });

  test("a bioware boost raises an attribute's TN", async () => {
    expect(rolled(await onStrength({ bioBoost: { strength: 2 } }, [2]), "Stress test").targetNumber).toBe(5);
  });

  test.each([
    [[3, 4], false],
    [[3, 3], true],
  ])("%j at TN 4: broken is %s", async (faces, broken) => {
    expect((await onImplant({ grade: "alpha", stress: 2 }, faces, [4])).fighter.implants[0]).toMatchObject({
      stress: 4,
      broken,
    });
  });

  test("it passes unrolled at Stress 0, and is rolled at Stress 1", async () => {
    expect((await onImplant({}, [])).told.at(-1)).toBe("Cyberware has no Stress, and passes without a roll");
    expect((await onImplant({}, [1], [2])).fighter.implants[0].broken).toBe(true);
  });

  test("a broken part is tested too, and a success does not mend it", async () => {
    const target = await onImplant({ stress: 2, broken: true }, [5]);
    expect(rolled(target, "Stress test").dice).toEqual([5]);
    expect(target.fighter.implants[0].broken).toBe(true);
  });

  test("attributes are listed once, in the order that they broke", async () => {
    expect((await onStrength({ brokenAttributes: ["reaction"] }, [1])).fighter.brokenAttributes).toEqual([
      "reaction",
      "strength",
    ]);
    expect((await onStrength({ brokenAttributes: ["strength", "body"] }, [1])).fighter.brokenAttributes).toEqual([
      "strength",
      "body",
    ]);
  });
});

describe("rule 30: breakdowns", () => {
  const broken = (name: string, fault: string) => ({ brokenAttributes: [name], faults: { [name]: fault } });

  test.each([1, 2, 3])("+%i applies to tests of the attribute and of its linked skills", async (penalty) => {
    const fault = `penalty${penalty}`;
    expect(await attackNumber({ attacker: broken("quickness", fault) })).toBe(4 + penalty);
    expect(await resistNumber({ fighter: broken("body", fault) })).toBe(9 + penalty);
    const target = await shoot({ options: { knockdown: "moderate" }, fighter: broken("body", fault), seed: "any" });
    expect(rolled(target, "Knockdown").targetNumber).toBe(4 + penalty);
  });

  test.each([
    ["strength", false, 6, 4],
    ["strength", true, 6, 6],
    ["quickness", true, 6, 4],
    ["quickness", true, 0, 10],
    ["strength", true, 0, 8],
  ])("+2 on %s, heavy %s, skill %i: TN %i", async (name, heavy, guns, expected) => {
    expect(await attackNumber({ attacker: { ...broken(name, "penalty2"), skills: { guns } }, weapon: { heavy } })).toBe(
      expected,
    );
  });

  test.each([
    ["ratingLess1", 6],
    ["ratingLess2", 5],
    ["ratingHalved", 3],
  ])("%s leaves Body 7 with %i dice", async (fault, count) => {
    expect(rolled(await shoot({ fighter: { body: 7, ...broken("body", fault) } }), "Resistance").dice).toHaveLength(
      count,
    );
  });

  test("a lower rating shrinks the pool, and leaves the threshold of death alone", async () => {
    const fighter = { quickness: 6, ...broken("quickness", "ratingHalved") };
    expect((await shoot({ fighter, choices: { resistDice: 9 } })).fighter.poolSpent).toBe(4);
    expect((await shoot({ fighter: { physical: 10, ...broken("body", "ratingHalved") } })).condition).toBe(
      "unconscious",
    );
  });

  test.each([
    ["bonusHalved", 5],
    ["bonusLost", 4],
    ["ratingLess1", 6],
    ["ratingLess2", 5],
    ["ratingHalved", 5],
    ["described", 7],
  ])("%s on a rating 3 implant that gives 3 of Body 7 leaves %i dice", async (fault, count) => {
    const implants = [{ kind: "bioware", rating: 3, bonus: { body: 3 }, broken: true, fault }];
    expect(rolled(await shoot({ fighter: { body: 7, implants } }), "Resistance").dice).toHaveLength(count);
  });

  test.each([
    [{ serves: "smartlink", fault: "bonusHalved" }, { weapon: { sight: "smartlink" } }, 3],
    [{ serves: "smartlink", fault: "bonusLost" }, { weapon: { sight: "smartlink" } }, 4],
    [{ serves: "smartlink", fault: "penalty3" }, { weapon: { sight: "smartlink" } }, 5],
    [{ serves: "smartlink", fault: "penalty3" }, {}, 4],
    [{ serves: "shooting", fault: "penalty2" }, {}, 6],
    [{ serves: "vision", fault: "penalty1" }, {}, 5],
    [
      { serves: "vision", fault: "bonusHalved" },
      { action: { visibility: "fullDarkness", vision: "cyberThermographic" } },
      10,
    ],
    [{ serves: "vision", fault: "bonusLost" }, { action: { visibility: "fullDarkness", vision: "thermographic" } }, 6],
    [{ bonus: { quickness: 1 }, fault: "penalty2" }, {}, 6],
    [{ fault: "penalty2" }, {}, 4],
    [{ serves: "shooting", fault: "penalty2", broken: false }, {}, 4],
  ])("an implant with %j, firing with %j: TN %i", async (implant, parts, expected) => {
    expect(await attackNumber({ attacker: { implants: [{ broken: true, ...implant }] }, ...parts })).toBe(expected);
  });

  test("broken reflexes lose their Reaction and initiative dice", async () => {
    const implants = [{ bonus: { reaction: 4, initiativeDice: 2 }, broken: true, fault: "bonusHalved" }];
    const fighter = readAs("fighter", { reaction: 8, initiativeDice: 3, implants });
    expect((await rules.turns.initiative(fighter, scriptedTable({ initiative: [1, 1, 1] }, undefined))).score).toBe(8);
  });

  test("the attack in progress is unaffected, even by a fault left over from an earlier breakdown", async () => {
    const fighter = { body: 4, implants: [{ cost: 1, bonus: { body: 2 }, fault: "bonusLost" }] };
    const dice = { woundType: [1], slot: [1], share: [1], stressGain: [6], stressTest: [2], knockdown: times(4, 4) };
    const target = await oneEffect(fighter, dice, { knockdown: "moderate" });
    expect(target.fighter.implants[0]).toMatchObject({ broken: true, fault: undefined });
    expect(rolled(target, "Knockdown").dice).toHaveLength(4);
  });

  test("the pick applies until the part is repaired", async () => {
    const input = { part: "quickness", fault: "penalty3" };
    const picked = await operate("pickFault", {
      fighter: { skills: { guns: 6 }, brokenAttributes: ["quickness"] },
      input,
    });
    expect(await attackNumber({ attacker: picked.fighter })).toBe(7);
    expect(
      await attackNumber({ attacker: (await operate("repairPart", { fighter: picked.fighter, input })).fighter }),
    ).toBe(4);
  });
});

describe("rule 31: a Stress test from the sheet", () => {
  const calledFor = (face: number) =>
    operate("stressTest", {
      fighter: { stress: { willpower: 4 } },
      input: { part: "willpower" },
      dice: { stressTest: [face] },
    });

  test("only the GM calls for one, and it adds no Stress", async () => {
    expect(rules.operations.stressTest.gmOnly).toBe(true);
    expect(await calledFor(4)).toMatchObject({
      headline: ["Stress test passed", "Willpower"],
      fighter: { stress: { willpower: 4 }, brokenAttributes: [] },
    });
  });

  test("a failure breaks the part, and the card offers the pick", async () => {
    expect(await calledFor(3)).toMatchObject({
      fighter: { brokenAttributes: ["willpower"] },
      offers: [{ operation: "pickFault", input: { part: "willpower" } }],
    });
  });
});

describe("rule 32: knockdown", () => {
  const knocked = (damage: string, count: number, parts: any = {}) =>
    shoot({
      options: { knockdown: "moderate" },
      weapon: { damage },
      fighter: { body: 5 },
      dice: { knockdown: successes(count, 5) },
      ...parts,
    });

  test.each([
    ["moderate", "9M", 0, true, 0],
    ["moderate", "9M", 1, false, 1],
    ["moderate", "9M", 2, false, 1],
    ["moderate", "9M", 3, false, 0],
    ["moderate", "9S", 3, false, 1],
    ["moderate", "9S", 4, false, 0],
    ["moderate", "9M Stun", 0, true, 0],
    ["moderate", "9L", 0, false, 0],
    ["light", "9L", 0, true, 0],
    ["light", "9L", 1, false, 1],
    ["light", "9L", 2, false, 0],
    ["off", "9M", 0, false, 0],
    ["off", "9D", 0, false, 0],
  ])("option %s, %s, %i successes: prone %s, pushed %i", async (knockdown, damage, count, prone, pushed) => {
    expect(await knocked(damage, count, { options: { knockdown } })).toMatchObject({
      pushed,
      fighter: { prone, offBalance: false },
    });
  });

  test.each([
    [{ damage: "9M" }, 4],
    [{ damage: "10M" }, 5],
    [{ damage: "3M" }, 2],
    [{ ammunition: "gel" }, 7],
  ])("%j is Body against TN %i, whatever the armour", async (weapon, targetNumber) => {
    const target = await knocked("", 0, { weapon, fighter: { body: 5, armour: [{ ballistic: 3, impact: 3 }] } });
    expect(rolled(target, "Knockdown")).toEqual({ targetNumber, dice: times(5, 1) });
  });

  test("a Deadly wound needs no roll", async () => {
    expect((await knocked("9D", 0, { dice: {} })).headline).toEqual(["Deadly wound", "10 boxes", "knocked down"]);
  });

  test("it is rolled even if the wound has put the target out", async () => {
    expect(await knocked("9M", 1, { fighter: { body: 5, physical: 9 } })).toMatchObject({
      condition: "unconscious",
      pushed: 1,
    });
  });

  test("a target that cannot give ground is off balance instead", async () => {
    expect(await knocked("9M", 1, { target: { blocked: true } })).toMatchObject({
      pushed: 0,
      fighter: { offBalance: true },
    });
    expect((await knocked("9M", 3, { target: { blocked: true } })).fighter.offBalance).toBe(false);
  });

  test("being off balance is +2 on the next test, and only that one", async () => {
    const { attacker, targets } = await resolve({
      attacker: { offBalance: true },
      fighter: { offBalance: true },
      choices: { dodgeDice: 1 },
      dice: { dodge: [2] },
    });
    expect(["Attack", "Dodge", "Resistance"].map((name) => rolled(targets[0], name).targetNumber)).toEqual([6, 6, 9]);
    expect([attacker.offBalance, targets[0].fighter.offBalance]).toEqual([false, false]);
    expect(await resistNumber({ fighter: { offBalance: true } })).toBe(11);
    expect((await shoot({ fighter: { offBalance: true }, dice: { attack: times(6, 2) } })).fighter.offBalance).toBe(
      true,
    );
  });
});

describe("a Stress test uses the implants on the sheet", () => {
  const stressTest = async (part: string, fighter: any) => {
    const parts = {
      fighter: { stress: { [part]: 3 }, ...fighter },
      input: { part },
      dice: { stressTest: [5, 5, 5, 5] },
    };
    const { dice, targetNumber } = rolled(await operate("stressTest", parts), "Stress test");
    return [dice.length, targetNumber];
  };
  const muscle = { kind: "bioware", bonus: { strength: 1 } };

  test.each<[string, any, number[]]>([
    ["reaction", { reaction: 9, implants: [{ bonus: { reaction: 4 } }] }, [2, 3]],
    ["strength", { strength: 6, implants: [muscle] }, [2, 4]],
    ["strength", { strength: 6, implants: [muscle], natural: { strength: 6 }, bioBoost: { strength: 0 } }, [3, 3]],
  ])("%s with %j has dice and TN %j", async (part, fighter, expected) => {
    expect(await stressTest(part, fighter)).toEqual(expected);
  });
});

test("typed damage may be resisted with Willpower, and has no Strength to take its Power from", async () => {
  const input = { damage: "4L Stun", armour: "none", resistedWith: "willpower" };
  const result = await operate("takeDamage", { fighter: { willpower: 5 }, input, dice: { resist: [1, 1, 1, 4, 4] } });
  expect([result.damage, result.told[1]]).toEqual([0, "Resistance (Willpower 5 + pool 0): 2 successes at TN 4"]);
  await expect(operate("takeDamage", { input: { damage: "(STR)M" } })).rejects.toMatchObject({ code: "invalid" });
});
