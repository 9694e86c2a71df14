import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { lines, read } from "../../support/strings";
import {
  blow,
  faces,
  GRENADE,
  lob,
  operate,
  outcome,
  PISTOL,
  refusal,
  resolve,
  rules,
  SABRE,
  shot,
  SMG,
  weaponOf,
} from "./support";

const exchange = (given: any) => blow({ options: { simultaneous: true }, ...given });

/** As at the table: the target has `weapons`, and gives `answer`. */
async function played(scenario: any, weapons: any[] = [], answer = {}) {
  const { attack, targets } = readScenario(rules, scenario);
  const questions: any[] = [];
  const ask = async (question: any) => (questions.push(question), { ...question.otherwise, ...answer });
  const table = { ...scriptedTable(scenario.dice, undefined), ask };
  const fired = await rules.fire(attack, table);
  const target = { ...targets[0]!, weapons: weapons.map(weaponOf) };
  const impact = await rules.impact(attack, target, fired.volleys[0]!.shots, table);
  return { fired, impact, questions, counter: await impact.counter?.(fired.attacker, table) };
}

describe("simultaneous rounds", () => {
  test("the winner's margin, weapon and Strength meet the attacker's armour and Damage Capacity", async () => {
    const attacker = { strength: 3, damageCapacity: 1, armour: [{ protection: 2 }] };
    const scenario = exchange({ parry: 2, attacker, fighter: { strength: 1 }, choices: { weapon: SABRE } });
    expect(await resolve(scenario)).toMatchObject({
      attacker: { wounds: { hurt: 1 } },
      targets: [{ hits: 0, counter: 3 }],
    });
  });

  test("an active defender rolls even against a blow that cannot land, and is unarmed by default", async () => {
    expect((await outcome(exchange({ roll: -4, parry: -2 }))).counter).toBe(2);
  });

  test.each([{}, { roll: 1 }, { roll: -4, parry: -3 }, { roll: -4, fighter: { dead: true } }])(
    "%o hurts no attacker",
    async (given) => expect((await outcome(exchange(given))).counter).toBe(0),
  );

  test("without the option, or against a shot, nobody strikes back", async () => {
    expect(await outcome(blow({ parry: 4 }))).not.toHaveProperty("counter");
    expect(await outcome(shot({ options: { simultaneous: true } }))).not.toHaveProperty("counter");
  });

  test("the prompt offers what can defend, and the weapon of the defending skill comes first", async () => {
    const weapons = [
      { id: "gun", name: "Gun", ...PISTOL },
      { id: "flail", name: "Flail", damage: 5, skill: "Flail" },
      { id: "sabre", name: "Sabre", ...SABRE },
    ];
    const scenario = exchange({ parry: 1, fighter: { skills: { sword: 0, guns: 3, Cooking: 2, Flail: 0 } } });
    const { questions, counter } = await played(scenario, weapons);
    expect(questions[0].inputs.map(({ choices }: any) => choices.map(({ label }: any) => read(label)))).toEqual([
      ["sword: Fair", "Flail: Fair"],
      ["Flail (damage 5)", "Sabre (damage 3)", "Unarmed"],
    ]);
    expect(counter).toMatchObject({ damage: 4, effects: [{ kind: "wound", level: "hurt" }] });
    expect((await played(scenario, weapons, { weaponId: "flail" })).counter!.damage).toBe(6);
    expect((await played(scenario, weapons, { weaponId: "unarmed" })).counter!.damage).toBe(1);
  });
});

