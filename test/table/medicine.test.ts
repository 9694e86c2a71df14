import { expect, test } from "vitest";
import { getProperty } from "../../sandbox/shared/data";
import { actorOf, idOf, tokenOf } from "../support/cast";
import { type Client, textOf } from "./support/client";
import { addCast, control, openCombatSheet, tool } from "./support/play";
import { openTable, PLAYER_ID, type Table } from "./support/table";

const SAMURAI = actorOf("samurai");
const GUARD = tokenOf("guard");
const DAY = 86_400;

const runner = ({ gm }: Table, uuid: string) => gm.stored(uuid).fighters.shadowrun3;
const set = ({ gm }: Table, uuid: string, shadowrun3: object) => gm.store(uuid, { fighters: { shadowrun3 } });
const state = (table: Table) => [runner(table, GUARD).physical, runner(table, SAMURAI).supplies[0].doses];
const offer = (client: Client, label: string) =>
  client.click(client.all(control("offer")).find((button) => textOf(button) === label));
const request = (more: object = {}) => ({
  kind: "treatment",
  actor: SAMURAI,
  privacy: "public",
  ruleset: "shadowrun3",
  treatment: "firstAid",
  patient: GUARD,
  input: { skill: "Biotech", supply: "medkit" },
  overrule: false,
  ...more,
});

async function woundedGuard() {
  const table = await openTable();
  await set(table, GUARD, { physical: 7 });
  await table.player.target(idOf("guard", 1));
  await openCombatSheet(table.player);
  return table;
}

test("a player treats an NPC, learns none of its figures, and the GM undoes dose and healing together", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  await offer(player, "Use Medkit");
  const [dialog] = player.prompts();
  expect(dialog).toContain("Skill: Biotech, 4 dice");
  expect(dialog).toContain("Light wound: success 94%");
  expect(dialog).not.toMatch(/Body|Target number 7/);
  table.scriptDice("gm", [6, 1, 1, 2, 1]);
  await player.click(control("confirm"));
  expect(state(table)).toEqual([3, 5]);
  expect(player.cardText()).toMatch(/Medkit used, 5 doses left.*Wound lowered a level.*4 dice 7 1 1 2/);
  expect(player.cardText()).not.toMatch(/→|TN/);
  expect(gm.cardText()).toMatch(/7 → 3.*1 success at TN 7/);
  expect([player.buttons(), gm.buttons()]).toEqual([[], ["Undo"]]);
  await gm.press("Undo");
  expect([state(table), runner(table, GUARD).treatedAt ?? null]).toEqual([[7, 6], null]);
  await gm.press("Redo");
  expect([state(table), table.errors]).toEqual([[3, 5], []]);
});

test("the HUD's First aid opens a dialog that follows the healer's targets, and no one else's", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  const patient = () => player.find("[name=patient]").value;
  await player.target();
  player.select(tokenOf("samurai"));
  await table.settled();
  await player.click(control("hudFirstAid"));
  expect(patient()).toBe("");
  await player.target(idOf("guard", 2));
  expect(patient()).toBe(tokenOf("guard", 2));
  await player.fill("patient", "");
  player.globals.Hooks.callAll("targetToken", gm.globals.game.user);
  await table.settled();
  expect(patient()).toBe("");
  await player.target(idOf("guard", 2), idOf("guard", 1));
  table.scriptDice("gm", [6, 1, 1, 2, 1]);
  await player.click(control("confirm"));
  expect([state(table), table.errors]).toEqual([[3, 5], []]);
});

test("wounds that are cleared by hand take the mark of first aid with them", async () => {
  const table = await woundedGuard();
  const { player } = table;
  await set(table, SAMURAI, { physical: 2, treatedAt: 2 });
  const fill = (boxes: number) => player.click(`${control("box")}[data-path=physical][data-sets="${boxes}"]`);
  await fill(1);
  expect(runner(table, SAMURAI)).toMatchObject({ physical: 1, treatedAt: 2 });
  await fill(0);
  expect(runner(table, SAMURAI)).toMatchObject({ physical: 0, treatedAt: null });
});

