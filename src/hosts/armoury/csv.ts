import Papa from "papaparse";
import { valueAt } from "../../core/data";
import type { Ruleset } from "../../core/ruleset";
import { type Language, write } from "../../core/text";
import { problemAt } from "../bindings/format";
import { gameName } from "../rules";
import { cellText, cleanText, isBlank } from "./cells";
import { gearLists } from "./columns";
import type { Gear } from "./gear";
import { type HeaderReader, IDENTITY } from "./headers";
import type { Row } from "./rows";
import { t } from "./strings";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down, and how far across, the header is looked for. */
const MAX_TITLE_ROWS = 50;
const MAX_COLUMNS = 500;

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
function unguarded(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text.replace(/^="([^"]*)"$/, "$1");
}

/** The first row that names the most columns, "Name" among them, whichever delimiter it takes to see it. */
function findHeader(text: string, meaningOf: HeaderReader): { delimiter: string; index: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: MAX_TITLE_ROWS }).data.flatMap((cells, index) => {
      const meanings = cells.slice(0, MAX_COLUMNS).flatMap((cell) => meaningOf(cell) ?? []);
      const isHeader = meanings.length > 1 && meanings.some(({ identity }) => identity === "name");
      return isHeader ? [{ delimiter, index, known: meanings.length }] : [];
    }),
  );
  return candidates.sort((left, right) => left.index - right.index || right.known - left.known)[0];
}

/** Rows are numbered as a spreadsheet shows them. */
export function* csvRows(content: string, name: string, meaningOf: HeaderReader): Generator<Row> {
  const text = content.replace(/\r+\n|\r/g, "\n").replace(/\p{Cc}(?<![\n\t])/gu, "");
  const header = findHeader(text, meaningOf);
  if (!header) throw problemAt(name, t("error.noHeader"));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter, newline: "\n" });
  // After a stray quotation mark there is no telling where rows end.
  const [error] = errors;
  if (error) throw problemAt(name, t("error.quotes", { number: (error.row ?? 0) + 1 }));

  let headers: string[] = [];
  for (const [index, raw] of data.entries()) {
    if (index < header.index || raw.every(isBlank)) continue;
    const cells = raw.map(unguarded);
    // A second table below the first has a header of its own.
    const filled = cells.filter((cell) => cell !== "").slice(0, MAX_COLUMNS);
    const isHeader = filled.some((cell) => meaningOf(cell)?.identity === "name") && filled.filter(meaningOf).length > 1;
    if (index === header.index || isHeader) {
      headers = cells.map(cleanText);
      continue;
    }
    const stray = cells.slice(headers.length).find((cell) => cell !== "");
    yield {
      place: t("row", { number: index + 1 }),
      cells: cells.map((cell, column) => [headers[column] || `#${column + 1}`, cell]),
      problem: stray === undefined ? undefined : t("error.extraCell", { delimiter: header.delimiter }),
    };
  }
}

/** As a spreadsheet in that language expects it, with the byte-order mark by which Excel knows UTF-8. */
export function csvText(rules: Ruleset, gear: Gear[], language: Language): string {
  const lists = gearLists(rules);
  const labels = [...Object.values(IDENTITY), ...lists.flatMap(({ columns }) => columns.map(({ label }) => label))];
  const headers = [...new Set(labels.map((label) => write(label, language)))];
  const rows = lists.flatMap(({ list, label, columns }) =>
    gear
      .filter((piece) => piece.list === list)
      .map(({ name, data }) => {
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
