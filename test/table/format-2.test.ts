// Worlds saved with packed cards and histories. The fixtures are never edited: when these fail, the code changes.
import { expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { fixture } from "../support/fixtures";
import { gameWrites, openWorld } from "./support/play";

const world = fixture("format-2/five-games.json");

const GAMES = [
  { game: "shadowrun3", hero: "samurai", foe: "guard", hurt: { physical: 6, armour: [{ ballistic: 2 }] } },
  { game: "traveller", hero: "scout", foe: "pirate", hurt: { damage: { end: 7 } } },
  { game: "unisystem", hero: "hunter", foe: "cultist", hurt: { life: 20 } },
  { game: "fallout", hero: "sullivan", foe: "raider", hurt: { hitPoints: 15 } },
  { game: "fudge", hero: "explorer", foe: "smuggler", hurt: { wounds: { hurt: 1 } } },
].map((game, index) => ({ ...game, cards: { undone: 3 + index, waiting: 10 + index, applied: 16 + index } }));

test.each(["foundry=14", "foundry=13&lang=fr"])(
  "every card is drawn in its state, and nothing is written, on %s",
  async (query) => {
    const table = await openWorld(world, query);
    const states = world.messages.map((message: any) => cardIn(message).parts.map(({ state }: any) => state));
    expect(states.map((_: unknown, card: number) => table.gm.states(card))).toEqual(states);
    expect(
      table.gm
        .cards()
        .map((card) => card.textContent)
        .join(),
    ).not.toMatch(/FUSILLADE|[{}]|undefined|NaN/);
    expect([gameWrites(table), table.gm.told(), table.errors]).toEqual([[], "", []]);
  },
);

test.each(GAMES)(
  "its $game cards are undone, confirmed and redone from their histories",
  async ({ game, hero, foe, hurt, cards }) => {
    const table = await openWorld(world);
    const { gm } = table;
    const fighter = (number: number) => gm.stored(tokenOf(foe, number)).fighters[game];
    const loaded = () => gm.stored(`${actorOf(hero)}.Item.${idOf(`item${hero}`, 1)}`).weapon.loaded;
    const [whole, rounds] = [gm.stored(actorOf(foe)).fighters[game], loaded()];
    const press = async (card: number, label: string, state: string) => {
      await gm.press(label, card);
      expect(gm.states(card)).toEqual([state, state]);
    };

    expect(fighter(1)).toMatchObject(hurt);
    await press(cards.applied, "Undo whole attack", "undone");
    expect([fighter(1), loaded()]).toEqual([whole, rounds + 1]);
    await press(cards.waiting, "Apply", "applied");
    expect(fighter(2)).not.toEqual(whole);
    await press(cards.waiting, "Undo whole attack", "undone");
    expect([fighter(2), loaded()]).toEqual([whole, rounds + 2]);
    await press(cards.undone, "Redo whole attack", "applied");
    expect([fighter(2), loaded()]).toMatchObject([
      game === "shadowrun3" ? { physical: expect.any(Number) } : hurt,
      rounds + 1,
    ]);
    expect([gm.told(), table.errors]).toEqual(["", []]);
  },
);

test("a card that was cut short is finished, and one rolled with no GM is resolved", async () => {
  const table = await openWorld(fixture("format-2/worldbuilding.json"), "system=worldbuilding");
  const { gm } = table;
  const health = (number: number) => gm.system(tokenOf("raider", number)).health.value;
  await gm.press("Finish", 1);
  expect([gm.states(1), health(1)]).toEqual([["applied", "applied"], 7]);
  await gm.press("Undo whole attack", 0);
  expect(health(1)).toBe(17);
  table.scriptDice("gm", [3]);
  await gm.press("Resolve", 2);
  expect([health(2), table.errors]).toEqual([17, []]);
});
