import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { damageThrough } from "../../../src/rulesets/fallout/damage";
import { rules } from "../../../src/rulesets/fallout/rules";
import { visibleTo } from "../../../src/sheets/step-view";
import { lines } from "../../support/strings";
import { LEATHER, resolve, scenario, shoot } from "./support";

const damageOf = async (setting: object) => (await shoot(setting)).damage;

describe("damage dealt", () => {
  test("the ammunition's dice come first, then the weapon's", async () => {
    const { damage, steps } = await shoot({
      weapon: { damage: "2D4 + 1", ammunition: { damage: "d10" } },
      faces: [9, 2, 3],
    });
    expect(damage).toBe(15);
    expect(lines(steps)).toEqual(expect.arrayContaining(["Ammunition (1d10) 9", "Weapon (2d4 + 1) 6"]));
  });

  test("ammunition can add or take away a flat amount, and damage stops at 0", async () => {
    expect(await damageOf({ weapon: { ammunition: { damage: 4 } } })).toBe(24);
    expect(await shoot({ weapon: { ammunition: { damage: "−25" } } })).toMatchObject({
      hits: 1,
      damage: 0,
      fighter: { hitPoints: 30 },
    });
  });

  test("a miss rolls no damage", async () => {
    expect(await shoot({ roll: 57, weapon: { damage: "1d6" } })).toMatchObject({ hits: 0, damage: 0 });
  });
});

describe("armour", () => {
  test.each([
    [undefined, 19],
    ["normal", 19],
    ["laser", 16],
    ["fire", 14],
    ["plasma", 11],
    ["explosion", 9],
  ])("%s damage meets its own protection", async (damageType, damage) => {
    const armour = [{ normal: "1/0", laser: "2/10", fire: "3/20", plasma: "4/30", explosion: "5/40" }];
    expect(await damageOf({ weapon: { damageType }, armour })).toBe(damage);
  });

  test.each([
    ["19/0", 1],
    ["20/0", 0],
    ["21/0", 0],
    ["10/50", 5],
    ["0/100", 0],
  ])("20 damage against %s is %i, and still a hit", async (normal, damage) => {
    expect(await shoot({ armour: [{ normal }] })).toMatchObject({ hits: 1, damage });
  });

  test("the best threshold and the best resistance count, from any piece", async () => {
    expect(await damageOf({ armour: [{ normal: "10/10" }, { normal: "2/50" }] })).toBe(5);
  });

  test.each([
    ["0/50", -20, 14],
    ["0/50", 25, 5],
    ["0/10", -40, 20],
    ["0/90", 35, 0],
    ["0/0", 25, 15],
  ])("%s with ammunition at %i lets %i through", async (normal, resistance, damage) => {
    expect(await damageOf({ armour: [{ normal }], weapon: { ammunition: { resistance } } })).toBe(damage);
  });
});

describe("rounding", () => {
  test.each([
    [undefined, [20, 20, 19, 18]],
    ["down", [20, 19, 18, 18]],
    ["up", [21, 20, 19, 18]],
  ])("%s: 20.25, 19.5, 18.75 and 18 become %j", async (rounding, expected) => {
    const through = (damage: number) => damageOf({ weapon: { damage }, armour: [LEATHER], options: { rounding } });
    expect(await Promise.all([29, 28, 27, 26].map(through))).toEqual(expected);
  });

  test("floating point never moves a point", () => {
    const wrong = [];
    for (const [rounding, push] of [
      ["down", 0n],
      ["nearest", 50n],
      ["up", 99n],
    ] as const) {
      for (let damage = 0; damage <= 500; damage++) {
        for (let resistance = 0; resistance <= 100; resistance++) {
          const exact = Number((BigInt(damage * (100 - resistance)) + push) / 100n);
          if (damageThrough(damage, { threshold: 0, resistance }, rounding) !== exact) wrong.push([damage, resistance]);
        }
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe("hit points", () => {
  test.each([
    [{}, 10, "active"],
    [{ maxHitPoints: 50 }, 30, "active"],
    [{ hitPoints: 21 }, 1, "active"],
    [{ hitPoints: 20 }, 0, "dead"],
    [{ hitPoints: 5 }, 0, "dead"],
    [{ hitPoints: 0 }, 0, "dead"],
  ])("20 damage leaves %j with %i, %s", async (fighter, hitPoints, condition) => {
    expect(await shoot({ fighter })).toMatchObject({ damage: 20, condition, fighter: { hitPoints } });
  });
});

test.each([
  [7, ["Hit", "7 damage", "HP 30 → 23"], 23],
  [99, ["Hit", "99 damage", "HP 30 → 0"], 0],
  [0, ["Hit", "no damage"], 30],
])("the GM's own figure of %i is past armour", (damage, told, hitPoints) => {
  const { attack, targets }: any = readScenario(rules, scenario({ armour: [LEATHER] }));
  const { fighter, summary } = rules.wound!(attack, targets[0], damage);
  expect([lines(summary), fighter.hitPoints]).toEqual([told, hitPoints]);
});

describe("notation", () => {
  test.each(["2/25", "2/25%", "2 / 25 %", " 2/25\u202f% "])("%j is read", async (normal) => {
    expect(await damageOf({ weapon: { damage: 29 }, armour: [{ normal }] })).toBe(20);
  });

  test.each(["2", "25%", "2/", "-2/25", "2/25/3", "2/25%%", "2/5000", "1e3/2"])("%j is refused", async (laser) => {
    await expect(resolve({ armour: [{ laser }] })).rejects.toMatchObject({
      code: "invalid",
      message: expect.stringContaining("armour.0.laser"),
    });
  });

  test.each([{ damage: -3 }, { damage: "much" }, { damageType: "poison" }, { range: -1 }])(
    "a weapon with %j is refused",
    async (weapon) => {
      await expect(resolve({ weapon })).rejects.toMatchObject({ code: "invalid" });
    },
  );
});

describe("explanation", () => {
  const setting = { roll: 25, weapon: { ammunition: { damage: "1d10" } }, faces: [9], armour: [LEATHER] };

  test("the card gives every number", async () => {
    const { summary, steps } = await shoot(setting);
    expect(lines(summary)).toEqual(["Hit", "20 damage", "HP 30 → 10"]);
    expect(lines(steps).slice(-6)).toEqual([
      "Damage (normal): 29",
      "Ammunition (1d10) 9",
      "Weapon (20) 20",
      "Threshold 2: 29 → 27",
      "Resistance 25%: 27 → 20.25",
      "20.25 rounds to 20",
    ]);
    expect(lines(steps, "fr")).toContain("TA 15\u00a0: 56 moins 15\u00a0% font 47,6");
  });

  test("what is public holds neither armour nor hit points", async () => {
    const { summary, steps } = await shoot(setting);
    const open = visibleTo({ actor: true, target: false }, [...summary, ...steps]).map(({ text }) => ({ text }));
    expect(lines(open)).toEqual(["Hit", "wounded", "Rolled 25, with 56% before armour", "Damage (normal): 29"]);
  });

  test("ammunition that changes the resistance is named", async () => {
    const { steps } = await shoot({ armour: [LEATHER], weapon: { ammunition: { name: "AP", resistance: -30 } } });
    expect(lines(steps).slice(-3)).toEqual(["Resistance 0%: 18 → 18", "Armour 25", "Ammunition: AP -30"]);
  });
});
