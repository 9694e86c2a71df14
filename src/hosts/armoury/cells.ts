// How a figure is read from a cell, and written to one.
import { type Data, isData, valueAt, withValue } from "../../core/data";
import type { GameWords } from "../../core/game-words";
import { choiceLabelOf, writtenIn } from "../../core/labels";
import { readNumber, tidy } from "../../core/notation";
import { invalid, type Refusal } from "../../core/refusal";
import { type Language, say, type Text, write } from "../../core/text";
import { metresIn } from "../../core/units";
import { shown } from "../../core/validate";
import { type Column, type GearList, isDistance } from "./columns";
import type { Gear } from "./gear-schema";
import { t } from "./strings";
import { type Vocabulary, wordKey } from "./vocabulary";

const YES = /^(yes|y|true|oui|o|vrai|1|1[.,]0+|x|✓|✔)$/i;
const NO = /^(no|n|false|non|faux|0|0[.,]0+)$/i;
/** What people and programs put in a cell to say that it is empty. */
const NOTHING = /^([-–—−]*|n\/?a|null)$/i;
const SCIENTIFIC = /^[+-]?\d([.,]\d+)?e[+-]?\d+$/i;
/** "1,250" is a little over one in French, and over a thousand in English. */
const AMBIGUOUS_NUMBER = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** No figure is this long, and the patterns below should not be run on a whole page of text. */
export const MAX_CELL_LENGTH = 400;

export function isBlank(cell: unknown): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && NOTHING.test(cell.trim()));
}

