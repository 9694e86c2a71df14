import { expect, test } from "vitest";
import {
  finishedState,
  firstState,
  is,
  mayGive,
  PART_COMMANDS,
  PART_STATES,
  type PartFacts,
  stateAfter,
} from "../../src/combat/card/states";

const HIT = { role: "target", lacksData: false, isFighterGone: false, isTrusted: true, gmOnly: false } as const;

/** For each state, the commands that do something, and where they lead. */
function tableFor(giver: "gm" | "owner" | "other", facts: Partial<PartFacts> = {}) {
  const rows = PART_STATES.map((state) => {
    const moves = PART_COMMANDS.map((command) => [command, stateAfter(command, { ...HIT, state, ...facts }, giver)]);
    return [state, moves.flatMap(([command, to]) => (to ? [`${command}>${to}`] : [])).join(" ")];
  });
  return Object.fromEntries(rows.filter(([, moves]) => moves));
}

test("a GM's commands on a hit, in every state", () => {
  expect(tableFor("gm")).toEqual({
    told: "move>forwarded offer>told luck>told",
    unresolved: "undo>dismissed dismiss>dismissed resolve>forwarded move>forwarded",
    waiting: "apply>applying undo>dismissed dismiss>dismissed alter>waiting move>forwarded luck>waiting",
    shown: "move>forwarded luck>shown",
    dismissed: "move>forwarded",
    applying: "apply>applying undo>undoing move>forwarded",
    applied: "undo>undoing move>forwarded offer>applied luck>applied",
    undoing: "apply>applying undo>undoing move>forwarded",
    undone: "apply>applying move>forwarded",
  });
});

test("an owner undoes, redoes, finishes and takes offers, and nobody else does anything", () => {
  expect(tableFor("owner")).toEqual({
    told: "offer>told luck>told",
    waiting: "luck>waiting",
    shown: "luck>shown",
    applying: "apply>applying undo>undoing",
    applied: "undo>undoing offer>applied luck>applied",
    undoing: "apply>applying undo>undoing",
    undone: "apply>applying",
  });
  expect(tableFor("other")).toEqual({});
});

test.each([{ role: "cost" }, { gmOnly: true }] as const)(
  "with %o, an owner only takes offers and spends luck",
  (facts) => {
    expect(tableFor("owner", facts)).toEqual({
      told: "offer>told luck>told",
      waiting: "luck>waiting",
      shown: "luck>shown",
      applied: "offer>applied luck>applied",
    });
  },
);

test("nothing on an untrusted part leads to a write", () => {
  for (const giver of ["gm", "owner"] as const)
    expect(Object.values(tableFor(giver, { isTrusted: false })).join()).not.toMatch(
      /applying|undoing|offer|alter|luck/,
    );
});

test("only a target's shots can be moved", () => {
  for (const role of ["cost", "actor"] as const)
    expect(Object.values(tableFor("gm", { role })).join()).not.toContain("move");
});

test("only a GM adds a modifier, and only to the cost", () => {
  expect(tableFor("gm", { role: "cost" }).applied).toBe("undo>undoing offer>applied luck>applied modify>applied");
  expect(tableFor("gm", { role: "counter" }).waiting).toBe("apply>applying undo>dismissed dismiss>dismissed");
});

test("a target with no sheet is resolved later, and an unfinished part with no fighter is dismissed", () => {
  expect(tableFor("gm", { lacksData: true }).told).toBe("resolve>forwarded move>forwarded");
  const dismissal = "undo>dismissed dismiss>dismissed move>forwarded";
  expect(tableFor("gm", { isFighterGone: true })).toMatchObject({ applying: dismissal, undoing: dismissal });
});

test("whether a command is the giver's to give does not depend on the state", () => {
  for (const state of PART_STATES) {
    const given = (giver: "gm" | "owner" | "other") =>
      PART_COMMANDS.filter((each) => mayGive(each, { ...HIT, state }, giver));
    expect([given("gm"), given("owner"), given("other")]).toEqual([
      PART_COMMANDS,
      ["apply", "undo", "offer", "luck"],
      [],
    ]);
  }
});

test("where a part starts and ends", () => {
  const settings = ["atOnce", "confirm", "never"] as const;
  expect(settings.map((each) => firstState(true, each))).toEqual(["applying", "waiting", "shown"]);
  expect(settings.map((each) => firstState(true, each, true))).toEqual(["applying", "applying", "shown"]);
  expect(settings.map((each) => firstState(false, each))).toEqual(["told", "told", "told"]);
  const unfinished = PART_STATES.map((state) => ({ state })).filter((part) => is(part, "unfinished"));
  expect(unfinished.map(finishedState)).toEqual(["applied", "undone"]);
});
