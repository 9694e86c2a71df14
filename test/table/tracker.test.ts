import { expect, test } from "vitest";
import { idOf, type Member } from "../support/cast";
import { addCast, clickTracker } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

/** With every die a 1, a Shadowrun fighter's score is its Reaction + 1. */
const runner = (key: string, score: number, more: Partial<Member> = {}): Member => ({
  key,
  ruleset: "shadowrun3",
  fighter: { reaction: score - 1 },
  ...more,
});

async function tableWith(...cast: Member[]) {
  const table = await openTable("empty");
  await addCast(table, cast);
  table.scriptDice("gm", Array(50).fill(1));
  return table;
}

/** "Round.pass name", as the player's client has it. */
function place({ player }: Table) {
  return player.evaluate(() => {
    const pass = /\d+/.exec(document.querySelector(".fusillade-tracker")?.textContent ?? "")?.[0] ?? "-";
    return `${game.combat.round}.${pass} ${game.combat.combatant?.name}`;
  });
}

const scores = ({ player }: Table) =>
  player.evaluate(() => game.combat.turns.map(({ name, initiative }: any) => `${name} ${initiative}`).join(", "));

/** Calls a method of the combat, as the tracker's buttons do, and waits for all that it sets off. */
async function call(table: Table, method: string, client = table.gm) {
  await client.evaluate((method) => game.combat[method]().then(Boolean), method);
  await table.settled();
}

async function begin(table: Table) {
  await clickTracker(table.gm, "createCombat");
  expect(await table.gm.evaluate(() => game.combat?.turns.length)).toBeGreaterThan(0);
  await call(table, "startCombat");
}

async function expectSteps(table: Table, method: string, places: string[]) {
  for (const expected of places) {
    await call(table, method);
    expect(await place(table)).toBe(expected);
  }
}

async function change(table: Table, name: string, changes: object) {
  await table.gm.evaluate(
    async ({ name, changes }) => void (await game.combat.turns.find((each: any) => each.name === name).update(changes)),
    { name, changes },
  );
  await table.settled();
}

async function join(table: Table, member: Member) {
  await addCast(table, [member]);
  const combatant = { sceneId: idOf("scene"), tokenId: idOf(member.key, 1), actorId: idOf(member.key) };
  await table.gm.evaluate((data) => game.combat.createEmbeddedDocuments("Combatant", [data]).then(Boolean), combatant);
  await table.settled();
}

test("passes run forward and back, and stepping back into a round and out again rolls nothing", async () => {
  const table = await tableWith(runner("fast", 21), runner("mid", 11), runner("slow", 10));
  await begin(table);
  await expectSteps(table, "nextTurn", ["1.1 mid", "1.1 slow", "1.2 fast", "1.2 mid", "1.3 fast"]);
  await expectSteps(table, "previousTurn", ["1.2 mid", "1.2 fast", "1.1 slow", "1.1 mid"]);
  await expectSteps(table, "nextRound", ["2.1 fast"]);
  const cards = table.world().messages.length;
  expect(cards).toBe(2);

  await expectSteps(table, "nextTurn", ["2.1 mid", "2.1 slow", "2.2 fast"]);
  await expectSteps(table, "previousRound", ["1.1 slow"]);
  await expectSteps(table, "nextRound", ["2.1 fast"]);
  expect(table.world().messages).toHaveLength(cards);
  expect(table.errors).toEqual([]);
});

test("a player ends their own turn across passes, once for a double click, and cannot restart the passes", async () => {
  const table = await tableWith(runner("hero", 35, { owner: PLAYER_ID }));
  await begin(table);
  await table.player.evaluate(() => Promise.all([game.combat.nextTurn(), game.combat.nextTurn()]).then(Boolean));
  expect(await place(table)).toBe("1.2 hero");

  await table.player.evaluate(() => {
    const request = { kind: "round", combat: game.combat.id };
    game.socket.emit("module.fusillade", { type: "request", id: foundry.utils.randomID(), request });
  });
  await table.settled();
  await call(table, "nextTurn", table.player);
  expect(await place(table)).toBe("1.3 hero");
  expect(table.errors).toEqual([]);
});

