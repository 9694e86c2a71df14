import fc from "fast-check";
import { expect, test } from "vitest";
import { Distribution } from "../../src/core/distribution";
import { parseFormula } from "../../src/core/formula";

/** Every way that the dice can fall. */
function enumerated(sidesOfEach: number[], flat: number) {
  const totals = sidesOfEach.reduce(
    (sums, sides) => sums.flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1)),
    [flat],
  );
  const values = [...new Set(totals)].sort((left, right) => left - right);
  return values.map((value) => [value, expect.closeTo(totals.filter((t) => t === value).length / totals.length, 13)]);
}

test("a formula has the chances of its dice, counted one by one", () => {
  const term = fc.record({ count: fc.integer({ min: 1, max: 3 }), sides: fc.integer({ min: 2, max: 6 }) });
  const property = fc.property(fc.array(term, { maxLength: 2 }), fc.integer({ min: -9, max: 9 }), (dice, flat) => {
    const each = dice.flatMap(({ count, sides }) => Array(count).fill(sides));
    expect(Distribution.ofFormula({ dice, flat }).pairs()).toEqual(enumerated(each, flat));
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test("the largest formula keeps both of its tails", () => {
  const pairs = Distribution.ofFormula(parseFormula("100d1000")!).pairs();
  expect(pairs).toHaveLength(99_901);
  expect(pairs.at(-1)![1] / 1e-300).toBeCloseTo(1, 9);
  expect(pairs.reduce((total, [, chance]) => total + chance, 0)).toBeCloseTo(1, 10);
});

test.each([
  [
    3,
    0.5,
    [
      [0, 1 / 8],
      [1, 3 / 8],
      [2, 3 / 8],
      [3, 1 / 8],
    ],
  ],
  [2, 1, [[2, 1]]],
  [2, 0, [[0, 1]]],
  [0, 0.5, [[0, 1]]],
])("%i dice that succeed with %d", (count, chance, pairs) => {
  expect(Distribution.successes(count, chance).pairs()).toEqual(pairs);
});

test("values can be added in any order, mapped and weighed", () => {
  const coin = new Distribution().add(5, 0.5).add(-2, 0.5);
  expect(coin.map((value) => -value).pairs()).toEqual([
    [-5, 0.5],
    [2, 0.5],
  ]);
  expect(coin.plus(coin).pairs()).toEqual([
    [-4, 0.25],
    [3, 0.5],
    [10, 0.25],
  ]);
  expect(new Distribution().addAll(coin, 0.5).chanceOf((value) => value > 0)).toBe(0.25);
  expect(coin.plus(new Distribution()).pairs()).toEqual([]);
});

test("work that would freeze the page is refused", () => {
  const wide = Distribution.dice(20, 1000);
  expect(() => wide.plus(wide)).toThrow("error.oddsTooLarge");
  expect(() => Distribution.certain(0).add(1e9, 1)).toThrow("error.oddsTooLarge");
});

test("a rule over two results meets every pair of them once", () => {
  const higher = Distribution.dice(1, 4).shifted(-2).combined(Distribution.dice(1, 2), Math.max);
  expect(higher.pairs()).toEqual([
    [1, 3 / 8],
    [2, 5 / 8],
  ]);
});
