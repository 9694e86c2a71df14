import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { lines } from "../../support/strings";
import { fighterOf, outcome, PISTOL, refusal, rules, shot } from "./support";

const suffer = (damage: number, fighter: any = {}) => outcome(shot({ weapon: { ...PISTOL, damage }, fighter }));
const NONE = { scratch: 0, hurt: 0, veryHurt: 0, incapacitated: 0, nearDeath: 0 };

describe("damage", () => {
  test("armour and Damage Capacity come off, and a poor Capacity adds", async () => {
    const { damage, steps } = await suffer(6, { damageCapacity: 1, armour: [{ protection: 2 }] });
    expect(damage).toBe(3);
    expect(lines(steps).slice(-6)).toEqual([
      "Damage taken: 3",
      "Damage dealt 6",
      "Armour -2",
      "Damage Capacity -1",
      "3–4 damage: Hurt",
      "Hurt boxes: 0 → 1 of 1",
    ]);
    expect((await suffer(6, { damageCapacity: -2 })).damage).toBe(8);
  });

  test("stops at 0, which is a hit with no wound", async () => {
    const result = await suffer(1, { armour: [{ protection: 5 }] });
    expect(result).toMatchObject({ hits: 1, damage: 0, fighter: { wounds: NONE } });
    expect(lines(result.summary)[0]).toBe("Hit, no wound");
  });
});

test("the GM's own figure meets no armour, and fills a box like any other", () => {
  const { attack, targets } = readScenario(
    rules,
    shot({ fighter: { armour: [{ protection: 9 }], wounds: { hurt: 1 } } }),
  );
  const { fighter, summary } = rules.wound!(attack, targets[0]!, 3);
  expect(fighter).toMatchObject({ wounds: { ...NONE, hurt: 1, veryHurt: 1 } });
  expect(lines(summary)).toEqual(["Very Hurt", "3 damage"]);
});

describe("wound levels", () => {
  test.each([
    [1, 2, "scratch", "active"],
    [3, 4, "hurt", "active"],
    [5, 6, "veryHurt", "active"],
    [7, 8, "incapacitated", "unconscious"],
    [9, 99, "nearDeath", "unconscious"],
  ])("%i to %i is %s, and leaves the target %s", async (least, most, level, condition) => {
    for (const damage of [least, most]) {
      expect(await suffer(damage)).toMatchObject({ damage, condition, fighter: { wounds: { ...NONE, [level]: 1 } } });
    }
  });

  test("there are three scratches, and the fourth is Hurt", async () => {
    expect((await suffer(1, { wounds: { scratch: 2 } })).fighter.wounds).toEqual({ ...NONE, scratch: 3 });
    expect((await suffer(1, { wounds: { scratch: 3 } })).fighter.wounds).toEqual({ ...NONE, scratch: 3, hurt: 1 });
  });

  test("a wound passes every full level, and the card says why", async () => {
    const { summary, steps } = await suffer(3, { wounds: { hurt: 1 }, woundBoxes: { veryHurt: 0 } });
    expect(lines(summary)[0]).toBe("Incapacitated");
    expect(lines(steps)).toContain("No Hurt box is free, so the wound becomes Incapacitated");
  });

  test("extra boxes are used first", async () => {
    expect((await suffer(3, { wounds: { hurt: 1 }, woundBoxes: { hurt: 2 } })).fighter.wounds).toEqual({
      ...NONE,
      hurt: 2,
    });
  });

  test("with no box left at or above its level, it kills", async () => {
    const wounds = { ...NONE, nearDeath: 1 };
    expect(await suffer(9, { wounds })).toMatchObject({ condition: "dead", fighter: { dead: true, wounds } });
    expect((await suffer(8, { wounds })).condition).toBe("unconscious");
  });
});

describe("the wounded", () => {
  test.each([
    [{ scratch: 3 }, 0],
    [{ hurt: 1 }, 1],
    [{ hurt: 2 }, 1],
    [{ veryHurt: 1 }, 2],
    [{ hurt: 1, veryHurt: 1 }, 2],
  ])("%o is -%i", async (wounds, penalty) => {
    expect((await outcome(shot({ roll: 2, attacker: { wounds } }))).damage).toBe(6 - penalty);
  });

  test.each([{ wounds: { incapacitated: 1 } }, { wounds: { nearDeath: 1 } }, { dead: true }])(
    "%o cannot attack",
    async (attacker) => {
      expect(await refusal(shot({ attacker, distance: 999 }))).toBe("attackerDown");
    },
  );

  test("initiative is 4dF and the sheet's figure, less wounds but not encumbrance", async () => {
    const fighter = fighterOf({ initiative: 2, wounds: { hurt: 1 }, armour: [{ encumbering: true }] });
    const { score, step } = await rules.turns.initiative(fighter, { roll: async () => [1, 1, 0, 1] } as any);
    expect(score).toBe(4);
    expect(lines([step])).toEqual(["Initiative 4", "Initiative bonus 2", "Wounds -1", "4dF 3"]);
  });
});