test("players learn nothing of a hidden NPC from a GM's treatment, rest or tools", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  table.seedDice("gm", 1);
  await gm.update(GUARD, { hidden: true });
  await gm.verdictOn(request());
  gm.select(GUARD);
  await gm.click(tool("damage"));
  await gm.answer({ damage: "9L" });
  expect([gm.cards().length, player.cards().length]).toEqual([2, 0]);
  gm.select(GUARD, tokenOf("samurai"));
  await gm.click(tool("rest"));
  await gm.answer();
  await gm.click(tool("reset"));
  for (const index of [-2, -1]) {
    expect([gm.states(index).length, player.states(index).length]).toEqual([2, 1]);
    const { content, speaker } = table.world().messages.at(index)!;
    expect(JSON.stringify([content, speaker, player.cardText(index)])).not.toMatch(/guard/i);
  }
});

test("a redo that finds no dose left asks the GM", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  await set(table, SAMURAI, { supplies: [{ id: "medkit", doses: 1 }] });
  table.scriptDice("gm", [6, 1, 1, 2, 1, ...[1, 2, 3, 4]]);
  await player.verdictOn(request());
  await gm.press("Undo");
  await player.verdictOn(request());
  await gm.press("Redo", -2);
  expect(gm.cardText(-2)).toContain("would come to −1");
  await gm.press("Go on", -2);
  expect([state(table), gm.states(-2), gm.buttons(-2)]).toEqual([[3, 0], ["applied", "applied"], ["Undo"]]);
});

test("an attack that is played again from its card leaves the attacker's supplies alone", async () => {
  const table = await openTable();
  const { gm, player } = table;
  table.seedDice("gm", 1);
  table.scriptDice("gm", [5, 5, 2, 1, 1, 1]);
  await player.shoot();
  await gm.press("Add a modifier");
  await gm.answer({ modifier: 1 });
  expect(gm.cardText()).toContain("added a modifier");
  expect(runner(table, SAMURAI).supplies).toMatchObject([{ doses: 6 }]);
});

test("first aid is given once, even if asked for twice at once, until the GM overrules that", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  table.scriptDice("gm", [1, 2, 3, 4]);
  player.send(request());
  expect(await player.verdictOn(request())).toBe("medicine.refusal.treated");
  expect(await player.verdictOn(request({ overrule: true }))).toBe("error.gmOnly");
  expect(await player.verdictOn(request({ actor: `${GUARD}.Actor.${idOf("guard")}` }))).toBe("error.notYours");
  expect(state(table)).toEqual([7, 5]);
  await offer(player, "First aid");
  expect([player.prompts()[0], player.all(control("overrule"))]).toEqual([expect.stringContaining("already had"), []]);

  await gm.target(idOf("guard", 1));
  await gm.openSheet(SAMURAI);
  await openCombatSheet(gm);
  await offer(gm, "First aid");
  expect(gm.prompts()[0]).toMatch(/Target number 7.*Wound lowered a level 52%/);
  table.scriptDice("gm", [6, 1, 1, 2, 1]);
  await gm.click(control("overrule"));
  expect([state(table), player.cardText()]).toEqual([[3, 4], expect.stringContaining("Treated anyway")]);
});

test("a bad value keeps the dialog open, and with no GM a healer can treat only what its player owns", async () => {
  const table = await woundedGuard();
  const { player } = table;
  await set(table, SAMURAI, { physical: 3 });
  table.disconnect("gm");
  await table.settled();
  await offer(player, "First aid");
  await player.fill("input.modifier", 500);
  await player.click(control("confirm"));
  expect(player.prompts()[0]).toContain("“500” is not valid");
  await player.fill("input.modifier", 0);
  await player.click(control("confirm"));
  expect(player.prompts()[0]).toContain("That needs a GM online");
  await player.fill("patient", "");
  table.scriptDice("player", [5, 1, 1, 1]);
  await player.click(control("confirm"));
  expect(player.stored(SAMURAI).fighters.shadowrun3).toMatchObject({ physical: 1, supplies: [{ doses: 5 }] });
});

