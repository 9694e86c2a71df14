// The law of undo, through the referee: a fighter is what its applied cards and the edits make of it.
import { describe, expect, test } from "vitest";
import { actorOf, tokenOf } from "../support/cast";
import { control, startCombat, tool } from "./support/play";
import * as ref from "./support/steady";
import { boxes, fighter, GUARD, loaded, OTHER_GUARD } from "./support/steady";
import { openTable, PLAYER_ID, type Table } from "./support/table";

const BASE = "Actor.guard00000000000";
const edit = (table: Table, fields: object, uuid = GUARD) => table.gm.store(uuid, { fighters: { shadowrun3: fields } });
const tracks = ({ gm }: Table) => ["stun", "physical", "overflow"].map((track) => fighter(gm)[track] ?? 0);
const setLink = (table: Table, actorLink: boolean) =>
  table.finish(table.gm.globals.fromUuidSync(GUARD).update({ actorLink }));

/** Unresisted, and with no wound effects. */
async function wound(table: Table, damage: string) {
  await table.gm.setSetting("shadowrun3-woundEffects", false);
  table.scriptDice("gm", Array(20).fill(1));
  const input = { damage, armour: "none" };
  const request = { kind: "tool", tool: "damage", ruleset: "shadowrun3", tokens: [GUARD], privacy: "public", input };
  expect(await table.gm.verdictOn(request)).toBe("done");
}

describe("tracks that spill", () => {
  test("an undo and a redo give back the overflow, and the icons follow", async () => {
    const table = await openTable();
    const { gm } = table;
    const state = () => [...tracks(table), ...gm.stored(GUARD).statuses];
    await wound(table, "9S");
    await wound(table, "9D");
    await gm.press("Undo", 0);
    expect(state()).toEqual([0, 10, 0, "prone", "unconscious"]);
    await gm.press("Redo", 0);
    expect(state()).toEqual([0, 10, 6, "dead", "prone"]);
    for (const card of [0, 1]) await gm.press("Undo", card);
    expect(state()).toEqual([0, 0, 0]);
    await gm.press("Redo", 1);
    expect([state(), table.errors]).toEqual([[0, 10, 0, "prone", "unconscious"], []]);
  });

  test("an edit by hand keeps its place in the order", async () => {
    const table = await openTable();
    await wound(table, "9S Stun");
    await wound(table, "9S Stun");
    await edit(table, { physical: 3 });
    await table.gm.press("Undo", 0);
    expect(tracks(table)).toEqual([6, 1, 0]);
  });
});

describe("a conflict", () => {
  test("over rounds that were never there offers one way on, or none", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await gm.store(ref.PISTOL, { weapon: { loaded: 1 } });
    await player.shoot();
    await gm.press("Undo whole attack");
    await player.shoot();
    await gm.press("Redo whole attack", 0);
    expect([gm.cardText(0), gm.states(0)[0], loaded(gm)]).toEqual([
      expect.stringContaining("no longer fits"),
      "undone",
      0,
    ]);
    await gm.press("Leave it as it is", 0);
    expect(gm.buttons(0)).not.toContain("Go on");
    await gm.press("Redo whole attack", 0);
    await gm.press("Go on", 0);
    expect([gm.states(0), loaded(gm)]).toEqual([["applied", "applied"], 0]);
  });

  describe("holds up the rest of a whole attack", () => {
    async function heldUp() {
      const table = await ref.openSteadyTable();
      await table.player.shoot();
      await edit(table, { armour: [] });
      await table.gm.press("Undo whole attack");
      expect([table.gm.states(), loaded(table.gm)]).toEqual([["applied", "applied"], 14]);
      expect(table.gm.cardText()).toContain("until the GM has ruled");
      return table;
    }

    test.each([
      ["Go on, and keep the edits", "undone", 0, 15],
      ["Leave it as it is", "applied", 3, 14],
    ])("whose round follows its hit after %s", async (choice, state, wound, rounds) => {
      const { gm } = await heldUp();
      await gm.press(choice);
      expect([gm.states(), boxes(gm), loaded(gm)]).toEqual([[state, state], wound, rounds]);
      expect(gm.cardText()).not.toContain("until the GM has ruled");
    });

    test("but a later ruling on the hit alone leaves the round spent", async () => {
      const { gm } = await heldUp();
      for (const label of ["Leave it as it is", "Undo hit", "Go on, and keep the edits"]) await gm.press(label);
      expect([gm.states(), loaded(gm)]).toEqual([["applied", "undone"], 14]);
    });

    test("whose hits, on any card, are not redone before their round is paid for", async () => {
      const { gm, player } = await ref.openSteadyTable();
      const wounds = () => [boxes(gm), boxes(gm, OTHER_GUARD)];
      await player.shoot();
      gm.select(OTHER_GUARD);
      await gm.press("Apply to selected tokens");
      await gm.press("Undo whole attack", 0);
      await gm.store(ref.PISTOL, { weapon: { loaded: 0 } });
      await gm.press("Redo whole attack", 0);
      expect([gm.states(0), wounds()]).toEqual([
        ["undone", "undone"],
        [0, 0],
      ]);
      await gm.click(`${control("apply")}[data-overwrite=no]`);
      expect([gm.states(0), wounds()]).toEqual([
        ["applied", "applied"],
        [3, 3],
      ]);
    });
  });

  test("over a card that has left the history says so, and then goes by differences", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    await gm.store(GUARD, { histories: { shadowrun3: null } });
    await gm.press("Undo hit");
    expect([gm.cardText(), boxes(gm)]).toEqual([expect.stringContaining("Too much has happened"), 3]);
    await gm.press("Go on");
    expect([gm.states(), boxes(gm)]).toEqual([["applied", "undone"], 0]);
  });
});

