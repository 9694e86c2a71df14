import { type Data, valueAt, withValue } from "../../core/data";
import { invalid } from "../../core/refusal";
import { hasMagazine } from "../../core/reload";
import type { Ruleset } from "../../core/ruleset";
import type { Text } from "../../core/text";
import { shown } from "../../core/validate";
import { gameName } from "../rules";
import { cellValue, cleanText, isBlank, notAmong } from "./cells";
import type { GearList } from "./columns";
import { checkGear, type Gear, WEAPONS } from "./gear";
import { type HeaderReader, IDENTITY } from "./headers";
import { t } from "./strings";
import { type Vocabulary, wordKey } from "./vocabulary";

/** The sums under a table would otherwise pass for a weapon. */
const TOTAL = /^((grand|sub|sous)?(totals?|totaux)(general)?|sum|somme)$/;

/** A row of a CSV file, or an entry of a JSON one. */
export interface Row {
  place: Text;
  cells: [header: string, cell: unknown][];
  /** Set when it is malformed, whatever its cells say. */
  problem?: Text;
}

export interface RowContext {
  rules: Ruleset;
  lists: GearList[];
  vocabulary: Vocabulary;
  meaningOf: HeaderReader;
}

function identityOf({ cells }: Row, identity: keyof typeof IDENTITY, { meaningOf }: RowContext): string {
  const given = cells.filter(([header, cell]) => !isBlank(cell) && meaningOf(header)?.identity === identity);
  if (given.length > 1) throw invalid(t("error.columnTwice", { column: IDENTITY[identity] }));
  const cell = given[0]?.[1] ?? "";
  if (typeof cell !== "string" && typeof cell !== "number")
    throw invalid(t("error.notText", { column: IDENTITY[identity] }));
  return cleanText(String(cell));
}

function namedList(typed: string, { lists, vocabulary }: RowContext): GearList {
  const found = [typed, typed.replace(/s$/i, ""), `${typed}s`, typed.replace(/or(s?)$/i, "our")]
    .map((form) => vocabulary.find(form, lists, ({ list, label }) => [list, label]))
    .find(Boolean);
  if (found) return found;
  const labels = lists.map(({ label }) => label);
  throw notAmong(labels, typed, IDENTITY.list);
}

/** The list that has the most of the filled columns. Weapons come first, and so win a tie. */
function likelyList(headers: string[], { lists, meaningOf }: RowContext): GearList {
  const fit = ({ list }: GearList): number => headers.filter((header) => meaningOf(header)?.columns.has(list)).length;
  const [best] = [...lists].sort((left, right) => fit(right) - fit(left));
  if (!best || fit(best) === 0) throw invalid(t("error.noFigures"));
  return best;
}

/** Throws a refusal that names the cause. `unread` has the headers of the filled cells that this gear has no use for. */
export function readRow(row: Row, context: RowContext): { gear: Gear; unread: string[] } {
  const { rules, vocabulary, meaningOf } = context;
  if (row.problem) throw invalid(row.problem);
  const name = identityOf(row, "name", context);
  if (name === "") throw invalid(t("error.noName"));
  if (TOTAL.test(wordKey(name))) throw invalid(t("error.total"));
  const game = identityOf(row, "ruleset", context);
  if (game !== "" && !vocabulary.find(game, [rules.id], (id) => [id, gameName(id)]))
    throw invalid(t("error.otherGame", { name: shown(name), game: shown(game), current: gameName(rules.id) }));

  const figures = row.cells.filter(([header, cell]) => !isBlank(cell) && !meaningOf(header)?.identity);
  const headers = figures.map(([header]) => header);
  const section = identityOf(row, "list", context);
  const { list } = section === "" ? likelyList(headers, context) : namedList(section, context);
  let data: Data = {};
  for (const [header, cell] of figures) {
    const column = meaningOf(header)?.columns.get(list);
    if (!column) continue;
    if (valueAt(data, column.path) !== undefined) throw invalid(t("error.columnTwice", { column: column.label }));
    data = withValue(data, column.path, cellValue(column, cell, vocabulary)) as Data;
  }
  // A table of weapons gives their capacity, and a magazine with no count would never run out.
  if (list === WEAPONS && hasMagazine(rules.schemas.weapon) && data.capacity !== undefined)
    data.loaded ??= data.capacity;
  const gear = { ruleset: rules.id, list, name, data };
  checkGear(rules, gear);
  return { gear, unread: headers.filter((header) => !meaningOf(header)?.columns.has(list)) };
}
