import { readFileSync } from "node:fs";
import type { Frame } from "playwright-core";
import { describe, expect, test } from "vitest";
import { cardIn } from "../support/cards";
import { addScript, serveSnowballs } from "./support/modules";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { openTable } from "./support/table";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** Each script on the page, with the heading above it. */
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(({ 1: script, index }) => ({
  title: [...page.slice(0, index).matchAll(/^#+ (.*)/gm)].at(-1)![1]!,
  script: script!,
}));

/** Foundry runs a script macro as the body of an async function. */
const runMacro = (frame: Frame, script: string): Promise<any> => frame.evaluate(`(async () => {${script}})()`);
const call = (frame: Frame, code: string) =>
  runMacro(frame, `const { api } = game.modules.get("fusillade"), pistol = "${ref.PISTOL}"; return ${code};`);

const CHECKS: Record<string, (script: string) => Promise<void>> = {
  async "Open the dialog"(script) {
    const table = await ref.openSteadyTable();
    const running = runMacro(table.player, script);
    await play.fire(table);
    await running;
    expect(await ref.boxes(table.gm)).toBe(3);
  },
  async "Fire at once"(script) {
    const table = await ref.openSteadyTable();
    await play.target(table.player, ref.GUARD_ID, ref.OTHER_GUARD_ID);
    await runMacro(table.player, script);
    const scenarios = (await table.world()).messages.map((message) => cardIn(message).scenario);
    expect(scenarios).toMatchObject([
      { action: { modifier: 1 }, targets: [{ id: ref.GUARD }] },
      { action: { modifier: 1 }, targets: [{ id: ref.OTHER_GUARD }] },
    ]);
    expect(await ref.loaded(table.gm)).toBe(13);
  },
  async "Try a weapon"(script) {
    const table = await openTable();
    const before = await table.world();
    await runMacro(table.player, script);
    // Short range is worth 1.5 times the skill.
    expect(await ref.told(table, "player")).toBe("90% to hit. This shot deals 7.");
    expect(await table.world()).toEqual(before);
  },
  async "Hold fire outside combat"(script) {
    const table = await ref.openSteadyTable();
    await runMacro(table.gm, script);
    expect(await call(table.player, "api.attack(pistol, { dialog: false })")).toBeNull();
    await play.startCombat(table);
    await play.quickFire(table);
    expect(await ref.loaded(table.gm)).toBe(14);
  },
  async "Report wounds"(script) {
    const table = await ref.openSteadyTable();
    const logged: string[] = [];
    table.page.on("console", (entry) => logged.push(entry.text()));
    await runMacro(table.gm, script);
    await play.quickFire(table);
    await expect.poll(() => logged).toEqual([expect.stringMatching(/guard takes 3$/i)]);
  },
  async "A module's script"(script) {
    const table = await openTable();
    await serveSnowballs(table, "script");
    await addScript(table, script);
    const scenario = `{ ruleset: "snowball-fight", weapon: { chill: 2 }, targets: [{}], dice: { throw: [5] } }`;
    expect((await call(table.player, `api.resolveScenario(${scenario})`)).targets[0].damage).toBe(2);
    expect(table.errors).toEqual([]);
  },
};

describe("docs/api.md", () => {
  test.each(examples)("$title", ({ title, script }) => CHECKS[title]!(script));

  test("has an example for each check, and names each member of the API", async () => {
    expect(examples.map(({ title }) => title)).toEqual(Object.keys(CHECKS));
    const { player } = await openTable();
    expect(await call(player, "[api, api.fields, api.links].map((each) => Object.keys(each).join(' '))")).toEqual([
      "attack resolveScenario scenarioOdds registerRuleset registerAdapter refusal fields links",
      "whole decimal flag choice text notation list group maybe",
      "stored converted fixed soft doubtful",
    ]);
    const names: string[] = await call(player, "Object.keys({ ...api, ...api.fields })");
    expect(names.filter((name) => !new RegExp(`\`${name}[(\`]`).test(page))).toEqual([]);
  });
});

describe("attack", () => {
  test("gives the finished card's id, or null when nothing was fired", async () => {
    const table = await ref.openSteadyTable();
    const { player } = table;
    const id = await call(player, `api.attack(pistol, { targets: ["${ref.OTHER_GUARD}"], dialog: false })`);
    expect(await ref.lastMessage(table)).toMatchObject({ _id: id });
    expect([await ref.boxes(player), await ref.boxes(player, ref.OTHER_GUARD)]).toEqual([0, 3]);

    expect(await call(player, `api.attack(pistol, { action: { mode: "FA" }, dialog: false })`)).toBeNull();
    expect(await ref.told(table, "player")).toContain("The weapon lacks this mode");
    const closed = call(player, "api.attack(pistol)");
    await play.dialog(player).waitFor();
    await play.closeWindows(player);
    expect(await closed).toBeNull();
    expect(await ref.loaded(player)).toBe(14);
    expect(table.errors).toEqual([]);
  });

  test("names a bad argument, to the macro and to the user, and fires nothing", async () => {
    const table = await openTable();
    const before = await table.world();
    for (const [given, problem] of [
      ["", "takes a weapon’s item or its UUID, not “undefined”"],
      ["pistol, true", "“options” must be an object"],
      ["pistol, { quick: true }", "“options” has no “quick”. Expected one of targets, action, dialog"],
      ["pistol, { dialog: 0 }", "“dialog” must be true or false"],
      [`pistol, { targets: "${ref.GUARD}" }`, "“targets” must be a list"],
      ["pistol, { targets: [game.user.character] }", "“Actor.samurai000000000” is not a token"],
      ["pistol, { action: { mod: 2 } }", "“action” has no “mod”"],
    ]) {
      const thrown = await call(table.player, `api.attack(${given}).catch((error) => String(error))`);
      expect(thrown).toMatch(new RegExp(`^TypeError: .*${problem}`));
      expect(await ref.told(table, "player")).toContain(problem);
    }
    expect(await table.world()).toEqual(before);
  });
});

test("a scenario is refused with its code, in the user's language", async () => {
  const { player } = await openTable("lang=fr");
  for (const name of ["resolveScenario", "scenarioOdds"]) {
    const refused = await call(
      player,
      `api.${name}({ ruleset: "chess" }).catch(({ code, message }) => [code, message])`,
    );
    expect(refused).toEqual(["invalid", expect.stringContaining("n’est pas un jeu connu")]);
  }
});
