import { expect, test } from "vitest";
import { scriptedTable } from "../../../src/core/scripted-table";
import { scenarioOdds } from "../../../src/engine";
import { expectOddsToMatch } from "../../support/odds";
import { read } from "../../support/strings";
import { attackOf, blow, operate, resolve, rolled, rules, scenario, shoot, times } from "./support";

const lucky = (karmaPool: number, rerolls: number, attack: number[], more?: any) => ({
  attacker: { skills: { guns: 3 }, karmaPool },
  action: { rerolls },
  dice: { attack },
  ...more,
});

test.each<[string, number, number, number[], number[], number]>([
  ["every failed die is thrown again, with the rule of six", 9, 1, [2, 5, 3, 6, 1, 2], [8, 5, 1], 1],
  ["three re-rolls cost 6", 9, 3, [5, 5, 1, 2, 3, 4], [5, 5, 4], 6],
  ["too few points stop it", 5, 3, [5, 5, 1, 2, 3, 4], [5, 5, 3], 3],
  ["it stops once no die fails", 9, 3, [5, 5, 1, 4], [5, 5, 4], 1],
  ["all ones cannot be thrown again", 9, 1, [1, 1, 1], [1, 1, 1], 0],
  ["all ones on a later throw can", 9, 2, [2, 1, 1, 1, 1, 1, 4, 4, 4], [4, 4, 4], 3],
])("%s", async (_, karmaPool, rerolls, faces, dice, spent) => {
  const { attacker, targets } = await resolve(lucky(karmaPool, rerolls, faces));
  expect([rolled(targets[0], "Attack").dice, attacker.karmaSpent]).toEqual([dice, spent]);
});

const cone = { weapon: { ammunition: "shot", choke: 100 }, targets: [{ distance: 4 }, { distance: 30 }] };

test("in a cone, failure is judged against the first target", async () => {
  const { targets } = await resolve(lucky(1, 1, [4, 5, 3, 2], cone));
  expect(targets.map((target: any) => rolled(target, "Attack").dice)).toEqual([
    [4, 5, 2],
    [4, 5, 2],
  ]);
});

test("each test starts again at 1 point, from what the last has left", async () => {
  const choices = { dodgeDice: 1, dodgeRerolls: 1, resistRerolls: 2 };
  const result = await shoot({
    fighter: { karmaPool: 4, karmaSpent: 1 },
    choices,
    dice: { dodge: [2, 3], resist: times(6, 2) },
  });
  expect(result.fighter.karmaSpent).toBe(3);
  const defended = await shoot(
    blow({ fighter: { karmaPool: 1 }, choices: { defenceRerolls: 1 }, dice: { defence: [2, 2, 2, 4, 1, 1] } }),
  );
  expect(defended).toMatchObject({ counter: 3, fighter: { karmaSpent: 1 } });
});

test("a fighter who is down re-rolls its resistance, and wound effects read the final dice", async () => {
  const result = await shoot({
    options: { woundEffects: true },
    fighter: { karmaPool: 1, stun: 10 },
    choices: { resistRerolls: 1 },
    dice: { resist: [5, 1, 1, 1, 2, 1], woundType: [1] },
  });
  expect(result.told).toContain("Wound effects: 1 (boxes 3, less the highest resistance die, 2)");
});

test("the card is offered the next re-roll while it can be paid for", async () => {
  const offered = async (karmaPool: number, rerolls: number, attack: number[]) => {
    const { luck } = await rules.fire(attackOf(lucky(karmaPool, rerolls, [])), scriptedTable({ attack }, undefined));
    return luck.map(({ label, values }: any) => [read(label, "en"), values]);
  };
  expect(await offered(3, 1, [5, 5, 1, 2])).toEqual([["Spend Karma: Attack (2 points)", { rerolls: 2 }]]);
  expect(await offered(2, 1, [5, 5, 1, 2])).toEqual([]);
  expect(await offered(3, 0, [5, 5, 5])).toEqual([]);
  expect(await offered(3, 0, [1, 1, 1])).toEqual([]);
});

test("the GM refreshes the pool", async () => {
  expect(rules.operations.refreshKarma.gmOnly).toBe(true);
  expect((await operate("refreshKarma", { fighter: { karmaPool: 3, karmaSpent: 2 } })).fighter.karmaSpent).toBe(0);
  await expect(operate("refreshKarma")).rejects.toMatchObject({ code: "invalid" });
});

test("one die with a re-roll hits at once, or after a 2 or a 3", async () => {
  const parts = lucky(1, 1, [], { attacker: { skills: { guns: 1 }, karmaPool: 1 } });
  expect((await scenarioOdds(scenario(parts))).targets[0]!.hit).toBeCloseTo(1 / 2 + 1 / 6, 12);
});

const defended = {
  fighter: { karmaPool: 3, armour: [{ ballistic: 5 }] },
  choices: { dodgeDice: 2, dodgeRerolls: 2, resistRerolls: 2 },
};
test.each([
  ["a cone", cone],
  ["a dodge that may leave Karma to resist", defended],
])("odds match what happens: %s", (_, parts) => expectOddsToMatch(scenario(lucky(3, 2, [], parts)), 1500));
