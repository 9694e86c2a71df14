import { describe, expect, test } from "vitest";
import { cardIn } from "../support/cards";
import * as ref from "./support/steady";
import { attackRequest, boxes, cardRequest, GUARD, loaded } from "./support/steady";
import { openTable, type Table } from "./support/table";

async function postAs(table: Table, flags: object): Promise<string> {
  return (await table.finish<any>(table.player.globals.ChatMessage.create({ content: "", flags }))).id;
}

describe("a request made by hand", () => {
  test("cannot act for an actor that its sender does not own", async () => {
    const table = await ref.openSteadyTable();
    const before = table.world();
    const attack = ref.guardsRequest(GUARD, [ref.OTHER_GUARD]);
    const reload = { ...attack, kind: "operation", ruleset: "shadowrun3", operation: "reload", input: {} };
    expect(await table.player.verdictOn(attack)).toBe("error.notYours");
    expect(await table.player.verdictOn(reload)).toBe("error.notYours");
    expect(table.world()).toEqual(before);
  });

  test("cannot bring its own figures, dice or changes, nor speak as another token", async () => {
    const table = await ref.openSteadyTable();
    const forged = {
      damage: "30D",
      dice: { attack: [6, 6, 6] },
      fighter: { body: 1, armour: [] },
      changes: [{ kind: "count", path: ["body"], from: 4, to: 1 }],
    };
    const request = attackRequest([], { ...forged, token: ref.OTHER_GUARD, action: forged });
    const targets = [{ token: GUARD, typed: { ...forged, distance: 4 } }];
    expect(await table.player.verdictOn({ ...request, targets })).toBe("done");
    expect(ref.fighter(table.gm, GUARD)).toMatchObject({ body: 4, physical: 3, armour: [{ ballistic: 2 }] });
    expect(ref.lastMessage(table).speaker.alias).toBe("Street samurai");
  });

  test("cannot be applied twice", async () => {
    const table = await ref.openSteadyTable();
    const message = { type: "request", id: "repeated00000000", request: attackRequest() };
    table.player.emit(message, message);
    await table.settled();
    expect(table.player.states()).toEqual(["applied", "applied"]);
    expect(await table.player.verdictOn(message.request, message.id)).toBe("error.alreadyDone");
    expect([boxes(table.gm), loaded(table.gm)]).toEqual([3, 14]);
  });

  test("cannot undo, confirm or deal a hit on an NPC, or take back its cost", async () => {
    const table = await ref.openSteadyTable();
    await table.player.shoot();
    const { _id } = ref.lastMessage(table);
    const before = table.world();
    for (const name of ["undo", "apply", "dismiss", "alter", "resolve", "move", "applyTo"]) {
      for (const part of [0, 1]) {
        const request = { ...cardRequest(_id, name, [part]), tokens: [ref.OTHER_GUARD] };
        expect(await table.player.verdictOn(request)).toBe("error.gmOnly");
      }
    }
    expect(table.world()).toEqual(before);
  });
});

test("only the defender answers its prompt, within its pool, and only its owner or the GM undoes the hit", async () => {
  const table = await openTable();
  const { gm, player } = table;
  const third = await table.addClient("third", table.addUser({ name: "Third" }));
  table.scriptDice("gm", [4, 4, 4, 4, ...Array(200).fill(3)]);
  await gm.openSheet(GUARD);
  await gm.target(ref.SAMURAI_ID);
  await gm.shoot();
  const { id } = third.heard.find(({ type }) => type === "ask");
  const answer = (values: object) => ({ type: "answer", id, answer: { values } });
  third.emit(answer({ dodgeDice: 1, resistDice: 1 }), { type: "close", id });
  await table.settled();
  expect(player.prompts().length).toBe(1);
  player.emit(answer({ dodgeDice: 0, resistDice: 999 }));
  await table.settled();
  expect(player.cardText()).toContain("Body 6 + pool 7");
  expect(boxes(gm, ref.SAMURAI)).toBe(10);

  const { _id } = ref.lastMessage(table);
  expect(await third.verdictOn(cardRequest(_id, "undo", [1]))).toBe("error.gmOnly");
  await player.press("Undo hit");
  expect(gm.states()).toEqual(["applied", "undone"]);
  expect(boxes(gm, ref.SAMURAI)).toBe(0);
});

describe("a card made by hand", () => {
  async function copyOfACard() {
    const table = await ref.openSteadyTable();
    await table.player.shoot();
    // Format 1 is the one that can be written by hand.
    const card = cardIn(ref.lastMessage(table));
    return { table, flags: { fusillade: { format: 1, card } }, card };
  }

  test("writes nothing to a fighter that its author does not own, even at the GM's click", async () => {
    const { table, flags, card } = await copyOfACard();
    const changes = [{ kind: "count", path: ["body"], from: 4, to: 1 }];
    Object.assign(card.parts[0], { state: "applying", applied: false });
    Object.assign(card.parts[1], { state: "applying", applied: false, changes });
    const id = await postAs(table, flags);
    expect(await table.player.verdictOn(cardRequest(id, "apply", [1]))).toBe("error.gmOnly");
    const second = await table.addClient("second", table.addUser({ name: "Second", role: "assistant" }));
    expect(await second.verdictOn(cardRequest(id, "apply", [0, 1]))).toBe("done");
    expect(ref.fighter(table.gm, GUARD)).toMatchObject({ body: 4, physical: 3 });
    expect(table.gm.cardText()).toContain("Rolled by the player");
  });

  test("is resolved with the true figures, and once however often its author resets it", async () => {
    const { table, flags, card } = await copyOfACard();
    card.scenario.weapon.damage = "30D";
    Object.assign(card.parts[1], { state: "unresolved", token: ref.OTHER_GUARD });
    const id = await postAs(table, flags);
    for (let attempt = 0; attempt < 2; attempt++) {
      await table.gm.press("Resolve", 1);
      expect(table.player.states(1)).toEqual(["applied", "forwarded"]);
      expect(boxes(table.gm, ref.OTHER_GUARD)).toBe(3);
      await table.finish(table.player.globals.game.messages.get(id).update({ flags }));
    }
  });

  test("cannot use more pool dice than the rules allow", async () => {
    const { table, flags, card } = await copyOfACard();
    card.scenario.action.pool = 50;
    Object.assign(card.parts[1], { state: "unresolved", token: ref.OTHER_GUARD });
    await postAs(table, flags);
    await table.gm.press("Resolve");
    expect(table.gm.told()).toMatch(/pool/i);
    expect(boxes(table.gm, ref.OTHER_GUARD)).toBe(0);
  });

  test("that is malformed says so, and breaks no other message", async () => {
    const { table } = await copyOfACard();
    await postAs(table, { fusillade: { format: 1, card: { parts: "many" } } });
    expect(table.gm.all(".chat-message").at(-1).textContent).toContain("This card");
    await table.gm.press("Undo hit");
    expect(table.gm.states()).toEqual(["applied", "undone"]);
    expect(table.errors).toEqual([]);
  });
});