test("a party rests on one card, which advances the clock once, and is undone without it", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  await set(table, SAMURAI, { physical: 1, karmaSpent: 2, stress: { body: 2 } });
  gm.select(tokenOf("samurai"), GUARD);
  await gm.click(tool("rest"));
  table.scriptDice("gm", Array(10).fill(4));
  await gm.answer({ length: 1, unit: "weeks", refreshKarma: true });
  expect(runner(table, SAMURAI)).toMatchObject({ physical: 0, karmaSpent: 0, stress: { body: 1 } });
  expect(gm.cardText()).toMatch(
    /Rest: 7 days.*Stress \(Body\) 2 → 1.*Fit Stress shed in 7 days.*Fit in about \d+ days/,
  );
  expect([player.buttons(), player.cardText().includes("about")]).toEqual([[], false]);

  const clock = { kind: "clock", card: gm.globals.game.messages.contents.at(-1).id };
  expect(await player.verdictOn(clock)).toBe("error.gmOnly");
  await gm.press("Undo all");
  expect(runner(table, SAMURAI)).toMatchObject({ physical: 1, karmaSpent: 2, stress: { body: 2 } });
  expect(gm.buttons()).not.toContain("Advance the clock");
  await gm.press("Redo all");
  table.failNextWrite({ type: "Setting" });
  await gm.press("Advance the clock");
  expect(player.globals.game.time.worldTime).toBe(0);
  gm.send(clock);
  expect(await gm.verdictOn(clock)).toBe("error.alreadyDone");
  expect([player.globals.game.time.worldTime, gm.buttons().includes("Advance the clock")]).toEqual([7 * DAY, false]);
  expect(player.cardText()).toContain("The clock has been advanced");
});

test("a rest's refresh takes away no Fudge point that an undo gives back", async () => {
  const table = await openTable("ruleset=fudge");
  const { gm } = table;
  const smuggler = tokenOf("smuggler");
  const points = () => gm.stored(smuggler).fighters.fudge.points;
  await gm.store(smuggler, { fighters: { fudge: { points: 5 } } });
  const setPoints = { kind: "operation", ruleset: "fudge", operation: "refreshPoints", input: { points: 2 } };
  await gm.verdictOn({ ...setPoints, actor: gm.globals.fromUuidSync(smuggler).actor.uuid, privacy: "public" });
  gm.select(smuggler);
  await gm.click(tool("rest"));
  await gm.answer({ refreshPoints: true });
  expect(points()).toBe(3);
  await gm.press("Undo", -2);
  expect([points(), table.errors]).toEqual([5, []]);
});

test("a clock that moved before its card could say so does not move again", async () => {
  const table = await openTable();
  const { gm } = table;
  gm.select(tokenOf("samurai"));
  await gm.click(tool("rest"));
  await gm.answer({ length: 366 });
  expect(gm.prompts()[0]).toContain("at most 365 days");
  await gm.answer({ length: 1 });
  await gm.store(gm.globals.game.messages.contents.at(-1).uuid, { clockTo: DAY });
  await gm.setSetting("time", DAY, "core");
  await gm.press("Advance the clock");
  expect([gm.globals.game.time.worldTime, gm.buttons()]).toEqual([DAY, []]);
});

