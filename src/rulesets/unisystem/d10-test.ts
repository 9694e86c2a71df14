import { sum } from "../../core/data";
import { Distribution } from "../../core/distribution";
import { diceOf, type Modifier, type Side, type Step, totalOf } from "../../core/steps";
import { rollOne, type Table } from "../../core/table";
import { signed, type Text, type Value } from "../../core/text";
import { t } from "./strings";

export const SUCCESS = 9;
const SIDES = 10;
/** Fewer than one test in 10¹² takes more dice than this. */
const LONGEST_RUN = 13;
const LEVEL_TOTALS = [SUCCESS, 11, 13, 15, 17];
const SIXTH_LEVEL = 21;
const LEVEL_NAMES = ["adequate", "decent", "good", "veryGood", "excellent", "extraordinary"] as const;

/** A first 10 or 1 is rolled again, for as long as the same face comes up. */
export function rollsAgain(first: number, last: number): boolean {
  return (first === 10 || first === 1) && last === first;
}

/** After a 10, each face counts for what it has over 5. After a 1, for what it lacks of 5, and a 1 for −5. */
function dieValue([first = 0, ...again]: readonly number[]): number {
  if (first === 10) return first + sum(again.map((face) => Math.max(0, face - 5)));
  const loss = sum(again.map((face) => (face === 1 ? 5 : Math.max(0, 5 - face))));
  return loss > 0 ? -loss : first;
}

export function successLevels(total: number): number {
  if (total >= SIXTH_LEVEL) return 6 + Math.floor((total - SIXTH_LEVEL) / 3);
  return LEVEL_TOTALS.filter((least) => total >= least).length;
}

/** What a total lacks of its next success level. */
export function shortOfNextLevel(total: number): number {
  let more = 1;
  while (successLevels(total + more) === successLevels(total)) more++;
  return more;
}

export function qualityOf(total: number): Text {
  const count = successLevels(total);
  if (count === 0) return t("level.failure");
  return t("level.success", { count, name: t(`level.${LEVEL_NAMES[count - 1] ?? "mindBoggling"}`) });
}

export interface Test {
  roll: string;
  by: Side;
  label: Value;
  modifiers: Modifier[];
}

export interface Rolled {
  total: number;
  step: Step;
}

export async function rollTest(table: Table, { roll, by, label, modifiers }: Test): Promise<Rolled> {
  const request = { name: roll, sides: SIDES, by };
  const first = await rollOne(table, request);
  const faces = [first];
  while (rollsAgain(first, faces.at(-1) ?? first)) faces.push(await rollOne(table, request));
  const dieLabel = faces.length > 1 ? t("modifier.dieAgain", { first }) : t("modifier.die");
  const parts = [{ label: dieLabel, value: dieValue(faces), base: true, secret: by }, ...modifiers];
  const total = totalOf(parts);
  const text = t("step.test", { label, total, quality: qualityOf(total) });
  // Dice and total together give the fighter's figures away, so others see only the total.
  const step = { text, dice: diceOf(faces, SIDES), modifiers: parts, featured: true, secret: by, publicText: text };
  return { total, step };
}

/** For a test of which others learn only whether it passed. */
export function unseen(step: Step): Step {
  return { ...step, publicText: undefined };
}

/** The chance of each total that `rollTest` can give. */
export function testTotals(modifiers: readonly Modifier[]): Distribution {
  const bonus = totalOf(modifiers);
  const totals = new Distribution();
  const rollAfter = (earlier: readonly number[], chance: number): void => {
    for (let face = 1; face <= SIDES; face++) {
      const faces = [...earlier, face];
      if (faces.length < LONGEST_RUN && rollsAgain(earlier[0] ?? face, face)) rollAfter(faces, chance / SIDES);
      else totals.add(dieValue(faces) + bonus, chance / SIDES);
    }
  };
  rollAfter([], 1);
  return totals;
}

/** A test that is still to be rolled. */
export function previewStep({ label, modifiers }: Pick<Test, "label" | "modifiers">): Step {
  return { text: t("step.preview", { label, bonus: signed(totalOf(modifiers)), needed: SUCCESS }), modifiers };
}
