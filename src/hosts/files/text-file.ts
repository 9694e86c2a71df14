import { problemAt } from "../bindings/format";
import { t } from "../bindings/strings";

export interface FileText {
  text: string;
  /** It was not Unicode, so its encoding is the caller's guess. */
  isGuessed: boolean;
}

/** Such files start with a Latin character, so a zero byte gives away UTF-16 that has no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** The decoder drops a byte-order mark. Older encodings cannot be told apart: with no `fallback` they are refused. */
export async function readText(file: File, maxMegabytes: number, fallback?: string): Promise<FileText> {
  if (file.size > maxMegabytes * 1_000_000) throw problemAt(file.name, t("error.tooLarge", { max: maxMegabytes }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isGuessed: false };
  } catch {
    const claimsUnicode = encoding !== "utf-8" || (bytes[0] === 0xef && bytes[1] === 0xbb);
    if (!fallback || claimsUnicode) throw problemAt(file.name, t("error.encoding"));
    return { text: new TextDecoder(fallback).decode(bytes), isGuessed: true };
  }
}

/** `JSON.parse` keeps the last of two equal keys without a word. `json` must be valid. */
function repeatedKey(json: string): string | undefined {
  const open: Set<string>[] = [];
  // With its escaped quotes respelt, a string needs no repeated group, which a long one would make overflow the stack.
  const plain = json.replace(/\\./g, (escape) => (escape === '\\"' ? "\\u0022" : escape));
  for (const [token, quoted, colon] of plain.matchAll(/("[^"]*")(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (quoted && colon) {
      const key = JSON.parse(quoted) as string;
      if (open.at(-1)?.has(key)) return key;
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}

export function refuseEmpty(text: string, name: string): void {
  if (text.trim() === "") throw problemAt(name, t("error.empty"));
}

function parsed(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw problemAt(name, t("error.json", { detail: (error as Error).message.replace(/\s+/g, " ") }));
  }
}

export function readJson(text: string, name: string): unknown {
  refuseEmpty(text, name);
  const data = parsed(text, name);
  const key = repeatedKey(text);
  if (key !== undefined) throw problemAt(name, t("error.repeatedKey", { key }));
  return data;
}

export function jsonText(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}
