import { invalid } from "../core/refusal";
import type { Ruleset, RulesetDescriptor } from "../core/ruleset";
import { say } from "../core/text";
import { shown } from "../core/validate";
import { descriptorOf, hasRuleset } from "../rulesets";
import { loadAdapter } from "./links/system-links";

/** A loaded game. */
export type Rules = Ruleset & { descriptor: RulesetDescriptor };

/** Only another module's game has a hyphen in its id. */
export function refuseIfOff(id: unknown): void {
  if (typeof id === "string" && id.includes("-") && !hasRuleset(id))
    throw invalid(say("error.gameOff", { id: shown(id) }));
}

export async function loadRules(id: unknown): Promise<Rules> {
  refuseIfOff(id);
  const descriptor = descriptorOf(id);
  const [ruleset] = await Promise.all([descriptor.load(), loadAdapter()]);
  return { ...ruleset, descriptor };
}

export function gameName(id: string): { key: string } {
  return { key: `${id}.name` };
}
