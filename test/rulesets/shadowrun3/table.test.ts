import { describe, expect, test } from "vitest";
import { descriptor } from "../../../src/rulesets/shadowrun3/descriptor";
import { lines, read } from "../../support/strings";
import { attackNumber, attackOf, operate, operationContext, readAs, rolled, rules, times, verdict } from "./support";

const QUIET = { woundEffects: false, knockdown: "off" };
const operationsOf = (offers: any[]) => offers.map(({ operation }) => operation);
const inputsOf = (name: string, parts: any) => rules.operations[name].inputs(operationContext(name, parts));

test("the published game differs in two options", () => {
  expect(readAs("options")).toEqual({
    overDamage: "always",
    armourWear: true,
    woundEffects: true,
    knockdown: "moderate",
  });
  expect(descriptor.published).toEqual({ overDamage: "highPower", knockdown: "light" });
});

describe("the dialog", () => {
  const inputs = (parts: any) =>
    Object.fromEntries(rules.plan(attackOf(parts)).inputs.map((input: any) => [input.name, input]));

  test("pool dice and aiming stop at what the rules allow", () => {
    expect(inputs({ attacker: { skills: { guns: 5 }, poolSpent: 1 } })).toMatchObject({
      pool: { max: 3 },
      aim: { max: 2 },
    });
  });

  test("every field of the action is offered in some mode, bar the common ones and Karma", () => {
    const offered = Object.keys({
      ...inputs({}),
      ...inputs({ weapon: { modes: ["melee"], reach: 1 } }),
      ...inputs({ action: { mode: "FA" } }),
    });
    expect(Object.keys(rules.schemas.action.field.fields).filter((name) => !offered.includes(name))).toEqual([
      "mode",
      "modifier",
      "distance",
      "rerolls",
      "laterRerolls",
    ]);
  });

  test("full auto offers the rounds that the phase has left", () => {
    const offered = inputs({ attacker: { turn: [{ mode: "FA", rounds: 3 }] }, action: { mode: "FA", wasted: 2 } });
    expect(offered.rounds).toMatchObject({ min: 3, max: 5 });
    expect(offered.calledShot).toBeUndefined();
  });

  test("a called shot that full auto refuses can still be unticked", () => {
    expect(inputs({ action: { mode: "FA", calledShot: true } }).calledShot).toBeDefined();
  });

  test("the preview gives the cost, the target number and the damage", () => {
    const { steps, aims } = rules.plan(
      attackOf({ weapon: { loaded: 30, sight: "laser" }, action: { mode: "BF" }, distance: 12 }),
    );
    expect(lines(steps)).toEqual(["6 dice", "Skill: guns 6", "Rounds loaded: 30 → 27"]);
    expect(lines(aims[0])).toEqual([
      "Target number 7",
      "Medium range, 12 m 5",
      "Recoil 3",
      "Laser sight -1",
      "Damage 12S, raised from 9M",
      "Weapon’s Power 9",
      "Burst of 3 3",
    ]);
    expect(lines(aims[0], "fr")).toContain("Dégâts 12G, au lieu de 9M");
  });

  test("it suggests the least burst and the fighter's own vision", () => {
    const attack = attackOf({ attacker: { vision: "lowLight" }, weapon: { highVelocity: true } });
    expect(rules.suggest(attack, {}).action).toEqual({ wasted: 0, rounds: 6, vision: "lowLight" });
  });
});

describe("earlier fire, outside combat", () => {
  test("a second shot is +1, and +2 more at a new target", async () => {
    const earlier = rules.turns.earlier(attackOf({ weapon: { modes: ["SA"] } }));
    const offered = earlier.map(async ({ label, turn }: any) => [
      read(label),
      await attackNumber({ attacker: { turn } }),
    ]);
    expect(await Promise.all(offered)).toEqual([
      ["Second shot of the phase", 5],
      ["Second shot of the phase, at a new target", 7],
    ]);
  });

  test.each([
    ["SS", false, 0],
    ["SA", false, 4],
    ["BF", true, 4],
    ["FA", false, 14],
    ["FA", true, 16],
  ])("%s, high velocity %s: each of the %i choices leaves room to fire", async (mode, highVelocity, count) => {
    const parts = { weapon: { highVelocity }, action: { mode } };
    const earlier = rules.turns.earlier(attackOf(parts));
    expect(new Set(earlier.map(({ id }: any) => id)).size).toBe(count);
    for (const { turn } of earlier) expect(await verdict({ ...parts, attacker: { turn } })).toBe("fired");
  });
});

