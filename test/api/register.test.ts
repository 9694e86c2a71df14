import { expect, test } from "vitest";
import { registerAdapter, registerRuleset, whileRegistering } from "../../src/api/register";
import * as fields from "../../src/core/fields";
import { invalid } from "../../src/core/refusal";
import { knownSystem } from "../../src/hosts/systems";
import { descriptorOf, hasRuleset, RULESETS } from "../../src/rulesets";
import { stringsOf } from "../support/strings";
import { rules } from "../e2e/snowball-fight/rules.js";

const sound: any = rules({ fields, refusal: invalid } as any);
const load = () => sound;
const register = (given: any) => whileRegistering(() => registerRuleset(given));
const builtIn = RULESETS.map(({ id }) => id);

test("a hyphen tells another module's game from the module's own games and strings", () => {
  const sections = [...stringsOf("en").keys()].map((key) => key.split(".")[0]!);
  expect([...builtIn, ...sections].filter((name) => name.includes("-"))).toEqual([]);
});

test.each([
  [undefined, "Expected Object"],
  [{ load }, '"id" is missing'],
  [{ id: "My.Game-2", load }, '"id": Expected lower case with a hyphen'],
  [{ id: "my-game", load: sound }, '"load": Invalid type: Expected Function'],
  [{ id: "my-game", load, option: {} }, '"option" is not known'],
  [{ id: "my-game", load, initiative: "daily" }, '"initiative": Invalid type'],
  [{ id: "my-game", load, options: { luck: 3 } }, '"options.luck": Expected one of api.fields'],
  [{ id: "my-game", load, options: { "a.b": fields.flag() } }, "Expected a name in camelCase"],
  [{ id: "my-game", load, options: { luck: fields.whole({ max: 3 }) } }, '"options.luck" must be a number, a flag'],
])("registration %# is refused", (given, problem) => {
  expect(() => register(given)).toThrow(problem);
  expect(hasRuleset("my-game")).toBe(false);
});

test("an id is taken once, and its rules are loaded once", async () => {
  let loads = 0;
  register({ id: "only-one", load: () => (loads++, sound) });
  expect(() => register({ id: "only-one", load })).toThrow('"only-one" is already registered');
  expect(loads).toBe(0);
  await Promise.all([descriptorOf("only-one").load(), descriptorOf("only-one").load()]);
  expect(loads).toBe(1);
});

const withFields = (more: object) => ({ ...sound, fields: { ...sound.fields, ...more } });

test.each([
  ["no-impact", { ...sound, impact: undefined }, '"impact" is missing'],
  ["no-run", { ...sound, operations: { rest: { input: fields.group({}) } } }, '"operations.rest.run" is missing'],
  ["no-mode", withFields({ action: {} }), '"fields.action.mode" must be a choice'],
  ["own-id", withFields({ weapon: { id: fields.flag() } }), `"fields.weapon.id" is its item's, so it must be text`],
])("the rules of %s are refused when they load", async (id, given, problem) => {
  register({ id, load: () => given });
  await expect(descriptorOf(id).load()).rejects.toThrow(`the rules of "${id}": ${problem}`);
});

test("an adapter replaces the module's own, once, and is checked when it loads", async () => {
  const adapter: any = { system: "twodsix", ruleset: "fudge", load: () => ({ fighter() {} }) };
  whileRegistering(() => {
    registerAdapter(adapter);
    expect(() => registerAdapter(adapter)).toThrow('"twodsix" already has one');
  });
  expect(knownSystem("twodsix")!.ruleset).toBe("fudge");
  await expect(knownSystem("twodsix")!.load()).rejects.toThrow('the adapter of "twodsix": "weapon" is missing');
  expect(() => registerAdapter(adapter)).toThrow('call it in the "fusillade.init" hook');
});
