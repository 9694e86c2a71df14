import { problemAt } from "../bindings/format";
import { t } from "../bindings/strings";

const SPACE = 0x20;

export interface FileText {
  text: string;
  /** False if it was read as Windows-1252, which cannot be told from other old encodings. */
  isUnicode: boolean;
}

/** The library tries each form of Unicode in turn. Detectors that go by statistics misread short files. */
export async function readText(file: File, maxMegabytes: number): Promise<FileText> {
  if (file.size > maxMegabytes * 1_000_000) throw problemAt(file.name, t("error.tooLarge", { max: maxMegabytes }));
  const { detect } = await import("encoding-japanese");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The library would take a stray NUL for UTF-16, and a stray ESC for a Japanese encoding.
  const withoutControls = bytes.map((byte, index) => (index < 2 ? byte : Math.max(byte, SPACE)));
  const unicode = detect(withoutControls, ["UTF16LE", "UTF16BE", "UTF8"]);
  const decoder = new TextDecoder(unicode ? unicode.replace("UTF", "utf-") : "windows-1252", { fatal: true });
  try {
    return { text: decoder.decode(bytes), isUnicode: unicode !== false };
  } catch {
    throw problemAt(file.name, t("error.encoding"));
  }
}

/** For a file with no preview in which to check its accents. */
export async function readUnicode(file: File, maxMegabytes: number): Promise<string> {
  const { text, isUnicode } = await readText(file, maxMegabytes);
  if (!isUnicode && text !== "") throw problemAt(file.name, t("error.encoding"));
  return text;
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
