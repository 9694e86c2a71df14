import { describe, expect, test } from "vitest";
import type { Client } from "./support/client";
import * as ref from "./support/steady";
import { PLAYER_ID, type Table } from "./support/table";

const HOOKS = ["preAttack", "attack", "preApply", "apply", "undo"];
const GUARD = { actor: `${ref.GUARD}.Actor.guard00000000000`, token: ref.GUARD };
const SAMURAI = { actor: ref.SAMURAI, token: ref.tokenUuid(ref.SAMURAI_ID) };
const CANCELLED = "cancelled this. Nothing was spent or changed";

/** The calls from now on, as [hook, payload]. */
function listen({ globals }: Client): [string, any][] {
  const heard: [string, any][] = [];
  for (const name of HOOKS) globals.Hooks.on(`fusillade.${name}`, (event: unknown) => void heard.push([name, event]));
  return heard;
}

const names = (heard: [string, any][]) => heard.map(([name]) => name);
const vetoOnce = (client: Client, hook: string) => client.globals.Hooks.once(hook, () => false);
const documents = (table: Table) => {
  const { actors, scenes } = table.world();
  return { actors, scenes };
};

test("each hook fires once and in order, on the referee alone", async () => {
  const table = await ref.openSteadyTable();
  const [gm, player] = [listen(table.gm), listen(table.player)];
  await table.player.shoot();
  await table.gm.press("Undo whole attack");
  expect(table.gm.states()).toEqual(["undone", "undone"]);
  await table.gm.press("Redo whole attack");
  expect(names(gm)).toEqual([...HOOKS, "preApply", "apply"]);
  expect(player).toEqual([]);

  const events = Object.fromEntries(gm);
  const card = { card: ref.lastMessage(table)._id, ruleset: "shadowrun3", user: PLAYER_ID };
  const attack = { ...card, attacker: SAMURAI, weapon: ref.PISTOL, action: expect.objectContaining({ mode: "SA" }) };
  const [aim, hit] = [
    { ...GUARD, distance: expect.any(Number) },
    { outcome: "wound", damage: 3 },
  ];
  expect(events.preAttack).toEqual({ ...attack, targets: [aim] });
  expect(events.attack).toEqual({ ...attack, targets: [{ ...aim, ...hit }] });
  const parts = [
    { role: "actor", ...SAMURAI },
    { role: "target", ...GUARD, ...hit },
  ];
  for (const name of ["preApply", "apply"]) expect(events[name]).toEqual({ ...card, kind: "attack", parts });
  expect(events.undo).toEqual({ ...card, kind: "attack", parts });
  expect(table.errors).toEqual([]);
});

describe("returning false", () => {
  test("from preAttack rolls nothing, writes nothing and tells the attacker", async () => {
    const table = await ref.openSteadyTable();
    table.enableDice3d();
    const [before, heard] = [table.world(), listen(table.gm)];
    vetoOnce(table.gm, "fusillade.preAttack");
    await table.player.shoot();
    expect(table.player.told()).toContain(CANCELLED);
    expect(table.world()).toEqual(before);
    expect([names(heard), table.dice3dCalls("gm")]).toEqual([["preAttack"], []]);
    await table.player.shoot();
    expect(ref.boxes(table.gm)).toBe(3);
  });

  test.each(["atOnce", "confirm"])("from preApply leaves the cost and the hit unwritten (%s)", async (applying) => {
    const table = await ref.openSteadyTable();
    await table.gm.setSetting("applying", applying);
    const [before, heard] = [documents(table), listen(table.gm)];
    vetoOnce(table.gm, "fusillade.preApply");
    await table.player.shoot();
    expect(table.player.states()).toEqual(["dismissed", "dismissed"]);
    expect(table.player.cardText()).toContain(CANCELLED);
    expect(documents(table)).toEqual(before);
    expect(names(heard)).toEqual(["preAttack", "attack", "preApply"]);
  });

  test("from preApply leaves a hit that the GM confirms waiting", async () => {
    const table = await ref.openSteadyTable();
    await table.gm.setSetting("applying", "confirm");
    await table.player.shoot();
    vetoOnce(table.gm, "fusillade.preApply");
    const before = table.world();
    await table.gm.click("[data-fusillade=apply]");
    expect(table.gm.told()).toContain(CANCELLED);
    expect(table.world()).toEqual(before);
    await table.gm.click("[data-fusillade=apply]");
    expect(ref.boxes(table.gm)).toBe(3);
  });

  test("cannot leave half-applied a card that was cut short", async () => {
    const table = await ref.openSteadyTable();
    const heard = listen(table.gm);
    table.failNextWrite({ client: "gm", uuid: ref.GUARD });
    await table.player.shoot();
    expect(names(heard)).toContain("apply");
    vetoOnce(table.gm, "fusillade.preApply");
    await table.gm.click("[data-fusillade=apply]");
    expect(table.gm.states()).toEqual(["applied", "applied"]);
    const applied = heard.flatMap(([name, { parts }]) =>
      name === "apply" ? [parts.map(({ role }: any) => role)] : [],
    );
    expect(applied).toEqual([["actor"], ["target"]]);
  });
});

test("a listener that edits its payload, or throws, changes nothing", async () => {
  const played = async (isMeddling: boolean) => {
    const table = await ref.openSteadyTable();
    const meddle = (hooks: string[]) => {
      const spoil = (value: any) =>
        Object.entries(value).forEach(([key, inner]) =>
          inner && typeof inner === "object" ? spoil(inner) : Reflect.set(value, key, 99),
        );
      for (const name of hooks) {
        table.gm.globals.Hooks.on(`fusillade.${name}`, (event: object) => {
          spoil(event);
          throw new Error("A listener's own fault");
        });
      }
    };
    if (isMeddling) meddle(HOOKS);
    const heard = listen(table.gm);
    await table.player.shoot();
    const { _id, flags } = ref.lastMessage(table);
    return JSON.stringify([flags, documents(table), heard]).replaceAll(_id, "");
  };
  expect(await played(true)).toEqual(await played(false));
});

describe("a payload keeps", () => {
  test("a player's self roll from the GM who referees it", async () => {
    const table = await ref.openSteadyTable();
    const heard = listen(table.gm);
    await table.player.setSetting("messageMode", "self", "core");
    await table.player.shoot();
    expect(names(heard)).toContain("apply");
    expect(ref.boxes(table.gm)).toBe(3);
    expect(JSON.stringify(heard)).not.toMatch(/"(damage|outcome)"/);
  });

  test("the target's half from a player who fires with no GM online", async () => {
    const table = await ref.openSteadyTable();
    table.closeClient("gm");
    await table.settled();
    const heard = listen(table.player);
    await table.player.shoot();
    expect(names(heard)).toEqual(["preAttack", "attack", "preApply", "apply"]);
    const events = Object.fromEntries(heard);
    expect(events.attack.targets).toEqual([{ ...GUARD, distance: expect.any(Number) }]);
    expect(events.apply.parts).toEqual([{ role: "actor", ...SAMURAI }]);
  });
});
