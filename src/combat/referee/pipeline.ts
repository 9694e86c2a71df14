// The one way from a request to changed fighters.
import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import type { Privacy } from "../../foundry/privacy";
import { loadRules } from "../../hosts/rules";
import type { Posted } from "../card/card";
import { cardOfRequest } from "../card/linked-cards";
import type { Card } from "../card/schema";
import { checkStillDue, type Job } from "../network/job";
import { applyCard } from "./apply/apply";
import { postCard, postUnlessWithdrawn } from "./apply/post";
import { DiceTray } from "./resolve/dice-tray";

/** Rules to be run twice on the same dice and answers, which the tray keeps. */
export interface Play<Result> {
  privacy: Privacy;
  /** The attacker, when it is not the request's sender. */
  roller?: Job["sender"];
  /** The second run is given the first one's result. */
  run(tray: DiceTray, first: Result | undefined): Promise<Result>;
  /** What must be over before the second run. */
  ready?: Promise<unknown>;
}

export interface Resolved {
  /** The first takes the request's id. */
  cards: Card[];
  /** Changes that no card can undo, such as initiative scores. */
  write?(): Promise<void>;
  announce?(posted: Posted): void;
}

/** The first run rolls and asks. Play goes on meanwhile, so the second meets the fighters as they are by then. */
export async function playTwice<Result>(
  job: Job,
  play: Play<Result>,
  cardsOf?: (result: Result) => Card[],
): Promise<Result> {
  const tray = new DiceTray({ ...job, sender: play.roller ?? job.sender }, play.privacy);
  const first = await play.run(tray, undefined);
  await tray.show(cardsOf?.(first) ?? []);
  await play.ready;
  return play.run(tray, first);
}

/** A request that arrives twice finds its card. */
export function refuseRepeat({ id }: Job): void {
  if (cardOfRequest(id)) throw invalid(say("error.alreadyDone"));
}

/** A card is posted before its changes are written, so that whatever happens next, there is a record of what was meant. */
export async function resolve<Result extends Resolved>(job: Job, play: Play<Result>): Promise<void> {
  await checkStillDue(job);
  refuseRepeat(job);
  const resolved = await playTwice(job, play, ({ cards }) => cards);
  await checkStillDue(job);
  await resolved.write?.();
  for (const [index, card] of resolved.cards.entries()) {
    const rules = await loadRules(card.ruleset);
    const message = await (index === 0 && !resolved.write
      ? postUnlessWithdrawn(rules, card, job)
      : postCard(rules, card, index === 0 ? job.id : foundry.utils.randomID()));
    resolved.announce?.({ message, card });
    await applyCard({ message, card }, rules);
  }
}
