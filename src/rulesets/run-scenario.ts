import { type Data, isData } from "../core/data";
import { refuseNewer } from "../core/format";
import { invalid, Refusal } from "../core/refusal";
import type { Ruleset } from "../core/ruleset";
import { type Language, say, write } from "../core/text";
import { descriptorOf } from ".";

/** Even an import of a module that is loaded takes longer than some odds do. */
const loaded = new Map<unknown, Ruleset>();
const SCENARIO = say("part.scenario");

async function load(id: unknown): Promise<Ruleset> {
  const ruleset = await descriptorOf(id).load();
  loaded.set(id, ruleset);
  return ruleset;
}

/** Hands a scenario to `work` with its game's rules. A refusal gets its message in `language`. */
export async function runScenario<Result>(
  scenario: unknown,
  work: (ruleset: Ruleset, scenario: Data) => Result | Promise<Result>,
  language: Language,
): Promise<Result> {
  try {
    if (!isData(scenario)) throw invalid(say("error.scenario"));
    refuseNewer(scenario, SCENARIO);
    const result = work(loaded.get(scenario.ruleset) ?? (await load(scenario.ruleset)), scenario);
    return result instanceof Promise ? await result : result;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error, write(error.reason, language)) : error;
  }
}
