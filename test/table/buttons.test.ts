import { describe, expect, test } from "vitest";
import { type Client, textOf } from "./support/client";
import { control, openCombatSheet } from "./support/play";
import * as ref from "./support/steady";
import { GUARD, loaded, OTHER_GUARD } from "./support/steady";
import { openTable, type Table } from "./support/table";

const labelled = (client: Client, label: string) => client.all("button").find((each) => textOf(each) === label);
const alerts = (client: Client) => client.all(".fusillade-footer [role=alert]").map(textOf).join();
const showTab = (client: Client, name: string) => client.click(`${control("tab")}[data-name=${name}]`);

describe("a button acts once", () => {
  const hud = (player: Client) => {
    player.select(ref.tokenUuid(ref.SAMURAI_ID));
    return control("hudWeapon");
  };

  test.each([
    ["crosshair", () => control("attack")],
    ["HUD", hud],
  ])("Shift on the %s, on a double click or while the first shot is on its way", async (_, show) => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    const button = show(player);
    await table.settled();
    await player.click(button, { shiftKey: true });
    await player.click(button, { shiftKey: true, detail: 2 });
    expect(loaded(gm)).toBe(14);

    await ref.promptFor(table);
    await player.click(button, { shiftKey: true });
    const first = player.find(button);
    await player.update(ref.SAMURAI, { name: "Redrawn" });
    player.globals.canvas.tokens.controlled.forEach((token: any) => token.release());
    show(player);
    await table.settled();
    expect(player.find(button)).not.toBe(first);
    await player.click(button, { shiftKey: true });
    expect(player.told()).toContain("still being dealt with");
    await gm.answer();
    expect([loaded(gm), gm.prompts()]).toEqual([13, []]);
  });

  test("a weapon's macro, on a weapon that has questions", async () => {
    const table = await openTable("system=mgt2e");
    const { game } = table.player.globals;
    const gun = game.user.character.items.find(({ name }: any) => name === "Rivet gun");
    void Promise.all([gun, gun.uuid].map((weapon) => game.modules.get("fusillade").api.attack(weapon)));
    await table.until(() => table.player.prompts().length);
    await table.advance(100);
    await table.player.answer({ auto: 2 });
    expect([table.player.prompts(), table.player.all(control("fire")).length]).toEqual([[], 1]);
  });

  test("Fudge's Reload", async () => {
    const { gm, player } = await openTable("ruleset=fudge");
    const [item] = player.globals.game.user.character.items;
    await gm.store(item.uuid, { weapon: { feed: "arrow", loaded: 0, capacity: 6 } });
    await openCombatSheet(player);
    const reload = () => labelled(player, "Reload");
    await Promise.all([player.click(reload()), player.click(reload())]);
    await player.click(reload(), { detail: 2 });
    expect(gm.stored(item.uuid).weapon.loaded).toBe(1);
    await player.click(reload());
    expect(gm.stored(item.uuid).weapon.loaded).toBe(2);
  });

  test("the armoury's +", async () => {
    const { gm, player } = await openTable();
    const worn = () => ref.fighter(gm, ref.SAMURAI).armour.length;
    const before = worn();
    await openCombatSheet(player);
    await showTab(player, "gear");
    await player.click(control("armoury"));
    const add = `.fusillade-armoury ${control("add")}[data-key*=armour]`;
    await Promise.all([player.click(add), player.click(add)]);
    await player.click(add, { detail: 2 });
    expect(worn()).toBe(before + 1);
  });

  test("the second half of a double click does not confirm the prompt that has just opened", async () => {
    const table = await ref.openSteadyTable();
    await ref.promptFor(table);
    await table.player.shoot();
    await table.gm.click(control("confirm"), { detail: 2 });
    expect([table.gm.prompts().length, loaded(table.gm)]).toEqual([1, 15]);
  });
});

