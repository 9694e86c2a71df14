import { type Data, isData, unlessBlank } from "./data";
import { approvedScenario } from "./read-scenario";
import { invalid } from "./refusal";
import type { Condition, Game, Ruleset } from "./ruleset";
import { scriptedTable } from "./scripted-table";
import type { Step } from "./steps";
import { say } from "./text";

export interface TargetResult {
  hits: number;
  damage: number;
  condition: Condition;
  fighter: Game["fighter"];
  summary: Step[];
  steps: Step[];
}

export interface ScenarioResult {
  attacker: Game["fighter"];
  weapon: Game["weapon"];
  summary: Step[];
  steps: Step[];
  targets: TargetResult[];
}

/** The attacker's dice are drawn first, then each target's in order. */
export async function playScenario(ruleset: Ruleset, scenario: Data): Promise<ScenarioResult> {
  if (!isData(unlessBlank(scenario.dice) ?? {})) throw invalid(say("error.dice"));
  const { attack, targets, seed } = approvedScenario(ruleset, scenario);
  const table = scriptedTable(scenario.dice, seed);
  const fired = await ruleset.fire(attack, table);
  const { weapon, summary, volleys, scatter } = fired;
  const landing = scatter && { scatter: scatter.metres, ...(scatter.direction && { direction: scatter.direction }) };
  const steps = targets.length > 0 ? fired.steps : [...fired.steps, ...(volleys[0]?.steps ?? [])];
  const results: TargetResult[] = [];
  let { attacker } = fired;
  for (const [index, volley] of volleys.entries()) {
    const target = targets[index];
    if (!target) break;
    const impact = await ruleset.impact(attack, target, volley.shots, table);
    const { hits, damage, fighter, extras } = impact;
    const blow = await impact.counter?.(attacker, table);
    const counter = blow && { counter: blow.damage, counterSummary: blow.summary, counterSteps: blow.steps };
    const explained = { summary: impact.summary, steps: [...volley.steps, ...impact.steps] };
    results.push({ ...extras, ...counter, hits, damage, condition: ruleset.condition(fighter), fighter, ...explained });
    attacker = blow?.fighter ?? attacker;
  }
  return { attacker, weapon, summary, steps, targets: results, ...landing };
}
