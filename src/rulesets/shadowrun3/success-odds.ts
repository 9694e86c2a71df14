// Exact chances of a test's successes, with the re-rolls that Karma buys.
import { range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import { affordableRerolls, payRerolls } from "./karma";
import type { Fighter } from "./schemas";
import { chanceOfSuccess } from "./success-test";

export interface TestToCome {
  dice: number;
  targetNumber: number;
  /** The re-rolls that are asked for. */
  rerolls: number;
}

/** The chance that one die ends at `readAt` or more, if it is thrown again while it fails `targetNumber`. */
function chanceAfter(rerolls: number, targetNumber: number, readAt: number): number {
  if (rerolls === 0) return chanceOfSuccess(readAt);
  const kept = chanceOfSuccess(Math.max(targetNumber, readAt));
  return kept + (1 - chanceOfSuccess(targetNumber)) * chanceAfter(rerolls - 1, targetNumber, readAt);
}

/** The branch in which the first throw is not all ones. Dice are independent, so that case is taken out afterwards. */
function unlessFumbled({ dice, targetNumber }: TestToCome, rerolls: number, readAt: number): Distribution {
  const after = (count: number): Distribution =>
    Distribution.successes(dice, Math.min(1, chanceAfter(count, targetNumber, readAt)));
  return after(rerolls).addAll(rerolls > 0 ? after(rerolls - 1) : Distribution.certain(0), -(6 ** -dice));
}

/** `readAt` is another target's number in a cone. */
export function successOdds(fighter: Fighter, test: TestToCome, readAt = test.targetNumber): Distribution {
  const rerolls = affordableRerolls(fighter, test.rerolls);
  if (rerolls === 0 || test.dice === 0) return Distribution.successes(test.dice, chanceOfSuccess(readAt));
  return unlessFumbled(test, rerolls, readAt).add(0, 6 ** -test.dice);
}

/** Successes that leave the fighter with the same Karma. */
export interface Branch {
  fighter: Fighter;
  successes: Distribution;
}

/** For a test that another follows. Re-rolls stop early only at all ones, or once every die has succeeded. */
export function successBranches(fighter: Fighter, test: TestToCome): Branch[] {
  const { dice, targetNumber } = test;
  const most = affordableRerolls(fighter, test.rerolls);
  if (most === 0 || dice === 0) return [{ fighter, successes: successOdds(fighter, test) }];
  let stopped = 0;
  return range(0, most).map((rerolls) => {
    const reached = unlessFumbled(test, rerolls, targetNumber);
    const successes = reached.where((count) => rerolls === most || count === dice).add(dice, -stopped);
    stopped = reached.chanceOf((count) => count === dice);
    return {
      fighter: payRerolls(fighter, rerolls),
      successes: rerolls === 0 ? successes.add(0, 6 ** -dice) : successes,
    };
  });
}
