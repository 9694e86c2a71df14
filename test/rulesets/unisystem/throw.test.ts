import { expect, test } from "vitest";
import { resolveScenario, scenarioOdds } from "../../../src/engine";
import { ownSideOf } from "../../support/charts";
import { planOf, scenarioOf, turnOf } from "./support";

const ZONES = [
  { radius: 1, damage: "D6x10" },
  { radius: 3, damage: "D6x8" },
];

/** At short range, so the total is the die + 6. */
const partsOf = ({ weapon, action, ...rest }: any = {}) => ({
  weapon: { damage: undefined, modes: ["throw"], zones: ZONES, loaded: 2, ...weapon },
  action: { distance: 10, ...action },
  targets: [{}],
  ...rest,
});
const lob = (parts?: any): Promise<any> => resolveScenario(scenarioOf(partsOf(parts)));
const damages = ({ targets }: any) => targets.map(({ damage }: any) => damage);

test("each target takes the first zone that reaches it, and one out of reach draws no die", async () => {
  const targets = [{ along: 3.01 }, { across: -1 }, { along: 1, across: 1 }, { along: -3 }];
  const result = await lob({ targets, dice: { damage: [1, 2, 3] } });
  expect(result).toMatchObject({
    scatter: 0,
    weapon: { loaded: 1 },
    attacker: { turn: [{ mode: "throw", rounds: 1 }] },
  });
  expect(damages(result)).toEqual([0, 10, 16, 24]);
  expect(result.targets[0].hits).toBe(0);
});

test("it lands a metre off for each point under 9", async () => {
  const parts = { action: { distance: 60 }, targets: [{ along: -3 }, { along: 0.5 }] };
  const result = await lob({ ...parts, dice: { attack: [3], direction: [4] } });
  expect(result).toMatchObject({ scatter: 3, direction: 4 });
  expect(damages(result)).toEqual([10, 0]);
});

test("no aim, location, bonus, range or factor changes it, and no cover stops it", async () => {
  const fighter = { armour: [{ value: 3 }], guard: { kind: "cover", total: 30 } };
  const result = await lob({
    weapon: { damageType: "slashing" },
    action: { distance: 1, aim: true, location: "head" },
    targets: [{ fighter, distance: 500 }, { fighter: { weakSpot: "head" } }],
    dice: { attack: [9] },
  });
  expect(result.steps[0].text.values.total).toBe(16);
  expect(damages(result)).toEqual([7, 10]);
});

test.each([
  ["outOfRange", { action: { distance: 121 } }],
  ["outOfAmmunition", { weapon: { loaded: 0 } }],
  ["tooManyActions", { attacker: { turn: turnOf("throw", "throw", "throw", "throw") } }],
  ["invalid", { weapon: { zones: undefined, damage: "D6" } }],
  ["invalid", { weapon: { zones: [] } }],
  ["invalid", { weapon: { modes: ["single"] } }],
  ["invalid", { weapon: { zones: [...ZONES, ...ZONES] } }],
  ["invalid", { weapon: { zones: "D6x10" } }],
])("refused as %s: %j", (code, parts) => expect(lob(parts)).rejects.toMatchObject({ code }));

test.each(["1: D6x10 / 3: D6x8", "1 m : D6x10 ; 3,0m : D6x8", "D6x10: 1/D6x8: 3"])(
  "zones can be typed as %s",
  async (zones) => {
    expect((await lob({ weapon: { zones } })).weapon.zones).toEqual(ZONES);
  },
);

test("the plan gives the blast's radius, and a blow's reach", () => {
  expect(planOf(partsOf())).toMatchObject({ area: { radius: 3 }, maxTargets: 100, targetInputs: [] });
  expect(planOf({ action: { mode: "melee" } }).reach).toBe(2);
});

test("odds: on the point with a 3 or more, and within 1 m with a 2", async () => {
  const scenario = scenarioOf(partsOf({ weapon: { zones: "1: 10" } }));
  expect((await scenarioOdds(scenario)).targets[0]!.meanDamage).toBeCloseTo(9, 10);
  expect((await ownSideOf(scenario)).bars.slice(0, 2)).toEqual([
    ["On the point", expect.closeTo(0.8, 10)],
    ["1 m off", expect.closeTo(0.1, 10)],
  ]);
});
