// Blows, throws and the living card, in the shared code. Fudge has all three, and the simplest dice.
import { describe, expect, test } from "vitest";
import { withTranscripts } from "../../src/core/replay";
import { resolveScenario } from "../../src/engine";
import { descriptorOf } from "../../src/rulesets";
import { cardIn } from "../support/cards";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { cardRequest } from "../support/default-scene";
import { control } from "./support/play";
import { lastMessage } from "./support/steady";
import { openTable, type Table } from "./support/table";

const [COLT, SABRE, GRENADE] = [0, 3, 4];
const HERO = actorOf("explorer");
const foe = (number: number) => tokenOf("smuggler", number);
const [WORST, EVEN, BEST] = [-1, 0, 1].map((face) => Array(4).fill(face)) as [number[], number[], number[]];
const SPEND = "Spend a Fudge point";

const fighter = ({ gm }: Table, uuid: string) => gm.stored(uuid).fighters.fudge;
const wounds = (table: Table, uuid: string) =>
  Object.keys(fighter(table, uuid).wounds ?? {}).filter((level) => fighter(table, uuid).wounds[level] > 0);
const place = (table: Table, uuid: string, column: number, row: number, more = {}) =>
  table.finish(table.gm.globals.fromUuidSync(uuid).update({ x: 100 * column, y: 100 * row, ...more }));

async function attack(table: Table, weapon: number, target: number, ...dice: number[][]) {
  await table.player.target(idOf("smuggler", target));
  table.scriptDice("gm", dice.flat());
  await table.player.shoot(weapon);
}

async function expectReplayable(table: Table) {
  const { scenario, parts } = cardIn(lastMessage(table));
  const transcripts = parts.filter(({ role }: any) => role !== "counter").map(({ transcript }: any) => transcript);
  const { targets } = await resolveScenario(
    await withTranscripts(await descriptorOf("fudge").load(), scenario, transcripts),
  );
  const damages = targets.flatMap(({ damage, counter }) => (counter ? [damage, counter] : [damage]));
  expect(damages).toEqual(parts.slice(1).map(({ damage }: any) => damage));
}

describe("a blow", () => {
  test("out of reach is a warning that can be overruled, and a diagonal neighbour is in reach", async () => {
    const table = await openTable("ruleset=fudge");
    const { player } = table;
    await attack(table, SABRE, 1);
    expect(player.told()).toContain("Out of reach");
    await player.click(player.all(control("attack"))[SABRE]);
    expect([player.text(control("fire")), player.text(control("overrule"))]).toEqual(["Strike", "Strike anyway"]);
    await player.click(control("overrule"));
    expect(player.cardText()).toContain("Struck anyway. Out of reach");
    await attack(table, SABRE, 3);
    expect([player.cards().length, player.cardText().includes("anyway")]).toEqual([2, false]);
  });

  async function countered(applying = "atOnce") {
    const table = await openTable("ruleset=fudge");
    await table.gm.setSetting("fudge-simultaneous", true);
    await table.gm.setSetting("applying", applying);
    await attack(table, SABRE, 3, WORST, BEST);
    return table;
  }

  test("that is beaten wounds the attacker on the same card, with the defender's own weapon", async () => {
    const table = await countered();
    const { gm, player } = table;
    expect([player.cardText(), wounds(table, HERO)]).toEqual([expect.stringContaining("Counter-blow"), ["veryHurt"]]);
    await expectReplayable(table);
    await player.press("Undo counter-blow");
    expect(wounds(table, HERO)).toEqual([]);
    await gm.press("Redo");
    await gm.press("Undo whole attack");
    expect([wounds(table, HERO), table.errors]).toEqual([[], []]);
  });

  test("has its counter-blow wait for the GM, and go with it when it is moved", async () => {
    const table = await countered("confirm");
    const { gm } = table;
    expect([gm.states().slice(1), wounds(table, HERO)]).toEqual([["told", "waiting"], []]);
    await gm.press("Apply");
    expect(wounds(table, HERO)).toEqual(["veryHurt"]);
    gm.select(foe(1));
    table.scriptDice("gm", WORST);
    await gm.press("Move to selected token");
    expect([gm.states(0).slice(1), wounds(table, HERO)]).toEqual([["forwarded", "forwarded"], []]);
  });
});

