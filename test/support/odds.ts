import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/core/data";
import { approvedScenario } from "../../src/core/read-scenario";
import { scriptedTable } from "../../src/core/scripted-table";
import { resolveScenario, scenarioOdds } from "../../src/engine";
import { descriptorOf } from "../../src/rulesets";
import { read } from "./strings";

const SIGMAS = 4.5;

/** The share that was seen is what the chance gives, within sampling error. What cannot happen never does. */
export function expectFrequency(what: string, seen: number, runs: number, chance: number) {
  const spread = Math.sqrt(Math.max(0, runs * chance * (1 - chance)));
  const slack = spread < 1e-4 ? 1e-3 : SIGMAS * spread + 2;
  expect(Math.abs(seen - runs * chance), `${what}: ${seen} of ${runs}, at a chance of ${chance}`).toBeLessThan(slack);
}

/** Resolves the scenario with many seeds, and holds every figure of its odds against what happened. */
export async function expectOddsToMatch(scenario: any, runs = 2000) {
  const odds = await scenarioOdds(scenario);
  const rules = await descriptorOf(scenario.ruleset).load();
  const { attack, targets } = approvedScenario(rules, scenario);
  const seen = targets.map(() => [] as { hits: number; damage: number; isDown: boolean }[]);
  for (let run = 0; run < runs; run++) {
    const table = scriptedTable({}, `odds ${run}`);
    const { volleys } = await rules.fire(attack, table);
    for (const [index, target] of targets.entries()) {
      const { hits, damage, fighter } = await rules.impact(attack, target, volleys[index]!.shots, table);
      seen[index]!.push({ hits, damage, isDown: rules.condition(fighter) !== "active" });
    }
  }
  for (const [index, { hit, down, meanDamage, distribution }] of odds.targets.entries()) {
    const results = seen[index]!;
    const check = (what: string, holds: (result: (typeof results)[number]) => boolean, chance: number) =>
      expectFrequency(`target ${index}, ${what}`, results.filter(holds).length, runs, chance);
    check("a hit", ({ hits }) => hits > 0, hit);
    check("down", ({ isDown }) => isDown, down);
    const possible = new Set(distribution.map(([damage]) => damage));
    expect(results.filter(({ damage }) => !possible.has(damage))).toEqual([]);
    let [atMost, checked] = [0, 0];
    for (const [value, chance] of distribution) {
      atMost += chance;
      if (atMost - checked < 0.01) continue;
      checked = atMost;
      check(`damage up to ${value}`, ({ damage }) => damage <= value, atMost);
    }
    const variance = sum(distribution.map(([damage, chance]) => chance * (damage - meanDamage) ** 2));
    const error = Math.abs(sum(results.map(({ damage }) => damage)) / runs - meanDamage);
    expect(error).toBeLessThanOrEqual((SIGMAS + 1) * Math.sqrt(variance / runs) + 0.01);
  }
}

function expectChart(chart: { label: any; chance: number }[]) {
  expect(chart.length).toBeLessThanOrEqual(8);
  expect(sum(chart.map(({ chance }) => chance))).toBeCloseTo(1, 8);
  for (const { label, chance } of chart) {
    expect(chance).toBeGreaterThanOrEqual(-1e-12);
    for (const code of ["en", "fr"] as const) expect(read(label, code)).not.toMatch(/NaN|undefined|∞/);
  }
}

/** The laws that every game's odds keep. `scenarios` are as for `testLaws`. */
export function testOddsLaws(scenarios: fc.Arbitrary<any>) {
  const law = (name: string, numRuns: number, check: (scenario: any) => Promise<void>) =>
    test(name, async () => {
      const property = fc.asyncProperty(scenarios, async (scenario) => {
        const refusal = await resolveScenario(scenario).then(
          () => undefined,
          ({ code }) => ({ code }),
        );
        if (refusal) await expect(scenarioOdds(scenario)).rejects.toMatchObject(refusal);
        fc.pre(!refusal);
        await check(scenario);
      });
      await fc.assert(property, { seed: 20_051, numRuns, endOnFailure: true });
    });

  law("odds match what happens, over many kinds of attack", 30, (scenario) => expectOddsToMatch(scenario, 300));

  law("chances sum to 1, and charts read in both languages", 100, async (scenario) => {
    const rules = await descriptorOf(scenario.ruleset).load();
    const { attack, targets } = approvedScenario(rules, scenario);
    const aims: any = attack.aims.map((aim) => ({ ...aim, fighter: undefined }));
    for (const [index, target] of targets.entries()) {
      const { distribution, chart } = rules.odds!.against(attack, target, index);
      expect(Math.abs(sum(distribution.map(([, chance]) => chance)) - 1)).toBeLessThan(1e-9);
      expectChart(chart());
      expectChart(rules.odds!.roll({ ...attack, aims }, index).chart);
    }
  });
}
