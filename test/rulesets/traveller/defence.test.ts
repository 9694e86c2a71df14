import { describe, expect, test } from "vitest";
import { lines, read } from "../../support/strings";
import { attackOf, dmOf, fighterOf, hitFor, play, resolve, rules, shoot, summaryOf, told } from "./support";

const nimble = { dex: 9, skills: { athletics: 1 } };
const dodging = (fighter: any) => ({ fighter, choices: { dodge: true } });
const twoShots = { action: { mode: "fullAuto" }, dice: { attack: [4, 4, 4, 4] } };

describe("the dodge", () => {
  test.each([
    [nimble, 2],
    [{ dex: 4, skills: { athletics: 2 } }, 2],
    [{ dex: 12, skills: { athletics: -3 } }, 2],
    [{ dex: 12 }, 2],
    [{ skills: { Athlétisme: 3 } }, 3],
    [{ dex: 9, damage: { dex: 1 } }, 0],
  ])("%j takes %i off the attack, and so off the damage", async (fighter, value) => {
    expect((await shoot({ target: dodging(fighter), dice: { attack: [6, 6] } })).damage).toBe(10 - value);
  });

  test("the card tells a dodged attack from a plain miss, and either is entered in the turn", async () => {
    const dodged = await shoot({ target: dodging(nimble), dice: { attack: [4, 5] } });
    const missed = await shoot({ target: dodging(nimble), dice: { attack: [1, 1] } });
    expect([dodged, missed].map((each) => summaryOf(each))).toEqual(["Dodged, Effect −1", "Miss, Effect −8"]);
    for (const { fighter } of [dodged, missed]) expect(fighter.turn).toEqual([{ mode: "dodge", rounds: 0 }]);
  });

  test("it works in melee", async () => {
    expect((await shoot({ weapon: { melee: true }, target: dodging(nimble) })).hits).toBe(0);
  });

  test("one dodge keeps its value for all the shots, though the first wounds DEX", async () => {
    const target = await shoot({
      weapon: { damage: 12, auto: 2 },
      action: { mode: "fullAuto" },
      target: { fighter: nimble, choices: { dodge: true, overflow: "dex" } },
      dice: { attack: [5, 5, 4, 5] },
    });
    expect(target).toMatchObject({ hits: 1, fighter: { damage: { dex: 5 }, turn: [{ mode: "dodge" }] } });
  });

  test("a target that is down does not dodge, and is not asked", async () => {
    const target = await play({ target: dodging({ ...nimble, stunnedRounds: 1 }) });
    expect(target).toMatchObject({ hits: 1, fighter: { turn: [] }, questions: [] });
  });

  test("each dodge is -1 on the fighter's own attacks, the second as much as the first", async () => {
    const turn = [{ mode: "dodge" }, { mode: "single" }, { mode: "dodge" }];
    expect(await dmOf({ attacker: { turn } })).toBe(-2);
  });

  test("the question is the same whatever the dice, and its answer counts", async () => {
    const target = { fighter: { ...nimble, turn: [{ mode: "dodge" }] } };
    const low = await play({ target, dice: { attack: [1, 1] } });
    const high = await play({ target, dice: { attack: [4, 5] } }, { dodge: { dodge: true } });
    expect(JSON.stringify(high.questions)).toBe(JSON.stringify(low.questions));
    expect(lines(high.questions[0].facts)).toEqual([
      "Single shot: 1 attack is coming",
      "A dodge takes 2 off each attack roll.",
      "DEX 9 1",
      "Athletics 1",
      "Your own attacks are then at DM−2 until your next turn ends.",
    ]);
    expect(summaryOf(high)).toBe("Dodged, Effect −1");
  });

  test("a dodge worth nothing is not offered, and no standing choice makes it", async () => {
    expect((await play({})).questions).toEqual([]);
    const standing = { dodge: true, overflow: "higher" };
    expect(rules.standingChoices(standing, fighterOf(), attackOf())).toEqual({ dodge: false });
    expect(rules.standingChoices({ ...standing, overflow: "dex" }, fighterOf(nimble), attackOf())).toEqual({
      dodge: true,
      overflow: "dex",
    });
  });
});

