import { Refusal } from "../../core/refusal";
import type { Ruleset } from "../../core/ruleset";
import { say, type Text } from "../../core/text";
import { shown } from "../../core/validate";
import { problemAt } from "../bindings/format";
import { readText, refuseEmpty } from "../files/text-file";
import { type Category, categoryOf } from "./categories";
import { type Imported, Shelf } from "./changes";
import { gearLists } from "./columns";
import { gearKey, MAX_GEAR } from "./gear";
import type { Gear } from "./gear-schema";
import { type Assignments, headerReader } from "./headers";
import { jsonRows } from "./json";
import { type Heading, readRow, type Row, type RowContext } from "./rows";
import { t } from "./strings";
import { tableRows } from "./tables";
import { loadVocabulary } from "./vocabulary";

export type { Change } from "./changes";

const MAX_MEGABYTES = 5;
/** Of ignored columns, and of headings. */
const MAX_LISTED = 40;
/** The first three bytes of .xlsx and .ods files, and of .xls files, as Latin-1. */
const WORKBOOK = /^(PK|ÐÏ)\p{Cc}/u;

/** What importing a file would do. */
export interface Preview {
  name: string;
  rows: Imported[];
  /** One for each row that would be left out. */
  problems: Text[];
  notes: Text[];
  /** The headers of the filled columns, which the GM may give another meaning. */
  columns: { header: string; isIgnored: boolean }[];
}

export interface ImportOptions {
  /** The code of the language in which built-in pieces are named. */
  language?: string;
  assigned?: Assignments;
}

/** Gives each row the category of the heading above it. A table that has none above it starts afresh. */
function* underHeadings(
  rows: Iterable<Row | Heading>,
  context: RowContext,
  preview: Preview,
): Generator<[Row, Category]> {
  const headings = new Set<string>();
  let category: Category = {};
  let last: Heading | undefined;
  let count = 0;
  for (const row of rows) {
    if (++count > MAX_GEAR + (context.rules.sheet.gear?.length ?? 0) + headings.size || headings.size > MAX_GEAR)
      throw problemAt(preview.name, t("error.full", { max: MAX_GEAR }));
    if ("heading" in row) {
      category = { list: category.list, ...categoryOf(row.heading, context) };
      if (!row.isTitle || category.figures || category.melee) headings.add(shown(row.heading));
      last = row;
      continue;
    }
    if (row.startsTable) {
      const own = categoryOf(row.cells[row.names]?.[0] ?? "", context);
      category = own.figures || own.melee || !last ? own : { ...own, ...category };
    }
    last = undefined;
    yield [row, category];
  }
  if (last && !last.isTitle) {
    headings.delete(shown(last.heading));
    preview.problems.push(say("error.at", { where: last.place, problem: t("error.noFigures") }));
  }
  if (headings.size > 0) preview.notes.push(t("note.headings", { headings: listed([...headings]) }));
}

function listed(all: string[]): string[] {
  return all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), "…"] : all;
}

/** Changes nothing. `own` is the world's gear. A file that cannot be read at all is refused. */
export async function previewFile(
  file: File,
  rules: Ruleset,
  own: Gear[],
  options: ImportOptions = {},
): Promise<Preview> {
  const { name } = file;
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  if (WORKBOOK.test(start)) throw problemAt(name, t("error.workbook"));
  const { text, isUnicode } = await readText(file, MAX_MEGABYTES);
  refuseEmpty(text, name);
  const [vocabulary, words] = await Promise.all([loadVocabulary(), rules.sheet.words?.()]);
  const lists = gearLists(rules);
  const meaningOf = headerReader(lists, vocabulary, words, options.assigned);
  const context = { rules, lists, vocabulary, words, meaningOf };
  const isJson = /\.json$/i.test(name) || /^\s*(\{\s*"|\[\s*\{)/.test(text);
  const shelf = new Shelf(context, own, vocabulary.language(options.language));

  const preview: Preview = { name, rows: [], problems: [], notes: isUnicode ? [] : [t("note.encoding")], columns: [] };
  const places = new Map<string, Text>();
  const [headers, ignored] = [new Set<string>(), new Set<string>()];
  for (const [row, heading] of underHeadings((isJson ? jsonRows : tableRows)(text, name, context), context, preview)) {
    for (const [header, cell] of row.cells) if (cell !== "") headers.add(header);
    try {
      const imported = shelf.place(readRow(row, heading, context, (header) => ignored.add(header)));
      const first = places.get(gearKey(imported.gear));
      if (first) throw problemAt(imported.gear.name, t("error.twice", { first }));
      places.set(gearKey(imported.gear), row.place);
      preview.rows.push(imported);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      preview.problems.push(say("error.at", { where: row.place, problem: error.reason }));
    }
  }
  if (preview.rows.length + preview.problems.length === 0) throw problemAt(name, t("error.noRows"));
  const unread = [...headers].filter((header) => ignored.has(header));
  if (unread.length > 0) preview.notes.push(t("note.unread", { columns: listed(unread.map(shown)) }));
  const columns = [...headers].slice(0, 2 * MAX_LISTED);
  return { ...preview, columns: columns.map((header) => ({ header, isIgnored: ignored.has(header) })) };
}