describe("a throw", () => {
  test("catches everyone near where it lands, the thrower too, and all of it is undone together", async () => {
    const table = await openTable("ruleset=fudge");
    const { gm } = table;
    await attack(table, GRENADE, 3, EVEN);
    const hurt = () => [HERO, foe(1), foe(2), foe(3)].map((uuid) => wounds(table, uuid).length);
    expect([hurt(), gm.cardText()]).toEqual([[1, 0, 0, 1], expect.stringContaining("lands on the point")]);
    await expectReplayable(table);
    await gm.press("Undo whole attack");
    expect([hurt(), table.errors]).toEqual([[0, 0, 0, 0], []]);
  });

  test.each([
    [1, 10, 4],
    [4, 4, 4],
    [2, 8, 7],
    [6, 8, 1],
  ])(
    "that scatters with a %i catches one at column %i, row %i, and not the one aimed at",
    async (direction, column, row) => {
      const table = await openTable("ruleset=fudge");
      await place(table, tokenOf("explorer"), 1, 4);
      await place(table, foe(1), 7, 4);
      await place(table, foe(2), column, row);
      await place(table, foe(3), 0, 0);
      await attack(table, GRENADE, 1, [-1, -1, -1, 0, direction]);
      expect(
        cardIn(lastMessage(table))
          .parts.slice(1)
          .map(({ token }: any) => token),
      ).toEqual([foe(2)]);
    },
  );

  test("that catches nobody says so, and a point of luck then finds those in reach", async () => {
    const table = await openTable("ruleset=fudge");
    const { gm, player } = table;
    await place(table, tokenOf("explorer"), 1, 4);
    await place(table, foe(1), 7, 4);
    for (const other of [2, 3]) await place(table, foe(other), 0, 0);
    await attack(table, GRENADE, 1, [-1, -1, -1, 0, 1]);
    expect(gm.cardText()).toContain("Nobody is caught");
    await player.press(SPEND);
    expect([wounds(table, foe(1)).length, gm.cardText().includes("Nobody")]).toEqual([1, false]);
    expect(gm.stored(`${HERO}.Item.${idOf("itemexplorer", 5)}`).weapon.loaded).toBe(2);
  });
});

describe("a living card", () => {
  async function nearMiss() {
    const table = await openTable("ruleset=fudge");
    await attack(table, COLT, 1, WORST);
    expect(wounds(table, foe(1))).toEqual([]);
    return table;
  }

  test("takes a point after the dice are seen, shows both results, and gives it back on undo", async () => {
    const table = await nearMiss();
    const { gm, player } = table;
    const loaded = () => gm.stored(`${HERO}.Item.${idOf("itemexplorer", 1)}`).weapon.loaded;
    await player.press(SPEND);
    expect([gm.cards().length, wounds(table, foe(1)).length, fighter(table, HERO).points, loaded()]).toEqual([
      1, 1, 2, 6,
    ]);
    expect(player.cardText()).toMatch(/after the roll: Spend a Fudge point.*Before: Miss/);
    await expectReplayable(table);
    await player.press(SPEND);
    expect(fighter(table, HERO).points).toBe(1);
    await gm.press("Undo whole attack");
    expect([wounds(table, foe(1)), fighter(table, HERO).points, loaded(), gm.told(), table.errors]).toEqual([
      [],
      3,
      7,
      "",
      [],
    ]);
  });

  test("takes one point for two clicks on the same result, and none from another player", async () => {
    const table = await nearMiss();
    const request = cardRequest(lastMessage(table)._id, "luck", [0], { luck: 0, revision: 0 });
    const third = await table.addClient("third", table.addUser({ name: "Third" }));
    expect([third.buttons(), await third.verdictOn(request)]).toEqual([[], "error.gmOnly"]);
    expect([await table.player.verdictOn(request), await table.player.verdictOn(request)]).toEqual([
      "done",
      "error.alreadyDone",
    ]);
    expect(fighter(table, HERO).points).toBe(2);
  });

  test("is the GM's alone once a later card touches those fighters, whose wounds then stay", async () => {
    const table = await nearMiss();
    const { gm, player } = table;
    await attack(table, COLT, 1, EVEN);
    const [later] = wounds(table, foe(1));
    await player.press(SPEND, 0);
    expect([player.told(), fighter(table, HERO).points]).toEqual([expect.stringContaining("only a GM"), 3]);
    await gm.press("Add a modifier", 0);
    await gm.answer({ modifier: 1 });
    expect([wounds(table, foe(1)).sort(), gm.cardText(0)]).toEqual([
      ["hurt", later],
      expect.stringContaining("modifier of +1"),
    ]);
  });

  test("lets a defender spend a point, which turns the blow aside and then strikes back", async () => {
    const table = await openTable("ruleset=fudge");
    const { gm } = table;
    await gm.setSetting("fudge-simultaneous", true);
    await gm.store(foe(3), { fighters: { fudge: { points: 2, strength: 4 } } });
    await attack(table, SABRE, 3, EVEN, EVEN);
    const spend = () => gm.click(gm.all("[data-fusillade=luck][data-parts='1']").at(-1));
    expect(wounds(table, foe(3))).toHaveLength(1);
    await spend();
    expect([wounds(table, foe(3)), wounds(table, HERO), fighter(table, foe(3)).points]).toEqual([[], [], 1]);
    await spend();
    expect([wounds(table, HERO).length, fighter(table, foe(3)).points]).toEqual([1, 0]);
    await table.player.press(SPEND);
    expect([gm.states().length, wounds(table, HERO), fighter(table, foe(3)).points, table.errors]).toEqual([
      2,
      [],
      0,
      [],
    ]);
  });
});
