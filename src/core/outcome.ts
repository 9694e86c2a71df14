import type { Game, Outcome } from "./ruleset";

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