describe("damage entered by hand", () => {
  const fighter = { armour: [{ ballistic: 5, impact: 3 }] };
  const taking = (input: any, parts: any = {}) =>
    operate("takeDamage", { fighter, options: QUIET, input, dice: { resist: times(20, 1) }, ...parts });

  test.each([
    [undefined, 6],
    ["ballistic", 4],
    ["none", 9],
  ])("9M against armour %s is resisted at TN %i", async (armour, targetNumber) => {
    expect(rolled(await taking({ damage: "9M", armour }), "Resistance").targetNumber).toBe(targetNumber);
  });

  test("it is staged, takes pool dice, and goes through all that follows a wound", async () => {
    const dice = {
      resist: [5, ...times(6, 1)],
      woundType: [5],
      attribute: [6],
      stressGain: [4],
      stressTest: [2],
      knockdown: [5, 1, 1],
    };
    const outcome = await taking({ damage: "7M", successes: 3, resistDice: 9 }, { options: {}, dice });
    expect(outcome.fighter).toMatchObject({
      physical: 6,
      poolSpent: 4,
      armour: [{ ballistic: 5, impact: 1 }],
      stress: { reaction: 2 },
    });
    expect(operationsOf(outcome.offers)).toEqual(["blocked"]);
    expect(outcome.steps.filter(({ secret }: any) => secret === "target")).toEqual([]);
  });

  test("armour that does not help does not wear", async () => {
    expect((await taking({ damage: "9S", armour: "none" })).fighter.armour).toMatchObject(fighter.armour);
  });

  test("an (f) code is flechettes here too", async () => {
    const armoured = await taking({ damage: "9S(f)", armour: "ballistic" });
    expect([armoured.fighter.physical, rolled(armoured, "Resistance").targetNumber]).toEqual([3, 3]);
    expect((await taking({ damage: "9S(f)" }, { fighter: {} })).fighter.physical).toBe(6);
    expect((await taking({ damage: "9S(f)", armour: "none" })).fighter.physical).toBe(6);
  });

  test("its dialog offers the pool that is left", () => {
    expect(inputsOf("takeDamage", { fighter: { poolSpent: 1 }, input: { damage: "9M" } })).toContainEqual({
      name: "resistDice",
      max: 3,
    });
  });
});

describe("other operations", () => {
  test("reloading fills the magazine, unless it is full", async () => {
    const weapon = { ...rules.sheet.newWeapon, loaded: 14 };
    expect((await operate("reload", { weapon })).weapon.loaded).toBe(15);
    await expect(operate("reload", { weapon: { ...weapon, loaded: 15 } })).rejects.toMatchObject({ code: "invalid" });
  });

  test("a blocked way puts the fighter off balance", async () => {
    expect((await operate("blocked")).fighter.offBalance).toBe(true);
  });

  test("repairing armour restores both ratings", async () => {
    const fighter = { armour: [{ ballistic: 1, ballisticNew: 5, impact: 0, impactNew: 3 }] };
    expect((await operate("repairArmour", { fighter })).fighter.armour).toMatchObject([{ ballistic: 5, impact: 3 }]);
  });

  test.each([
    [undefined, 0],
    [2, 3],
    [9, 0],
  ])("repairing %s of Stress 5 leaves %i, and ends the breakdown", async (mended, stress) => {
    const fighter = { implants: [{ id: "eyes", stress: 5, broken: true, fault: "penalty1" }] };
    const outcome = await operate("repairPart", { fighter, input: { part: "eyes", mended } });
    expect(outcome.fighter.implants[0]).toMatchObject({ stress, broken: false, fault: undefined });
  });

  const fighter = {
    brokenAttributes: ["body"],
    implants: [
      { id: "arm", broken: true },
      { id: "gland", name: "Gland", kind: "bioware", broken: true },
    ],
  };

  test.each([
    ["body", 6],
    ["arm", 8],
    ["gland", 9],
  ])("the GM picks for %s among %i breakdowns", (part, count) => {
    expect(rules.operations.pickFault.gmOnly).toBe(true);
    expect(inputsOf("pickFault", { fighter, input: { part } })[0].choices).toHaveLength(count);
  });

  test("bioware can take the effect in its description", async () => {
    const input = { part: "gland", fault: "described", faultNote: "Nausea" };
    expect(inputsOf("pickFault", { fighter, input })).toContainEqual({ name: "faultNote" });
    expect((await operate("pickFault", { fighter, input })).headline).toEqual(["Breakdown chosen", "Gland: Nausea"]);
  });

  test.each([
    ["pickFault", { part: "strength" }],
    ["pickFault", { part: "body", fault: "bonusLost" }],
    ["pickFault", { part: "arm", fault: "described" }],
    ["stressTest", { part: "tail" }],
    ["repairPart", {}],
    ["secondHand", { part: "body" }],
  ])("%s refuses %j", async (name, input) => {
    await expect(operate(name, { fighter, input })).rejects.toMatchObject({ code: "invalid" });
  });

  test("a Stress test offers every part, and second-hand only the implants", () => {
    const offered = (name: string) => inputsOf(name, { fighter })[0].choices.map(({ value }: any) => value);
    expect(offered("stressTest")).toEqual([
      "body",
      "strength",
      "quickness",
      "intelligence",
      "willpower",
      "reaction",
      "arm",
      "gland",
    ]);
    expect(offered("secondHand")).toEqual(["arm", "gland"]);
  });
});

