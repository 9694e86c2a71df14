import { expect, test } from "vitest";
import { readJson } from "../../src/hosts/files/text-file";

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
