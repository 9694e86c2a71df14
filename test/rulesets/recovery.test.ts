import { expect, test } from "vitest";
import { scriptedTable } from "../../src/core/scripted-table";
import { validate } from "../../src/core/validate";
import { descriptorOf } from "../../src/rulesets";
import { lines } from "../support/strings";

async function operate(game: string, name: string, { fighter, weapon, input, dice }: any): Promise<any> {
  const { schemas, operations } = await descriptorOf(game).load();
  const context = {
    options: validate(game, schemas.options, {}, ""),
    fighter: validate(game, schemas.fighter, fighter, ""),
    weapon: weapon && validate(game, schemas.weapon, weapon, ""),
    input: validate(game, operations[name]!.input, input, ""),
  };
  return operations[name]!.run(context, scriptedTable(dice, undefined));
}

test("Shadowrun heals overflow first, and no further than unhurt", async () => {
  const parts = { fighter: { physical: 10, overflow: 2, stun: 3 }, input: { physicalHealed: 5, stunHealed: 9 } };
  expect((await operate("shadowrun3", "heal", parts)).fighter).toMatchObject({ physical: 7, overflow: 0, stun: 0 });
  await expect(operate("shadowrun3", "heal", { fighter: parts.fighter })).rejects.toThrow("nothingHealed");
});

test("Shadowrun repairs armour by the typed points, up to new", async () => {
  const fighter = { armour: [{ ballistic: 1, ballisticNew: 5, impact: 2, impactNew: 3 }] };
  const outcome = await operate("shadowrun3", "repairArmour", { fighter, input: { pointsRepaired: 2 } });
  expect(outcome.fighter.armour).toMatchObject([{ ballistic: 3, impact: 3 }]);
  expect(lines([...outcome.summary, ...outcome.steps])).toEqual([
    "Armour repaired by up to 2 points",
    "Armour: Ballistic 1 → 3",
    "Armour: Impact 2 → 3",
  ]);
});

test.each([
  ["repairArmour", { pointsRepaired: 2 }, "nothingWorn"],
  ["repairPart", { part: "body" }, "nothingMended"],
])("Shadowrun refuses a %s that repairs nothing", (name, input, error) =>
  expect(operate("shadowrun3", name, { fighter: {}, input })).rejects.toThrow(error),
);

test.each([
  [
    "shadowrun3",
    "heal",
    { physical: 9, stun: 5 },
    { physicalHealed: "1d6+1", stunHealed: 2 },
    { physical: 4, stun: 3 },
  ],
  ["traveller", "heal", { damage: { end: 7, str: 2 } }, { end: "1D + 1", str: "1" }, { damage: { end: 2, str: 1 } }],
  ["unisystem", "heal", { life: 1 }, { lifeRegained: "1d10+10" }, { life: 15 }],
  ["fallout", "heal", { hitPoints: 3 }, { healed: "1D10 + 10" }, { hitPoints: 17 }],
  [
    "fudge",
    "healWounds",
    { wounds: { scratch: 3 } },
    { woundHealed: "scratch", boxesHealed: "1d4−2" },
    { wounds: { scratch: 1 } },
  ],
])("%s heals by dice, which only observers see", async (game, name, fighter, input, after) => {
  const outcome = await operate(game, name, { fighter, input, dice: { healing: [4] } });
  expect(outcome.fighter).toMatchObject(after);
  expect(outcome.steps[0]).toMatchObject({ dice: [{ value: 4 }], secret: "actor", featured: true });
});

test.each([
  ["shadowrun3", "heal", { physical: 9 }, { physicalHealed: "1d6-2" }],
  ["traveller", "heal", { damage: { end: 7 } }, { end: "1d6-2" }],
  ["unisystem", "heal", { life: 1 }, { lifeRegained: "1d6-2" }],
  ["fallout", "heal", { hitPoints: 3 }, { healed: "1d6-2" }],
  ["fudge", "healWounds", { wounds: { scratch: 3 } }, { woundHealed: "scratch", boxesHealed: "1d6-2" }],
])("%s shows dice that come to nothing", async (game, name, fighter, input) => {
  const outcome = await operate(game, name, { fighter, input, dice: { healing: [1] } });
  expect([lines(outcome.summary), outcome.effects]).toEqual([["Nothing healed"], undefined]);
  expect(outcome).toMatchObject({ fighter, steps: [{ dice: [{ value: 1 }] }] });
});