/** `path` is where the system keeps the wound, and `wounds` is that value when hurt, treated and rested. */
test.each([
  ["The2ndChumming3e", "runner", "guard", "wounds.physical.value", [3, 1, 0], 5],
  ["twodsix", "scout", "raider", "characteristics.endurance.damage", [6, 4, 0], 5],
  ["mgt2e", "courier", "pirate", "hits.damage", [6, 4, 0], 5],
  ["mgt2", "pilot", "smuggler", "characteristics.endurance.damage", [6, 4, 0], 5],
  ["unisystembymmfo", "survivor", "looter", "hp.value", [17, 19, 26], 8],
  ["fudge-rpg", "pilot", "pirate", "wounds.hurt.value", [1, 0, 0], 0],
  ["worldbuilding", "scout", "raider", "health.value", [10, 13, 24], 3],
])("on %s, first aid and rest write the system's own field", async (system, healer, foe, path, wounds, face) => {
  const table = await openTable(`system=${system}`);
  const { gm, player } = table;
  const patient = tokenOf(foe);
  const wound = () => getProperty(gm.system(patient), path);
  await gm.update(gm.globals.fromUuidSync(patient).actor.uuid, { [`system.${path}`]: wounds[0] });
  await player.target(idOf(foe, 1));
  await player.openSheet(actorOf(healer));
  await openCombatSheet(player);
  await offer(player, "First aid");
  await player.fill("input.modifier", { The2ndChumming3e: -9, worldbuilding: 50 }[system] ?? 3);
  table.scriptDice("gm", Array(60).fill(face));
  await player.click(control("confirm"));
  const treated = wound();
  gm.select(patient);
  await gm.click(tool("rest"));
  await gm.answer({ length: 20 });
  expect([treated, wound(), table.errors]).toEqual([wounds[1], wounds[2], []]);
  if (gm.buttons().includes("Undo")) await gm.press("Undo");
  await gm.press("Undo", -2);
  expect(wound()).toBe(wounds[0]);
});

test("a player cannot undo their own failed treatment, and so try again", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await set(table, SAMURAI, { physical: 3, karmaPool: 0 });
  table.scriptDice("gm", [1, 2, 3, 4]);
  const own = request({ patient: undefined });
  await player.verdictOn(own);
  const card = gm.globals.game.messages.contents.at(-1).id;
  expect([player.buttons(), gm.buttons()]).toEqual([[], ["Undo"]]);
  expect(await player.verdictOn({ kind: "card", card, command: "undo", parts: [0] })).toBe("error.gmOnly");
  expect(await player.verdictOn(own)).toBe("medicine.refusal.treated");
});

test.each([
  ["The2ndChumming3e", "runner", "wounds.physical.value", [5, 0, 2]],
  ["twodsix", "scout", "characteristics.endurance.damage", [5, 0, 2]],
  ["unisystembymmfo", "survivor", "hp.value", [10, undefined, 20]],
])("on %s, wounds that are cleared on the system's own sheet are no longer treated", async (system, key, path, to) => {
  const table = await openTable(`system=${system}`);
  const { gm, player } = table;
  const type = (value?: number) => player.update(actorOf(key), { [`system.${path}`]: value });
  const [ruleset, whole] = [
    gm.globals.game.settings.get("fusillade", "ruleset"),
    getProperty(gm.system(actorOf(key)), path),
  ];
  const own = request({ actor: actorOf(key), ruleset, patient: undefined, input: {} });
  table.scriptDice("gm", Array(20).fill(2));
  await type(to[0]);
  expect([await player.verdictOn(own), await player.verdictOn(own)]).toEqual(["done", "medicine.refusal.treated"]);
  await type(to[1] ?? (whole as number));
  await type(to[2]);
  expect([await player.verdictOn(own), table.errors]).toEqual(["done", []]);
});

test("a stabilised fighter that is cleared on the system's own sheet bleeds from its next Deadly wound", async () => {
  const table = await openTable("system=The2ndChumming3e");
  const { gm } = table;
  const wound = (physical: number, overflow: number) =>
    gm.update(gm.globals.fromUuidSync(GUARD).actor.uuid, {
      "system.wounds": { physical: { value: physical }, overflow: { value: overflow } },
    });
  const aid = request({ actor: actorOf("runner"), input: { modifier: -20 } });
  table.scriptDice("gm", Array(20).fill(5));
  await wound(10, 1);
  expect([await gm.verdictOn(aid), await gm.verdictOn(aid)]).toEqual(["done", "medicine.shadowrun3.stable"]);
  await wound(0, 0);
  await wound(10, 1);
  expect([await gm.verdictOn(aid), table.errors]).toEqual(["done", []]);
});

