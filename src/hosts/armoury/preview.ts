import { isSame } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import type { Ruleset } from "../../core/ruleset";
import { say, type Text } from "../../core/text";
import { shown } from "../../core/validate";
import { problemAt } from "../bindings/format";
import { readText, refuseEmpty } from "../files/text-file";
import { gearLists } from "./columns";
import { csvRows } from "./csv";
import { builtInGear, checkGear, type Gear, gearKey, MAX_GEAR, withGear } from "./gear";
import { headerReader } from "./headers";
import { jsonRows } from "./json";
import { readRow } from "./rows";
import { t } from "./strings";
import { loadVocabulary } from "./vocabulary";

const MAX_MEGABYTES = 5;
const MAX_UNREAD_SHOWN = 20;
/** The first three bytes of .xlsx and .ods files, and of .xls files, as Latin-1. */
const WORKBOOK = /^(PK|ÐÏ)\p{Cc}/u;

export type Change = "added" | "replaced" | "unchanged";

/** What importing a file would do. */
export interface Preview {
  name: string;
  rows: { gear: Gear; change: Change }[];
  /** One for each row that would be left out. */
  problems: Text[];
  notes: Text[];
}

function changeOf(rules: Ruleset, gear: Gear, known: Gear | undefined): Change {
  if (!known) return "added";
  const isUnchanged = orRefusal(() => isSame(checkGear(rules, gear), checkGear(rules, known)));
  return isUnchanged === true ? "unchanged" : "replaced";
}

/** Changes nothing. `own` is the world's gear. A file that cannot be read at all is refused. */
export async function previewFile(file: File, rules: Ruleset, own: Gear[]): Promise<Preview> {
  const { name } = file;
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  if (WORKBOOK.test(start)) throw problemAt(name, t("error.workbook"));
  const { text, isUnicode } = await readText(file, MAX_MEGABYTES);
  refuseEmpty(text, name);
  const vocabulary = await loadVocabulary();
  const lists = gearLists(rules);
  const context = { rules, lists, vocabulary, meaningOf: headerReader(lists, vocabulary) };
  const isJson = /\.json$/i.test(name) || /^\s*(\{\s*"|\[\s*\{)/.test(text);
  const builtIn = vocabulary.languages.flatMap((language) => builtInGear(rules, language));
  const known = new Map(withGear(builtIn, own).map((gear) => [gearKey(gear), gear]));

  const preview: Preview = { name, rows: [], problems: [], notes: isUnicode ? [] : [t("note.encoding")] };
  const places = new Map<string, Text>();
  const unreadHeaders = new Set<string>();
  for (const row of isJson ? jsonRows(text, name) : csvRows(text, name, context.meaningOf)) {
    if (preview.rows.length + preview.problems.length === MAX_GEAR + builtIn.length)
      throw problemAt(name, t("error.full", { max: MAX_GEAR }));
    try {
      const { gear, unread } = readRow(row, context);
      const first = places.get(gearKey(gear));
      if (first) throw problemAt(gear.name, t("error.twice", { first }));
      places.set(gearKey(gear), row.place);
      for (const header of unread) unreadHeaders.add(header);
      preview.rows.push({ gear, change: changeOf(rules, gear, known.get(gearKey(gear))) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      preview.problems.push(say("error.at", { where: row.place, problem: error.reason }));
    }
  }
  if (preview.rows.length + preview.problems.length === 0) throw problemAt(name, t("error.noRows"));
  const columns = [...unreadHeaders].slice(0, MAX_UNREAD_SHOWN).map(shown);
  if (columns.length > 0) preview.notes.push(t("note.unread", { columns }));
  return preview;
}