test("a shot whose weapon was never written is undone without a free round", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  table.failNextWrite({ type: "Item" });
  await player.shoot();
  await player.shoot();
  await gm.press("Undo whole attack", 0);
  expect([gm.states(0), loaded(gm)]).toEqual([["undone", "undone"], 14]);
});

describe("cards that depend on each other", () => {
  test.each(["Apply to selected tokens", "Move to selected token"])("%s waits for an attack's redo", async (label) => {
    const { gm, player } = await ref.openSteadyTable();
    await player.shoot();
    await gm.press("Undo whole attack");
    gm.select(OTHER_GUARD);
    await gm.press(label);
    expect([gm.told(), boxes(gm, OTHER_GUARD)]).toEqual([expect.stringContaining("has been undone"), 0]);
    await gm.press("Redo whole attack");
    await gm.press(label);
    expect([boxes(gm, OTHER_GUARD), loaded(gm)]).toEqual([3, 14]);
  });

  test("the GM is told when a moved hit's card is gone, and the hit stays", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    gm.select(OTHER_GUARD);
    await gm.press("Move to selected token");
    for (const label of ["Undo whole attack", "Redo whole attack"]) await gm.press(label, 0);
    expect(gm.told()).toBe("");
    await gm.remove(`ChatMessage.${table.world().messages[1]._id}`);
    await gm.press("Undo whole attack", 0);
    expect([gm.told(), boxes(gm, OTHER_GUARD)]).toEqual([expect.stringContaining("has not been undone"), 3]);
  });

  test("shots that were applied again to the same token cannot also be redone", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    await gm.press("Undo hit");
    gm.select(GUARD);
    await gm.press("Apply to selected tokens");
    await gm.press("Redo", 0);
    expect([gm.told(), boxes(gm)]).toEqual([expect.stringContaining("the same shots on another card"), 3]);
    await gm.press("Undo whole attack", 0);
    expect([boxes(gm), loaded(gm)]).toEqual([0, 15]);
    await gm.press("Redo whole attack", 0);
    expect([boxes(gm), loaded(gm)]).toEqual([3, 14]);
  });

  test.each([0, 1])("a moved hit goes and comes back with the whole attack, from card %i", async (card) => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    const all = () => [boxes(gm), boxes(gm, OTHER_GUARD), loaded(gm)];
    await table.player.shoot();
    gm.select(OTHER_GUARD);
    await gm.press("Move to selected token");
    await gm.press("Undo whole attack", card);
    expect(all()).toEqual([0, 0, 15]);
    await gm.press("Redo whole attack", card);
    expect([all(), table.errors]).toEqual([[0, 3, 14], []]);
  });

  test("a hit whose move was cut short does not come back on both fighters", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    table.failNextWrite({ uuid: `ChatMessage.${ref.lastMessage(table)._id}`, skip: 2 });
    gm.select(OTHER_GUARD);
    await gm.press("Move to selected token");
    expect([gm.states(0)[1], gm.states(1)[1]]).toEqual(["undone", "applied"]);
    await gm.press("Undo whole attack", 0);
    await gm.press("Redo whole attack", 0);
    expect([gm.states(0)[1], boxes(gm), boxes(gm, OTHER_GUARD)]).toEqual(["forwarded", 0, 3]);
  });

  test("what was done on a hit's offer is undone with the hit, and is not redone without it", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    table.scriptDice("gm", [4, ...[4, 4, 4, 4, 4, 4], ...[4, 1, 1, 1]]);
    await table.player.shoot();
    await gm.press("The way back is blocked");
    expect(fighter(gm).offBalance).toBe(true);
    await gm.press("Undo hit", 0);
    expect([fighter(gm).offBalance ?? false, gm.states(1)]).toEqual([false, ["undone"]]);
    await gm.press("Redo", 1);
    expect(gm.told()).toContain("Redo that one first");
    await gm.press("Redo", 0);
    expect([fighter(gm).offBalance, gm.states(1)]).toEqual([true, ["applied"]]);
  });

  test("no hit is redone by itself, on any card, while the attacker has its round back", async () => {
    const { gm, player } = await ref.openSteadyTable();
    await player.shoot();
    gm.select(OTHER_GUARD);
    await gm.press("Apply to selected tokens");
    await gm.press("Undo whole attack", 0);
    expect(gm.buttons(0)).not.toContain("Redo");
    for (const { id } of gm.globals.game.messages.contents)
      expect(await gm.verdictOn({ kind: "card", card: id, command: "apply", parts: [1] })).toBe("notice.redoWhole");
    expect([boxes(gm), boxes(gm, OTHER_GUARD), loaded(gm)]).toEqual([0, 0, 15]);
    for (const label of ["Redo whole attack", "Undo hit", "Redo"]) await gm.press(label, 0);
    expect([boxes(gm), boxes(gm, OTHER_GUARD), loaded(gm)]).toEqual([3, 3, 14]);
  });

  test("an offer comes back when what was done on it is undone, and is never taken twice", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    const OFFER = "The way back is blocked";
    const isOffered = () => gm.buttons(0).includes(OFFER);
    table.scriptDice("gm", [4, ...[4, 4, 4, 4, 4, 4], ...[4, 1, 1, 1]]);
    await table.player.shoot();
    await gm.press(OFFER);
    await gm.press("Undo", 1);
    expect(isOffered()).toBe(true);
    await gm.press("Redo", 1);
    expect(isOffered()).toBe(false);
    await gm.press("Undo", 1);
    await gm.press(OFFER, 0);
    await gm.press("Redo", 1);
    expect([gm.told(), gm.states(1)]).toEqual([expect.stringContaining("taken up again"), ["undone"]]);
    for (const label of ["Undo hit", "Redo"]) await gm.press(label, 0);
    expect([gm.states(1), gm.states(2), isOffered(), table.errors]).toEqual([["undone"], ["applied"], false, []]);
  });

  test("a hit that was waiting waits again when the whole attack is redone, unless it was dismissed", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await gm.setSetting("applying", "confirm");
    await table.player.shoot();
    const undoAndRedo = async () => (
      await gm.press("Undo whole attack"),
      await gm.press("Redo whole attack"),
      gm.states()
    );
    expect(await undoAndRedo()).toEqual(["applied", "waiting"]);
    await gm.press("Dismiss");
    expect([await undoAndRedo(), boxes(gm)]).toEqual([["applied", "dismissed"], 0]);
  });

  test("undoing a shot in an earlier round leaves this round's pool alone", async () => {
    const table = await ref.openSteadyTable();
    await startCombat(table);
    await table.player.shoot();
    await table.gm.click("[data-action=nextRound]");
    await table.player.shoot();
    await table.gm.press("Undo whole attack", 1);
    const pool = table.gm.stored(GUARD).timed.map(({ round, values }: any) => [round, values.poolSpent]);
    expect(pool.sort()).toEqual([
      [1, 0],
      [2, 2],
    ]);
  });
});

