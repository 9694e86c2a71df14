import type { SystemDocument } from "../../links/links";
import { textAt } from "./values";

/** A firearm's free text, cut into single remarks. */
export interface Notes {
  accessories: string[];
  /** What the system's import macro lists in `notes`, after "Mods:". */
  fitted: string[];
  /** The rest of `notes`. It may be about anything, so it raises questions and gives no figure. */
  prose: string[];
}

/** A figure, or the words that keep it from having one. */
export type Stated<Value> = { value: Value; unclear?: undefined } | { value?: undefined; unclear: string };

const FITTED = /^\s*Mods:/;
const PRICE = /\(¥[^)]*\)/g;

/** A comma within brackets does not end a note. */
function notesIn(text: string): string[] {
  return text.split(/[,;](?![^([]*[)\]])/).map((note) => note.trim());
}

function paragraphsOf(html: string): string[] {
  return html.split(/<\/p>|<\/li>|<br[^<>]*>/).map((each) => each.replace(/<[^<>]*>/g, "").replace(/&\w+;/g, " "));
}

export function notesOf(item: SystemDocument): Notes {
  const paragraphs = paragraphsOf(textAt(item, "system.notes"));
  const lists = paragraphs.filter((each) => FITTED.test(each));
  return {
    accessories: notesIn(textAt(item, "system.accessories")),
    fitted: lists.flatMap((each) => notesIn(each.replace(FITTED, "").replace(PRICE, ""))),
    prose: paragraphs.filter((each) => !lists.includes(each)).flatMap((each) => each.split(/\.\s/)),
  };
}
