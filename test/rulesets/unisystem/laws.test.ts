import { expect } from "vitest";
import { LOCATIONS } from "../../../src/rulesets/unisystem/tables";
import { testLaws } from "../../support/properties";
import { scenarios } from "./scenarios";

testLaws({
  scenarios,
  armourPair(scenario) {
    const more = structuredClone(scenario);
    more.targets[0].fighter.armour.push({ value: 3, covers: [...LOCATIONS] });
    return [scenario, more];
  },
  expectBounded({ life, maxLife, endurance, maxEndurance, crippled, luck, luckSpent }) {
    expect(luckSpent).toBeLessThanOrEqual(luck);
    expect(life).toBeLessThanOrEqual(maxLife);
    expect(endurance).toBeLessThanOrEqual(maxEndurance);
    expect(Number.isInteger(life) && Number.isInteger(endurance)).toBe(true);
    expect(crippled).toEqual([...new Set(crippled)]);
  },
});
