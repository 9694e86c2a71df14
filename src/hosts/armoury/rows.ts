import type { Data } from "../../core/data";
import type { GameWords } from "../../core/game-words";
import { invalid } from "../../core/refusal";
import type { Ruleset } from "../../core/ruleset";
import type { Text } from "../../core/text";
import { shown } from "../../core/validate";
import { gameName } from "../rules";
import { type Category, categoryOf, listNamed } from "./categories";
import { cleanText, isBlank, notAmong } from "./cells";
import type { Column, GearList } from "./columns";
import { Figures } from "./figures";
import { WEAPONS } from "./gear";
import type { Gear } from "./gear-schema";
import { type HeaderReader, IDENTITY, type Meaning } from "./headers";
import { t } from "./strings";
import { type Vocabulary, wordKey } from "./vocabulary";
import { completedWeapon } from "./weapon-rows";

/** The sums under a table would otherwise pass for a weapon. */
const TOTAL = /^((grand|sub|sous)?(totals?|totaux)(general)?|sum|somme)$/;
/** A name in bold, or as a link, in a table copied from a wiki. */
const MARKDOWN = /^(\*\*|\[\[?)([^*[\]]+)(?:\*\*|\]\]|\]\(\S+\))$/;
/** Tables of every kind of gear have these, so they say little of which kind it is. */
const IN_ANY_TABLE = ["price", "weight", "capacity", "rating"];

/** A row of a table, or an entry of a JSON file. */
export interface Row {
  place: Text;
  cells: [header: string, cell: unknown][];
  /** Which cell is its name. */
  names: number;
  startsTable?: boolean;
  /** It is an entry of one of our own JSON exports. */
  isOwn?: boolean;
  /** Set when it is malformed, whatever its cells say. */
  problem?: Text;
}

/** A row with one cell, which says what the rows below it are. */
export interface Heading {
  place: Text;
  heading: string;
  /** It comes before the first header. */
  isTitle?: boolean;
}

export interface RowContext {
  rules: Ruleset;
  lists: GearList[];
  vocabulary: Vocabulary;
  meaningOf: HeaderReader;
  words: GameWords | undefined;
}

export interface ReadRow {
  gear: Gear;
  remarks: Text[];
  isOwn: boolean;
}

interface Cell {
  header: string;
  cell: unknown;
  meaning: Meaning | undefined;
}

export function isTotal(name: string): boolean {
  return TOTAL.test(wordKey(name));
}

function textOf(cells: Cell[], identity: keyof typeof IDENTITY): string {
  const given = cells.filter(({ cell, meaning }) => !isBlank(cell) && meaning?.identity === identity);
  if (given.length > 1) throw invalid(t("error.columnTwice", { column: IDENTITY[identity] }));
  const cell = given[0]?.cell ?? "";
  if (typeof cell !== "string" && typeof cell !== "number")
    throw invalid(t("error.notText", { column: IDENTITY[identity] }));
  return cleanText(String(cell));
}

/** "Cost" is a price, but our own exports have it as the key of Essence and of action points. */
function columnOf({ meaning }: Cell, list: GearList, cells: Cell[], isOwn: boolean): Column | undefined {
  const column = meaning?.columns.get(list.list);
  // An implant's "Effect" is what it does, but our own exports have it for what its fault does.
  if (meaning?.role === "effect" && !isOwn) return undefined;
  if (meaning?.role !== "price" || !column || column.key === "price") return column;
  const isNamedAgain = cells.some(
    (other) => other.meaning?.role !== "price" && other.meaning?.columns.get(list.list) === column,
  );
  return isOwn && !isNamedAgain ? column : undefined;
}

/** The list that has the most of the filled columns, then the heading's, then the one with the most of the rest. */
function likelyList(cells: Cell[], heading: Category, isOwn: boolean, context: RowContext): GearList {
  const fitOf = (list: GearList, each: Cell): number => {
    const { cell, meaning } = each;
    const isTyped = meaning?.role === "type" && categoryOf(String(cell), context).list === list.list;
    const isJoined =
      meaning?.role === "joined" && list.columns.some(({ key }) => context.words?.joined?.paths.includes(key));
    const column = meaning?.role === "type" ? undefined : columnOf(each, list, cells, isOwn);
    if (!column && !isTyped && !isJoined) return 0;
    const weight = IN_ANY_TABLE.includes(column?.key ?? "") ? 0.3 : meaning?.exactIn?.has(list.list) ? 1 : 0.9;
    return isBlank(cell) ? weight / 1000 : weight;
  };
  const fits = context.lists.map((list) => ({
    list,
    fit: cells.reduce((total, each) => total + fitOf(list, each), list.list === heading.list ? 0.5 : 0),
  }));
  const [best, next] = fits.sort((left, right) => right.fit - left.fit);
  const isOpen = best && best.fit < 0.1 && (best.fit === 0 || (next?.fit ?? 0) > 0.0005);
  if (!best || isOpen) throw invalid(t("error.noFigures"));
  return best.list;
}

