import fc from "fast-check";
import { expect, test } from "vitest";
import { byName } from "../../../src/core/data";
import { parseProtection } from "../../../src/rulesets/fallout/protection";
import { DAMAGE_TYPES } from "../../../src/rulesets/fallout/schemas";
import { testLaws } from "../../support/properties";
import { scenarios } from "./scenarios";

testLaws({
  scenarios,
  armourPair(scenario) {
    // One hit fewer would hand its critical and damage dice to the next bullet.
    const armourClass = scenario.weapon.modes[0] === "burst" ? 0 : 10;
    const more = structuredClone(scenario);
    more.targets[0].fighter.armour.push({ armourClass, ...byName(DAMAGE_TYPES, () => "4/30") });
    return [scenario, more];
  },
  expectBounded({ hitPoints, maxHitPoints, crippled, armour }) {
    expect(crippled.filter((limb: string) => limb === "leg").length).toBeLessThanOrEqual(2);
    expect(armour.filter(({ wear }: any) => wear > 10)).toEqual([]);
    expect(Number.isInteger(hitPoints)).toBe(true);
    expect(hitPoints).toBeGreaterThanOrEqual(0);
    expect(hitPoints).toBeLessThanOrEqual(maxHitPoints);
  },
});

test("any text is either refused as a protection, or read as two whole numbers", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123459//% -.e") });
  const property = fc.property(typed, (text) => Object.values(parseProtection(text) ?? {}).every(Number.isSafeInteger));
  fc.assert(property, { seed: 225, numRuns: 2000 });
});
