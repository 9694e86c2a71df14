import { expect, test } from "vitest";
import * as play from "./support/play";
import { openTable } from "./support/table";

test.each(["13", "14"])(
  "on Foundry %s the GM's choices are saved, and the welcome comes only once",
  async (version) => {
    const table = await openTable(`empty&lang=fr&foundry=${version}`);
    const welcome = play.welcome(table.gm);
    await welcome.getByRole("combobox", { name: "Jeu" }).selectOption("traveller");
    await welcome.getByRole("combobox", { name: "Règles" }).selectOption({ label: "Règles publiées" });
    await welcome.getByLabel("Intercepter").uncheck();
    expect(await play.welcome(table.player).count()).toBe(0);
    await welcome.getByRole("button", { name: "Commencer" }).click();

    await expect.poll(async () => JSON.stringify(await table.notifications("gm"))).toContain("Pilote et Bandit");
    expect(await table.world()).toMatchObject({
      settings: { "fusillade.ruleset": "traveller", "fusillade.asPublished": true, "fusillade.takeClicks": false },
      actors: [
        { name: "Pilote", prototypeToken: { actorLink: true, disposition: 1 }, items: [{ name: "Carabine" }] },
        { name: "Bandit", prototypeToken: { actorLink: false, disposition: -1 }, items: [{ name: "Pistolet léger" }] },
      ],
    });
    const gm = await table.reload("gm");
    await table.page.waitForLoadState("networkidle");
    await table.settled();
    expect(await play.welcome(gm).count()).toBe(0);
    expect(table.errors).toEqual([]);
  },
);

test("closing the welcome changes nothing, and its setting brings it back", async () => {
  const table = await openTable("empty");
  await play.welcome(table.gm).locator("[name=ruleset]").selectOption("fudge");
  await play.dismissWelcome(table);
  expect(await table.world()).toMatchObject({ settings: { "fusillade.ruleset": "shadowrun3" }, actors: [] });

  await play.setSetting(table, "showWelcome", true);
  const welcome = play.welcome(await table.reload("gm"));
  await welcome.getByLabel("sample fighters").uncheck();
  await welcome.getByLabel("sample fighters").press("Enter");
  await expect.poll(async () => (await table.world()).settings["fusillade.showWelcome"]).toBe(false);
  await table.settled();
  expect((await table.world()).actors).toEqual([]);
  expect(table.errors).toEqual([]);
});

test("no samples are offered for a game that the game system's own sheets hold", async () => {
  const table = await openTable("empty&system=twodsix");
  const welcome = play.welcome(table.gm);
  expect(await welcome.locator("[name=ruleset]").inputValue()).toBe("traveller");
  expect(await welcome.getByLabel("sample fighters").count()).toBe(0);
  await welcome.getByRole("button", { name: "Start" }).click();
  await expect.poll(async () => (await table.world()).settings["fusillade.showWelcome"]).toBe(false);
  await table.settled();
  expect((await table.world()).actors).toEqual([]);
  expect(table.errors).toEqual([]);
});

test("a sample that another module vetoes is reported by name", async () => {
  const table = await openTable("empty");
  await table.gm.evaluate(() => Hooks.on("preCreateActor", () => false));
  await play.welcome(table.gm).getByRole("button", { name: "Start" }).click();
  await expect.poll(async () => JSON.stringify(await table.notifications("gm"))).toContain("refused to create Courier");
  expect(table.errors).toEqual([]);
});
