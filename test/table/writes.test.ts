import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets";
import { openTable } from "./support/table";

// The other systems ask about a weapon before its first attack, and store the answers.
const SYSTEMS = ["The2ndChumming3e", "mgt2e", "twodsix"];
const TABLES = [...RULESETS.map(({ id }) => `ruleset=${id}`), ...SYSTEMS.map((id) => `system=${id}`)];

test.each(TABLES)(
  "%s: an attack writes twice to chat, and at most once to each actor and to its items",
  async (query) => {
    const table = await openTable(query);
    table.seedDice("gm", 3);
    // The first request also names the referee.
    await table.player.shoot();
    table.forgetWrites();
    await table.player.shoot();
    const writes = table.writes().filter(({ type }) => type !== "ActiveEffect" && type !== "User");
    expect(writes.filter(({ type }) => type === "ChatMessage").map(({ action }) => action)).toEqual([
      "create",
      "update",
    ]);
    const others = writes.filter(({ type }) => type !== "ChatMessage");
    const places = others.map(({ type, parent, entries }) =>
      type === "Item" ? `items of ${parent}` : `${type} ${parent ?? entries[0]!._id}`,
    );
    expect(places.length).toBeGreaterThan(0);
    expect(places).toEqual([...new Set(places)]);
    expect(places.filter((place) => !/^(Actor|items)/.test(place))).toEqual([]);
  },
);
