import { expect, test } from "vitest";
import { converted, stored } from "../../src/hosts/links/links";
import { valueToStore } from "../../src/hosts/storage/source-values";
import { itemFields, systemWrites } from "../../src/hosts/storage/writes";

const PATH = "system.count";
const holding = (source: unknown, shown: unknown, more = {}): any => ({
  id: "held",
  _source: { system: { count: source } },
  system: { count: shown },
  ...more,
});

test.each([
  ["a number", 24, 34, 28, 18],
  ["a number that is lowered", 24, 14, 8, 18],
  ["text", "24", 34, 28, "18"],
  ["a percentage", "65%", "80%", "75%", "60%"],
  ["a blank", null, 10, 4, -6],
  ["what is not changed", "calm", "raging", "raging", "calm"],
  ["what is no number", "calm", "raging", "asleep", "asleep"],
])("under an effect: %s", (_, source, shown, value, wanted) => {
  const document = holding(source, shown, { overrides: { system: { count: shown } } });
  expect(valueToStore({ document, path: PATH, value })).toBe(wanted);
});

test.each([
  ["a bonus of the system's own stays out", 24, 34, 28, 18],
  ["a figure held to its maximum takes the whole change", 30, 24, 18, 18],
  ["a figure held to zero takes the whole change", -3, 0, 5, 5],
  ["a blank that the system fills in", null, 12, 11, 11],
])("under no effect: %s", (_, source, shown, value, wanted) => {
  expect(valueToStore({ document: holding(source, shown, { overrides: {} }), path: PATH, value })).toBe(wanted);
});

test("a converted link moves the stored value in the system's own terms", () => {
  const actor = holding(2, 5);
  const opposite = (amount: unknown) => 20 - Number(amount);
  expect(systemWrites(actor, converted(actor, PATH, opposite, opposite).write!(11, {})).fields).toEqual({ [PATH]: 6 });
});

test.each([15, 3])("an item that stores 5 and shows %i moves by the change, from what it stores by then", (shown) => {
  const item = holding(5, shown);
  const actor: any = { items: new Map([["held", item]]) };
  const { items } = systemWrites(actor, stored(item, PATH).write!(shown - 2, {}));
  expect(itemFields(actor, "held", items)).toEqual({ [PATH]: 3 });
  actor.items.set("held", holding(9, shown + 4));
  expect(itemFields(actor, "held", items)).toEqual({ [PATH]: 7 });
});