describe("shots that are dealt again", () => {
  /** The grenade lands on the first guard, and catches the other 2 m away. */
  async function thrown() {
    const table = await openTable("ruleset=unisystem");
    table.scriptDice("gm", Array(99).fill(3));
    await table.player.shoot(3);
    await table.until(() => table.gm.cards().length);
    await table.settled();
    const move = (part: number) => table.gm.click(`${control("move")}[data-parts="${part}"]`);
    return { table, move };
  }

  test("one grenade does not catch a fighter twice", async () => {
    const { table, move } = await thrown();
    const { gm } = table;
    gm.select(ref.tokenUuid("cultist000000002"));
    await gm.press("Apply to selected tokens");
    await move(1);
    expect([gm.cards().length, gm.states()]).toEqual([1, ["applied", "applied", "applied"]]);
    expect(gm.told().match(/already taken these shots/g)).toHaveLength(2);
  });

  test("a moved hit keeps its place in the blast", async () => {
    const { table, move } = await thrown();
    table.gm.select(ref.tokenUuid("zombie0000000001"));
    await move(2);
    expect(table.gm.cardText(1)).toContain("Caught in the 3 m zone");
  });

  test("the roll cannot change under a hit on a later card, nor by 0", async () => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await player.shoot();
    gm.select(OTHER_GUARD);
    await gm.press("Apply to selected tokens");
    await gm.press("Add a modifier", 0);
    await gm.answer({ modifier: 2 });
    expect([gm.told(), boxes(gm), boxes(gm, OTHER_GUARD)]).toEqual([expect.stringContaining("later card"), 3, 3]);
    await gm.press("Undo hit", 1);
    await gm.answer({ modifier: 0 });
    expect(gm.told()).toContain("other than 0");
    await gm.answer({ modifier: 2 });
    expect([gm.cardText(0), boxes(gm)]).toEqual([expect.stringContaining("modifier of +2"), 0]);
  });
});

