import { childOf, type Data, isData } from "../../core/data";
import { nameKey } from "../../core/notation";
import { isSystemPath } from "./format";
import type { SystemActor, SystemDocument } from "../links/links";
import { liveRows } from "./tables";

const MAX_PATHS = 2000;
const MAX_DEPTH = 8;
/** What Custom System Builder keeps of a sheet's values. The rest of its data is layout. */
const BUILT_VALUES = ["props", "attributeBar"];
const ROW_MARKS = /^(\$|deleted$|predefinedIdx$)/;

function isPlain(value: unknown): boolean {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}

/** Its forks change the system's id, so it is known by its data. */
function withoutLayout(system: object): object {
  const isBuilt = isData(childOf(system, "props")) && Array.isArray(childOf(childOf(system, "body"), "contents"));
  return isBuilt ? Object.fromEntries(BUILT_VALUES.map((key) => [key, childOf(system, key)])) : system;
}

function isTable(value: unknown): boolean {
  const entries = isData(value) ? Object.entries(value) : [];
  return entries.length > 0 && entries.every(([key, row]) => /^\d+$/.test(key) && isData(row));
}

/** The first column whose words tell the rows apart. One that is called a name comes before the others. */
function namingColumn(rows: Data[]): string | undefined {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => {
    const names = rows.map((row) => row[column]).filter((name) => typeof name === "string" && /\p{L}{2}/u.test(name));
    return names.length > rows.length / 2 && new Set(names.map(String).map(nameKey)).size === names.length;
  });
  return columns.find((column) => /name|nom/i.test(column)) ?? columns[0];
}

/** Each row that is not deleted, with the path that finds it and the columns that hold its values. */
function rowsOf(path: string, table: unknown): [string, Data][] {
  const rows = liveRows(table);
  const column = namingColumn(rows.map(([, row]) => row));
  return rows.map(([key, row]) => {
    const name = column === undefined ? "" : String(row[column] ?? "").trim();
    const values = Object.entries(row).filter(([each]) => each !== column && !ROW_MARKS.test(each));
    return [name ? `${path}[${column}=${name}]` : `${path}.${key}`, Object.fromEntries(values)];
  });
}

/** The paths under `system.` that hold a value, with that value. Derived data can loop, and can hold other documents. */
export function pathsOf(document: SystemDocument | SystemActor): Map<string, unknown> {
  const paths = new Map<string, unknown>();
  // What is kept under an item's id is on no other actor.
  const itemIds = new Set("items" in document ? [...document.items].map(({ id }) => id) : []);
  const childrenOf = (path: string, value: object): [string, unknown][] =>
    isTable(value)
      ? rowsOf(path, value)
      : Object.entries(value)
          .filter(([key]) => !key.includes(".") && !key.startsWith("_") && !itemIds.has(key))
          .map(([key, inner]) => [`${path}.${key}`, inner]);
  const walk = (path: string, value: unknown, holders: unknown[]): void => {
    const list = value instanceof Set || Array.isArray(value) ? [...value] : undefined;
    if (isPlain(value) || list?.every(isPlain)) paths.set(path, list ?? value);
    else if (typeof value === "object" && value !== null && !("documentName" in value) && holders.length < MAX_DEPTH) {
      for (const [innerPath, inner] of childrenOf(path, value)) {
        if (isSystemPath(innerPath) && paths.size < MAX_PATHS && inner !== value && !holders.includes(inner))
          walk(innerPath, inner, [...holders, value]);
      }
    }
  };
  walk("system", withoutLayout(document.system), []);
  return paths;
}
