import { clamp, type Data } from "./data";
import { meanDamage, type Prospect } from "./odds";
import { approvedScenario } from "./read-scenario";
import { invalid } from "./refusal";
import type { Ruleset } from "./ruleset";
import { say } from "./text";

export interface ScenarioOdds {
  targets: (Prospect & { meanDamage: number })[];
}

/** It refuses what `playScenario` refuses, and ignores `dice`. */
export function oddsOfScenario(ruleset: Ruleset, scenario: Data): ScenarioOdds {
  const { odds } = ruleset;
  if (!odds) throw invalid(say("error.noOdds"));
  const { attack, targets } = approvedScenario(ruleset, scenario);
  return {
    targets: targets.map((target, index) => {
      const prospect = odds.against(attack, target, index);
      const { hit, down, distribution } = prospect;
      // A sum of chances can round to just past 1.
      return { hit: clamp(hit, 0, 1), meanDamage: meanDamage(prospect), down: clamp(down, 0, 1), distribution };
    }),
  };
}
