// What the user types into Heal: a whole number, or dice.
import { notation, type Schema } from "./fields";
import { type Formula, parseFormula, rollFormula } from "./formula";
import { readNumber, reread } from "./notation";
import type { Step } from "./steps";
import type { Table } from "./table";
import { say, type Text } from "./text";

/** "2D" is six-sided. */
const USUAL_SIDES = 6;

function parseAmount(typed: string, min = 0, max = Infinity): Formula | undefined {
  const number = readNumber(typed);
  const formula = typeof number === "number" ? { dice: [], flat: number } : parseFormula(typed, USUAL_SIDES);
  if (!formula || formula.dice.length > 0) return formula;
  return Number.isInteger(formula.flat) && formula.flat >= min && formula.flat <= max ? formula : undefined;
}

/** The bounds are those of a plain number. */
export function amountField(bounds: { min?: number; max: number; initial?: number }): Schema<string | number> {
  return notation((typed) => parseAmount(typed, bounds.min, bounds.max), "3, 1d10+10", bounds.initial);
}

export interface Rolled {
  amount: number;
  steps: Step[];
}

/** A plain number takes no step. Dice never heal less than nothing. */
export async function rollAmount(table: Table, typed: string | number, label: Text): Promise<Rolled> {
  const { total, dice } = await rollFormula(table, reread(parseAmount, typed), "healing", "actor");
  const amount = Math.max(0, total);
  const text = say("healing.rolled", { label, formula: String(typed), amount });
  return { amount, steps: dice.length > 0 ? [{ text, dice, featured: true, secret: "actor" }] : [] };
}

/** The outcome of dice that come to nothing. A refusal would let them be rolled again unseen. */
export function rolledNothing<Fighter>(
  fighter: Fighter,
  rolled: Partial<Rolled>[],
): { fighter: Fighter; summary: Step[]; steps: Step[] } | undefined {
  const steps = rolled.flatMap((each) => each.steps ?? []);
  const isNothing = steps.length > 0 && rolled.every(({ amount }) => amount === 0);
  return isNothing ? { fighter, summary: [{ text: say("healing.nothing") }], steps } : undefined;
}
