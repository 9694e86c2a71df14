import { expect, test } from "vitest";
import { resolveScenario } from "../../src/engine";
import * as ref from "./support/steady";

// Foundry reads a dot in a key as a path, and a scenario's skills are keyed by name.
const NAME = "Pistols .45";

test("a skill with a dot in its name survives Move and Copy as JSON", async () => {
  const table = await ref.openSteadyTable();
  const { gm } = table;
  const skills = [{ id: "pistols", name: NAME, level: 1 }];
  await gm.store(ref.SAMURAI, { fighters: { shadowrun3: { skills } } });
  await gm.store(ref.PISTOL, { weapon: { skill: NAME } });
  await table.player.shoot();
  gm.select(ref.OTHER_GUARD);
  await gm.press("Move to selected token");
  expect([ref.boxes(gm), ref.boxes(gm, ref.OTHER_GUARD)]).toEqual([0, 3]);

  await gm.press("Copy as JSON");
  const scenario = JSON.parse(await gm.globals.navigator.clipboard.readText());
  expect(scenario.attacker.skills).toEqual({ [NAME]: 1 });
  expect((await resolveScenario(scenario)).targets[0]!.damage).toBe(3);
  expect(table.errors).toEqual([]);
});