function listOf(cells: Cell[], heading: Category, isOwn: boolean, context: RowContext): GearList {
  const section = textOf(cells, "list");
  const list = section === "" ? likelyList(cells, heading, isOwn, context) : listNamed(section, context);
  if (list) return list;
  const labels = context.lists.map(({ label }) => label);
  throw notAmong(labels, section, IDENTITY.list);
}

/** A dash says so. Empty cells do only if the magazine's is empty too. */
function lacksRange(cells: Cell[]): boolean {
  const about = (keys: string[]): Cell[] =>
    cells.filter(
      ({ meaning }) => keys.includes(meaning?.columns.get(WEAPONS)?.key ?? "") || keys.includes(meaning?.role ?? ""),
    );
  const [ranges, magazines] = [about(["range", "ranges", "band"]), about(["capacity", "ammunition"])];
  const isNone = ({ cell }: Cell): boolean => isBlank(cell) || Number(cell) === 0;
  const isMarked = ranges.some(({ cell }) => String(cell ?? "") !== "");
  return ranges.length > 0 && ranges.every(isNone) && (isMarked || magazines.length > 0);
}

/** A header can give a category too: a Bio Index is bioware's. The last one wins. */
function categoryFigures({ list }: GearList, categories: (Category | undefined)[]): Data {
  return categories.reduce<Data>((all, each) => (each?.list === list ? { ...all, ...each.figures } : all), {});
}

/** Throws a refusal that names the cause. `ignore` is told the header of each filled cell that the row has no use for. */
export function readRow(row: Row, heading: Category, context: RowContext, ignore: (header: string) => void): ReadRow {
  const { rules, vocabulary, meaningOf } = context;
  const cells = row.cells.map(([header, cell], index): Cell => {
    return {
      header,
      cell,
      meaning: index === row.names ? { identity: "name", columns: new Map() } : meaningOf(header),
    };
  });
  const isOwn =
    row.isOwn === true ||
    ["ruleset", "list"].every((identity) =>
      cells.some(({ cell, meaning }) => meaning?.identity === identity && !isBlank(cell)),
    );
  for (const each of cells) {
    const isUnused =
      each.meaning?.role === "price" && !context.lists.some((list) => columnOf(each, list, cells, isOwn));
    if ((!each.meaning || isUnused) && !isBlank(each.cell)) ignore(each.header);
  }
  if (row.problem) throw invalid(row.problem);
  const name = isOwn ? textOf(cells, "name") : textOf(cells, "name").replace(MARKDOWN, "$2");
  if (name === "") throw invalid(t("error.noName"));
  if (isTotal(name)) throw invalid(t("error.total"));
  const game = textOf(cells, "ruleset");
  if (game !== "" && !vocabulary.find(game, [rules.id], (id) => [id, gameName(id)]))
    throw invalid(t("error.otherGame", { name: shown(name), game: shown(game), current: gameName(rules.id) }));

  const list = listOf(cells, heading, isOwn, context);
  const figures = new Figures(list, context);
  const filled = cells.filter(({ cell, meaning }) => meaning && !meaning.identity && !isBlank(cell));
  // Those with no column come first, so that they are listed even if a later cell is refused.
  const taken = filled.map((each) => ({ ...each, column: columnOf(each, list, cells, isOwn) }));
  for (const { header, cell, meaning, column } of taken.sort((a, b) => Number(!!a.column) - Number(!!b.column))) {
    const role = column?.key === "cost" ? undefined : meaning?.role;
    if (!figures.take({ columns: new Map(), ...meaning, role }, column, cell)) ignore(header);
  }
  figures.finish();

  const data =
    list.list === WEAPONS
      ? completedWeapon({ name, figures, heading, lacksRange: lacksRange(cells), isOwn }, context)
      : {
          ...(!isOwn &&
            categoryFigures(list, [
              heading,
              ...filled.map(({ header }) => categoryOf(header, context)),
              figures.category,
            ])),
          ...figures.data,
        };
  return { gear: { ruleset: rules.id, list: list.list, name, data }, remarks: figures.remarks, isOwn };
}
