import type { Condition, Game, Outcome } from "./ruleset";
import type { Step } from "./steps";
import { say, type Text } from "./text";

export function unchanged<G extends Game>(fighter: G["fighter"]): Outcome<G> {
  return { fighter, summary: [], steps: [] };
}

/** One account of two things that happened to a fighter in turn. */
export function followedBy<G extends Game>(first: Outcome<G>, second: Outcome<G>): Outcome<G> {
  return {
    fighter: second.fighter,
    summary: [...first.summary, ...second.summary],
    steps: [...first.steps, ...second.steps],
    offers: [...(first.offers ?? []), ...(second.offers ?? [])],
    effects: [...(first.effects ?? []), ...(second.effects ?? [])],
  };
}

/** How a healing's summary opens. Nobody who stays dead is called healed. */
export function healingClauses(healed: Text, before: Condition, after: Condition): Step[] {
  if (after === "dead") return [{ text: say("healing.stillDead") }];
  return before === "dead" ? [{ text: healed }, { text: say("healing.revived") }] : [{ text: healed }];
}
