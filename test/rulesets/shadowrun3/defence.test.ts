import { describe, expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { lines } from "../../support/strings";
import { attackOf, readAs, rolled, rules, shoot, successes, times } from "./support";

describe("rule 17: the dodge", () => {
  test.each([
    [{}, {}, 4],
    [{ mode: "BF" }, {}, 5],
    [{ mode: "FA", rounds: 5 }, {}, 5],
    [{ mode: "FA", rounds: 6 }, {}, 6],
    [{ mode: "FA", rounds: 9 }, {}, 7],
    [{}, { physical: 3, stun: 1 }, 7],
  ])("against %j, a target with %j needs %i on pool dice alone", async (action, fighter, targetNumber) => {
    const target = await shoot({ action, fighter, choices: { dodgeDice: 2 }, dice: { dodge: times(9, 2) } });
    expect(rolled(target, "Dodge")).toEqual({ targetNumber, dice: [2, 2] });
  });

  test("a burst cut short counts the rounds that it has", async () => {
    const parts = { weapon: { loaded: 2 }, action: { mode: "BF" }, choices: { dodgeDice: 1 }, dice: { dodge: [2] } };
    expect(rolled(await shoot(parts), "Dodge").targetNumber).toBe(4);
  });

  test.each([
    [{}, 3, 3, 3, 1],
    [{}, 9, 9, 4, 0],
    [{ poolSpent: 3 }, 0, 2, 0, 1],
    [{ poolSpent: 4 }, 2, 2, 0, 0],
    [{ stun: 10 }, 2, 2, 0, 0],
  ])("%j asking for %i and %i dice gets %i and %i", async (fighter: any, dodgeDice, resistDice, dodged, resisted) => {
    const target = await shoot({ fighter, choices: { dodgeDice, resistDice }, dice: { dodge: times(9, 2) } });
    expect(rolled(target, "Dodge")?.dice.length ?? 0).toBe(dodged);
    expect(rolled(target, "Resistance").dice).toHaveLength(3 + resisted);
    expect(target.fighter.poolSpent).toBe((fighter.poolSpent ?? 0) + dodged + resisted);
  });
});

describe("rule 18: what a dodge does", () => {
  const dodging = (dodge: number[]) =>
    shoot({ choices: { dodgeDice: 3, resistDice: 1 }, dice: { attack: successes(2), dodge } });

  test("more successes than the attacker's is a miss, and dice meant for resisting are kept", async () => {
    expect(await dodging([4, 4, 4])).toMatchObject({
      hits: 0,
      damage: 0,
      headline: ["Dodged"],
      fighter: { poolSpent: 3 },
    });
  });

  test("as many or fewer count with the resistance", async () => {
    expect(await dodging([4, 4, 3])).toMatchObject({ hits: 1, damage: 3 });
    expect(await dodging([3, 3, 3])).toMatchObject({ hits: 1, damage: 6 });
  });
});

test("rule 19: resistance is augmented Body plus pool dice, against Power less armour", async () => {
  const fighter = { body: 5, natural: { body: 2 }, armour: [{ ballistic: 4 }] };
  const target = await shoot({ fighter, choices: { resistDice: 2 }, dice: { resist: [5, 4, 4, 4, 4, 4, 5, 5] } });
  expect(target.told.join("|")).toContain(
    "Resistance (Body 5 + pool 2): 2 successes at TN 5|Power 9|Ballistic armour -4",
  );
});

describe("rule 20: staging", () => {
  const staged = (attack: number, resist: number, parts?: any) =>
    shoot({ fighter: { body: 8 }, dice: { attack: successes(attack), resist: successes(resist, 8) }, ...parts });

  test.each([
    [1, 0, 3],
    [2, 0, 6],
    [3, 0, 6],
    [4, 0, 10],
    [2, 1, 3],
    [3, 3, 3],
    [1, 2, 3],
    [1, 3, 1],
    [2, 5, 1],
    [1, 5, 0],
    [1, 8, 0],
  ])("Moderate with %i successes against %i fills %i boxes", async (attack, resist, damage) => {
    expect(await staged(attack, resist)).toMatchObject({ hits: 1, damage, fighter: { physical: damage } });
  });

  test("the level is capped at Deadly before it is lowered", async () => {
    const { damage, told } = await staged(1, 3, { weapon: { damage: "9D" }, action: { mode: "BF", calledShot: true } });
    expect(damage).toBe(6);
    expect(told).toContain("Net successes −2, a level for each full 2: Deadly → Serious");
  });

  test("nothing follows a hit with no wound", async () => {
    const options = { armourWear: true, woundEffects: true, knockdown: "light" };
    expect((await staged(1, 5, { options })).headline).toEqual(["Hit, but no wound"]);
  });
});

describe("rule 21: past Deadly", () => {
  test.each([
    [2, 10],
    [3, 10],
    [4, 11],
    [5, 11],
    [6, 12],
  ])("Serious with %i net successes is %i boxes", async (net, damage) => {
    const target = await shoot({ weapon: { damage: "9S" }, dice: { attack: successes(net) } });
    expect(target).toMatchObject({ damage, fighter: { physical: 10, overflow: damage - 10 } });
  });

  test("from a Stun weapon the extra boxes reach Physical first", async () => {
    const { fighter, told } = await shoot({ weapon: { damage: "9D Stun" }, dice: { attack: successes(4) } });
    expect(fighter).toMatchObject({ stun: 10, physical: 2, overflow: 0 });
    expect(told).toContain("Successes past Deadly fill 2 more boxes");
  });

  test.each([
    ["always", "2D", 12],
    ["highPower", "9D", 10],
    ["highPower", "10D", 12],
    ["never", "20D", 10],
  ])("option %s, %s on Body 6 in armour: %i boxes", async (overDamage, damage, boxes) => {
    const fighter = { body: 6, armour: [{ ballistic: 4 }] };
    expect(
      (await shoot({ options: { overDamage }, weapon: { damage }, fighter, dice: { attack: successes(4) } })).damage,
    ).toBe(boxes);
  });
});

describe("the defender's prompt", () => {
  async function asked(parts: any, dice: number[]) {
    const attack = attackOf(parts);
    const questions: any[] = [];
    const ask = async (question: any) => (questions.push(question), { dodgeDice: 1, resistDice: 2 });
    const table = { ...scriptedTable({ dodge: [2], resist: times(9, 2) }, undefined), ask };
    const outcome = await rules.impact(attack, attack.aims[0], { dice, targetNumber: 4, rounds: 1 }, table);
    return { questions, outcome };
  }

  test("it comes once, with what the defender knows, and its answer is used", async () => {
    const { questions, outcome } = await asked({ fighter: { poolSpent: 1, armour: [{ ballistic: 4 }] } }, [4, 5, 1]);
    expect(questions).toHaveLength(1);
    expect(lines(questions[0].facts)).toEqual([
      "9M coming in, with 2 successes",
      "Dodge at TN 4: 3 successes make it miss, and fewer still help to resist.",
      "Resist at TN 5, with Body 3 plus pool dice.",
      "3 dice are left in your Combat Pool. The dodge is served first.",
    ]);
    expect(questions[0].inputs).toEqual([
      { name: "dodgeDice", max: 3, sharesMax: true },
      { name: "resistDice", max: 3, sharesMax: true },
    ]);
    expect(outcome.fighter.poolSpent).toBe(4);
  });

  test.each([
    ["a miss", {}, [3]],
    ["an empty pool", { poolSpent: 4 }, [4]],
    ["a target that is down", { physical: 10 }, [4]],
  ])("there is none for %s", async (_, fighter, dice) => {
    expect((await asked({ fighter }, dice)).questions).toEqual([]);
  });
});

test.each([
  [{}, {}, 0, 3],
  [{}, { poolSpent: 6 }, 0, 0],
  [{ dodgeShare: "half" }, {}, 3, 2],
  [{ dodgeShare: "half", resistShare: "all" }, {}, 3, 4],
  [{ dodgeShare: "all", resistShare: "all" }, { poolSpent: 2 }, 5, 0],
  [{ resistShare: "none" }, {}, 0, 0],
  [{ resistShare: "all" }, { stun: 10 }, 0, 0],
])("standing choices %j, for a pool of 7 and %j: dodge %i, resist %i", (standing, fighter, dodgeDice, resistDice) => {
  const choices = rules.standingChoices(
    readAs("standing", standing),
    readAs("fighter", { quickness: 8, ...fighter }),
    attackOf(),
  );
  expect(choices).toEqual(readAs("choices", { dodgeDice, resistDice }));
});

test("the target's Body, armour and boxes are its secrets", async () => {
  const options = { armourWear: true, woundEffects: true, knockdown: "moderate" };
  const { steps, summary } = await shoot({ options, fighter: { armour: [{ ballistic: 4 }] }, seed: "secrets" });
  const all = [...summary, ...steps];
  const telling = /Body|armour|boxes:|Stress|Knockdown/i;
  expect(lines(all.filter(({ secret }: any) => secret === "target")).join()).toMatch(telling);
  expect(lines(all.filter(({ secret }: any) => !secret)).join()).not.toMatch(telling);
});