test("the healer's owner spends Karma on a failed treatment, which costs no second dose, and the GM undoes it all", async () => {
  const table = await woundedGuard();
  const { gm, player } = table;
  const spent = () => runner(table, SAMURAI).karmaSpent ?? 0;
  table.scriptDice("gm", [1, 2, 3, 4, ...[2, 2, 2, 2], ...[6, 1, 1, 2, 1]]);
  await player.verdictOn(request());
  await player.press(player.buttons()[0]!);
  expect([state(table), spent(), player.buttons()]).toEqual([[7, 5], 1, [expect.stringContaining("2 points")]]);
  await player.press(player.buttons()[0]!);
  expect([state(table), spent(), player.buttons(), player.cards().length]).toEqual([[3, 5], 3, [], 1]);
  expect(player.cardText()).toMatch(/Before: .*Wound lowered a level/);
  expect(player.cardText()).not.toMatch(/→|TN/);
  expect(await player.verdictOn(request())).toBe("medicine.refusal.treated");
  await gm.press("Undo");
  expect([state(table), spent(), table.errors]).toEqual([[7, 6], 0, []]);
});

test.each([
  ["unisystem", { luck: 1, life: 5 }, [8], { luckSpent: 1, life: 6 }],
  ["fudge", { points: 1, wounds: { hurt: 1 } }, [1, 1, 1, 0], { points: 0, wounds: { hurt: 0 } }],
])("in %s, a healer who treats itself spends luck on the card", async (ruleset, fighter, dice, after) => {
  const table = await openTable("empty");
  const { gm, player } = table;
  await addCast(table, [{ key: "hero", ruleset, fighter, owner: PLAYER_ID }]);
  table.scriptDice("gm", dice);
  await player.verdictOn(request({ actor: actorOf("hero"), ruleset, patient: undefined, input: {} }));
  expect(player.cardText()).toContain("The treatment fails");
  await player.press(player.buttons()[0]!);
  expect(gm.stored(actorOf("hero")).fighters[ruleset]).toMatchObject(after);
  expect([player.buttons(), table.errors]).toEqual([[], []]);
});

/** One first aid has succeeded, and so would the next. */
async function treatedGuard() {
  const table = await woundedGuard();
  table.scriptDice("gm", [6, 1, 1, 2, 1, ...[6, 1, 1, 2, 1]]);
  await table.player.verdictOn(request());
  return table;
}

test.each([
  ["Go on, and keep the edits", "applied", 3],
  ["Leave it as it is", "undone", 7],
])("a redo heals nobody while its dose is in conflict, and follows “%s”", async (choice, after, physical) => {
  const table = await treatedGuard();
  const { gm } = table;
  await gm.press("Undo");
  await set(table, SAMURAI, { supplies: [] });
  await gm.press("Redo");
  expect([gm.states(), runner(table, GUARD).physical]).toEqual([["undone", "undone"], 7]);
  await gm.press(choice);
  expect([gm.states(), runner(table, GUARD).physical, table.errors]).toEqual([[after, after], physical, []]);
  expect(gm.cardText()).not.toContain("until the GM has ruled");
});

test("an undo gives no dose back while the healing is in conflict", async () => {
  const table = await treatedGuard();
  const { gm } = table;
  await gm.store(GUARD, { histories: { shadowrun3: null } });
  await gm.press("Undo");
  expect([gm.states(), state(table)]).toEqual([
    ["applied", "applied"],
    [3, 5],
  ]);
  await gm.press("Go on");
  expect([gm.states(), state(table)]).toEqual([
    ["undone", "undone"],
    [7, 6],
  ]);
});

test.each([
  ["Go on", "applied", [1, 4]],
  ["Leave it as it is", "undone", [3, 5]],
])("first aid that was undone and given again is redone only on the GM's word: “%s”", async (choice, after, left) => {
  const table = await treatedGuard();
  const { gm, player } = table;
  await gm.press("Undo");
  await player.verdictOn(request());
  await gm.press("Redo", 0);
  expect([state(table), gm.cardText(0)]).toEqual([[3, 5], expect.stringContaining("twice for the same wounds")]);
  await gm.press(choice, 0);
  expect([gm.states(0), state(table), table.errors]).toEqual([[after, after], left, []]);
});