describe("Fudge points", () => {
  test("each is +1 on the attack, up to what is left", async () => {
    const result = await resolve(shot({ roll: -1, attacker: { points: 2 }, action: { points: 5 } }));
    expect(result).toMatchObject({ attacker: { points: 0 }, targets: [{ damage: 5 }] });
    expect(lines(result.targets[0].steps)).toContain("Fudge points 2");
  });

  test("in a spray they go to the first roll", async () => {
    const targets = [20, 20].map((distance) => ({ distance, fighter: {} }));
    const dice = { attack: [...faces(0), ...faces(0)] };
    const scenario = shot({
      attacker: { points: 3 },
      weapon: SMG,
      action: { mode: "spray", points: 1 },
      targets,
      dice,
    });
    expect(await resolve(scenario)).toMatchObject({ attacker: { points: 2 }, targets: [{ damage: 5 }, { damage: 4 }] });
  });

  test("a defender spends them only on a roll that it makes", async () => {
    const lucky = { fighter: { points: 2 }, choices: { points: 1 } };
    expect(await outcome(blow({ ...lucky, roll: 1 }))).toMatchObject({ hits: 0, fighter: { points: 1 } });
    const helpless = blow({ ...lucky, fighter: { points: 2, dead: true } });
    for (const scenario of [shot(lucky), blow({ ...lucky, roll: -3 }), helpless]) {
      expect((await outcome(scenario)).fighter.points).toBe(2);
      expect((await played(scenario)).impact.luck ?? []).toEqual([]);
    }
  });

  test("each roll offers one more while any is left", async () => {
    const given = { attacker: { points: 2 }, fighter: { points: 1 } };
    const { fired, impact } = await played(blow({ ...given, action: { points: 1 } }));
    expect([fired.luck, impact.luck]).toMatchObject([[{ values: { points: 2 } }], [{ values: { points: 1 } }]]);
    const spent = await played(blow({ ...given, action: { points: 2 }, choices: { points: 1 } }));
    expect([spent.fired.luck, spent.impact.luck]).toEqual([[], []]);
  });

  const lower = (wound: string, fighter: any) =>
    operate("lowerWound", { fighter: { points: 1, ...fighter }, input: { wound } });

  test("one lowers a wound a level, and a Scratch to nothing", async () => {
    const { fighter, summary } = await lower("incapacitated", { wounds: { incapacitated: 1 } });
    expect(fighter).toMatchObject({ points: 0, wounds: { incapacitated: 0, veryHurt: 1 } });
    expect(lines(summary)).toEqual(["A Fudge point lowers a wound: Incapacitated → Very Hurt"]);
    expect((await lower("scratch", { wounds: { scratch: 2 } })).fighter.wounds.scratch).toBe(1);
  });

  test.each([
    [{ wounds: { hurt: 1 }, points: 0 }, "noPoints"],
    [{ wounds: { hurt: 1, scratch: 3 } }, "noBoxBelow"],
    [{ wounds: { hurt: 1 }, dead: true }, "dead"],
    [{}, "noSuchWound"],
  ])("lowering is refused for %o", async (fighter, key) => {
    await expect(lower("hurt", fighter)).rejects.toMatchObject({ reason: { key: expect.stringContaining(key) } });
  });

  test("the GM refreshes them", async () => {
    expect(rules.operations.refreshPoints!.gmOnly).toBe(true);
    expect((await operate("refreshPoints", { fighter: { points: 1 }, input: { points: 4 } })).fighter.points).toBe(4);
  });
});

describe("grenades", () => {
  const damages = ({ targets }: any) => targets.map(({ damage }: any) => damage);

  test("a hit adds its margin for everyone within the blast, whatever their own distance", async () => {
    const places = [{ across: 4, distance: 900 }, { along: 4.01 }, { fighter: { armour: [{ protection: 3 }] } }];
    const result = await resolve(lob({ roll: 2, places, weapon: { ...GRENADE, loaded: 3 } }));
    expect([result.scatter, result.weapon.loaded, damages(result)]).toEqual([0, 2, [8, 0, 5]]);
  });

  test("a miss lands 2 m off for each level, and deals the plain damage", async () => {
    const result = await resolve(lob({ roll: -3, dice: { direction: [4] }, places: [{}, { along: -2 }] }));
    expect([result.scatter, damages(result)]).toEqual([6, [0, 6]]);
  });

  test("a scope, a called shot, Strength and encumbrance count for nothing", async () => {
    const attacker = { strength: 2, armour: [{ encumbering: true }] };
    const hit = await outcome(lob({ attacker, weapon: { ...GRENADE, scope: true }, action: { location: "eye" } }));
    expect([hit.damage, hit.location]).toEqual([6, undefined]);
  });

  test.each([
    [{ action: { mode: "single" } }, "modeUnavailable"],
    [{ action: { mode: "throw" }, weapon: PISTOL }, "modeUnavailable"],
    [{ action: { distance: 81 } }, "outOfRange"],
    [{ weapon: { ...GRENADE, loaded: 0 } }, "outOfAmmunition"],
    [{ attacker: { turn: [{ mode: "single" }] } }, "tooManyActions"],
    [{ weapon: PISTOL, attacker: { turn: [{ mode: "throw" }] } }, "tooManyActions"],
    [{ weapon: { damage: 6, blast: 4 } }, "invalid"],
  ])("%j is %s", async (given, code) => expect(await refusal(lob(given))).toBe(code));
});
