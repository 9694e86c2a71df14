import { describe, expect, test } from "vitest";
import { planAttack } from "../../../src/core/attack";
import { readScenario } from "../../../src/core/read-scenario";
import { wordFor } from "../../../src/rulesets/fudge/ladder";
import { lines, read } from "../../support/strings";
import { blow, faces, outcome, PISTOL, refusal, resolve, rules, SABRE, shot, SMG, weaponOf } from "./support";

const planOf = (scenario: any) => planAttack(rules, readScenario(rules, scenario).attack);

describe("the roll", () => {
  test("the ladder has eight words, and counts on past its ends", () => {
    const words = (code: "en" | "fr") =>
      [-5, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((level) => read(wordFor(level), code)).join();
    expect(words("en")).toBe("Terrible −2,Terrible,Poor,Mediocre,Fair,Good,Great,Superb,Legendary,Legendary +1");
    expect(words("fr")).toBe(
      "Lamentable −2,Lamentable,Mauvais,Médiocre,Moyen,Bon,Très Bon,Excellent,Légendaire,Légendaire +1",
    );
  });

  test("is 4dF, skill and modifiers, and the margin adds to the damage", async () => {
    const { damage, steps } = await outcome(
      shot({ roll: -1, attacker: { skills: { guns: 2 } }, action: { modifier: 1 } }),
    );
    expect(damage).toBe(6);
    expect(lines(steps).slice(2, 7)).toEqual([
      "Attack: Great (+2)",
      "guns: Great 2",
      "GM’s modifier 1",
      "4dF -1",
      "Margin +2: Great against Fair",
    ]);
  });

  test("the untrained are Poor", async () => {
    const attacker = { skills: {} };
    expect(await outcome(shot({ attacker, roll: 2 }))).toMatchObject({ hits: 1, damage: 4 });
    const { hits, summary } = await outcome(shot({ attacker, roll: 1 }));
    expect([hits, ...lines(summary)]).toEqual([0, "Missed by 1"]);
  });

  test("an attack with no target is rolled and paid for", async () => {
    const result = await resolve(shot({ weapon: { ...PISTOL, loaded: 2 }, targets: [], action: { distance: 30 } }));
    expect(result).toMatchObject({ weapon: { loaded: 1 }, targets: [] });
    expect(lines(result.steps)).toContain("Long range, Hard: needs Good (+1)");
  });
});

describe("range", () => {
  test.each([
    [0, 5, -2, "Bout portant, Facile"],
    [5.01, 10, -1, "Portée courte, Simple"],
    [10.01, 20, 0, "Portée normale, Moyen"],
    [20.01, 40, 1, "Portée longue, Difficile"],
    [40.01, 80, 2, "Portée très longue, Très difficile"],
    [80.01, 160, 3, "Portée extrême, Extrêmement difficile"],
  ])("from %d to %d m the difficulty is %i", async (nearest, furthest, difficulty, names) => {
    for (const distance of [nearest, furthest]) {
      const met = await outcome(shot({ distance, roll: difficulty }));
      expect(met).toMatchObject({ hits: 1, damage: 4 });
      expect(lines(met.steps, "fr")[0]).toContain(names);
      expect(lines(planOf(shot({ distance })).aims[0]!, "fr")[0]).toContain(names);
      expect((await outcome(shot({ distance, roll: difficulty - 1 }))).hits).toBe(0);
    }
  });

  test("past eight times the base range is refused, and counts as extreme if overruled", async () => {
    expect(await refusal(shot({ distance: 160.01 }))).toBe("outOfRange");
    expect((await outcome(shot({ distance: 500, roll: 3, overrule: true }))).damage).toBe(4);
  });
});

describe("scopes", () => {
  const weapon = { ...PISTOL, scope: true };

  test("give +1, unless the option is off", async () => {
    expect((await outcome(shot({ weapon }))).damage).toBe(5);
    expect((await outcome(shot({ weapon, options: { scopes: false } }))).damage).toBe(4);
  });

  test("do nothing in melee", async () => {
    expect((await outcome(blow({ weapon: { ...SABRE, scope: true } }))).hits).toBe(0);
  });
});

describe("called shots", () => {
  test.each(Object.entries({ torso: 1, arm: 1, leg: 1, head: 2, foot: 2, hand: 2, neck: 3, eye: 4, finger: 4 }))(
    "%s is -%i, and the card names it",
    async (location, penalty) => {
      const met = await outcome(shot({ roll: penalty, action: { location } }));
      expect(met).toMatchObject({ hits: 1, damage: 4, location });
      expect(lines(met.summary).at(-1)).toContain(location);
      expect((await outcome(shot({ roll: penalty - 1, action: { location } }))).hits).toBe(0);
    },
  );

  test("cost as much in melee", async () => {
    expect((await outcome(blow({ roll: 3, action: { location: "head" } }))).damage).toBe(4);
  });

  test("the dialog lists each part with its penalty", () => {
    const labels = planOf(shot()).inputs[0]!.choices!.map((each: any) => read(each.label));
    expect([labels.length, labels[0]]).toEqual([10, "None"]);
    expect(labels).toContain("Head (−2)");
  });
});

describe("stray shots", () => {
  const near = { options: { strayShots: true }, action: { location: "head" }, roll: 1 };
  const dice = { stray: [1], strayLocation: [4] };

  test("on a 1, a miss by 1 hits another part with a margin of 0", async () => {
    const result = await outcome(shot({ ...near, dice }));
    expect(result).toMatchObject({ hits: 1, damage: 4, location: "foot" });
    expect(lines(result.summary)).toEqual(["Hurt", "4 damage", "strays and hits a foot"]);
  });

  test("every other part can be hit, and never the one aimed at", async () => {
    const results = [1, 2, 3, 4, 5, 6, 7, 8].map((face) =>
      outcome(shot({ ...near, dice: { ...dice, strayLocation: [face] } })),
    );
    expect((await Promise.all(results)).map(({ location }) => location).join()).toBe(
      "torso,arm,leg,foot,hand,neck,eye,finger",
    );
  });

  test("the mode's damage bonus holds", async () => {
    expect((await outcome(shot({ ...near, dice, roll: 2, action: { location: "head", mode: "panic" } }))).damage).toBe(
      6,
    );
  });

  test.each([
    ["on a 2", shot({ ...near, dice: { stray: [2] } })],
    ["after a miss by 2", shot({ ...near, dice, roll: 0 })],
    ["with the option off", shot({ ...near, dice, options: {} })],
    ["without a called shot", shot({ ...near, dice, roll: -1, action: {} })],
    ["in melee", blow({ ...near, dice: { ...dice, defence: faces(0) } })],
  ])("nothing strays %s", async (_, scenario) => {
    expect((await outcome(scenario)).hits).toBe(0);
  });
});

describe("modes", () => {
  test.each([
    [{ mechanism: "singleShot" }, "single"],
    [{ mechanism: "manual", burstLimiter: true }, "single"],
    [{}, "single,panic"],
    [{ mechanism: "automatic" }, "single,panic,shortBurst,saturation,spray"],
    [{ mechanism: "automatic", burstLimiter: true }, "single,panic,burst,saturation,spray"],
  ])("%o has %s", (weapon, modes) => {
    expect(rules.modes(weaponOf({ ...PISTOL, ...weapon })).join()).toBe(modes);
  });

  test.each([
    [PISTOL, "melee"],
    [SABRE, "single"],
    [SMG, "burst"],
  ])("%o lacks %s", async (weapon, mode) => {
    expect(await refusal(shot({ weapon, action: { mode } }))).toBe("modeUnavailable");
  });

  test.each([
    ["single", {}, 1, 0, 0],
    ["panic", {}, 3, -1, 2],
    ["burst", { burstLimiter: true }, 3, 2, 0],
    ["burst", { burstLimiter: true, burstSize: 5 }, 5, 2, 0],
    ["shortBurst", {}, 5, 1, 0],
    ["shortBurst", { burstSize: 3 }, 3, 1, 0],
    ["saturation", {}, 15, 2, 2],
    ["spray", {}, 15, 0, 0],
  ])("%s %o fires %i, at skill %i and damage +%i", async (mode, design, rounds, skill, bonus) => {
    const fired = (loaded: number, roll: number) =>
      shot({ weapon: { ...SMG, ...design, loaded }, action: { mode }, roll });
    expect(await resolve(fired(rounds, 1))).toMatchObject({
      weapon: { loaded: 0 },
      attacker: { turn: [{ mode, rounds }] },
      targets: [{ hits: 1, damage: 4 + 1 + skill + bonus }],
    });
    expect((await outcome(fired(rounds, -skill - 1))).hits).toBe(0);
    expect(await refusal(fired(rounds - 1, 0))).toBe("outOfAmmunition");
  });
});

describe("spraying", () => {
  const spray = (distances: number[], more: any = {}) =>
    shot({
      weapon: { ...SMG, scope: true, loaded: 20 },
      action: { mode: "spray", location: "leg" },
      targets: distances.map((distance) => ({ distance, fighter: {} })),
      dice: { attack: [0, 0, 3].flatMap(faces) },
      ...more,
    });

  test("rolls for each target at its own range, with scope and called shot, for 15 rounds in all", async () => {
    const { weapon, attacker, targets } = await resolve(spray([5, 40, 80]));
    expect(targets.map(({ damage }: any) => damage)).toEqual([6, 0, 5]);
    expect([weapon.loaded, attacker.turn.length]).toEqual([5, 1]);
  });

  test("takes at most three targets, and any other mode one", async () => {
    expect(await refusal(spray([5, 5, 5, 5]))).toBe("invalid");
    expect(await refusal(spray([5, 5], { action: { mode: "saturation" } }))).toBe("invalid");
  });

  test("is refused if any target is out of range", async () => {
    expect(await refusal(spray([5, 161]))).toBe("outOfRange");
  });

  test("at a lone target, the dialog says that it gains nothing", () => {
    expect(lines(planOf(spray([5])).steps)[0]).toMatch(/^A spray is for 2 or 3/);
    expect(lines(planOf(spray([5, 5])).steps)[0]).toBe("Damage: margin +4");
  });
});

describe("the turn", () => {
  const after = (modes: string[], mechanism: string, mode = "single") => {
    const turn = modes.map((each) => ({ mode: each, weapon: "another" }));
    return refusal(shot({ attacker: { turn }, weapon: { ...PISTOL, id: "this", mechanism }, action: { mode } }));
  };

  test.each(Object.entries({ singleShot: 1, manual: 1, semiAuto: 3, automatic: 3 }))(
    "%s fires %i single shots, whichever weapon fired the earlier ones",
    async (mechanism, most) => {
      expect(await after(Array(most - 1).fill("single"), mechanism)).toBe("none");
      expect(await after(Array(most).fill("single"), mechanism)).toBe("tooManyActions");
    },
  );

  test.each(["panic", "shortBurst", "saturation", "spray"])("%s cannot follow a shot", async (mode) => {
    expect(await after(["single"], "automatic", mode)).toBe("tooManyActions");
  });

  test.each(["panic", "burst", "shortBurst", "saturation", "spray", "melee", "reload"])(
    "nothing follows %s",
    async (mode) => {
      expect(await after([mode], "automatic")).toBe("tooManyActions");
    },
  );

  test("a blow takes the whole turn", async () => {
    expect(await refusal(blow({ attacker: { turn: [{ mode: "single" }] } }))).toBe("tooManyActions");
  });

  test.each([
    [1, "outOfAmmunition"],
    [2, "tooManyActions"],
    [undefined, "tooManyActions"],
  ])("a single-shot weapon that held %s cannot fire in a later turn: %s", async (loaded, code) => {
    const { weapon } = await resolve(shot({ weapon: { ...PISTOL, mechanism: "singleShot", loaded } }));
    expect(await refusal(shot({ weapon }))).toBe(code);
  });
});
