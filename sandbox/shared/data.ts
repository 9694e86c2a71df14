export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What is left of a value after a trip over the network: `undefined` is dropped. */
export function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (holder: unknown, key: string): unknown =>
    typeof holder === "object" && holder !== null && key in holder ? (holder as Data)[key] : undefined;
  return path ? path.split(".").reduce(step, object) : undefined;
}

/** Says whether anything changed. */
export function setProperty(object: Data, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (["__proto__", "constructor", "prototype"].includes(key)) return false;
  if (rest.length > 0) return setProperty((object[key] ??= {}) as Data, rest.join("."), value);
  const changed = object[key] !== value;
  object[key] = value;
  return changed;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isData(value) ? expand(value) : value;
}

/** A dot in a key is a path, at any depth. */
export function expand(data: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) {
    if (/(^|\.)(-=|==)/.test(path)) throw new Error(`"${path}": the -= and == prefixes are deprecated in Foundry 14.`);
    setProperty(expanded, path, expandValue(value));
  }
  return expanded;
}

/** Objects merge deeply. Anything else replaces, arrays and null included. */
export function merged<T extends Data>(base: T, changes: Data): T {
  const result: Data = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    result[key] = isData(old) && isData(value) ? merged(old, value) : value;
  }
  return result as T;
}

/** A copy with no key at that dotted path. */
export function without<T extends Data>(data: T, path: string): T {
  const [key = "", ...rest] = path.split(".");
  const { [key]: inner, ...others } = data;
  if (rest.length === 0) return others as T;
  return isData(inner) ? { ...data, [key]: without(inner, rest.join(".")) } : data;
}

/** The part of `changes` that would alter `base`. */
export function difference(base: Data, changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const old = base[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) result[key] = value;
  }
  return result;
}
