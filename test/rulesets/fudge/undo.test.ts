import { describe, expect, test } from "vitest";
import { campaign } from "../../support/campaign";
import { lines } from "../../support/strings";
import { operate, PISTOL, shot } from "./support";

const HURT = shot();
const NEAR_DEATH = shot({ weapon: { ...PISTOL, damage: 9 } });
const filled = (game: any) => Object.fromEntries(Object.entries(game.fighter().wounds).filter(([, boxes]) => boxes));
const told = (conflicts: any[]) => lines(conflicts, "en");

describe("wounds", () => {
  test("a Hurt, Heal all, another Hurt: undoing the first leaves one Hurt", async () => {
    const game = await campaign("fudge", {});
    const first = await game.suffer(HURT);
    await game.operate("heal");
    await game.suffer(HURT);
    expect([game.undo(first), filled(game)]).toEqual([[], { hurt: 1 }]);
    expect([game.redo(first), filled(game)]).toEqual([[], { hurt: 1 }]);
  });

  test("a wound that was passed up comes back down", async () => {
    const game = await campaign("fudge", {});
    const first = await game.suffer(HURT);
    await game.operate("takeDamage", { dealt: 3 });
    expect(filled(game)).toEqual({ hurt: 1, veryHurt: 1 });
    expect([game.undo(first), filled(game)]).toEqual([[], { hurt: 1 }]);
  });

  test("a death for want of a box follows the wounds before it", async () => {
    const game = await campaign("fudge", {});
    const first = await game.suffer(NEAR_DEATH);
    await game.suffer(NEAR_DEATH);
    game.undo(first);
    expect([game.fighter().dead, filled(game)]).toEqual([false, { nearDeath: 1 }]);
    game.redo(first);
    expect(game.fighter().dead).toBe(true);
  });

  test("a heal clears at most what is there", async () => {
    const game = await campaign("fudge", { wounds: { scratch: 1 } });
    const first = await game.operate("takeDamage", { dealt: 1 });
    await game.operate("healWounds", { woundHealed: "scratch", boxesHealed: 2 });
    await game.operate("takeDamage", { dealt: 1 });
    expect([game.undo(first), filled(game)]).toEqual([[], { scratch: 1 }]);
  });

  test("healing tells the truth of the dead", async () => {
    const fighter = { dead: true, wounds: { hurt: 1 } };
    await expect(operate("healWounds", { fighter, input: { woundHealed: "hurt" } })).rejects.toMatchObject({
      reason: { key: "fudge.refusal.dead" },
    });
    expect(lines((await operate("heal", { fighter })).summary)).toEqual(["All wounds healed", "no longer dead"]);
  });
});

describe("weapons", () => {
  const armed = (gun: object) => campaign("fudge", {}, { gun: { ...PISTOL, name: "Gun", ...gun } });
  const gun = { weapon: "gun" };

  test("loading by hand fills only the room that is left", async () => {
    const game = await armed({ feed: "cartridges", loaded: 5, capacity: 6 });
    const first = await game.fire("gun");
    await game.operate("reload", {}, gun);
    await game.fire("gun");
    expect([game.undo(first), game.weapon("gun").loaded]).toEqual([[], 5]);
  });

  test("slow work is counted again from the rounds that remain", async () => {
    const game = await armed({ mechanism: "singleShot", feed: "muzzle", reloadTime: 3, loaded: 0, capacity: 1 });
    const first = await game.operate("reload", {}, gun);
    await game.operate("loadByHand", { time: 2 }, gun);
    expect([game.undo(first), game.weapon("gun")]).toMatchObject([[], { loaded: 0, reloadProgress: 2 }]);
  });

  test("a weapon that two shots discharged stays so when the first is undone", async () => {
    const game = await armed({ mechanism: "singleShot" });
    const first = await game.fire("gun");
    await game.fire("gun", { seed: "second barrel", overrule: true });
    expect([game.undo(first), game.weapon("gun").discharged]).toEqual([[], true]);
  });

  test("a shot that an undone reload leaves without rounds is a conflict", async () => {
    const game = await armed({ loaded: 0, capacity: 6 });
    const reload = await game.operate("reload", {}, gun);
    await game.fire("gun");
    expect(told(game.undo(reload))).toEqual([expect.stringMatching(/^Gun would hold too few rounds.*0 of 1/)]);
    game.undo(reload, "keep");
    expect(game.weapon("gun").loaded).toBe(0);
  });

  test("a slug that would become buckshot is a conflict", async () => {
    const game = await armed({ type: "shotgun", calibre: "buckshot", loaded: 3, capacity: 6 });
    const change = await game.operate("changeAmmunition", { calibre: "slug" }, gun);
    await game.fire("gun");
    expect(told(game.undo(change))).toEqual([expect.stringContaining("another kind of ammunition")]);
    game.undo(change, "keep");
    expect(game.weapon("gun")).toMatchObject({ calibre: "buckshot", loaded: 2 });
  });
});
