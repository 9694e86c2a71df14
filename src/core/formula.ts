import { sum } from "./data";
import { tidy } from "./notation";
import { diceOf, type Die, type Side } from "./steps";
import type { Table } from "./table";

export const MAX_DICE = 100;
export const MAX_SIDES = 1000;
export const MAX_FLAT = 10_000;

/** Dice and a flat part, as in "2d6 + 1d4 - 1". */
export interface Formula {
  dice: { count: number; sides: number }[];
  flat: number;
}

const TERM = /([+-]|^)(?:(\d*)d(\d*)|(\d+))/y;

/** `usualSides` lets a game write "3D". Undefined for anything unreadable, past a limit, or with dice subtracted. */
export function parseFormula(typed: string, usualSides?: number): Formula | undefined {
  const tidied = tidy(typed).toLowerCase();
  const compact = tidied.includes(" ") ? tidied.replace(/ ?([+d-]) ?/g, "$1") : tidied;
  const dice: Formula["dice"] = [];
  let flat = 0;
  let diceInAll = 0;
  TERM.lastIndex = 0;
  do {
    const term = TERM.exec(compact);
    if (!term) return undefined;
    if (term[4] !== undefined) flat += Number(term[0]);
    else {
      const count = Number(term[2] || 1);
      const sides = Number(term[3] || usualSides);
      if (term[1] === "-" || !(count >= 1 && sides >= 2 && sides <= MAX_SIDES)) return undefined;
      dice.push({ count, sides });
      diceInAll += count;
    }
  } while (TERM.lastIndex < compact.length);
  return diceInAll <= MAX_DICE && Math.abs(flat) <= MAX_FLAT ? { dice, flat } : undefined;
}

/** Dice are drawn in the order written. */
export async function rollFormula(
  table: Table,
  formula: Formula,
  name: string,
  by: Side,
): Promise<{ total: number; dice: Die[] }> {
  const dice: Die[] = [];
  for (const { count, sides } of formula.dice)
    dice.push(...diceOf(await table.roll({ name, count, sides, by }), sides));
  return { total: sum(dice.map(({ value }) => value)) + formula.flat, dice };
}
