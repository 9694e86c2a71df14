/** Most notation is plain already, and odds read it on every call. */
const PLAIN = /^[\w+-]*$/;

/** Evens out what keyboards and word processors do to notation: dashes, times signs, odd spaces. */
export function tidy(typed: string): string {
  if (PLAIN.test(typed)) return typed;
  return typed.replace(/[−–—]/g, "-").replace(/[×*]/g, "x").replace(/\s+/g, " ").trim();
}

/** A number as people type it, such as "12,5". Anything else is returned as it came, for a schema to refuse. */
export function readNumber(typed: unknown): unknown {
  if (typeof typed !== "string") return typed;
  const digits = tidy(typed).replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(digits) ? Number(digits) : typed;
}

/** Text as it is compared: lower case, no accents or ligatures, a keyboard's quotes and dashes, single spaces. */
export function folded(typed: string): string {
  if (PLAIN.test(typed)) return typed.toLowerCase();
  return typed
    .replace(/[’‘ʼ′´`]/g, "'")
    .replace(/[“”″]|«\s?|\s?»/g, '"')
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\p{Pd}|−/gu, "-")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/\s+/g, " ")
    .trim();
}

/** Two names are the same when their keys are: they are folded, and spaces do not count. */
export function nameKey(name: string): string {
  return PLAIN.test(name) ? name.toLowerCase() : folded(name).replaceAll(" ", "");
}

/** For ids. Cards hold some, so this must not follow changes to how names are compared. */
export function strictKey(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

/** Reads notation that a schema has already accepted. */
export function reread<Parsed>(parse: (typed: string) => Parsed | undefined, typed: string | number): Parsed {
  const parsed = parse(String(typed));
  if (parsed === undefined) throw new Error(`"${typed}" reached the rules without being validated`);
  return parsed;
}
