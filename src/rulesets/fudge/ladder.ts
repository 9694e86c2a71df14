import { clamp, sum } from "../../core/data";
import { Distribution } from "../../core/distribution";
import { diceOf, type Modifier, type Side, type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { signed, type Text } from "../../core/text";
import { t } from "./strings";

export const WORDS = ["terrible", "poor", "mediocre", "fair", "good", "great", "superb", "legendary"] as const;

export const TERRIBLE = -3;
export const POOR = -2;
export const LEGENDARY = 4;
const FUDGE_DICE = 4;

export function levelNamed(word: (typeof WORDS)[number]): number {
  return TERRIBLE + WORDS.indexOf(word);
}

/** Past either end of the ladder, the last word and the difference: "Legendary +1". */
export function wordFor(level: number): Text {
  const rung = clamp(level, TERRIBLE, LEGENDARY);
  const word = t(`ladder.${WORDS[rung - TERRIBLE] ?? "fair"}`);
  return level === rung ? word : t("ladder.beyond", { word, by: signed(level - rung) });
}

/** The word with its number: "Good (+1)". */
export function ratingText(level: number): Text {
  return t("ladder.rated", { word: wordFor(level), level: level === 0 ? 0 : signed(level) });
}

export interface Roll {
  faces: number[];
  modifiers: Modifier[];
}

export async function rollLadder(table: Table, name: string, by: Side, modifiers: Modifier[]): Promise<Roll> {
  return { faces: await table.roll({ name, count: FUDGE_DICE, sides: "F", by }), modifiers };
}

export function resultOf({ faces, modifiers }: Roll): number {
  return sum(faces) + totalOf(modifiers);
}

/** The chance of each result of that roll. A Fudge die is a d3 less 2. */
export function ladderResults(modifiers: readonly Modifier[]): Distribution {
  return Distribution.dice(FUDGE_DICE, 3, totalOf(modifiers) - 2 * FUDGE_DICE);
}

/** Dice and result together give a trait away, so those who may not observe the roller see only the result. */
export function actorsRollStep(text: Text, roll: Roll): Step {
  return { ...rollStep(text, roll, "actor"), publicText: text, featured: true };
}

/** The dice close the list of modifiers, so that the list adds up to the result. */
export function rollStep(text: Text, { faces, modifiers }: Roll, secret?: Side): Step {
  return {
    text,
    dice: diceOf(faces, "F"),
    modifiers: [...modifiers, { label: t("modifier.dice"), value: sum(faces), secret }],
    secret,
  };
}