test("Traveller's Heal ends a stun though its dice come to nothing", async () => {
  const parts = { fighter: { damage: { end: 7 }, stunnedRounds: 2 }, input: { end: "1d6-2", endsStun: true } };
  const { fighter } = await operate("traveller", "heal", { ...parts, dice: { healing: [1] } });
  expect(fighter).toMatchObject({ damage: { end: 7 }, stunnedRounds: 0 });
});

test.each([-1, 0, 1.5, "1-3", "a lot", 1_000_001])("Heal refuses an amount of %s", (healed) =>
  expect(operate("fallout", "heal", { fighter: { hitPoints: 3 }, input: { healed } })).rejects.toMatchObject({
    code: "invalid",
    path: ["healed"],
  }),
);

test("a request with no amount heals a Fallout fighter in full, and says so", async () => {
  const { fighter, steps } = await operate("fallout", "heal", { fighter: { hitPoints: 3 } });
  expect([fighter.hitPoints, lines(steps)]).toEqual([30, ["No amount was given, so every hit point is restored"]]);
});

const slain = { damage: { str: 7, dex: 7, end: 7 }, stunnedRounds: 2 };

test.each([
  ["shadowrun3", { physical: 10, overflow: 6 }, { physicalHealed: 2 }, ["Still dead"]],
  ["shadowrun3", { physical: 10, overflow: 6 }, { physicalHealed: 3 }, ["Healed", "no longer dead"]],
  ["traveller", slain, { endsStun: true }, ["Still dead"]],
  ["traveller", slain, { end: 1 }, ["Healed", "no longer dead"]],
  ["fallout", { hitPoints: 0 }, {}, ["Healed", "no longer dead"]],
])("healing the dead in %s says whether they are still dead", async (game, fighter, input, told) => {
  const { summary } = await operate(game, "heal", { fighter, input });
  expect(lines(summary.filter(({ secret }: any) => !secret))).toEqual(told);
});

test("Traveller does not call the dead stunned", async () => {
  const { summary } = await operate("traveller", "takeDamage", { fighter: slain, input: { damage: 3, stun: true } });
  expect(lines(summary)).toEqual(["Hit", "3 damage"]);
});

test("Fudge clears boxes of one level", async () => {
  const fighter = { wounds: { scratch: 3, hurt: 1 } };
  const heal = (woundHealed: string) =>
    operate("fudge", "healWounds", { fighter, input: { woundHealed, boxesHealed: 2 } });
  expect((await heal("scratch")).fighter.wounds).toMatchObject({ scratch: 1, hurt: 1 });
  await expect(heal("veryHurt")).rejects.toThrow("noSuchWound");
});

test.each([
  ["shadowrun3", { damage: "9M", category: "shotgun" }, { ammunition: "shot" }, { category: "heavyPistol" }],
  ["unisystem", { damage: "D6x4" }, { damageType: "hollowPoint" }, { damageType: "slashing" }],
  ["fudge", { type: "shotgun", calibre: "buckshot" }, { calibre: "slug" }, { type: "rifle" }],
])("%s loads a full magazine of another kind, if the weapon takes it", async (game, gun, input, unfit) => {
  const weapon = { ...gun, loaded: 1, capacity: 6 };
  expect((await operate(game, "changeAmmunition", { weapon, input })).weapon).toMatchObject({ ...input, loaded: 6 });
  await expect(operate(game, "changeAmmunition", { weapon: { ...weapon, ...unfit }, input })).rejects.toThrow(
    "unsuitableLoad",
  );
});
