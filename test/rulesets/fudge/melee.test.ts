import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { lines, read } from "../../support/strings";
import { blow, faces, fighterOf, outcome, resolve, rules, SABRE, shot } from "./support";

describe("the opposed roll", () => {
  test("the attacker must win, and the difference is the margin", async () => {
    expect(await outcome(blow({ roll: 2, parry: -1 }))).toMatchObject({ hits: 1, damage: 6 });
    expect(await outcome(blow({ roll: 1 }))).toMatchObject({ hits: 1, damage: 4 });
    expect(lines((await outcome(blow())).summary)).toEqual(["Fended off on a tie"]);
    expect(lines((await outcome(blow({ parry: 1 }))).summary)).toEqual(["Fended off"]);
  });

  test("a blow must be at least Poor", async () => {
    expect((await outcome(blow({ roll: -2, parry: -4 }))).damage).toBe(5);
    const { hits, summary } = await outcome(blow({ roll: -3, parry: -4 }));
    expect([hits, ...lines(summary)]).toEqual([0, "Missed: worse than Poor"]);
  });

  test("the defence is the attacking weapon's skill, or the one chosen, or Poor", async () => {
    const fighter = { skills: { sword: -1, dodge: 2 } };
    expect((await outcome(blow({ fighter }))).damage).toBe(4);
    expect((await outcome(blow({ fighter, choices: { defence: "dodge" } }))).hits).toBe(0);
    expect((await outcome(blow({ fighter, choices: { defence: "judo" } }))).damage).toBe(5);
  });

  test("the defender's wounds count, and its roll is its secret", async () => {
    const { damage, steps } = await outcome(blow({ fighter: { wounds: { veryHurt: 1 } } }));
    expect(damage).toBe(5);
    expect(lines(steps.filter(({ secret }: any) => secret === "target"))).toContain("Wounds -2");
  });

  test.each([{ wounds: { incapacitated: 1, hurt: 1 } }, { dead: true }])(
    "%o is Terrible, with no roll",
    async (fighter) => {
      expect((await outcome(blow({ fighter, dice: {} }))).damage).toBe(6);
    },
  );

  test("Strength counts in melee alone", async () => {
    expect((await outcome(blow({ roll: 1, attacker: { strength: 2 } }))).damage).toBe(6);
    expect((await outcome(blow({ roll: 1, attacker: { strength: -2 } }))).damage).toBe(2);
    expect((await outcome(shot({ attacker: { strength: 2 } }))).damage).toBe(4);
  });

  test("a blow spends no rounds", async () => {
    const result = await resolve(blow({ weapon: { ...SABRE, loaded: 0 } }));
    expect(result).toMatchObject({ weapon: { loaded: 0 }, attacker: { turn: [{ mode: "melee", rounds: 0 }] } });
  });
});

describe("the defender's choice", () => {
  async function prompted(fighter: any, answer: any) {
    const { attack, targets } = readScenario(rules, blow({ fighter }));
    const questions: any[] = [];
    const table: any = {
      roll: async ({ name }: any) => faces(name === "attack" ? 1 : 0),
      ask: async (question: any) => (questions.push(question), answer),
    };
    const { volleys } = await rules.fire(attack, table);
    return { questions, ...(await rules.impact(attack, targets[0]!, volleys[0]!.shots, table)) };
  }

  test("is asked with the attack's result and each skill's level, and the answer is used", async () => {
    const { questions, hits } = await prompted({ skills: { Dodge: 2 }, wounds: { hurt: 1 } }, { defence: "Dodge" });
    const [{ facts, inputs }] = questions;
    expect(lines(facts)).toEqual([
      "The attack is Good (+1). Match it to fend it off.",
      "Your defence is at −1",
      "Wounds -1",
    ]);
    expect(inputs[0].choices.map(({ label }: any) => read(label))).toEqual(["sword, untrained: Poor", "Dodge: Great"]);
    expect(hits).toBe(0);
  });

  test("is not asked when there is nothing to choose", async () => {
    expect((await prompted({ skills: { Sword: 1 } }, {})).questions).toEqual([]);
  });

  test.each([
    [{}, { sword: 1, Dodge: 2, Cooking: 3 }, "Dodge"],
    [{}, { sword: 2, Esquive: 2 }, "sword"],
    [{}, { Épée: 0, "Lancer de couteau": 3 }, "Épée"],
    [{}, { Cooking: 3 }, "sword"],
    [{ usualDefence: "Capoeira" }, { Capoeira: 0, Dodge: 2 }, "Capoeira"],
  ])("standing choice %o with skills %o is %s", (standing, skills, defence) => {
    expect(rules.standingChoices(standing, fighterOf({ skills }), readScenario(rules, blow()).attack)).toEqual({
      defence,
      points: 0,
    });
  });
});
