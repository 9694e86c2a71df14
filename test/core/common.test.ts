import { expect, test } from "vitest";
import { approve } from "../../src/core/attack";
import {
  ammunitionObjections,
  bandIndex,
  magazineSteps,
  rangeObjections,
  skillLevel,
  spendRounds,
  usedWeapon,
} from "../../src/core/common";
import { byPrecedence } from "../../src/core/refusal";
import { instantReload, reloadOffers } from "../../src/core/reload";
import { lines, read } from "../support/strings";

const partial = (data: object): any => data;
const objections = (...codes: string[]): any => codes.map((code) => ({ code, reason: { key: code } }));

test("a skill is found by its exact name first, then loosely, and never on the prototype", () => {
  const fighter = partial({ skills: { "Armes à feu": 4, guns: 1, Guns: 0 } });
  const names = ["Guns", "armes a feu", "knives", "toString", "__proto__", undefined];
  expect(names.map((name) => skillLevel(fighter, name))).toEqual([0, 4, undefined, undefined, undefined, undefined]);
});

test("a turn entry with no weapon means the present one", () => {
  expect([undefined, "a", "b"].map((weapon) => usedWeapon(partial({ weapon }), partial({ id: "a" })))).toEqual([
    true,
    true,
    false,
  ]);
});

test("range limits are inclusive, and the farthest target decides", () => {
  expect([0, 5, 5.01, 20, 20.01].map((distance) => bandIndex(distance, [5, 20]))).toEqual([0, 0, 1, 1, undefined]);
  expect(rangeObjections([{ distance: 20 }], 20)).toEqual([]);
  expect(rangeObjections([{ distance: 1 }, { distance: 21 }], 20).map(({ reason }) => read(reason))).toEqual([
    "Out of range: the target is 21 m away, and the weapon reaches 20 m.",
  ]);
});

test("a magazine can be fired to its last round", () => {
  const weapon = partial({ loaded: 3 });
  expect([3, 4].map((needed) => ammunitionObjections(weapon, needed).length)).toEqual([0, 1]);
  expect(spendRounds(weapon, 3)).toEqual({ loaded: 0 });
  expect(lines(magazineSteps(weapon, 3))).toEqual(["Rounds loaded: 3 → 0"]);
});

test("a magazine that is not tracked never runs out", () => {
  const weapon = partial({});
  expect([ammunitionObjections(weapon, 1000), spendRounds(weapon, 3), magazineSteps(weapon, 3)]).toEqual([[], {}, []]);
});

test("an empty weapon can be reloaded", async () => {
  const weapon = partial({ loaded: 0, capacity: 6 });
  expect(reloadOffers(weapon)).toHaveLength(1);
  expect((await instantReload().run(partial({ weapon }), partial({}))).weapon).toEqual({ loaded: 6, capacity: 6 });
});

test.each([{ loaded: 6, capacity: 6 }, { loaded: 7, capacity: 6 }, { loaded: 0 }, { capacity: 6 }])(
  "%j cannot be reloaded",
  async (weapon) => {
    expect(reloadOffers(partial(weapon))).toEqual([]);
    await expect(instantReload().run(partial({ weapon }), partial({}))).rejects.toMatchObject({ code: "invalid" });
  },
);

test("objections are ranked by precedence", () => {
  const codes = [
    "invalid",
    "attackerDown",
    "modeUnavailable",
    "outOfRange",
    "outOfAmmunition",
    "tooManyActions",
    "illegalBurst",
    "poolExceeded",
  ];
  expect(byPrecedence(objections(...codes).reverse())).toEqual(objections(...codes));
});

test("approval throws the first objection that stands, or returns those overruled", () => {
  const plan = (...codes: string[]) => partial({ objections: objections(...codes) });
  expect(() => approve(plan("outOfRange", "outOfAmmunition"), false)).toThrow("outOfRange");
  expect(() => approve(plan("outOfRange", "outOfAmmunition"), true)).toThrow("outOfAmmunition");
  expect(approve(plan("attackerDown", "tooManyActions"), true)).toEqual(objections("attackerDown", "tooManyActions"));
});

test("no magazine is previewed below 0", () => {
  const weapon: any = { loaded: 3 };
  expect([magazineSteps(weapon, 3).length, magazineSteps(weapon, 15)]).toEqual([1, []]);
});