test.each([
  [{ dodgeDice: 56, resistDice: 0 }, /56 is too many. The most is 7/],
  [{ dodgeDice: 4, resistDice: 4 }, /8 in all is too many. The most is 7/],
])("a prompt refuses %j in words, and stays open", async (values, reason) => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  gm.send(ref.guardsRequest(GUARD, [ref.tokenUuid(ref.SAMURAI_ID)]));
  await table.until(() => player.prompts().length);
  await player.answer(values);
  expect([alerts(player), gm.cards()]).toEqual([expect.stringMatching(reason), []]);
  await player.answer({ dodgeDice: 4, resistDice: 3 });
  expect([player.prompts(), gm.cards().length]).toEqual([[], 1]);
});

test("dice that the prompt suggested give way, in view, to those that are typed", async () => {
  const table = await ref.openSteadyTable();
  table.gm.send(ref.guardsRequest(GUARD, [ref.tokenUuid(ref.SAMURAI_ID)]));
  await table.until(() => table.player.prompts().length);
  for (const [dodge, resist] of [
    [6, "1"],
    [1, "3"],
  ] as const) {
    await table.player.fill("values.dodgeDice", dodge);
    expect([table.player.find("[name='values.resistDice']").value, alerts(table.player)]).toEqual([resist, ""]);
  }
});

describe("what the referee refuses comes back as it was typed", () => {
  /** The sender's client cannot foresee the refusal: the weapon is emptied while its request waits. */
  async function emptiedMeanwhile(table: Table, sender: Client, weapon: string) {
    await ref.promptFor(table);
    await sender.click(control("fire"));
    await table.gm.store(weapon, { weapon: { loaded: 0 } });
    await table.gm.answer();
    await table.gm.store(weapon, { weapon: { loaded: 5 } });
  }

  test("an operation's form", async () => {
    const { gm, player } = await openTable("ruleset=unisystem");
    await openCombatSheet(player);
    await player.click(labelled(player, "Declare"));
    await player.fill("values.note", "From the roof");
    await gm.store(player.globals.game.user.character.uuid, { fighters: { unisystem: { dead: true } } });
    await player.answer();
    expect(alerts(player)).toContain("out of the fight");
    expect(player.all("[name='values.note']").at(-1).value).toBe("From the roof");
    await gm.store(player.globals.game.user.character.uuid, { fighters: { unisystem: { dead: false } } });
    await player.answer();
    expect(gm.cardText()).toMatch(/From the roof.*not kept outside combat/);
  });

  test("the attack dialog", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await player.click(control("attack"));
    await player.fill("action.pool", 1);
    await emptiedMeanwhile(table, player, ref.PISTOL);
    expect([alerts(player), player.find("[name='action.pool']").value]).toEqual([expect.stringMatching(/\b0\b/), "1"]);
    await player.click(control("fire"));
    await gm.answer();
    expect([loaded(gm), player.all(control("fire"))]).toEqual([4, []]);
  });

  test("a group attack, for those who did not fire", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    gm.select(GUARD, OTHER_GUARD);
    await gm.target(ref.SAMURAI_ID);
    await gm.click("[data-tool=fusillade-volley]");
    await gm.click(control("fire"));
    await gm.store(`${OTHER_GUARD}.Actor.guard00000000000.Item.itemguard0000001`, { weapon: { loaded: 0 } });
    await player.answer();
    expect([gm.cards().length, gm.all("[id*=-alert-]").length]).toEqual([1, 1]);
    expect(alerts(gm)).toMatch(/\b0\b/);
  });
});

test("the pass panel keeps a name that its token does not show", async () => {
  const table = await openTable();
  const { gm, player } = table;
  for (const guard of [GUARD, OTHER_GUARD]) {
    await table.finish(gm.globals.fromUuidSync(guard).update({ name: "Assassin", displayName: 0 }));
  }
  table.scriptDice("gm", Array(50).fill(5));
  await gm.click("[data-action=createCombat]");
  await gm.click("[data-action=startCombat]");
  const { combat } = gm.globals.game;
  for (const each of [...combat.turns]) await table.finish(each.update({ initiative: 15 }));
  const panel = (client: Client) => textOf(client.find(".fusillade-tracker"));
  for (let turn = 0; turn < 9 && !panel(gm).includes("Pass 2"); turn++) await table.finish(combat.nextTurn());
  expect(panel(gm)).toContain("Assassin");
  expect(panel(player)).toMatch(/someone/i);
  expect(panel(player)).not.toContain("Assassin");
});
