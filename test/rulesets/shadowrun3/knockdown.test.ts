import { expect, test } from "vitest";
import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { lines } from "../../support/strings";
import { rules, scenario } from "./support";

test.each([
  [{ physical: 0 }, false, ["driven back 1 m"], 1],
  [{ physical: 7 }, false, [], 0],
  [{ physical: 10, overflow: 3 }, false, [], 0],
  [{ physical: 7 }, true, ["+2 TN on the next test"], 0],
  [{ physical: 10, overflow: 3 }, true, [], 0],
])("only the standing are driven back, and the dead take no next test: %j", async (fighter, blocked, told, offers) => {
  const parts = { options: { knockdown: "moderate" }, dice: { knockdown: [5, 1, 1] }, fighter, target: { blocked } };
  const { attack, targets } = readScenario(rules, scenario(parts));
  const table = scriptedTable(scenario(parts).dice, undefined);
  const { volleys } = await rules.fire(attack, table);
  const result = await rules.impact(attack, targets[0], volleys[0].shots, table);
  expect([lines(result.summary).slice(2), result.offers.length]).toEqual([told, offers]);
});

test("a push that the map blocks ends as one that was declared blocked", async () => {
  const play = async (target: object) => {
    const given = scenario({ options: { knockdown: "moderate" }, dice: { knockdown: [5, 1, 1] }, target });
    const { attack, targets } = readScenario(rules, given);
    const table = scriptedTable(given.dice, undefined);
    return rules.impact(attack, targets[0], (await rules.fire(attack, table)).volleys[0].shots, table);
  };
  const blocked = rules.push!.blocked(await play({}));
  expect(blocked.fighter.offBalance).toBe(true);
  expect(await play(rules.push!.position)).toMatchObject(blocked);
});
