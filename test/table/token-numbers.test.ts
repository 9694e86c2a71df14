import { expect, test } from "vitest";
import { tokenOf } from "../support/cast";
import { textOf } from "./support/client";
import { control, gameWrites, openCombatSheet, openWorld } from "./support/play";
import { openTable, type Table } from "./support/table";

const guards = (table: Table) =>
  table.world().scenes[0]!.tokens.filter(({ actorId }) => actorId === "guard00000000000");
const namesOf = (table: Table) => guards(table).map(({ name }) => name);

test("new namesakes are numbered in one write, and an old world only once a deletion could move its numbers", async () => {
  const first = await openTable();
  const before = namesOf(first);
  const stem = before[0]!.replace(/ \d+$/, "");
  first.forgetWrites();
  const copies = [1, 2].map(() => ({ name: stem, actorId: "guard00000000000" }));
  await first.finish(first.gm.globals.canvas.scene.createEmbeddedDocuments("Token", copies));
  await first.until(() => gameWrites(first).length > 1);
  await first.advance(100);
  const numbered = namesOf(first).map((_, index) => `${stem} ${index + 1}`);
  expect(namesOf(first)).toEqual(numbered);
  expect(gameWrites(first)).toHaveLength(2);

  const world = first.world();
  for (const token of world.scenes[0]!.tokens) if (token.actorId === "guard00000000000") token.name = stem;
  const table = await openWorld(world);
  expect(namesOf(table)).toEqual(numbered.map(() => stem));
  expect(table.gm.all(".nameplate").map(({ textContent }) => textContent)).toEqual(expect.arrayContaining(numbered));
  await table.finish(table.gm.globals.canvas.scene.deleteEmbeddedDocuments("Token", [guards(table)[0]!._id]));
  await table.until(() => namesOf(table)[0] !== stem);
  expect(namesOf(table)).toEqual(numbered.slice(1));
  expect(table.errors).toEqual([]);
});

test("an unlinked token's windows and refusals call it by its own name, not its actor's", async () => {
  const table = await openTable("ruleset=unisystem");
  const { gm } = table;
  const cultist = tokenOf("cultist", 2);
  await gm.store(cultist, { fighters: { unisystem: { life: 5 } } });
  await gm.openSheet(cultist);
  await gm.click(control("attack"));
  await openCombatSheet(gm);
  await gm.click(gm.all(control("offer")).find((button) => textOf(button) === "Heal"));
  expect(gm.all(".window-title").map(textOf)).toEqual(
    expect.arrayContaining(["Cultist 2 › .38 revolver", "Cultist 2: Heal"]),
  );
  for (const lifeRegained of ["abc", "0"]) await gm.answer({ lifeRegained });
  expect(gm.told()).toMatch(/Cultist 2: Heal › .*Cultist 2: /s);
});
