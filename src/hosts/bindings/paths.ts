import { isSystemPath } from "./format";
import type { SystemDocument } from "../links/links";

const MAX_PATHS = 2000;
const MAX_DEPTH = 8;

function isPlain(value: unknown): boolean {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}

/** The paths under `system.` that hold a value, with that value. Derived data can loop, and can hold other documents. */
export function pathsOf(document: SystemDocument): Map<string, unknown> {
  const paths = new Map<string, unknown>();
  const walk = (path: string, value: unknown, holders: unknown[]): void => {
    const list = value instanceof Set || Array.isArray(value) ? [...value] : undefined;
    if (isPlain(value) || list?.every(isPlain)) paths.set(path, list ?? value);
    else if (typeof value === "object" && value !== null && !("documentName" in value) && holders.length < MAX_DEPTH) {
      for (const [key, inner] of Object.entries(value)) {
        const isReachable = !key.includes(".") && !key.startsWith("_") && isSystemPath(`${path}.${key}`);
        if (isReachable && paths.size < MAX_PATHS && inner !== value && !holders.includes(inner))
          walk(`${path}.${key}`, inner, [...holders, value]);
      }
    }
  };
  walk("system", document.system, []);
  return paths;
}
