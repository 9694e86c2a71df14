import { cpus } from "node:os";
import { PMF } from "@yipe/dice";
import { expect, test } from "vitest";
import { scenarioOdds } from "../../lib/engine.js";
import cases from "../cases/odds.json";
import { inChromium, inNode, type Times } from "./new-process";
import { median, report, rounded } from "./report";
import * as rivals from "./rival.mjs";

const ROUNDS = 41;
const FIRST_CALLS = 1000;
const PROCESSES = 7;
const scenarioOf = (ruleset: string): any => cases.find(({ scenario }) => scenario.ruleset === ruleset)!.scenario;

function withPools(attack: number, dodge: number, body: number) {
  const scenario = structuredClone(scenarioOf("shadowrun3"));
  scenario.attacker.skills.guns = attack;
  scenario.targets[0].choices.dodgeDice = dodge;
  scenario.targets[0].fighter.body = body;
  return scenario;
}

const CONTESTS = [
  { name: "Traveller rifle", scenario: scenarioOf("traveller"), rival: "travellerRifle", pools: [] },
  {
    name: "Shadowrun, 10, 4 and 8 dice",
    scenario: scenarioOf("shadowrun3"),
    rival: "shadowrunPistol",
    pools: [10, 4, 8],
  },
  {
    name: "Shadowrun, 24, 12 and 20 dice",
    scenario: withPools(24, 12, 20),
    rival: "shadowrunPistol",
    pools: [24, 12, 20],
  },
];

const rivalOdds = ({ rival, pools }: (typeof CONTESTS)[number]): PMF => (rivals as any)[rival](...pools);

function compared(ours: number[], theirs: number[]) {
  const [our, their] = [median(ours), median(theirs)];
  return { "Fusillade, µs": rounded(our), "@yipe/dice, µs": rounded(their), times: rounded(their / our) };
}

const TEN_BULLETS = {
  ruleset: "unisystem",
  attacker: { dexterity: 5, skills: { guns: 5 } },
  weapon: { damage: "D8x4", skill: "guns", ranges: [10, 50, 150, 600, 1000], modes: ["rockAndRoll"] },
  targets: [{ distance: 10, fighter: { maxLife: 60, armour: [{ value: "D6x2+9" }] } }],
};

async function microseconds(work: () => unknown, calls: number) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) await work();
  return (1000 * (performance.now() - start)) / calls;
}

test("odds against @yipe/dice", async () => {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  const times = CONTESTS.map(() => ({ ours: [] as number[], theirs: [] as number[] }));
  // The two take turns, so that a busy moment slows both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, contest] of CONTESTS.entries()) {
      times[index]!.ours.push(await microseconds(() => scenarioOdds(contest.scenario), 500));
      times[index]!.theirs.push(await microseconds(() => (PMF.clearCache(), rivalOdds(contest).mean()), 100));
    }
  }
  const rows: Record<string, object> = {};
  for (const [index, contest] of CONTESTS.entries()) {
    const [{ distribution }] = (await scenarioOdds(contest.scenario)).targets;
    const reference = rivalOdds(contest);
    for (const [damage, chance] of distribution) expect(reference.pAt(damage)).toBeCloseTo(chance, 8);
    rows[contest.name] = compared(times[index]!.ours, times[index]!.theirs);
  }
  report(`Odds in a hot loop, validation included: median of ${ROUNDS} rounds`, rows);
});

test.each([
  ["Node", inNode],
  ["Chromium", inChromium],
])("the first calls against @yipe/dice, in %s", async (where, run) => {
  const rows: Record<string, object> = {};
  for (const contest of CONTESTS) {
    const runs: Times[] = [];
    while (runs.length < PROCESSES) runs.push(await run({ ...contest, calls: FIRST_CALLS }));
    const [ours, theirs] = [runs.flatMap((run) => run.ours), runs.flatMap((run) => run.theirs)];
    expect(ours).toHaveLength(PROCESSES * FIRST_CALLS);
    rows[contest.name] = compared(ours, theirs);
  }
  report(
    `Odds in ${where}, the first ${FIRST_CALLS} calls one at a time: median over ${PROCESSES} new processes`,
    rows,
  );
});

test("the heaviest ordinary case", async () => {
  const times: number[] = [];
  await scenarioOdds(scenarioOf("unisystem"));
  for (let round = 0; round < ROUNDS; round++)
    times.push((await microseconds(() => scenarioOdds(TEN_BULLETS), 1)) / 1000);
  const [{ distribution }] = (await scenarioOdds(TEN_BULLETS)).targets;
  expect(distribution.length).toBeGreaterThan(100);
  const row = { "median, ms": rounded(median(times)), "first call, ms": rounded(times[0]!) };
  report("Odds within one frame", { "Unisystem, ten bullets against rolled armour": row });
});
