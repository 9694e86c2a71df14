import { describe, expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { scenarioOdds } from "../../../src/engine";
import { expectOddsToMatch } from "../../support/odds";
import { lines } from "../../support/strings";
import { attackOf, blow, readAs, resolve, rolled, rules, scenario, shoot, times, verdict } from "./support";

const strike = (parts?: any) => shoot(blow(parts));
const numbers = async (parts?: any) => {
  const result = await strike(parts);
  return ["Attack", "Defence"].map((name) => rolled(result, name)?.targetNumber);
};
const deepPool = { quickness: 9, intelligence: 9, willpower: 9 };
const spear = { damage: "(STR+1)S", skill: "poles", reach: 2 };

describe("codes and bare hands", () => {
  test.each([
    ["(STR+3)M", 9, "physical"],
    ["(FOR)M étourdissant", 6, "stun"],
    ["( str − 1 ) M", 5, "physical"],
  ])("%s takes the user's Strength", async (damage, power, track) => {
    const result = await strike({ weapon: { damage } });
    expect([rolled(result, "Resistance").targetNumber, result.fighter[track]]).toEqual([power, 3]);
  });

  test.each(["unarmedCombat", "Unarmed Combat", "Combat à mains nues"])("%s defends unarmed", async (name) => {
    expect(rolled(await strike({ fighter: { skills: { [name]: 5 } } }), "Defence").dice).toHaveLength(5);
  });
});

describe("the opposed test", () => {
  test.each<[any, string]>([
    [{ attacker: { turn: [{ mode: "SA", rounds: 1 }] } }, "tooManyActions"],
    [{ attacker: { turn: [{ mode: "melee" }] }, weapon: { modes: ["SA"], category: "smg" } }, "tooManyActions"],
    [{ attacker: deepPool, action: { pool: 5 } }, "poolExceeded"],
    [{ attacker: { skills: {} }, action: { pool: 1 } }, "poolExceeded"],
    [{ targets: [{}, {}] }, "invalid"],
    [{ action: { friends: 5 } }, "invalid"],
    [{ fighter: { turn: [{ mode: "melee" }] }, weapon: { loaded: 0 }, distance: 30 }, "fired"],
  ])("%j is %s", async (parts, code) => expect(await verdict(blow(parts))).toBe(code));

  test("the defender's pool dice are capped by its skill, and the untrained roll Strength with none", async () => {
    const against = (fighter: any) => strike({ fighter: { ...deepPool, ...fighter }, choices: { meleeDice: 9 } });
    const [trained, untrained] = [await against({}), await against({ skills: {}, strength: 5 })];
    expect([rolled(trained, "Defence").dice.length, trained.fighter.poolSpent]).toEqual([6, 3]);
    expect([rolled(untrained, "Defence"), untrained.fighter.poolSpent]).toEqual([
      { targetNumber: 8, dice: times(5, 1) },
      0,
    ]);
  });

  test.each<[any, (number | undefined)[]]>([
    [{}, [4, 4]],
    [{ attacker: { stun: 3 }, fighter: { physical: 1 } }, [6, 5]],
    [{ fighter: { prone: true } }, [2, 4]],
    [{ attacker: { prone: true } }, [4, 2]],
    [{ action: { friends: 1 } }, [3, 5]],
    [{ action: { friends: -2 } }, [6, 2]],
    [{ attacker: { reach: 1 }, weapon: { reach: 1 } }, [2, 4]],
    [{ weapon: { reach: 2 }, fighter: { reach: 1 }, action: { reachUse: "foe" } }, [4, 5]],
    [{ fighter: { skills: { poles: 2 } }, choices: { weapon: spear }, action: { reachUse: "foe" } }, [4, 2]],
    [{ fighter: { skills: { poles: 2 } }, choices: { weapon: spear, reachUse: "foe" } }, [6, 4]],
    [{ weapon: { reach: 1 }, fighter: { stun: 10, reach: 1 }, choices: { weapon: spear } }, [3, undefined]],
    [{ action: { visibility: "minimalLight" }, fighter: { vision: "lowLight" } }, [7, 5]],
    [{ action: { visibility: "partialLight" }, attacker: { vision: "cyberLowLight" } }, [4, 5]],
    [{ action: { visibility: "fullDarkness" } }, [12, 12]],
    [{ action: { modifier: 2, superior: true, calledShot: true, partialCover: true } }, [9, 4]],
  ])("with %j the target numbers are %j", async (parts, expected) => expect(await numbers(parts)).toEqual(expected));
});

describe("damage", () => {
  test.each<[any, number, number]>([
    [{}, 3, 9],
    [{ dice: { attack: [5, 5, 5, 1] } }, 6, 9],
    [{ dice: { attack: [5, 5, 5, 1], defence: [4, 4, 1] } }, 3, 9],
    [{ action: { calledShot: true } }, 6, 9],
    [{ weapon: { damage: "9D" }, action: { calledShot: true }, dice: { attack: [1, 1, 1, 1] } }, 10, 9],
    [{ weapon: { damage: "9D" }, dice: { attack: times(4, 5) } }, 10, 11],
    [{ fighter: { armour: [{ ballistic: 8, impact: 5 }] }, dice: { resist: [4, 4, 4] } }, 1, 4],
  ])("%j gives %i boxes, resisted at %i", async (parts, boxes, targetNumber) => {
    const result = await strike(parts);
    expect([result.hits, result.damage, result.counter]).toEqual([1, boxes, 0]);
    expect(rolled(result, "Resistance").targetNumber).toBe(targetNumber);
  });

  test("knockdown is against the striker's Strength", async () => {
    const result = await strike({ options: { knockdown: "moderate" }, dice: { knockdown: [5, 5, 5] } });
    expect([rolled(result, "Knockdown").targetNumber, result.fighter.prone]).toEqual([6, true]);
  });

  test("a defender who wins wounds with its own weapon, and the attacker resists with the pool that it has left", async () => {
    const { attacker, targets } = await resolve(
      blow({
        attacker: { armour: [{ impact: 2 }] },
        action: { pool: 1, resistDice: 9, calledShot: true },
        fighter: { skills: { poles: 2 }, strength: 4 },
        choices: { weapon: spear },
        dice: { defence: [2, 2], resist: [3, 3, 1, 1, 1, 1] },
      }),
    );
    expect(targets[0]).toMatchObject({ hits: 0, damage: 0, counter: 6, pushed: 0 });
    expect(attacker).toMatchObject({ physical: 6, poolSpent: 4 });
  });
});

describe("full defence", () => {
  const guarded = (dodge: number[], fighter?: any) =>
    strike({
      fighter,
      choices: { fullDefence: true, meleeDice: 3, dodgeDice: 3 },
      dice: { attack: [5, 5, 1, 1], dodge },
    });

  test.each([
    [[1, 1, 2], 1, 6],
    [[4, 1, 1], 1, 3],
    [[4, 4, 1], 1, 3],
    [[4, 4, 4], 0, 0],
  ])("a dodge of %j against 2 net successes leaves %i hit and %i boxes", async (dodge, hits, damage) => {
    expect(await guarded(dodge)).toMatchObject({ hits, damage, fighter: { poolSpent: 3 } });
  });

  test("the untrained dodge at +4, and nobody dodges without it", async () => {
    expect(rolled(await guarded([4, 4, 4], { skills: {} }), "Dodge").targetNumber).toBe(8);
    expect((await strike({ choices: { dodgeDice: 3 } })).fighter.poolSpent).toBe(0);
  });
});

describe("at the table", () => {
  async function prompted(answer: any, parts: any = {}) {
    const attack = attackOf(blow({ fighter: { skills: { poles: 4, unarmedCombat: 3 } }, ...parts }));
    const [aim] = attack.aims;
    aim.weapons = [
      { ...spear, id: "spear", name: "Spear", modes: ["melee"] },
      { id: "gun", damage: "9M", category: "smg" },
    ].map((each) => readAs("weapon", each));
    aim.choices = rules.standingChoices(readAs("standing"), aim.fighter, attack);
    const asked: any[] = [];
    const table = {
      ...scriptedTable(scenario(blow(parts)).dice, undefined),
      ask: async (question: any) => (asked.push(question), { ...question.otherwise, ...answer }),
    };
    const fired = await rules.fire(attack, table);
    const impact = await rules.impact(attack, aim, fired.volleys[0].shots, table);
    return { asked, impact, told: lines(impact.steps) };
  }

  test("the prompt offers what can defend, starts from the best, and forecasts each answer", async () => {
    const { asked, told } = await prompted({});
    const [{ inputs, otherwise, forecast }] = asked;
    expect(inputs.map(({ name }: any) => name)).toEqual(["weaponId", "meleeDice", "reachUse", "fullDefence"]);
    expect(inputs[0].choices.map(({ value }: any) => value)).toEqual(["spear", ""]);
    expect(otherwise).toMatchObject({ weaponId: "spear", meleeDice: 2 });
    expect(told).toContain("Defends with: Spear");
    expect(forecast({ ...otherwise, meleeDice: 0 }).hit).toBeCloseTo(6 ** -4, 12);
    expect(forecast({ ...otherwise, weaponId: undefined, meleeDice: 0 }).hit).toBeCloseTo(1 / 8, 12);
  });

  test("an answer picks the weapon, which the next question keeps, and spends no Karma", async () => {
    const { asked, impact, told } = await prompted(
      { weaponId: "", resistRerolls: 1 },
      { fighter: { karmaPool: 3, skills: { poles: 4 } }, dice: { resist: times(9, 2) } },
    );
    expect(told).toContain("Defends unarmed");
    expect([impact.fighter.karmaSpent, impact.luck.map(({ values }: any) => values)]).toEqual([
      0,
      [{ resistRerolls: 1 }],
    ]);
    expect(asked.map(({ name }) => name)).toEqual(["meleeDefence", "meleeResistance"]);
    expect((await prompted({})).asked[1].otherwise.weaponId).toBe("spear");
  });

  test("the dialog knows the reach, and takes the friends from the scene", () => {
    const attack = attackOf(blow({ weapon: { reach: 1 } }));
    expect(rules.plan(attack).reach).toBe(3);
    expect(rules.suggest(attack, { friends: 6 }).action.friends).toBe(4);
  });
});

test("one die each: the attacker loses only by failing while the defender succeeds", async () => {
  const parts = blow({ attacker: { skills: { guns: 1 } }, fighter: { body: 0, skills: { unarmedCombat: 1 } } });
  expect((await scenarioOdds(scenario(parts))).targets[0]).toMatchObject({ hit: 0.75, meanDamage: 2.25 });
});

test.each([false, true])("odds match what happens with Karma on every test, full defence %s", (fullDefence) => {
  const choices = {
    fullDefence,
    meleeDice: 1,
    dodgeDice: 2,
    resistDice: 2,
    defenceRerolls: 1,
    dodgeRerolls: 2,
    resistRerolls: 1,
  };
  const fighter = { karmaPool: 3, armour: [{ impact: 5 }], skills: { unarmedCombat: 2 } };
  return expectOddsToMatch(
    scenario(blow({ attacker: { karmaPool: 1 }, action: { rerolls: 1 }, fighter, choices })),
    1000,
  );
});
