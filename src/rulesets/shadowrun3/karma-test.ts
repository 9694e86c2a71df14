// The tests whose failed dice Karma can throw again: attack, defence, dodge and resistance.
import type { Data } from "../../core/data";
import type { Modifier, Side, Step } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { affordableRerolls, type NextReroll, payRerolls, rerollCost } from "./karma";
import type { Fighter } from "./schemas";
import { t } from "./strings";
import { isFumble, judgedDice, rollOpenEnded, successesOf, targetNumberOf, type Test, testStep } from "./success-test";

/** A test's final dice. `first` is its first throw, if Karma has replaced that. */
export interface Throws {
  dice: number[];
  first?: number[];
  rerolls?: number;
}

export interface Rerolling {
  roll: string;
  by: Side;
  targetNumber: number;
  /** No more than can be paid for. */
  rerolls: number;
}

function mayReroll({ dice, first = dice }: Throws, targetNumber: number): boolean {
  return !isFumble(first) && dice.some((die) => die < targetNumber);
}

export async function rerollFailures(table: Table, first: number[], how: Rerolling): Promise<Throws> {
  const { roll, by, targetNumber } = how;
  let throws: Throws = { dice: first };
  for (let rerolls = 1; rerolls <= how.rerolls && mayReroll(throws, targetNumber); rerolls++) {
    const { dice } = throws;
    const again = await rollOpenEnded(table, roll, dice.length - successesOf(dice, targetNumber), by);
    throws = { dice: dice.map((die) => (die < targetNumber ? (again.shift() ?? die) : die)), first, rerolls };
  }
  return throws;
}

export function nextReroll(
  throws: Throws,
  targetNumber: number,
  test: Text,
  asking: (rerolls: number) => Data,
): NextReroll[] {
  const cost = (throws.rerolls ?? 0) + 1;
  return mayReroll(throws, targetNumber) ? [{ test, cost, values: asking(cost) }] : [];
}

/** The throw that Karma replaced, if it did. */
export function rerollSteps({ first, rerolls = 0 }: Throws, modifiers: Modifier[], secret: Side): Step[] {
  if (!first) return [];
  const text = t("step.rerolls", { count: rerolls, cost: rerollCost(rerolls) });
  return [{ text, dice: judgedDice(first, targetNumberOf(modifiers)), secret }];
}

export interface KarmaTest extends Test {
  roll: "defence" | "dodge" | "resist";
  rerolls: number;
}

export interface KarmaResult {
  /** It has paid for its re-rolls. */
  fighter: Fighter;
  successes: number;
  highest: number;
  steps: Step[];
  next: NextReroll[];
}

/** A defender's test, which its choices may ask to re-roll. */
export async function rollKarmaTest(table: Table, fighter: Fighter, test: KarmaTest): Promise<KarmaResult> {
  const { roll, label, modifiers, by } = test;
  const targetNumber = targetNumberOf(modifiers);
  const first = await rollOpenEnded(table, roll, test.dice, by);
  const rerolls = affordableRerolls(fighter, test.rerolls);
  const throws = await rerollFailures(table, first, { roll, by, targetNumber, rerolls });
  const step: Step = { ...testStep(label, throws.dice, modifiers, first), secret: by, featured: true };
  return {
    fighter: payRerolls(fighter, throws.rerolls ?? 0),
    successes: successesOf(throws.dice, targetNumber),
    highest: Math.max(0, ...throws.dice),
    steps: [...rerollSteps(throws, modifiers, by), step],
    next: nextReroll(throws, targetNumber, t(`test.${roll}`), (count) => ({ [`${roll}Rerolls`]: count })),
  };
}