test.each([
  ["shadowrun3", ref.SAMURAI, { karmaPool: 1 }],
  ["unisystem", "Actor.hunter0000000000", { luck: 1 }],
  ["fudge", "Actor.explorer00000000", { points: 1 }],
])("%s: two cards that both offer the last point of luck cannot both have it", async (game, actor, fields) => {
  const table = await openTable(`ruleset=${game}`);
  const { gm, player } = table;
  await gm.store(actor, { fighters: { [game]: fields } });
  table.scriptDice("gm", Array(99).fill(game === "fudge" ? 0 : 2));
  for (const count of [1, 2]) {
    await player.shoot();
    await table.until(() => gm.cards().length === count);
    await table.settled();
  }
  const spend = (card: number) => gm.click(gm.find(`${control("luck")}[data-parts="0"]`, gm.cards()[card]));
  await spend(1);
  await spend(0);
  expect([0, 1].map((card) => gm.cardText(card).includes("after the roll"))).toEqual([false, true]);
  expect(gm.told()).toContain("have been spent since");
});

test.each([
  ["shadowrun3", "samurai", "guard", 0, 4, "karmaSpent", 1],
  ["unisystem", "hunter", "zombie", 0, [8, 3], "luckSpent", 1],
  ["fudge", "explorer", "smuggler", 1, [1, 1, 1, 1, 0, 0, 0, 0], "points", 2],
])(
  "%s: luck that the victim spent stays spent when the damage is altered",
  async (game, hero, foe, weapon, dice, field, left) => {
    const table = await openTable(`ruleset=${game}`);
    const { gm, player } = table;
    const luck = () => gm.stored(actorOf(hero)).fighters[game][field] ?? 0;
    const before = luck();
    await gm.setSetting("applying", "confirm");
    await gm.store(actorOf(hero), { prompted: false });
    const { actor } = gm.globals.fromUuidSync(tokenOf(foe));
    const { id } = actor.items.contents[weapon];
    table.scriptDice("gm", [dice, Array(99).fill(game === "fudge" ? 0 : 3)].flat());
    await gm.verdictOn(
      ref.attackRequest([tokenOf(hero)], { actor: actor.uuid, token: tokenOf(foe), weapon: id, overrule: true }),
    );
    await player.click(`${control("luck")}[data-parts="1"]`);
    for (const damage of [2, 1]) {
      await gm.press("Alter damage");
      await gm.answer({ damage });
    }
    await gm.press("Apply");
    expect([gm.states()[1], luck()]).toEqual(["applied", left]);
    await gm.press("Undo hit");
    expect([luck(), table.errors]).toEqual([before, []]);
  },
);