test("the defeated get no later pass and roll no more, and lose their first turn if the tracker skips them", async () => {
  const table = await tableWith(runner("fallen", 25), runner("mid", 11), runner("slow", 5));
  await begin(table);
  await change(table, "fallen", { defeated: true, initiative: 29 });
  await expectSteps(table, "nextTurn", ["1.1 mid", "1.1 slow", "1.2 mid", "2.1 fallen"]);
  expect(await scores(table)).toBe("fallen 29, mid 11, slow 5");

  await table.gm.evaluate(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  await expectSteps(table, "nextRound", ["3.1 mid"]);
  expect(table.errors).toEqual([]);
});

test("in a mixed combat each fighter rolls by its own game, and only Shadowrun's get passes and roll again", async () => {
  const dweller = { key: "dweller", ruleset: "fallout", fighter: { sequence: 30 } };
  const table = await tableWith(dweller, runner("runner", 12), { key: "bystander" });
  await begin(table);
  expect(await scores(table)).toBe("dweller 30, runner 12, bystander null");
  await change(table, "dweller", { initiative: 31 });
  await change(table, "runner", { initiative: 13 });
  await expectSteps(table, "nextTurn", ["1.1 runner", "1.1 bystander", "1.2 runner", "2.1 dweller"]);
  expect(await scores(table)).toBe("dweller 31, runner 12, bystander null");
  expect(table.errors).toEqual([]);
});

test("a late joiner rolls without taking the turn, or is rolled for when the next round opens", async () => {
  const table = await tableWith(runner("fast", 15), runner("mid", 12));
  await begin(table);
  await expectSteps(table, "nextTurn", ["1.1 mid", "1.2 fast"]);
  await join(table, runner("hero", 21, { owner: PLAYER_ID }));
  await join(table, runner("idle", 30));
  await clickTracker(table.player, "rollInitiative");
  expect(await scores(table)).toBe("hero 21, fast 15, mid 12, idle null");
  expect(await place(table)).toBe("1.2 fast");
  await expectSteps(table, "nextTurn", ["1.2 mid", "1.3 hero", "2.1 idle"]);
  expect(table.errors).toEqual([]);
});

test("while initiative dice are in the air, the turn can move on and a roller can leave", async () => {
  const table = await tableWith(runner("fast", 9), runner("mid", 8));
  await begin(table);
  await join(table, runner("hero", 10, { owner: PLAYER_ID }));
  await join(table, runner("gone", 7, { owner: PLAYER_ID }));
  table.enableDice3d("never");
  await clickTracker(table.gm, "rollAll");
  await table.gm.evaluate(async () => {
    await Promise.all([game.combat.nextTurn(), game.combat.turns.find(({ name }: any) => name === "gone").delete()]);
  });
  await table.advance(20_000);
  expect(await scores(table)).toBe("hero 10, fast 9, mid 8");
  await table.settled();
  expect(await place(table)).toBe("1.1 mid");
  expect(table.errors).toEqual([]);
});

test("a game system with its own formula keeps it, unless the GM says otherwise", async () => {
  const table = await tableWith(runner("runner", 8));
  for (const client of [table.gm, table.player])
    await client.evaluate(() => (CONFIG.Combat.initiative.formula = "1d20"));
  await begin(table);
  expect(await scores(table)).toBe("runner null");
  await clickTracker(table.gm, "rollAll");
  expect(await scores(table)).toBe("runner 1");
  await call(table, "nextRound");
  expect(await scores(table)).toBe("runner 1");

  await table.gm.setSetting("initiative", "always");
  await call(table, "nextRound");
  expect(await scores(table)).toBe("runner 8");
  expect(table.errors).toEqual([]);
});
