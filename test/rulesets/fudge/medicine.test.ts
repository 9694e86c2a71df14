import { expect, test } from "vitest";
import { medicineOf } from "../../support/medicine";

const { treat, objections, preview, rest, expectOddsToMatch } = await medicineOf("fudge", {
  skills: { "First aid": 0 },
});
const patient = { wounds: { scratch: 2, hurt: 1, veryHurt: 1, nearDeath: 1 } };
const boxes = ({ wounds }: any) => Object.values(wounds).join("");

test.each([
  [[0, 0, 0, 0], "21101"],
  [[1, 0, 0, 0], "21010"],
  [[1, 1, 0, 0], "20100"],
  [[1, 1, 1, 0], "21000"],
  [[1, 1, 1, 1], "21000"],
])("a Fair healer's %j leaves the boxes %s", async (healing, left) => {
  const { fighter } = await treat({ patient, dice: { healing } });
  expect([boxes(fighter), objections({ patient: fighter })]).toEqual([left, ["treated"]]);
});

test("a wound stays where the level below is full, and skips one that has no boxes", async () => {
  const lowered = async (given: object) =>
    boxes((await treat({ patient: given, dice: { healing: [1, 0, 0, 0] } })).fighter);
  expect(await lowered({ wounds: { veryHurt: 2 }, woundBoxes: { veryHurt: 2 } })).toBe("01100");
  expect(await lowered({ wounds: { incapacitated: 1 }, woundBoxes: { veryHurt: 0 } })).toBe("01000");
});

test("the healer's wounds count, the untrained are Poor, and Scratches need no roll", () => {
  expect(preview({ healer: { wounds: { hurt: 1 } } })[0]).toBe("4dF from Mediocre (−1)");
  expect(preview({ healer: { skills: {} } })[0]).toBe("4dF from Poor (−2)");
  expect(objections({ patient: { wounds: { scratch: 3 } } })).toEqual(["onlyScratches"]);
});

test("a healing roll has the odds of seeded play", () =>
  expectOddsToMatch(
    { healer: { skills: { Healing: 1 } }, patient },
    {
      Success: ({ wounds }) => wounds.nearDeath === 0,
      "Wounds lowered 1 level": (after) => boxes(after) === "21010",
      "Wounds lowered 2 levels": (after) => boxes(after) === "20100",
      "Wounds lowered 3 levels": (after) => boxes(after) === "21000",
    },
  ));

test.each([
  ["1 minute", "01101", "Fit in 27 days 23 hours 59 minutes"],
  ["6 days", "01101", "Fit in 22 days"],
  ["7 days", "01010", "Fit in 21 days"],
  ["4 weeks", "00000", "Fit"],
])("%s of rest leave the boxes %s", async (time, left, outlook) => {
  const { fighter, lines } = await rest(patient, time);
  expect([boxes(fighter), lines.at(-1)]).toEqual([left, outlook]);
});

test("Fudge points are brought up if asked, and never down", async () => {
  const pointsAfter = async (points: number, refreshPoints: boolean) =>
    (await rest({ points }, "1 day", { refreshPoints })).fighter.points;
  expect([await pointsAfter(1, false), await pointsAfter(1, true), await pointsAfter(5, true)]).toEqual([1, 3, 5]);
});

test("a Fudge point is offered only while it could lower a wound further", async () => {
  const offers = async (wounds: object, healing: number[]) =>
    (await treat({ healer: { points: 2 }, patient: { wounds }, dice: { healing } })).luck.length;
  expect(await offers({ veryHurt: 1 }, [1, 0, 0, 0])).toBe(1);
  expect(await offers({ hurt: 1 }, [1, 0, 0, 0])).toBe(0);
  expect(await offers({ nearDeath: 1 }, [1, 1, 1, 0])).toBe(0);
});