describe("the sheet", () => {
  test.each([
    [2, "6 / 6"],
    [-9, "0 / 0"],
  ])("a pool bonus of %i makes the Combat Pool %s", (poolBonus, shown) => {
    const [condition] = rules.sheet.panels(readAs("fighter", { poolBonus }), readAs("options", {}));
    expect(condition!.figures![0]!.value).toBe(shown);
  });

  const panels = (fighter?: any) => rules.sheet.panels(readAs("fighter", fighter), readAs("options"));

  test("the condition monitor shows the figures and three tracks", () => {
    const [panel] = panels({
      body: 5,
      physical: 3,
      stun: 1,
      poolSpent: 1,
      armour: [{ ballistic: 4, ballisticNew: 5, impact: 3 }],
    });
    expect(panel.figures.map(({ label, value }: any) => `${read(label)} ${read(value)}`)).toEqual([
      "Combat Pool 3 / 4",
      "Wounds +3",
      "Armour 4 / 3",
      "Initiative 3 + 1d6",
    ]);
    expect(panel.tracks.map(({ path, filled, boxes }: any) => [...path, filled, boxes])).toEqual([
      ["stun", 1, 10],
      ["physical", 3, 10],
      ["overflow", 0, 6],
    ]);
    expect(panel.toggles).toEqual(["prone", "offBalance"]);
    expect(operationsOf(panel.offers)).toEqual(["takeDamage", "heal", "repairArmour"]);
  });

  test("a whole fighter has nothing to repair", () => {
    const [condition, stress] = panels();
    expect(operationsOf([...condition.offers, ...stress.offers])).toEqual(["takeDamage", "stressTest"]);
    expect(stress).toMatchObject({ rows: [], bars: [] });
  });

  test("stressed and broken parts have a row, with what can be done", () => {
    const implants = [
      { name: "Eyes", permanentStress: 1 },
      { name: "Arm", stress: 2, broken: true, fault: "penalty2" },
    ];
    const { rows } = panels({ stress: { body: 3 }, implants })[1];
    expect(rows.map(({ label, detail, offers }: any) => [read(label), read(detail), operationsOf(offers)])).toEqual([
      ["Body", "Stress 3", ["repairPart"]],
      ["Eyes", "Stress 1", []],
      ["Arm", "Stress 2, broken, +2 TN when used", ["pickFault", "repairPart"]],
    ]);
  });

  test("each slot in use is a bar", () => {
    const { bars } = panels({
      implants: [
        { name: "Reflexes", cost: 2.4 },
        { name: "Eyes", cost: 0.2 },
        { kind: "bioware", cost: 0.5, slot: 4 },
      ],
    })[1];
    expect(bars.map(({ label }: any) => read(label))).toEqual(["Cyber 1", "Cyber 2", "Cyber 3", "Bio 4"]);
    expect(bars[2].segments.map(({ share, label }: any) => [share, label])).toEqual([
      [0.4, "Reflexes"],
      [0.2, "Eyes"],
      [0.4, undefined],
    ]);
  });

  test.each([
    ["10S", "10S", "10G"],
    ["9 f", "9D", "9F"],
    ["6m étourdissant", "6M Stun", "6M étourdissant"],
    ["8G(f) stun", "8S(f) Stun", "8G(f) étourdissant"],
  ])("a weapon typed as %s reads in the letters of each language", (damage, en, fr) => {
    const { detail } = rules.sheet.weapon(readAs("weapon", { ...rules.sheet.newWeapon, damage }), readAs("fighter"));
    expect([read(detail[0]), read(detail[0], "fr")]).toEqual([en, fr]);
  });

  test("weapons, armour and implants each read in one line", () => {
    const fighter = readAs("fighter", { armour: [{ ballistic: 5, impact: 3 }], implants: [{ cost: 0.2, stress: 1 }] });
    const row = rules.sheet.weapon(
      readAs("weapon", { ...rules.sheet.newWeapon, modes: ["SA", "BF"], ammunition: "apds", loaded: 0 }),
      fighter,
    );
    expect([read(row.detail), operationsOf(row.offers)]).toEqual(["9M, SA/BF, APDS", ["reload", "changeAmmunition"]]);
    expect(read(rules.sheet.entry("armour", 0, fighter))).toBe("5 / 3");
    expect(read(rules.sheet.entry("implants", 0, fighter), "fr")).toBe("Essence 0,2, Stress 1");
  });
});
