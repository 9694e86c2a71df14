import { describe, expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { lines, read } from "../../support/strings";
import { attackOf, fighterOf, operate, planOf, shoot, SWORD, turnOf } from "./support";

const dodger = { skills: { dodge: 3 } };
const strike = (attack: number, defence: number[], more: any = {}) =>
  shoot({
    weapon: SWORD,
    fighter: dodger,
    target: { choices: { defence: "dodge" } },
    dice: { attack: [attack], defence },
    ...more,
  });

describe("melee defence", () => {
  test("it holds on a tie, and is entered in the turn either way", async () => {
    const held = await strike(6, [7]);
    expect(held).toMatchObject({ hits: 0, damage: 0, said: "Defended", fighter: { turn: [{ mode: "defence" }] } });
    expect(held.told).toContain("Defence: 12 against 12");
    expect(await strike(6, [6])).toMatchObject({ hits: 1, fighter: { turn: [{ mode: "defence" }] } });
  });

  test("it takes the turn's and the wounds' penalties, and no other", async () => {
    const fighter = { ...dodger, life: 4, changed: true, turn: turnOf("semiAuto", "defence") };
    const { told } = await strike(9, [8], { fighter, action: { light: "bad", modifier: -1 } });
    const start = told.indexOf("Defence: 7 against 10");
    expect(told.slice(start + 1, start + 7)).toEqual([
      "d10 8",
      "Dexterity 2",
      "dodge 3",
      "1 earlier action -2",
      "1 earlier defence -2",
      "Low Life -2",
    ]);
  });

  test("its die is open-ended, and it may be untrained", async () => {
    expect((await strike(6, [10, 7], { fighter: {} })).told).toContain("Defence: 12 against 12");
  });

  test.each([
    ["against a failed attack", 2, {}],
    ["by a fighter who is down", 6, { fighter: { ...dodger, life: 0 } }],
    ["with no skill chosen", 6, { target: {} }],
    ["when declined", 6, { target: { choices: { defence: "dodge", defends: false } } }],
    ["against gunfire", 6, { weapon: {} }],
  ])("none is rolled %s", async (_, attack, more) => {
    expect((await strike(attack, [], more)).fighter.turn).toEqual([]);
  });

  test("the defender is asked, knowing the total to reach", async () => {
    const attack = attackOf({ weapon: SWORD, fighter: { skills: { Brawling: 4 } } });
    let asked: any;
    const ask = async (question: any): Promise<any> => ((asked = question), { defends: true, defence: "Brawling" });
    const table = { ...scriptedTable({ defence: [7] }, undefined), ask };
    expect((await rules.impact(attack, attack.aims[0], { rounds: 0, total: 13 }, table)).hits).toBe(0);
    expect(lines(asked.facts).slice(0, 2)).toEqual([
      "A blow is coming: the defence needs 13",
      "d10 + skill must reach 11",
    ]);
    expect(asked.inputs[1].choices.map(({ label }: any) => read(label))).toEqual([
      "+4 Brawling",
      "−2 Dodge, untrained",
    ]);
  });

  test.each([
    [{ Cooking: 6, Dodge: 2, "Martial Arts": 3 }, undefined, "Martial Arts"],
    [{ Fusil: 5, Esquive: 2, Épée: 4 }, undefined, "Épée"],
    [{ Axe: 5, Dodge: 2 }, undefined, "Axe"],
    [{ Cooking: 6 }, undefined, "dodge"],
    [{ Cooking: 1, Dodge: 4 }, "Cooking", "Cooking"],
  ])("with %j and the standing choice %s, it uses %s", (skills, defence, expected) => {
    const attack = attackOf({ weapon: { ...SWORD, skill: "axe" } });
    expect(rules.standingChoices({ defends: true, defence }, fighterOf({ skills }), attack).defence).toBe(expected);
  });
});

describe("total defence and cover", () => {
  const guarded = (kind: string, total: number, more: any = {}) =>
    shoot({ fighter: { guard: { kind, total } }, ...more });

  test("each is one roll, kept for the round", async () => {
    const fighter = { skills: { Dodge: 2, Brawling: 4 }, turn: turnOf("defence") };
    const defence = await operate("totalDefence", fighter, {}, { defence: [7] });
    expect(defence).toMatchObject({
      said: "Stops melee attacks of up to 11",
      fighter: { guard: { kind: "totalDefence", total: 11 } },
    });
    const cover = await operate("takeCover", fighter, { modifier: -1 }, { defence: [7] });
    expect(cover).toMatchObject({ said: "Fails, and stops nothing", fighter: { guard: { kind: "cover", total: 8 } } });
  });

  test("taken in place of a declared attack, it costs −2", async () => {
    expect((await operate("takeCover", { ...dodger, declared: {} }, {}, { defence: [7] })).fighter.guard!.total).toBe(
      10,
    );
  });

  test("it takes the whole turn, but leaves a test that is no action", async () => {
    const tooMany = { code: "tooManyActions" };
    const guard = { kind: "cover", total: 12 };
    await expect(operate("takeCover", { turn: turnOf("single") })).rejects.toMatchObject(tooMany);
    await expect(operate("totalDefence", { guard })).rejects.toMatchObject(tooMany);
    await expect(shoot({ attacker: { guard } })).rejects.toMatchObject(tooMany);
    expect((await operate("skillTest", { guard }, {}, { skill: [9] })).said).toBe("Adequate (1 level)");
  });

  test("total defence opposes melee in place of any other defence, and never gunfire", async () => {
    const melee = { weapon: SWORD, target: { choices: { defence: "dodge" } }, dice: { attack: [6] } };
    expect(await guarded("totalDefence", 12, melee)).toMatchObject({ hits: 0, said: "Stopped by total defence" });
    expect(await guarded("totalDefence", 11, melee)).toMatchObject({ hits: 1, fighter: { turn: [] } });
    const shot = await guarded("totalDefence", 30);
    expect(shot.hits).toBe(1);
    expect(shot.told).toContain("Total defence is no use against gunfire");
  });

  test.each(["single", "melee", "suppressive"])(
    "cover of 9 stops a bare success in %s, and 8 does not",
    async (mode) => {
      const more = { action: { mode }, dice: { bullets: [1] } };
      expect(await guarded("cover", 9, more)).toMatchObject({ hits: 0, said: "Stopped by cover" });
      expect((await guarded("cover", 8, more)).hits).toBe(1);
    },
  );

  test("it is no use to a fighter who is unaware of the attack, or down", async () => {
    expect((await guarded("cover", 20, { target: { unaware: true } })).hits).toBe(1);
    expect((await shoot({ fighter: { life: 0, guard: { kind: "cover", total: 20 } } })).hits).toBe(1);
    expect(planOf({ fighter: { guard: { kind: "cover", total: 20 } } }).targetInputs).toEqual([{ name: "unaware" }]);
  });

  test("outside combat its roll is typed in, but never replaces the fighter's own", async () => {
    const action = { typedGuards: true };
    expect(planOf({ action }).targetInputs).toEqual([{ name: "unaware" }, { name: "guardRoll" }]);
    expect((await shoot({ action, target: { guardRoll: 9 } })).hits).toBe(0);
    expect((await shoot({ target: { guardRoll: 9 } })).hits).toBe(1);
    expect((await guarded("cover", 9, { action, target: { guardRoll: 0 } })).hits).toBe(0);
  });
});
