// Ways in which Foundry and its game systems differ from the obvious.
// docs/contributing/foundry-api.md has the source for each.
import { expect, test } from "vitest";
import * as play from "./support/play";
import * as ref from "./support/referee";
import { boxes, GUARD, loaded, SAMURAI } from "./support/referee";
import { openTable } from "./support/table";

const poll = expect.poll;

test.each(["square", "gridless"] as const)("a token on the move is measured where it will stand: %s", async (type) => {
  const table = await openTable();
  const { player } = table;
  const distance = async () => Number(await player.inputValue("[name='target.0.distance']"));
  await table.setGrid({ type, size: 100, distance: 1, units: "m" });
  await ref.change(table, play.tokenUuid(ref.SAMURAI_ID), { x: 100, y: 300 });
  await play.attackControl(player).click();
  await play.dialog(player).waitFor();
  await ref.change(table, GUARD, { x: 1000, y: 300 });
  await poll(distance).toBe(9);
  await ref.change(table, GUARD, { x: 100, y: 300, elevation: 4 });
  await poll(distance).toBe(4);
});

test("a skill with a dot or a leading -= in its name survives on a card", async () => {
  const table = await ref.openSteadyTable();
  const names = ["Pistols", "Sm. Arms", "-=Luck=-"];
  const skills = names.map((name, index) => ({ id: `skill${index}`, name, level: 1 }));
  await play.store(table, SAMURAI, { fighters: { shadowrun3: { skills } } });
  await play.setSetting(table, "applying", "confirm");
  await play.quickFire(table);
  await ref.cardButton(table.gm, "Apply").click();
  await ref.untilStates(table.gm, ["applied", "applied"]);
  expect(await boxes(table.gm)).toBe(3);
  expect(table.errors).toEqual([]);
});

test("a game system whose updates return nothing is not taken for a veto", async () => {
  const table = await ref.openSteadyTable();
  await table.gm.evaluate(() => {
    const { prototype } = (globalThis as any).Actor;
    for (const name of ["update", "updateEmbeddedDocuments", "toggleStatusEffect"]) {
      const inherited = prototype[name];
      prototype[name] = async function (...args: unknown[]) {
        await inherited.apply(this, args);
      };
    }
  });
  await table.scriptDice("gm", [5, ...Array(60).fill(1)]);
  await play.store(table, GUARD, { fighters: { shadowrun3: { physical: 9 } } });
  await ref.shoot(table.player);
  await ref.untilStates(table.gm, ["applied", "applied"]);
  expect([await loaded(table.gm), (await play.stored(table.gm, GUARD)).statuses]).toEqual([
    14,
    expect.arrayContaining(["unconscious"]),
  ]);
});

test("a deleted attacker's card is not spoken by the token that the GM has selected", async () => {
  const table = await ref.openSteadyTable();
  await ref.promptFor(table);
  await ref.select(table.gm, ref.OTHER_GUARD);
  await ref.shoot(table.player);
  await play.prompt(table.gm).waitFor();
  await ref.remove(table, play.tokenUuid(ref.SAMURAI_ID));
  await ref.remove(table, SAMURAI);
  await table.gm.click(play.control("confirm"));
  await poll(() => ref.cards(table.gm).count()).toBe(1);
  expect((await ref.lastMessage(table)).speaker).toMatchObject({ actor: null, token: null });
});

test("Escape closes a dialog from inside a field, and no other window", async () => {
  const { player } = await openTable();
  await play.attackControl(player).click();
  await player.press("[name='target.0.distance']", "Escape");
  await play.dialog(player).waitFor({ state: "detached" });
  expect(await player.locator(".window-header").count()).toBe(1);
});

test("Space unfolds, and Tab leaves, a fold in a window and on a card", async () => {
  const table = await ref.openSteadyTable();
  const { player } = table;
  await play.quickFire(table);
  await play.attackControl(player).click();
  for (const holder of [play.dialog(player), play.lastCard(player)]) {
    const summary = holder.locator("summary").first();
    const isOpen = () => summary.evaluate((each) => each.parentElement!.hasAttribute("open"));
    const wasOpen = await isOpen();
    await summary.press("Space");
    await poll(isOpen).toBe(!wasOpen);
    await summary.press("Tab");
    expect(await summary.evaluate((each) => each === document.activeElement)).toBe(false);
  }
});

test("a first-generation sheet keeps its attack controls when it is drawn again", async () => {
  const table = await openTable("foundry=13");
  await ref.change(table, ref.PISTOL, { name: "Old faithful" });
  await table.player
    .getByRole("button", { name: /Old faithful/ })
    .first()
    .waitFor();
  expect(await play.attackControl(table.player).getAttribute("aria-label")).toContain("Old faithful");
  expect(table.errors).toEqual([]);
});

test("a window's button grows with a label that wraps", async () => {
  const { player } = await openTable();
  await play.attackControl(player).click();
  const overflow = await player.locator(play.control("fire")).evaluate((button) => {
    button.textContent = "A long label ".repeat(20);
    return button.scrollHeight - button.clientHeight;
  });
  expect(overflow).toBe(0);
});

test("a weapon added on the combat sheet is not overruled by the defaults of the system's own weapons", async () => {
  const table = await openTable("system=mgt2e");
  const sheet = await play.openCombatSheet(table.player, "gear");
  await sheet.locator(`${play.control("add")}[data-list=weapons]`).click();
  const added = async () => (await table.world()).actors[0]!.items.find(({ flags }) => flags.fusillade);
  await poll(added).toBeDefined();
  const { _id, flags } = (await added()) as any;
  const damage = sheet.locator(`[name='weapon.${_id}.damage']`);
  expect(await damage.inputValue()).toBe(flags.fusillade.weapon.damage);
  expect(await damage.isDisabled()).toBe(false);
});

test("an actor's sheet that is built on DocumentSheetV2 gets the controls, and its other windows do not", async () => {
  const table = await openTable();
  const { gm } = table;
  const entries = gm.locator("[data-action=fusilladeSheet]");
  const open = (kind: "usual" | "own" | "other") =>
    gm.evaluate(
      async ([uuid, kind]) => {
        const actor = (globalThis as any).fromUuidSync(uuid);
        const DocumentSheetV2 = ((globalThis as any).plain ??= Object.getPrototypeOf(actor.sheet.constructor));
        const sheet = kind === "usual" ? actor.sheet : new DocumentSheetV2(actor);
        if (kind === "own") Object.defineProperty(actor, "sheet", { value: sheet });
        await sheet.render(true);
      },
      [SAMURAI, kind],
    );
  await open("usual");
  const controls = await gm.locator(play.control("attack")).count();
  expect([controls > 0, await entries.count()]).toEqual([true, 1]);
  await play.closeWindows(gm);
  await open("other");
  expect([await gm.locator(play.control("attack")).count(), await entries.count()]).toEqual([0, 0]);
  await play.closeWindows(gm);
  await open("own");
  expect([await gm.locator(play.control("attack")).count(), await entries.count()]).toEqual([controls, 1]);
  expect(table.errors).toEqual([]);
});
