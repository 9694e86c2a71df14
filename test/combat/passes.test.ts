import fc from "fast-check";
import { expect, test } from "vitest";
import { type Place, placeAfter, placeBefore, type Runner, scoreInPass } from "../../src/combat/turns/passes";

const runner = (initiative: number | null, more: Partial<Runner> = {}): Runner => ({
  initiative,
  passCost: 10,
  skipped: false,
  ...more,
});

function roundOf(runners: Runner[]): Place[] {
  const places = [];
  for (let at = placeAfter(runners, { pass: 1, turn: -1 }); at; at = placeAfter(runners, at)) places.push(at);
  return places;
}

/** Each turn of a round as "pass:turn". */
const turnsOf = (...runners: Runner[]) =>
  roundOf(runners)
    .map(({ pass, turn }) => `${pass}:${turn}`)
    .join(" ");

test("everyone acts once, then those above 0 act again, 10 lower each time", () => {
  expect(turnsOf(runner(23), runner(14), runner(5))).toBe("1:0 1:1 1:2 2:0 2:1 3:0");
  expect([1, 2, 3].map((pass) => scoreInPass(runner(23), pass))).toEqual([23, 13, 3]);
});

test.each([
  [10, 1],
  [10.01, 2],
  [11, 2],
  [20, 2],
  [21, 3],
])("a score of %d gives %i passes", (score, passes) => expect(roundOf([runner(score)])).toHaveLength(passes));

test("a score of 0, a negative one and none at all still give the first pass", () => {
  expect(turnsOf(runner(0), runner(-3), runner(null))).toBe("1:0 1:1 1:2");
});

test("a fighter of a game without passes acts once, however high its score", () => {
  expect(turnsOf(runner(90, { passCost: undefined }), runner(12))).toBe("1:0 1:1 2:1");
});

test("a skipped fighter has no turn, and opens no pass", () => {
  expect(turnsOf(runner(35, { skipped: true }), runner(12), runner(4, { skipped: true }))).toBe("1:1 2:1");
  expect(turnsOf(runner(35, { skipped: true }))).toBe("");
  expect(turnsOf()).toBe("");
});

test("play moves on, and back, from a fighter who falls in its own turn", () => {
  const runners = [runner(25), runner(22, { skipped: true }), runner(12)];
  expect(placeAfter(runners, { pass: 2, turn: 1 })).toEqual({ pass: 2, turn: 2 });
  expect(placeBefore(runners, { pass: 2, turn: 1 })).toEqual({ pass: 2, turn: 0 });
});

test("stepping back crosses passes that nobody is left in", () => {
  expect(placeBefore([runner(8), runner(5)], { pass: 3, turn: 0 })).toEqual({ pass: 1, turn: 1 });
});

test("a late joiner loses 10 for each pass gone by", () => {
  expect(placeAfter([runner(25), runner(11)], { pass: 2, turn: 0 })).toEqual({ pass: 2, turn: 1 });
  expect(placeAfter([runner(25), runner(10)], { pass: 2, turn: 0 })).toEqual({ pass: 3, turn: 0 });
});

test("in any combat, each fighter gets its number of turns, and stepping back retraces them", () => {
  const anyRunner = fc.record({
    initiative: fc.option(fc.integer({ min: -5, max: 60 })),
    passCost: fc.constantFrom(10, undefined),
    skipped: fc.boolean(),
  });
  const property = fc.property(fc.array(anyRunner, { maxLength: 8 }), (runners) => {
    const places = roundOf(runners);
    for (const [index, { initiative, passCost, skipped }] of runners.entries()) {
      const turns = skipped ? 0 : Math.max(1, passCost ? Math.ceil((initiative ?? 0) / passCost) : 1);
      expect(places.filter(({ turn }) => turn === index)).toHaveLength(turns);
    }
    expect(places.map((place) => placeBefore(runners, place))).toEqual(places.map((_, index) => places[index - 1]));
  });
  fc.assert(property, { seed: 10, numRuns: 1000 });
});
