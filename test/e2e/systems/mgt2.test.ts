import { expect, test } from "vitest";
import * as play from "../support/play";
import { told } from "../support/referee";
import { field, OWN_ATTACK, statuses, undo } from "../support/systems";
import { openTable } from "../support/table";

const PILOT = "Actor.pilot00000000000";
const CARBINE = `${PILOT}.Item.itempilot0000001`;
const SMUGGLER = play.tokenUuid("smuggler00000001");

test("the system's own click wounds its own fields, and undo restores them", async () => {
  const table = await openTable("system=mgt2");
  const { player } = table;
  const ownControl = (name: string) => player.locator("button.roll", { hasText: name });
  const shoot = () => play.untilCard(table, () => ownControl("carbine").click({ modifiers: ["Shift"] }));
  const figures = async () => [await field(table, SMUGGLER, "life.value"), await field(table, CARBINE, "ammo")];
  await play.openSheet(player, PILOT);
  const armed = player.locator(`tr:has(${play.control("attack")}) .roll`);
  expect(await armed.allInnerTexts()).toEqual(["Boarding carbine", "Cargo hook", "Mining charge"]);

  // 6 + skill 2 + DEX 1 + short range 1 is Effect 2. Damage 15 + 1 + 2, less the jacket's 2, is 16.
  await table.scriptDice("gm", [3, 3, 5, 5, 5]);
  await shoot();
  expect(await figures()).toEqual([5, 23]);
  await expect.poll(() => statuses(table, SMUGGLER)).toEqual(["unconscious"]);
  expect(await told(table, "player")).not.toContain(OWN_ATTACK);
  await undo(table);
  await expect.poll(async () => [await figures(), await statuses(table, SMUGGLER)]).toEqual([[21, 24], []]);

  await play.target(player, "prowler000000001");
  await table.scriptDice("gm", [3, 3, 3, 3, 3]);
  await shoot();
  expect(await field(table, play.tokenUuid("prowler000000001"), "characteristics.hits.damage")).toBe(11);

  await ownControl("Flight suit").click();
  await expect.poll(() => told(table, "player")).toContain(`${OWN_ATTACK}: Flight suit`);
  expect([await told(table, "gm"), table.errors]).toEqual(["", []]);
});
