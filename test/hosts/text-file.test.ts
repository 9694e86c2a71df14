import { expect, test } from "vitest";
import { readJson, readText } from "../../src/hosts/files/text-file";

const ENCODERS: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};
// Short French files, and files of little but figures, are those that a detector is likeliest to misread.
const LATIN = [
  "nom;dégâts\nÉpée;3D",
  "name,damage\r\nHache à 2 mains,3D\r\n\x1a",
  '[{"name":"É"}]',
  "name\nÉp\0ée\n\x1b[31mFléau",
  `name,damage,range\n${"Gun,3D,200,30,,,\n".repeat(20_000)}Fléau,2D`,
];
const read = (bytes: Buffer) => readText(new File([bytes], "gear.csv"), 1);

test.each(Object.keys(ENCODERS))("%s is read with or without a byte-order mark", async (encoding) => {
  for (const text of [...LATIN, "{}", "name\n日本刀 Меч 🔫 cœur"]) {
    for (const mark of ["", "\ufeff"])
      expect(await read(ENCODERS[encoding]!(mark + text))).toEqual({ text, isUnicode: true });
  }
});

test("Windows-1252 is read, and is known not to be Unicode", async () => {
  for (const text of LATIN) expect(await read(Buffer.from(text, "latin1"))).toEqual({ text, isUnicode: false });
});

test("UTF-16 that is cut short is refused", async () => {
  await expect(read(Buffer.from("\ufeffname", "utf16le").subarray(0, -1))).rejects.toHaveProperty("code", "invalid");
});

test.each([
  ["letters", "a".repeat(9_000_000)],
  ["quotes", '"'.repeat(4_500_000)],
])("a text of millions of %s is read", (_, note) => {
  expect((readJson(JSON.stringify({ note }), "big.json") as { note: string }).note.length).toBe(note.length);
});

test("quotes, backslashes and braces in a text neither hide a repeated key nor pass for one", () => {
  const data = { 'a"': '"b": {', b: "\\", "c\\": "}" };
  const json = JSON.stringify(data);
  expect(readJson(json, "odd.json")).toEqual(data);
  expect(() => readJson(json.replace(/}$/, String.raw`, "a\"": 1}`), "odd.json")).toThrow();
});
