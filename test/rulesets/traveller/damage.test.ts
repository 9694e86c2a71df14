import { describe, expect, test } from "vitest";
import { visibleTo } from "../../../src/sheets/step-view";
import { attackOf, fighterOf, hitFor, plainLines, rules, shoot, summaryOf, told } from "./support";

const wearing = (...pieces: number[]) => ({ fighter: { armour: pieces.map((protection) => ({ protection })) } });

describe("the damage roll", () => {
  test.each([
    ["3D", 6],
    ["3D-3", 3],
    ["3d6+2", 8],
    ["2 d − 5", 0],
    ["2DD", 30],
    ["1dd + 1", 20],
  ])("%s on 1, 2, 3 is %i", async (damage, points) => {
    expect(await shoot({ weapon: { damage } })).toMatchObject({ hits: 1, damage: points });
  });

  test.each(["3DDD", "DD2", "0D", "2DD+1D", "rifle"])("%s is refused", async (damage) => {
    await expect(shoot({ weapon: { damage } })).rejects.toMatchObject({
      code: "invalid",
      message: expect.stringContaining("weapon.damage"),
    });
  });

  test("the Effect adds", async () => {
    const target = await shoot({ dice: { attack: [5, 6] } });
    expect(told(target)).toEqual(expect.arrayContaining(["Damage rolled: 9", "Roll of 3D 6", "Effect 3"]));
    expect(target.damage).toBe(9);
  });

  test("melee adds the STR DM, even if negative, and a gun does not", async () => {
    const weapon = { melee: true };
    expect((await shoot({ weapon, attacker: { str: 9 }, dice: { attack: [3, 4] } })).damage).toBe(7);
    expect((await shoot({ weapon, attacker: { str: 9, damage: { str: 7 } } })).damage).toBe(4);
    expect((await shoot({ attacker: { str: 15 } })).damage).toBe(6);
  });

  test("DD multiplies the Effect and a burst too, before armour", async () => {
    const weapon = { damage: "1DD", auto: 2 };
    const target = await shoot({ weapon, action: { mode: "burst" }, dice: { attack: [4, 5] }, target: wearing(15) });
    expect(target.damage).toBe(25);
    expect(told(target)).toContain("Damage rolled: 40 (4 × 10)");
  });
});

describe("armour", () => {
  test.each([
    [[5], 0, 1],
    [[6], 0, 0],
    [[9], 0, 0],
    [[2, 3], 0, 1],
    [[5], 3, 4],
    [[5], 9, 6],
  ])("6 damage against %j with AP %i leaves %i", async (pieces, ap, damage) => {
    expect(await hitFor(6, wearing(...pieces), { ap })).toMatchObject({ hits: 1, damage });
  });

  test("an Effect of 6 does at least 1 point, and an Effect of 5 does not", async () => {
    const withEffect = (modifier: number, target: any) => shoot({ action: { modifier }, target });
    expect(summaryOf(await withEffect(5, wearing(30)))).toBe("Hit, Effect +5, no damage");
    const telling = await withEffect(6, wearing(30));
    expect(telling.damage).toBe(1);
    expect(told(telling)).toContain("An Effect of 6+ does at least 1 point");
    expect((await withEffect(6, wearing(10))).damage).toBe(2);
  });

  test("Protection and what is left of the scores are the target's secrets", async () => {
    const { summary, steps } = await hitFor(12, wearing(3), { ap: 1 });
    const secrets = plainLines(steps.filter(({ secret }: any) => secret === "target"));
    expect(secrets).toEqual([
      "Protection 2",
      "Armour 3",
      "AP 1 -1",
      "Damage 12 less Protection 2 leaves 10",
      "END 7 → 0 (DM +0 → −3)",
      "STR 7 → 4 (DM +0 → −1)",
    ]);
    expect(plainLines(visibleTo({ actor: true, target: false }, summary))).toEqual(["Hit", "Effect +0", "wounded"]);
  });
});

