// How a figure is read from a cell, and written to one.
import { isData } from "../../core/data";
import { choiceLabelOf } from "../../core/labels";
import { readNumber, tidy } from "../../core/notation";
import { invalid, type Refusal } from "../../core/refusal";
import { type Language, say, type Text, write } from "../../core/text";
import { shown } from "../../core/validate";
import type { Column } from "./columns";
import { t } from "./strings";
import { type Vocabulary, wordKey } from "./vocabulary";

const YES = /^(yes|y|true|oui|o|vrai|1|1[.,]0+|x|✓|✔)$/i;
const NO = /^(no|n|false|non|faux|0|0[.,]0+)$/i;
/** What people and programs put in a cell to say that it is empty. */
const NOTHING = /^([-–—]*|n\/a|null)$/i;
const SCIENTIFIC = /^[+-]?\d([.,]\d+)?e[+-]?\d+$/i;
/** "1,250" is a little over one in French, and over a thousand in English. */
const AMBIGUOUS_NUMBER = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** No figure is this long, and the patterns below should not be run on a whole page of text. */
const MAX_CELL_LENGTH = 400;

export function isBlank(cell: unknown): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && NOTHING.test(cell.trim()));
}

/** Without its thousands separators, where they cannot be decimal marks. */
function ungrouped(digits: string): string {
  const grouped = /^[+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(digits);
  return grouped?.[1] ? digits.replaceAll(grouped[1], "") : digits;
}

function numberIn({ key, label }: Column, cell: string): unknown {
  const plain = tidy(cell.normalize("NFKC"));
  const digits = key === "range" ? plain.replace(/ ?m$/i, "") : plain;
  if (SCIENTIFIC.test(digits)) return Number(digits.replace(",", "."));
  if (AMBIGUOUS_NUMBER.test(digits)) {
    const fixes = {
      whole: digits.replace(/[.,]/, ""),
      decimal: digits.endsWith("0") ? digits.slice(0, -1) : `${digits}0`,
    };
    throw invalid(say("error.at", { where: label, problem: t("error.ambiguous", { value: digits, ...fixes }) }));
  }
  const amount = readNumber(ungrouped(digits));
  return typeof amount === "number" ? amount : cell;
}

export function notAmong(choices: Text[], cell: string, where: Text): Refusal {
  const expected = say("expected.choice", { choices });
  return invalid(say("error.at", { where, problem: say("error.wrong", { value: shown(cell), expected }) }));
}

function choiceIn(column: Column, choices: readonly string[], cell: string, vocabulary: Vocabulary): string {
  const found = vocabulary.find(cell, choices, (choice) => [choice, choiceLabelOf(column, choice)]);
  if (found !== undefined) return found;
  const labels = choices.map((choice) => choiceLabelOf(column, choice));
  throw notAmong(labels, cell, column.label);
}

/** A cell as its field wants it. What cannot be read is mostly left as it came, for the schema to refuse. */
export function cellValue(column: Column, given: unknown, vocabulary: Vocabulary): unknown {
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
      return choiceIn(column, field.choices, cell, vocabulary);
    case "someOf": {
      const words = cell.split(/[/,;+|]/).filter((word) => wordKey(word) !== "");
      return [...new Set(words.map((word) => choiceIn(column, field.choices, word.trim(), vocabulary)))];
    }
    case "notation":
      return /^\d+([.,]0{1,2})?$/.test(cell) ? readNumber(cell) : cell;
    case "limits":
      return cell.includes("/") ? cell.split("/").map((limit) => numberIn(column, limit)) : cell;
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
  return "choices" in column.field ? write(choiceLabelOf(column, String(value)), language) : String(value);
}
