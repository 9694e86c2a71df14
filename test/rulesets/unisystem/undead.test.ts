import { expect, test } from "vitest";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { barsOf } from "../../support/charts";
import { lines } from "../../support/strings";
import { attackOf, fighterOf, operate, optionsOf, scenarioOf, shoot } from "./support";

const zombie = (weakSpot = "head", more = {}) => ({ maxLife: 15, weakSpot, ...more });
const strike = (weakSpot: string, location: string, damageType: string, damage = 3) =>
  shoot({ fighter: zombie(weakSpot), weapon: { damage, damageType }, action: { location }, dice: { attack: [9] } });

test.each([
  ["head", "body", "bullet", 0],
  ["head", "vitals", "bullet", 0],
  ["head", "head", "bullet", 9],
  ["head", "neck", "piercing", 0],
  ["head", "neck", "slashing", 12],
  ["neck", "neck", "bullet", 6],
  ["neck", "head", "slashing", 0],
  ["vitals", "vitals", "blunt", 6],
  ["vitals", "neck", "slashing", 0],
  ["all", "body", "bullet", 3],
  ["all", "head", "nonLethal", 0],
])("weak spot %s, hit on the %s by %s: %i", async (weakSpot, location, type, damage) => {
  expect(await strike(weakSpot, location, type)).toMatchObject({
    hits: 1,
    damage,
    condition: "active",
    fighter: { life: 15 - damage, endurance: 23 },
  });
});

test("at 0 it is destroyed, and offered no test", async () => {
  const result = await strike("head", "head", "bullet", 5);
  expect(result).toMatchObject({ condition: "dead", fighter: { life: 0, dead: true } });
  expect(result.said).toBe("Hit, −15 Life, destroyed");
  const fallen = zombie("all", { life: -20 });
  expect(rules.condition(fighterOf(fallen))).toBe("dead");
  for (const name of ["survivalTest", "consciousnessTest"])
    await expect(operate(name, fallen)).rejects.toThrow("noTestDue");
});

test("it has no wound penalty, and ignores Endurance", async () => {
  expect((await shoot({ attacker: zombie("head", { life: 1, endurance: -4 }) })).total).toBe(9);
});

test("a hit elsewhere still cripples a limb", async () => {
  expect(await strike("head", "arm", "bullet", 5)).toMatchObject({ damage: 0, fighter: { crippled: [] } });
  const result = await strike("head", "arm", "bullet", 6);
  expect(result).toMatchObject({ damage: 0, fighter: { life: 15, crippled: ["arm"] } });
  expect(result.said).toBe("Hit, no damage, arm crippled");
  expect(await strike("all", "arm", "bullet", 6)).toMatchObject({ damage: 5, fighter: { crippled: ["arm"] } });
});

test.each([
  ["dark", [9], 0],
  ["dark", [10, 1], 4],
  ["good", [10, 1], 0],
])("in %s light, a die of %j deals %i", async (light, attack, damage) => {
  expect(await shoot({ fighter: zombie(), action: { light }, dice: { attack } })).toMatchObject({ hits: 1, damage });
});

test("typed damage can count for the weak spot, and the GM's own figure always does", async () => {
  expect((await operate("takeDamage", zombie(), { damage: 5 })).fighter.life).toBe(15);
  expect((await operate("takeDamage", zombie(), { damage: 5, anySpot: true })).fighter.life).toBe(10);
  const attack = attackOf({ fighter: zombie(), weapon: { damageType: "nonLethal" } });
  expect(rules.wound!(attack, attack.aims[0], 4).fighter.life).toBe(11);
});

test("its chart and its sheet have no Endurance or unconsciousness", async () => {
  const bars = await barsOf(scenarioOf({ fighter: zombie(), action: { location: "arm" }, weapon: { damage: 6 } }));
  expect(bars.filter(([, chance]) => chance > 1e-9).map(([label]) => label)).toEqual(["Miss", "Limb crippled"]);
  expect(bars.at(-1)![0]).toBe("Dead");
  const [{ figures }]: any = rules.sheet.panels(fighterOf(zombie()), optionsOf());
  expect(lines(figures.map(({ label }: any) => ({ text: label })))).toEqual(["Dead Points", "Weak spot", "Initiative"]);
});
