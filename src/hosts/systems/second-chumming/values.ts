import { readNumber } from "../../../core/notation";
import { itemsOf, type Link, peek, soft, type SystemActor, type SystemDocument } from "../../links/links";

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

/** On the sheet's Storage tab. */
export function isStowed(item: SystemDocument): boolean {
  return Boolean(peek(item, `${SYSTEM_FLAGS}.stored`));
}

export function carried(actor: SystemActor, ...types: string[]): SystemDocument[] {
  return itemsOf(actor, ...types).filter((item) => !isStowed(item));
}

/** A hint that was overridden on the combat sheet needs no question. */
export function unlessSet(item: SystemDocument, field: string, link: Link): Link {
  const isSet = (peek(item, `flags.fusillade.weapon.${field}`) ?? undefined) !== undefined;
  return link.doubt && isSet ? soft(undefined) : link;
}
