import { readNumber } from "../../../core/notation";
import { itemsOf, peek, type SystemActor, type SystemDocument } from "../../links/links";

export const SYSTEM_FLAGS = "flags.The2ndChumming3e";

/** For a figure that the system defaults to 0, and that packs leave out. */
export function numberAt(document: object, path: string): number {
  const value = readNumber(peek(document, path));
  return typeof value === "number" ? value : 0;
}

export function textAt(document: object, path: string): string {
  const value = peek(document, path);
  return typeof value === "string" ? value.trim() : "";
}

/** Leaves out what is on the sheet's Storage tab. */
export function carried(actor: SystemActor, ...types: string[]): SystemDocument[] {
  return itemsOf(actor, ...types).filter((item) => !peek(item, `${SYSTEM_FLAGS}.stored`));
}
