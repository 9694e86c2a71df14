import type strings from "../../lang/odds/en.json";
import { type Phrasebook, phrasebook, type Value } from "../core/text";
import { clientLanguage } from "../foundry/language";
import { tell } from "../hosts/notify";

export const t: Phrasebook<(typeof strings)["odds"]> = phrasebook("odds.");

/** Exploding dice are cut below this, so a smaller chance is none. */
export const NEGLIGIBLE = 1e-9;

export interface OddsRow {
  label: string;
  /** A cell with a `bar`, in per cent, is part of the chart. */
  cells: { text: string; isChosen: boolean; bar?: number }[];
  isChart?: boolean;
}

/** Choices side by side, as the `odds` template draws them. Being a table, the chart is its own text. */
export interface OddsTable {
  caption: string;
  columns: OddsColumn[];
  rows: OddsRow[];
}

export interface OddsColumn {
  label: string;
  isChosen: boolean;
}

/** Rounding never makes the possible look impossible, or certain. */
export function percent(chance: number): string {
  const format = (share: number): string => share.toLocaleString(clientLanguage.code, { style: "percent" });
  if (chance < 0.005) return chance < NEGLIGIBLE ? format(0) : tell(t("under", { chance: format(0.01) }));
  return chance >= 0.995 && chance < 1 - NEGLIGIBLE ? tell(t("over", { chance: format(0.99) })) : format(chance);
}

export function tenths(amount: number): string {
  return amount.toLocaleString(clientLanguage.code, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function rowOf<Column extends OddsColumn>(
  label: Value,
  columns: Column[],
  textOf: (column: Column) => string,
): OddsRow {
  return { label: tell(label), cells: columns.map((column) => ({ text: textOf(column), isChosen: column.isChosen })) };
}
