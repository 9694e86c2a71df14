import Papa from "papaparse";
import { valueAt } from "../../core/data";
import type { Ruleset } from "../../core/ruleset";
import { type Language, write } from "../../core/text";
import { gameName } from "../rules";
import { cellText } from "./cells";
import { gearLists } from "./columns";
import { withoutFullCount } from "./gear";
import type { Gear } from "./gear-schema";
import { IDENTITY } from "./headers";

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** A spreadsheet would turn the calibre ".223" into 0.223, and the protection "2/25" into a date. */
const NUMBER_OR_DATE = /^([\d.,]+(%|e\d+)?|\d+([/:-]\d+){1,2})$/i;

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return FORMULA.test(bare) || NUMBER_OR_DATE.test(bare);
}

/** A leading apostrophe keeps a cell as text. */
function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** Also undoes `="…"`, which other programs write to the same end. */
export function unguarded(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text.replace(/^="([^"]*)"$/, "$1");
}

/** As a spreadsheet in that language expects it, with the byte-order mark by which Excel knows UTF-8. */
export function csvText(rules: Ruleset, gear: Gear[], language: Language): string {
  const lists = gearLists(rules);
  const labels = [...Object.values(IDENTITY), ...lists.flatMap(({ columns }) => columns.map(({ label }) => label))];
  const headers = [...new Set(labels.map((label) => write(label, language)))];
  const rows = lists.flatMap(({ list, label, columns }) =>
    gear
      .filter((piece) => piece.list === list)
      .map((piece) => {
        const { name, data } = withoutFullCount(rules, piece);
        const row = [name, label, gameName(rules.id)].map((value) => guarded(write(value, language)));
        for (const column of columns) {
          const value = valueAt(data, column.path);
          const text = cellText(column, value, language);
          row[headers.indexOf(write(column.label, language))] = typeof value === "number" ? text : guarded(text);
        }
        return headers.map((_header, index) => row[index] ?? "");
      }),
  );
  // A spreadsheet that splits on the other delimiter must not find a formula in the middle of a cell.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\ufeff${Papa.unparse([headers, ...rows], { delimiter: language.code === "fr" ? ";" : ",", quotes })}\r\n`;
}