test("a hit that is undone after a set-up was copied over it does not come back when the copy is undone", async () => {
  const table = await ref.openSteadyTable();
  const { gm, player } = table;
  await player.shoot();
  gm.select(OTHER_GUARD, GUARD);
  await gm.click(tool("copy"));
  await gm.answer();
  await gm.press("Undo hit", 0);
  expect([gm.states(0), boxes(gm)]).toEqual([["applied", "undone"], 0]);
  await gm.press("Undo all");
  expect(boxes(gm)).toBe(0);
  await gm.press("Redo", 0);
  expect(boxes(gm)).toBe(3);
  await gm.press("Redo all");
  expect([boxes(gm), gm.cardText(), table.errors]).toEqual([0, expect.not.stringContaining("edited"), []]);
});

describe("tokens and their actors", () => {
  test("an unlinked token follows its actor again once the hit is undone", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await table.player.shoot();
    await gm.press("Undo hit");
    await edit(table, { physical: 1, armour: [{ id: "new", name: "New vest", ballistic: 6 }] }, BASE);
    expect(fighter(gm)).toMatchObject({ physical: 1, armour: [{ name: "New vest" }] });
  });

  test("a hit on a token that has since been unlinked is undone on its actor, and the card says so", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await setLink(table, true);
    await table.player.shoot();
    await setLink(table, false);
    await gm.press("Undo hit");
    expect([boxes(gm), boxes(gm, BASE), gm.cardText()]).toEqual([
      0,
      0,
      expect.stringContaining("has been unlinked since"),
    ]);
  });

  test("a hit on a token that has since been linked leaves the actor alone, and says so", async () => {
    const table = await ref.openSteadyTable();
    const { gm } = table;
    await edit(table, { physical: 4 }, BASE);
    await table.player.shoot();
    await setLink(table, true);
    await gm.press("Undo whole attack");
    expect([boxes(gm, BASE), gm.states()[1], gm.cardText()]).toEqual([
      4,
      "undoing",
      expect.stringContaining("has been linked"),
    ]);
  });
});

test.each([0, 150, 300, 450, 600, 750, 900, 1200])(
  "a jacket renamed %i ms into a shot at its wearer keeps both changes",
  async (wait) => {
    const table = await ref.openSteadyTable();
    const { gm, player } = table;
    await gm.store(ref.SAMURAI, { prompted: false });
    await player.click("[data-action=toggleControls]");
    await player.click("[data-action=fusilladeSheet] button");
    await player.click(`${control("tab")}[data-name=gear]`);
    table.scriptDice("gm", [...Array(4).fill(5), ...Array(200).fill(3)]);
    table.setDelay(150);
    gm.send(ref.guardsRequest(GUARD, [ref.tokenUuid(ref.SAMURAI_ID)]));
    setTimeout(() => void player.fill("fighter.armour.armourJacket.name", "Lucky jacket"), wait);
    await table.advance(10_000);
    expect(fighter(gm, ref.SAMURAI).armour).toMatchObject([{ name: "Lucky jacket", ballistic: 4 }]);
  },
);

describe("a player's undo", () => {
  async function woundedPlayer() {
    const table = await ref.openSteadyTable();
    await table.gm.store(ref.SAMURAI, { prompted: false });
    table.scriptDice("gm", [...Array(4).fill(5), ...Array(200).fill(3)]);
    await table.gm.verdictOn(ref.guardsRequest(GUARD, [ref.tokenUuid(ref.SAMURAI_ID)]));
    return table;
  }

  test("is named on the card, and the GM is told", async () => {
    const table = await woundedPlayer();
    const { name } = table.gm.globals.game.users.get(PLAYER_ID);
    await table.player.press("Undo hit");
    expect(table.gm.cardText()).toContain(`Undone by ${name}`);
    expect([table.gm.told(), table.player.told()]).toEqual([expect.stringContaining(`${name} has undone`), ""]);
  });

  test("is refused where the world keeps undo to GMs", async () => {
    const table = await woundedPlayer();
    await table.gm.setSetting("playersUndo", false);
    expect(await table.player.verdictOn(ref.cardRequest(ref.lastMessage(table)._id, "undo", [1]))).toBe("error.gmOnly");
    expect((await table.reload("player")).buttons()).not.toContain("Undo hit");
  });
});
