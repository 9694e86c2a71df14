import { type Die, type Modifier, type Side, type Step, totalOf, withoutZeros } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { t } from "./strings";

const LOWEST_TARGET_NUMBER = 2;

export function targetNumberOf(modifiers: readonly Modifier[]): number {
  return Math.max(LOWEST_TARGET_NUMBER, totalOf(modifiers));
}

/** A 6 is rolled again and added, without limit: the whole pool first, then one more for each 6, and so on. */
export async function rollOpenEnded(table: Table, name: string, count: number, by: Side): Promise<number[]> {
  if (count <= 0) return [];
  const faces = await table.roll({ name, count, sides: 6, by });
  const further = await rollOpenEnded(table, name, faces.filter((face) => face === 6).length, by);
  return faces.map((face) => (face === 6 ? face + (further.shift() ?? 0) : face));
}

export function successesOf(dice: readonly number[], targetNumber: number): number {
  return dice.filter((die) => die >= targetNumber).length;
}

/** The chance that one open-ended die reaches the target number: so many 6s, and then the rest. */
export function chanceOfSuccess(targetNumber: number): number {
  const sixes = Math.floor((targetNumber - 1) / 6);
  return (7 - (targetNumber - 6 * sixes)) / 6 ** (sixes + 1);
}

export function isFumble(dice: readonly number[]): boolean {
  return dice.length > 0 && dice.every((die) => die === 1);
}

export function judgedDice(dice: readonly number[], targetNumber: number): Die[] {
  return dice.map((value) => ({ value, sides: 6, success: value >= targetNumber }));
}

/** Only the first throw can be a fumble. */
export function testStep(test: Text, dice: readonly number[], modifiers: readonly Modifier[], first = dice): Step {
  const targetNumber = targetNumberOf(modifiers);
  const values = { test, targetNumber, count: successesOf(dice, targetNumber) };
  return {
    text: t(isFumble(first) ? "step.fumble" : "step.test", values),
    dice: judgedDice(dice, targetNumber),
    modifiers: withoutZeros(modifiers),
  };
}

export interface Test {
  roll: "defence" | "dodge" | "resist" | "stressTest" | "knockdown";
  label: Text;
  dice: number;
  modifiers: Modifier[];
  by: Side;
}

export interface TestResult {
  successes: number;
  step: Step;
}

/** The number of dice gives an attribute away, so the step is its roller's secret. */
export async function rollTest(table: Table, { roll, label, dice, modifiers, by }: Test): Promise<TestResult> {
  const rolled = await rollOpenEnded(table, roll, dice, by);
  return {
    successes: successesOf(rolled, targetNumberOf(modifiers)),
    step: { ...testStep(label, rolled, modifiers), secret: by },
  };
}
