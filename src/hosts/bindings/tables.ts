// A table is an object or a list of rows. A row's number differs between actors, so a path may name it by a column.
import { childOf, type Data, isData } from "../../core/data";
import { nameKey } from "../../core/notation";
import { peek } from "../links/links";

/** `system.skills[name=Small Guns].level`. */
const NAMED_ROW = /^(.+?)\[([^=\]]+)=(.+?)\](\..+)$/;

/** Custom System Builder keeps a deleted row, marked. */
function isDeleted(row: unknown): boolean {
  return (childOf(row, "$deleted") ?? childOf(row, "deleted")) === true;
}

export function liveRows(table: unknown): [key: string, row: Data][] {
  const entries = Object.entries(isData(table) || Array.isArray(table) ? table : {});
  return entries.filter((entry): entry is [string, Data] => isData(entry[1]) && !isDeleted(entry[1]));
}

function isInDeletedRow(document: object, path: string): boolean {
  return [...path.matchAll(/\.\d+(?=\.)/g)].some(({ 0: key, index }) =>
    isDeleted(peek(document, path.slice(0, index) + key)),
  );
}

/** The plain paths at which this document has a value for `path`. Several, if rows share a name. */
export function plainPaths(document: object, path: string): string[] {
  if (peek(document, path) !== undefined) return isInDeletedRow(document, path) ? [] : [path];
  const [, table, column = "", name = "", rest] = NAMED_ROW.exec(path) ?? [];
  if (table === undefined) return [];
  return liveRows(peek(document, table))
    .filter(([, row]) => nameKey(String(childOf(row, column.trim()) ?? "")) === nameKey(name))
    .flatMap(([key]) => plainPaths(document, `${table}.${key}${rest}`));
}

export function rowNameIn(path: string): string | undefined {
  return NAMED_ROW.exec(path)?.[3]?.trim();
}
