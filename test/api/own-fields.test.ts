import { expect, test, vi } from "vitest";
import { rulesetOf } from "../../src/api/outside";
import { actionFields, hasShared, sharedOf, weaponFields } from "../../src/core/common";
import * as fields from "../../src/core/fields";
import { readScenario } from "../../src/core/read-scenario";
import { invalid } from "../../src/core/refusal";
import { playScenario } from "../../src/core/scenario";
import { previewFile } from "../../src/hosts/armoury/preview";
import { checkFighter } from "../../src/hosts/storage/fighters";
import { isTimed } from "../../src/hosts/storage/timed";
import { RULESETS } from "../../src/rulesets";
import { rules } from "../e2e/snowball-fight/rules.js";
import { languageFile } from "../support/strings";

const { choice, flag, group, list, text, whole } = fields;
const sound: any = rules({ fields, refusal: invalid } as any);
const count = whole({ max: 9, initial: 2 });
const SHARED = { fighter: ["skills", "turn"], weapon: Object.keys(weaponFields), action: Object.keys(actionFields) };

function gameWith(own: Record<string, object>): any {
  const parts = Object.entries<object>(sound.fields).map(([part, entries]) => [part, { ...entries, ...own[part] }]);
  const options = group({ needs: count });
  const ruleset = rulesetOf({ id: "my-game", options }, { ...sound, fields: Object.fromEntries(parts) });
  return { ...ruleset, descriptor: { perRound: [] } };
}

test("a game that redefines nothing has every shared field, as each of the module's own games does", async () => {
  for (const { id, schemas } of [gameWith({}), ...(await Promise.all(RULESETS.map(({ load }) => load())))]) {
    for (const [part, keys] of Object.entries(SHARED))
      expect(
        keys.filter((key) => !hasShared(schemas[part], key)),
        `${id} ${part}`,
      ).toEqual([]);
  }
});

// It goes by the lists of shared fields, so it also covers one that is added later.
test.each(
  Object.entries(SHARED).flatMap(([part, keys]) =>
    keys.filter((key) => key !== "id" && key !== "name").map((key) => [part, key]),
  ),
)("a game's own %s.%s is read its way, and is not taken for the shared one", (part, key) => {
  const schema = gameWith({ [part!]: { [key!]: choice(["mine", "other"], "mine") } }).schemas[part!];
  const read = schema.read({ chill: 1, mode: "throw" });
  expect(read[key!]).toBe("mine");
  expect(sharedOf(schema, read)).not.toHaveProperty(key!);
});

test("an attack is played with the game's own modifier, distance and turn", async () => {
  const game = gameWith({
    fighter: { turn: count },
    action: { modifier: whole({ max: 500, initial: 200 }), distance: choice(["near", "far"], "far") },
  });
  const scenario = { options: { needs: 9 }, weapon: { chill: 3 }, targets: [{}], dice: { throw: [1] } };
  expect(readScenario(game, scenario).attack).toMatchObject({ action: { distance: "far" }, aims: [{ distance: 0 }] });
  expect(await playScenario(game, scenario)).toMatchObject({ attacker: { turn: 2 }, targets: [{ damage: 3 }] });
});

test("a game's own turn does not lapse, and its own skills are stored as they are", () => {
  const game = gameWith({ fighter: { turn: count, skills: list(group({ name: text(), rank: count }), 5) } });
  expect([isTimed(game, "turn"), isTimed(gameWith({}), "turn")]).toEqual([false, true]);
  const skills = [{ name: "Aim", rank: 4 }];
  expect(checkFighter({ rules: game, name: "Ann" } as any, { skills }).skills).toEqual(skills);
});

test.each(["loaded", "capacity"])("with its own %s, neither a reset nor an import fills a magazine", async (key) => {
  const game = gameWith({ weapon: { [key]: count } });
  const context = { weapon: { loaded: 1, capacity: 5 } };
  expect(await gameWith({}).reset.reload.run(context)).toMatchObject({ weapon: { loaded: 5 } });
  await expect(game.reset.reload.run(context)).rejects.toHaveProperty("code", "invalid");
  expect(game.schemas.weapon.field.fields.loaded.atMost).toBeUndefined();

  vi.stubGlobal("game", { i18n: { lang: "en", localize: (key: string) => key } });
  vi.stubGlobal("fetch", async (url: URL) => Response.json(languageFile(url.pathname.slice(-7, -5))));
  const { rows } = await previewFile(new File(["name,chill,capacity\nSlush,3,5"], "gear.csv"), game, []);
  expect(rows.map(({ gear }) => gear.data)).toEqual([{ chill: 3, capacity: 5 }]);
});

test("a weapon's name stays its item's when the game declares it too", () => {
  const { schemas } = gameWith({ weapon: { name: text(), loaded: flag() } });
  expect(schemas.weapon.read({ name: "Slush", chill: 1 })).toMatchObject({ name: "Slush", loaded: false });
  expect(schemas.weapon.field.fields.name.hidden).toBe(true);
});