test.each([
  ["Go on, and keep the edits", "undone", 7],
  ["Leave it as it is", "applied", 3],
])("an undo takes no healing back while its dose is in conflict, and follows “%s”", async (choice, after, physical) => {
  const table = await treatedGuard();
  const { gm } = table;
  await set(table, SAMURAI, { supplies: [] });
  await gm.press("Undo");
  expect([gm.states(), runner(table, GUARD).physical]).toEqual([["applied", "applied"], 3]);
  await gm.press(choice);
  expect([gm.states(), runner(table, GUARD).physical, table.errors]).toEqual([[after, after], physical, []]);
});

test("a dose and its healing that are both in conflict get a ruling each, and a half that is done can be taken back", async () => {
  const table = await treatedGuard();
  const { gm, player } = table;
  await gm.press("Undo");
  await player.verdictOn(request());
  await set(table, SAMURAI, { supplies: [{ id: "medkit", doses: 0 }] });
  await gm.press("Redo", 0);
  await gm.press("Go on", 0);
  expect(gm.cardText(0)).toContain("Doses: 5 → 0");
  await gm.press("Leave it as it is", 0);
  expect([gm.states(0), state(table)]).toEqual([
    ["undone", "applied"],
    [1, 0],
  ]);
  await gm.press("Undo", 0);
  expect([gm.states(0), state(table), table.errors]).toEqual([["undone", "undone"], [3, 0], []]);
});

test("a second first aid that the GM allowed is undone and redone with no question", async () => {
  const table = await treatedGuard();
  const { gm } = table;
  await gm.verdictOn(request({ overrule: true }));
  await gm.press("Undo");
  await gm.press("Redo");
  expect([state(table), gm.buttons(), table.errors]).toEqual([[1, 4], ["Undo"], []]);
});

test("a rest is undone with no question about the mark of first aid that an edit has cleared", async () => {
  const table = await openTable("system=mgt2e");
  const { gm } = table;
  const pirate = tokenOf("pirate");
  const type = (damage: number) =>
    gm.update(gm.globals.fromUuidSync(pirate).actor.uuid, { "system.hits.damage": damage });
  await type(18);
  table.scriptDice("gm", [1, 1, 4]);
  await gm.verdictOn(request({ actor: actorOf("courier"), ruleset: "traveller", patient: pirate, input: {} }));
  gm.select(pirate);
  await gm.click(tool("rest"));
  await gm.answer({ length: 1 });
  const healed = 18 - gm.system(pirate).hits.damage;
  await type(0);
  await gm.press("Undo");
  expect([healed > 0, gm.states(), gm.system(pirate).hits.damage]).toEqual([true, ["undone"], healed]);
  expect(gm.stored(pirate).fighters.traveller.treatedAt).toBeNull();
});

test("wounds that are cleared on the system's own sheet take the module's icon with them, and leave the GM's", async () => {
  const table = await openTable("system=twodsix");
  const { gm } = table;
  const [hit, asleep] = [tokenOf("raider"), tokenOf("raider", 2)];
  const actor = (token: string) => gm.globals.fromUuidSync(token).actor;
  const type = (token: string, name: string, damage: number) =>
    gm.update(actor(token).uuid, { [`system.characteristics.${name}.damage`]: damage });
  const areOut = () => [hit, asleep].map((token) => actor(token).statuses.has("unconscious"));
  await table.finish(actor(asleep).toggleStatusEffect("unconscious", { active: true }));
  gm.select(hit, asleep);
  await gm.click(tool("damage"));
  await gm.answer({ damage: 20 });
  await type(hit, "dexterity", 0);
  expect(areOut()).toEqual([true, true]);
  for (const token of [hit, asleep]) await type(token, "strength", 0);
  expect([areOut(), table.errors]).toEqual([[false, true], []]);
});
