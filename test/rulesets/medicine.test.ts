// What the medicine of every game keeps to.
import { describe, expect, test } from "vitest";
import { visibleTo } from "../../src/sheets/step-view";
import { campaign } from "../support/campaign";
import { medicineOf } from "../support/medicine";
import { lines } from "../support/strings";

/** `hit` is typed damage. `other` is a patient that differs from `hurt` in its secrets, and fares alike on `dice`. */
const GAMES = [
  {
    game: "shadowrun3",
    healer: { skills: { Biotech: 1 }, supplies: [{}] },
    hit: { damage: "20M", armour: "none" },
    dice: { firstAid: [6, 6, 5] },
    hurt: { physical: 3 },
    other: { physical: 8, body: 7, awakened: true },
    period: "3 weeks",
    heal: ["heal", { physicalHealed: 1 }],
  },
  {
    game: "traveller",
    healer: { skills: { Medic: 0 } },
    hit: { damage: 5, overflow: "str" },
    dice: { medic: [5, 5] },
    hurt: { damage: { end: 1 } },
    other: { end: 9, damage: { str: 2, dex: 4, end: 9 } },
    heal: ["heal", { end: 1 }],
    period: "1 day",
  },
  {
    game: "unisystem",
    healer: { skills: { "First Aid": 3 } },
    hit: { damage: 9 },
    dice: { firstAid: [6] },
    hurt: { life: 25 },
    other: { life: -30, constitution: 4 },
    heal: ["heal", { lifeRegained: 1 }],
    period: "1 day",
  },
  {
    game: "fallout",
    healer: { skills: { "First Aid": 50 } },
    hit: { damage: 9 },
    dice: { firstAid: [1], healing: [4] },
    hurt: { hitPoints: 29 },
    other: { hitPoints: 3, healingRate: 4 },
    period: "6 hours",
  },
  {
    game: "fudge",
    healer: { skills: { Healing: 1 } },
    hit: { dealt: 5 },
    dice: { healing: [0, 0, 0, 0] },
    hurt: { wounds: { hurt: 1 } },
    other: { wounds: { scratch: 1, veryHurt: 1 } },
    period: "1 week",
    heal: ["healWounds", { woundHealed: "hurt" }],
  },
];

describe.each(GAMES)("$game", async ({ game, healer, hit, dice, hurt, other, period, heal }) => {
  const { treat, rest, objections, seenByPlayer } = await medicineOf(game, healer);
  const SEED = { seed: "hit", dice: { resist: [1, 1, 2], woundType: [1, 1, 1], knockdown: [1, 1, 1] } };

  async function story(hits: number) {
    const played = await campaign(game, {});
    for (let count = 0; count < hits; count++) await played.operate("takeDamage", hit, SEED);
    const aid = played.record(await treat({ patient: played.fighter(), dice }));
    return { played, aid };
  }

  test("a player learns nothing of a patient's figures, from the dialog or a card", async () => {
    expect(await seenByPlayer({ patient: hurt, dice })).toEqual(await seenByPlayer({ patient: other, dice }));
    for (const fighter of [{}, hurt, other]) {
      const { summary, steps } = await rest(fighter, "2 days", {}, {}, "secret");
      expect(lines(visibleTo({ actor: false, target: false }, [...summary, ...steps]))).toEqual(["Rests"]);
    }
  });

  test("first aid and rest are all effects, so undoing an earlier hit gives what one hit fewer would have", async () => {
    const [{ played, aid }, lighter] = [await story(2), await story(1)];
    expect([played.undo(1), played.fighter()]).toEqual([[], lighter.played.fighter()]);
    played.redo(1);
    const treated = played.fighter();
    const rested = played.record(await rest(treated, period, {}, {}, "rest"));
    expect(played.fighter()).not.toEqual(treated);
    expect([played.cards[aid]!.changes, played.cards[rested]!.changes]).toEqual([[], []]);
    expect([played.undo(rested), played.fighter()]).toEqual([[], treated]);
  });

  test.skipIf(game === "fallout")("no undo or redo gives one set of wounds first aid twice in silence", async () => {
    const twice = [expect.objectContaining({ text: { key: "care.twice" } })];
    const { played, aid } = await story(2);
    const treatAgain = async () => played.record(await treat({ patient: played.fighter(), dice }));
    const wound = await played.operate("takeDamage", hit, SEED);
    const second = await treatAgain();
    expect(played.undo(wound)).toEqual(twice);
    for (const card of [second, wound, aid]) expect(played.undo(card)).toEqual([]);
    await treatAgain();
    expect(played.redo(aid)).toEqual(twice);
  });

  test("a new wound breaks a rest", async () => {
    const { played } = await story(1);
    played.record(await rest(played.fighter(), "1 minute", {}, {}, "rest"));
    expect(played.fighter().rested).toBe(60);
    await played.operate("takeDamage", hit, SEED);
    expect(played.fighter().rested).toBeUndefined();
  });

  test.skipIf(game === "fallout")("first aid is allowed again by a new wound or an undo, and not by rest", async () => {
    const { played, aid } = await story(2);
    const refusals = () => objections({ patient: played.fighter() });
    const treated = played.fighter();
    played.record(await rest(treated, game === "shadowrun3" ? "1 day" : period, {}, {}, "rest"));
    expect(refusals()).toEqual(["treated"]);
    played.undo(aid);
    expect(refusals()).toEqual([]);
    played.redo(aid);
    const again = await played.operate("takeDamage", hit, SEED);
    expect(refusals()).toEqual([]);
    played.undo(again);
    expect(refusals()).toEqual(["treated"]);
    const worseByHand = { ...other, treatedAt: 1 };
    expect(objections({ patient: worseByHand })).toEqual([]);
  });

  test.skipIf(!heal)("after Heal, a wound that is typed back is a new one", async () => {
    const { played } = await story(2);
    const treated = played.fighter();
    const healed = await played.operate(...(heal as [string, object]));
    expect(played.cards[healed]!.changes).toEqual([]);
    expect(objections({ patient: { ...treated, treatedAt: played.fighter().treatedAt } })).toEqual([]);
    expect([played.undo(healed), played.fighter()]).toEqual([[], treated]);
  });
});

test("in Traveller, any damage puts out again a fighter who had come round, until it wakes", async () => {
  const played = await campaign("traveller", { damage: { str: 7, end: 7 }, awake: true });
  await played.operate("takeDamage", { damage: 0 });
  expect(played.rules.condition(played.fighter())).toBe("active");
  await played.operate("takeDamage", { damage: 1 });
  expect(played.rules.condition(played.fighter())).toBe("unconscious");
  const wake = (faces: number[]) => played.operate("wake", {}, { dice: { wake: faces } });
  const failed = await wake([5, 5]);
  await wake([5, 5]);
  expect([played.outcomes[failed].fighter.awake, played.rules.condition(played.fighter())]).toEqual([false, "active"]);
  await expect(wake([6, 6])).rejects.toThrow("notOut");
});
