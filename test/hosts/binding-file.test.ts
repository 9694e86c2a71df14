import { expect, test } from "vitest";
import { bindableFields } from "../../src/hosts/bindings/fields";
import { bindingFileText, readBindingFile } from "../../src/hosts/bindings/file";
import { defaultBindings } from "../../src/hosts/bindings/setting";
import { RULESETS } from "../../src/rulesets";
import { read } from "../support/strings";

const health = { ruleset: "fallout", of: "fighter", field: "hitPoints", path: "system.hp" };
const sample: any[] = [
  { ...health, from: "system.max" },
  { ...health, field: "skills.level", name: "Armes légères" },
  { ruleset: "shadowrun3", of: "weapon", field: "modes", path: "system.mode", as: "list" },
];
const text = bindingFileText(sample);
const open = (content: string | Buffer) => readBindingFile(new File([content as string], "mine.json"));
const fileOf = (...bindings: unknown[]) => JSON.stringify({ format: 1, bindings });

test.each([
  ["as exported", text],
  ["with a byte-order mark", `\ufeff${text}`],
  ["with its format in quotes", text.replace("1", '"1"')],
  ["with CRLF", text.replaceAll("\n", "\r\n")],
  ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["in UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ["in big-endian UTF-16 with no mark", Buffer.from(text, "utf16le").swap16()],
])("a file %s reads the same", async (_, content) => {
  expect(await open(content)).toEqual(sample);
});

test("what is typed by hand is tidied, and `as` follows the field", async () => {
  const typed = fileOf(
    { ...health, path: " system.hp ", from: "10", name: null, as: "flag" },
    { ...sample[2], as: undefined },
  );
  expect(await open(typed)).toEqual([{ ...health, from: 10 }, sample[2]]);
});

test.each([
  ["", "mine.json: the file is empty"],
  ["{", "not valid JSON"],
  [Buffer.from(text, "latin1"), "Save it again as UTF-8"],
  [" ".repeat(1_000_001), "larger than 1 MB"],
  ["[]", "not Fusillade bindings"],
  ['{"bindings":[]}', "not Fusillade bindings"],
  ['{"format":2,"bindings":[]}', "newer Fusillade"],
  ['{"format":1,"bindings":[],"__proto__":{}}', "“__proto__” is not a known key"],
  [text.replace('"path"', '"path": "system.a", "path"'), "“path” appears twice"],
  [fileOf(...Array(501).fill(health)), "more than 500"],
  [fileOf(health, 3), "binding 2: expected an object"],
  [fileOf({ ...health, form: 10 }), "“form” is not a known key"],
  [fileOf({ ...health, ruleset: "gurps" }), "“gurps” is not a ruleset"],
  [fileOf({ ...health, of: "actor" }), "fighter or weapon"],
  [fileOf({ ...health, field: "mana" }), "“mana” is not a field that can be bound"],
  [fileOf({ ...health, field: "turn" }), "“turn” is not a field that can be bound"],
  [fileOf({ ...health, field: "__proto__.x" }), "Field: “__proto__.x” is not valid"],
  [fileOf({ ...health, path: undefined }), "Path: this is missing"],
  ...[
    "name",
    "flags.x",
    "system",
    "system.",
    "system..a",
    "system.__proto__.a",
    "system.constructor",
    "system.-=a",
  ].map((path) => [fileOf({ ...health, path }), `Path: “${path}” is not valid`]),
  [fileOf({ ...health, path: `system.${"a".repeat(200)}` }), "at most 200 characters"],
  [fileOf({ ...health, from: "ownership.default" }), "Counted from: “ownership.default” is not valid"],
  [fileOf({ ...health, from: 1e7 }), "Counted from: “10000000” is not valid"],
  [fileOf({ ...health, from: "" }), "Counted from: this is missing"],
  [fileOf({ ...health, from: health.path }), "from itself"],
  [fileOf({ ...sample[2], from: 3 }), "is not a number"],
  [fileOf({ ...health, field: "skills.level" }), "needs the name"],
  [fileOf({ ...sample[1], name: "Guns\0" }), "one line of at most 200 characters"],
  [fileOf({ ...health, name: "Guns" }), "takes no name"],
  [fileOf(sample[1], { ...sample[1], name: "armes legeres" }), "binding 2: “Skills › Level” is bound twice"],
])("bad file %# is refused with its cause", async (content, cause) => {
  const { reason } = await open(content!).catch((error) => error);
  expect(read(reason)).toContain(cause);
  expect(read(reason, "fr")).toContain("mine.json");
});

test("only worldbuilding has default bindings, and they are valid", async () => {
  const defaults = defaultBindings("worldbuilding");
  expect(await open(bindingFileText(defaults))).toEqual(defaults);
  expect(defaults.map(({ field }) => field)).toEqual(["hitPoints", "maxHitPoints", "life", "maxLife"]);
  expect(defaultBindings("dnd5e")).toEqual([]);
});

const WOUNDS: Record<string, string> = {
  fallout: "hitPoints",
  fudge: "wounds.hurt",
  shadowrun3: "physical",
  traveller: "damage.end",
  unisystem: "life",
};

test.each(RULESETS)(
  "$id offers its wounds, skills, armour and damage, each under its own label",
  async (descriptor) => {
    const rules = { ...(await descriptor.load()), descriptor };
    const [fighter, weapon] = [bindableFields(rules, "fighter"), bindableFields(rules, "weapon")];
    const keys = fighter.map(({ key }) => key);
    expect(keys).toEqual(
      expect.arrayContaining([WOUNDS[rules.id], "skills.level", expect.stringMatching(/^armour\./)]),
    );
    expect(keys.filter((key) => /^(turn|prone|poolSpent|armour\.(id|name))/.test(key))).toEqual([]);
    expect(weapon.map(({ key }) => key)).toEqual(expect.arrayContaining(["damage", "loaded"]));
    for (const fields of [fighter, weapon]) {
      const labels = fields.map(({ label }) => read(label, "fr"));
      expect([...new Set(labels)]).toEqual(labels);
    }
  },
);

test("Fallout offers its figures for action points, criticals, bursts, blasts and wear", async () => {
  const descriptor = RULESETS.find(({ id }) => id === "fallout")!;
  const rules = { ...(await descriptor.load()), descriptor };
  const keys = (of: "fighter" | "weapon") => bindableFields(rules, of).map(({ key }) => key);
  expect(keys("fighter")).toEqual(
    expect.arrayContaining(["actionPoints", "criticalChance", "meleeDamage", "armour.wear"]),
  );
  expect(keys("weapon")).toEqual(expect.arrayContaining(["burstSize", "blast", "cost", "wear"]));
});
