// What game systems do to Foundry, beside the module.
import { describe, expect, test } from "vitest";
import { tokenOf } from "../support/cast";
import { addCast, clickTracker, startCombat, tool } from "./support/play";
import { HANDOVER_MS, openTable, type Table } from "./support/table";

const opened = (table: Table) => table.world().combats.map(({ flags }: any) => flags.fusillade?.opened);
const nextRound = ({ gm }: Table) => gm.evaluate(() => game.combat.nextRound());

describe("rounds open", () => {
  test("when the game system sets its Combat class after the module's init, in a combat that was saved too", async () => {
    const table = await openTable("system=twodsix");
    await startCombat(table);
    expect([table.gm.globals.game.combat.constructor.name, opened(table)]).toEqual(["SystemCombat", [1]]);
    await table.reload("gm");
    await table.advance(HANDOVER_MS);
    await nextRound(table);
    expect([opened(table), table.errors]).toEqual([[2], []]);
  });

  test("once, when a class is set after ready that extends the one in use", async () => {
    const table = await openTable("empty");
    await addCast(table, [{ key: "runner", ruleset: "shadowrun3" }]);
    await startCombat(table);
    await table.gm.evaluate(async () => {
      await game.combat.delete();
      CONFIG.Combat.documentClass = class extends CONFIG.Combat.documentClass {
        async nextRound() {
          await this.update({ round: this.round + 1, turn: 0 });
        }
      };
    });
    const since = table.wire.length;
    await startCombat(table);
    await nextRound(table);
    expect(opened(table)).toEqual([2]);
    await clickTracker(table.gm, "nextTurn");
    const rounds = table.wire.slice(since).filter(({ request }) => request?.kind === "round");
    expect([rounds.length, table.errors]).toEqual([table.gm.globals.game.combat.round, []]);
  });
});

test("a fighter attacks where the status icons are a plain object", async () => {
  const table = await openTable("system=twodsix");
  const { player } = table;
  expect(Array.isArray(player.globals.CONFIG.statusEffects)).toBe(false);
  await player.shoot();
  expect([player.cards().length, player.told(), table.errors]).toEqual([1, "", []]);
});

describe("an icon that is taken off twice", () => {
  const guard = tokenOf("guard");

  async function knockOut(table: Table) {
    const { gm } = table;
    table.scriptDice("gm", Array(50).fill(1));
    gm.select(guard);
    await gm.click(tool("damage"));
    await gm.answer({ damage: "9D Stun" });
    await gm.evaluate((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("prone", { active: false }), guard);
    expect(gm.stored(guard).statuses).toEqual(["unconscious"]);
  }

  test.each([0, 30])("by the game system and the module, is no error, with %i ms on the way", async (delay) => {
    const table = await openTable("system=The2ndChumming3e");
    const { gm } = table;
    table.setDelay(delay);
    await knockOut(table);
    await gm.press("Undo");
    expect([gm.stored(guard).statuses, gm.states()]).toEqual([[], ["undone"]]);
    expect([gm.told(), table.errors]).toEqual(["", []]);
  });

  test("first by another GM's client, leaves the card finished", async () => {
    const table = await openTable();
    const { gm } = table;
    await knockOut(table);
    const second = await table.addClient("second", table.addUser({ name: "Second", role: "assistant" }));
    gm.globals.Hooks.once("updateActor", () => {
      void second.globals.fromUuidSync(guard).actor.toggleStatusEffect("unconscious", { active: false });
    });
    await gm.press("Undo");
    expect(table.writes().filter(({ outcome }) => outcome === "refused")).toMatchObject([{ client: "gm" }]);
    expect([gm.stored(guard).statuses, gm.states()]).toEqual([[], ["undone"]]);
  });
});