describe("the choice of STR or DEX", () => {
  test.each([
    ["END takes it all", { damage: 7 }, {}, 0],
    ["1 point gets past END", { damage: 8 }, {}, 1],
    ["1 point is left to live on", { damage: 20 }, {}, 1],
    ["it kills either way", { damage: 21 }, {}, 0],
    ["only one can take it", { damage: 3 }, { damage: { end: 7, str: 7 } }, 0],
    ["it is stun", { damage: 10, stun: true }, {}, 0],
    ["the target has Hits", { damage: 10 }, { hits: { max: 30 } }, 0],
  ])("%s", async (_, weapon, fighter, asked) => {
    expect((await play({ weapon, target: { fighter } })).questions).toHaveLength(asked);
  });

  test("each answer shows what it leads to, and the one given counts", async () => {
    const changes = { weapon: { damage: 12 }, target: { fighter: { str: 5, dex: 8 } } };
    const { questions, fighter } = await play(changes, { overflow1: { overflow: "str" } });
    const [{ facts, inputs, otherwise }] = questions;
    expect(lines(facts)).toEqual(["12 damage: 5 points get past END"]);
    expect(inputs[0].choices.map(({ label }: any) => read(label))).toEqual([
      "STR 5 → 0 (unconscious)",
      "DEX 8 → 3 (DM−1)",
    ]);
    expect(otherwise.overflow).toBe("dex");
    expect(fighter.damage).toEqual({ end: 7, str: 5, dex: 0 });
  });

  test("each hit of full auto is placed on its own", async () => {
    const changes = { ...twoShots, weapon: { damage: 9, auto: 2 }, target: { fighter: { str: 10 } } };
    const { questions, fighter } = await play(changes, { overflow1: { overflow: "dex" } });
    expect(lines(questions[0].facts)[1]).toBe("9 more points follow from the same attack.");
    expect(questions).toHaveLength(2);
    expect(fighter.damage).toEqual({ end: 7, str: 9, dex: 2 });
  });

  test("nothing is asked when a later hit kills anyway", async () => {
    expect(await play({ ...twoShots, weapon: { damage: 11, auto: 2 } })).toMatchObject({ damage: 22, questions: [] });
  });
});

describe("cover and hiding", () => {
  test.each([{ cover: true }, { hiding: "treeTrunk" }, { cover: true, hiding: "treeTrunk" }])(
    "%j is -2 against a shot",
    async (target) => expect(await dmOf({ target })).toBe(-2),
  );

  test.each([
    ["vegetation", 2],
    ["treeTrunk", 6],
    ["stoneWall", 8],
    ["civilianVehicle", 10],
    ["armouredVehicle", 15],
    ["fortifications", 20],
  ])("%s adds %i to Protection, with no armour", async (hiding, protection) => {
    const target = await shoot({ weapon: { damage: 21 }, target: { hiding }, dice: { attack: [5, 5] } });
    expect(target.damage).toBe(21 - protection);
  });

  test("the shelter adds to armour before AP", async () => {
    const target = { hiding: "stoneWall", fighter: { armour: [{ protection: 3 }] } };
    const result = await shoot({ weapon: { damage: 10, ap: 5 }, target, dice: { attack: [5, 5] } });
    expect(told(result)).toEqual(expect.arrayContaining(["Protection 6", "Armour 3", "Stone wall 8", "AP 5 -5"]));
    expect(result.damage).toBe(4);
  });

  test("neither helps in melee", async () => {
    expect((await hitFor(5, { cover: true, hiding: "stoneWall" }, { melee: true })).damage).toBe(5);
  });

  test("an attack picks them up from each target's token", () => {
    const fighters = [
      { inHiding: true, shelter: "stoneWall" },
      { inCover: true, prone: true, shelter: "stoneWall" },
    ];
    expect(rules.suggest(attackOf({ targets: fighters.map((fighter) => ({ fighter })) })).positions).toEqual([
      { cover: false, hiding: "stoneWall", prone: false },
      { cover: true, hiding: "none", prone: true },
    ]);
    expect(rules.suggest(attackOf({ targets: [] })).positions).toEqual([{}]);
  });

  test("attacking ends hiding and leaves cover; being shot does not", async () => {
    const result = await resolve({ attacker: { inHiding: true }, target: { fighter: { inHiding: true } } });
    expect(result.attacker).toMatchObject({ inHiding: false, inCover: true });
    expect(result.targets[0].fighter.inHiding).toBe(true);
    expect((await resolve()).attacker.inCover).toBe(false);
  });
});