describe("wounds", () => {
  test.each([
    [7, "dex", { end: 7, str: 0, dex: 0 }, "active"],
    [13, "dex", { end: 7, str: 0, dex: 6 }, "active"],
    [14, "dex", { end: 7, str: 0, dex: 7 }, "unconscious"],
    [14, "str", { end: 7, str: 7, dex: 0 }, "unconscious"],
    [20, "dex", { end: 7, str: 6, dex: 7 }, "unconscious"],
    [21, "str", { end: 7, str: 7, dex: 7 }, "dead"],
    [50, "str", { end: 7, str: 7, dex: 7 }, "dead"],
  ])("%i points, choosing %s", async (points, overflow, damage, condition) => {
    const target = await hitFor(points, { choices: { overflow } });
    expect(target).toMatchObject({ damage: points, condition, fighter: { damage } });
  });

  test("with no choice made, the higher current score takes it, and STR on a tie", async () => {
    const lost = async (fighter: any) => (await hitFor(9, { fighter })).fighter.damage;
    expect(await lost({})).toEqual({ end: 7, str: 2, dex: 0 });
    expect(await lost({ dex: 8 })).toEqual({ end: 7, str: 0, dex: 2 });
    expect(await lost({ str: 10, damage: { str: 4 } })).toEqual({ end: 7, str: 4, dex: 2 });
  });

  test("the higher score is found again at each hit", async () => {
    const { fighter } = await shoot({
      weapon: { damage: 3, auto: 2 },
      action: { mode: "fullAuto" },
      target: { fighter: { damage: { end: 7 } } },
      dice: { attack: [4, 4, 4, 4] },
    });
    expect(fighter.damage).toEqual({ end: 7, str: 3, dex: 3 });
  });

  test("losses past a score count as a score of 0", async () => {
    expect((await hitFor(2, { fighter: { damage: { end: 9 } } })).fighter.damage).toEqual({ end: 9, str: 2, dex: 0 });
    expect(rules.settle(fighterOf({ damage: { end: 9, str: 2 } })).damage).toEqual({ end: 7, str: 2, dex: 0 });
  });

  test("the summary uses the French terms", async () => {
    expect(summaryOf(await hitFor(9), "fr")).toBe("Touché, Effet +0, 9 dégâts, END 7 → 0, FOR 7 → 5");
  });
});

describe("stun", () => {
  const stun = { stun: true };

  test("it comes off END alone, and what is left over is rounds of unconsciousness", async () => {
    expect(await hitFor(7, {}, stun)).toMatchObject({ condition: "active", fighter: { stunnedRounds: 0 } });
    const target = await hitFor(10, {}, stun);
    expect(target).toMatchObject({ damage: 10, condition: "unconscious", fighter: { stunnedRounds: 3 } });
    expect(target.fighter.damage).toEqual({ end: 7, str: 0, dex: 0 });
    expect(summaryOf(target)).toBe("Hit, Effect +0, 10 damage, END 7 → 0, stunned for 3 rounds");
  });

  test("rounds add to those already running", async () => {
    const fighter = { damage: { end: 7 }, stunnedRounds: 2 };
    expect((await hitFor(4, { fighter }, stun)).fighter.stunnedRounds).toBe(6);
  });

  test("each new round takes one off, and the fighter wakes at 0", () => {
    const once = rules.turns.newRound(fighterOf({ stunnedRounds: 2 }));
    const twice = rules.turns.newRound(once);
    expect([once, twice].map(rules.condition)).toEqual(["unconscious", "active"]);
    expect(rules.turns.newRound(twice)).toEqual(twice);
  });
});

describe("Hits", () => {
  const beast = { fighter: { hits: { max: 30 } } };

  test.each([
    [26, 26, "active"],
    [27, 27, "unconscious"],
    [29, 29, "unconscious"],
    [30, 30, "dead"],
    [45, 30, "dead"],
  ])("%i points on 30 Hits, stun or not", async (points, lost, condition) => {
    const fighter = { hits: { damage: lost }, damage: { str: 0, dex: 0, end: 0 }, stunnedRounds: 0 };
    for (const stun of [false, true]) {
      expect(await hitFor(points, beast, { stun })).toMatchObject({ damage: points, condition, fighter });
    }
  });

  test("a tenth is not rounded up", () => {
    expect([22, 23].map((damage) => rules.condition(fighterOf({ hits: { max: 25, damage } })))).toEqual([
      "active",
      "unconscious",
    ]);
  });

  test("the card counts them down", async () => {
    expect(summaryOf(await hitFor(8, beast))).toBe("Hit, Effect +0, 8 damage, Hits 30 → 22");
  });
});

test("the GM's own figure skips armour, and keeps the weapon's kind and the target's choice", () => {
  const altered = (weapon: any, points: number) => {
    const attack = attackOf({ weapon, target: { ...wearing(20), choices: { overflow: "dex" } } });
    return summaryOf(rules.wound(attack, attack.aims[0], points));
  };
  expect(altered({}, 9)).toBe("Hit, 9 damage, END 7 → 0, DEX 7 → 5");
  expect(altered({ stun: true }, 9)).toBe("Hit, 9 damage, END 7 → 0, stunned for 2 rounds");
  expect(altered({}, 0)).toBe("Hit, no damage");
});