/** Without its thousands separators, where they cannot be decimal marks. */
function ungrouped(digits: string): string {
  const grouped = /^[+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(digits);
  return grouped?.[1] ? digits.replaceAll(grouped[1], "") : digits;
}

/** A distance without its unit, and the metres in that unit. */
function withoutUnit(distance: string): [string, number] {
  const [, figures = "", unit = ""] = /^(.*\d) ?([^\d\s]+)$/.exec(distance) ?? [];
  const metres = metresIn(unit);
  return metres === undefined ? [distance, 1] : [figures, metres];
}

function scaled(amount: unknown, metres: number): unknown {
  return typeof amount === "number" && metres !== 1 ? Math.round(amount * metres * 100) / 100 : amount;
}

function numberIn(column: Column, cell: string): unknown {
  const { label } = column;
  const plain = tidy(cell.normalize("NFKC"));
  const [digits, metres] = isDistance(column) ? withoutUnit(plain) : [plain.replace(/(?<=\d) ?(%|lbs?)$/i, ""), 1];
  if (SCIENTIFIC.test(digits)) return Number(digits.replace(",", "."));
  if (AMBIGUOUS_NUMBER.test(digits)) {
    const fixes = {
      whole: digits.replace(/[.,]/, ""),
      decimal: digits.endsWith("0") ? digits.slice(0, -1) : `${digits}0`,
    };
    throw invalid(say("error.at", { where: label, problem: t("error.ambiguous", { value: digits, ...fixes }) }));
  }
  const amount = readNumber(ungrouped(digits));
  return typeof amount === "number" ? scaled(amount, metres) : cell;
}

/** Reads "5/20/40/60", "5-20-40-60 m" and "0-5/6-20/21-40/41-60". */
function limitsIn(column: Column, cell: string): unknown {
  const [figures, metres] = withoutUnit(tidy(cell));
  const bands = figures.includes("/")
    ? figures.split("/")
    : figures.split(/[-;]|,? (?=\d)/).filter((each) => each.trim());
  if (bands.length < 2) return cell;
  return bands.map((band) => {
    const limit = band.trim().replace(/^\d+ ?- ?(?=\d)/, "");
    return scaled(numberIn(column, limit), withoutUnit(limit)[0] === limit ? metres : 1);
  });
}

export function notAmong(choices: Text[], cell: string, where: Text): Refusal {
  const expected = say("expected.choice", { choices });
  return invalid(say("error.at", { where, problem: say("error.wrong", { value: shown(cell), expected }) }));
}

function choicesOf({ field }: Column): readonly string[] {
  return "choices" in field ? field.choices : [];
}

export function findChoice(
  column: Column,
  cell: string,
  vocabulary: Vocabulary,
  words?: GameWords,
): string | undefined {
  const choices = choicesOf(column);
  return (
    vocabulary.findLoosely(cell, choices, (choice) => [choice, choiceLabelOf(column, choice)]) ??
    choices.find((choice) => words?.choices?.[choice]?.test(wordKey(cell)))
  );
}

function choiceIn(column: Column, cell: string, vocabulary: Vocabulary, words?: GameWords): string {
  const found = findChoice(column, cell, vocabulary, words);
  if (found !== undefined) return found;
  const labels = choicesOf(column).map((choice) => choiceLabelOf(column, choice));
  throw notAmong(labels, cell, column.label);
}

/** Spaces part short codes, as in "SA BF", but not the words of one label. */
function choicesIn(column: Column, cell: string, vocabulary: Vocabulary, words?: GameWords): string[] {
  const isChoice = (word: string): boolean => findChoice(column, word, vocabulary, words) !== undefined;
  const named = cell
    .split(/[/,;+|]/)
    .filter((part) => wordKey(part) !== "")
    .flatMap((part) => {
      const codes = part.trim().split(/[ .-]+/);
      return !isChoice(part) && codes.every(isChoice) ? codes : [part.trim()];
    });
  return [...new Set(named.map((word) => choiceIn(column, word, vocabulary, words)))];
}

/** A cell as its field wants it. What cannot be read is mostly left as it came, for the schema to refuse. */
export function cellValue(column: Column, given: unknown, vocabulary: Vocabulary, words?: GameWords): unknown {
  const { field } = column;
  const isWords = Array.isArray(given) && field.kind === "someOf" && given.every((each) => typeof each === "string");
  const typed: unknown = isWords ? given.join("/") : given;
  if (field.kind === "flag" && (typed === 0 || typed === 1)) return typed === 1;
  if (typeof typed !== "string" || typed.length > MAX_CELL_LENGTH) return typed;
  const cell = cleanText(typed);
  switch (field.kind) {
    case "number":
      return numberIn(column, cell);
    case "flag":
      return YES.test(cell) || (NO.test(cell) ? false : cell);
    case "choice":
      return choiceIn(column, cell, vocabulary, words);
    case "someOf":
      return choicesIn(column, cell, vocabulary, words);
    case "notation":
      return /^\d+([.,]0{1,2})?$/.test(cell) ? readNumber(cell) : cell;
    case "limits":
      return limitsIn(column, cell);
    default:
      return cell;
  }
}

/** One line, with plain spaces and nothing invisible. */
export function cleanText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u200b\u2060\ufeff\u00ad\u200e\u200f]|(?!\s)\p{Cc}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

function numberText(amount: number, { code }: Language): string {
  const digits = amount.toLocaleString(code === "fr" ? "fr" : "en", { useGrouping: false, maximumFractionDigits: 20 });
  return AMBIGUOUS_NUMBER.test(digits) ? `${digits}0` : digits;
}

/** A figure as people write it, in a form that reads back the same. */
export function cellText(column: Column, value: unknown, language: Language): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) {
    return value.map((each) => cellText(column, each, language)).join(column.field.kind === "limits" ? "/" : " / ");
  }
  if (isData(value))
    return Object.values(value)
      .map((each) => cellText(column, each, language))
      .join(": ");
  if (typeof value === "boolean") return write(t(value ? "yes" : "no"), language);
  if (typeof value === "number") return numberText(value, language);
  const text = String(value);
  return write("choices" in column.field ? choiceLabelOf(column, text) : writtenIn(column.field, text), language);
}

/** With its notation as that language writes it. */
export function inLanguage(lists: GearList[], gear: Gear, language: Language): Gear {
  const columns = lists.find(({ list }) => list === gear.list)?.columns ?? [];
  const data = columns.reduce((all, column) => {
    const value = valueAt(all, column.path);
    if (!column.field.written || typeof value !== "string") return all;
    return withValue(all, column.path, cellText(column, value, language)) as Data;
  }, gear.data);
  return { ...gear, data };
}
