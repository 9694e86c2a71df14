import fc from "fast-check";
import { expect } from "vitest";
import { type Move, type Play, type Report, testHistories } from "../../support/histories";

const int = (min: number, max: number) => fc.integer({ min, max });
const seed = fc.nat().map(String);
const options = fc.constant({ criticals: true, wear: true });

const attack = fc.record({
  seed,
  options,
  attacker: fc.constant({ skills: { guns: 60 }, criticalChance: 100 }),
  weapon: fc.constant({ damage: "1d6", range: 10, skill: "guns", modes: ["single", "burst"] }),
  action: fc.constantFrom({}, { mode: "burst" }, { location: "arm" }, { location: "groin" }),
});

const moves: fc.Arbitrary<Move> = fc.oneof(
  { weight: 5, arbitrary: fc.record({ suffer: attack }) },
  fc.record({ fire: fc.constant("smg"), scenario: fc.record({ seed, overrule: fc.constant(true) }) }),
  fc.record({ operate: fc.constant("reload"), weapon: fc.constant("smg") }),
  fc.record({ operate: fc.constant("restoreLimb"), input: fc.constant({ limb: "arm" }) }),
);

function hit({ said }: Report): Play {
  return ({ fighter }) => {
    for (const { effects } of said("critical.hit")) {
      for (const { key, values } of effects) {
        const [, , kind, limb] = key.split(".");
        if (limb && fighter.crippled.filter((each: string) => each === limb).length < 2) fighter.crippled.push(limb);
        if (kind === "knocksOut") fighter.knockedOut = Math.max(fighter.knockedOut, values.count);
        if (kind === "blinds") fighter.blind = true;
        if (kind === "knocksDown") fighter.prone = true;
        if (kind === "kills") fighter.hitPoints = 0;
      }
      fighter.armour[0].wear = Math.min(10, fighter.armour[0].wear + 1);
    }
    fighter.hitPoints = Math.max(0, fighter.hitPoints - (said("outcome.damage")[0]?.count ?? 0));
  };
}

function burst({ said }: Report): Play {
  const [{ count }] = said("step.rounds");
  return ({ weapons: { smg } }, notes) => {
    if (smg.loaded < count) notes.misfit();
    smg.loaded = Math.max(0, smg.loaded - count);
  };
}

const OPERATIONS: Record<string, Play> = {
  reload: ({ weapons }) => (weapons.smg.loaded = 7),
  restoreLimb: ({ fighter: { crippled } }) => crippled.includes("arm") && crippled.splice(crippled.indexOf("arm"), 1),
};

testHistories({
  ruleset: "fallout",
  starts: fc.record({
    fighter: int(0, 9).map((wear) => ({ maxHitPoints: 200, armour: [{ id: "leather", normal: "2/25", wear }] })),
    weapons: fc.constant({ smg: { damage: 5, range: 10, modes: ["burst"], loaded: 7, capacity: 7 } }),
  }),
  moves,
  edits: fc.oneof(
    int(0, 10).map((to) => ({ path: ["armour", 0, "wear"], to, max: 10 })),
    fc.boolean().map((to) => ({ path: ["blind"], to })),
  ),
  card: (report) => (report.move.fire ? burst(report) : (OPERATIONS[report.move.operate!] ?? hit(report))),
  newRound: ({ fighter }) => (fighter.knockedOut = Math.max(0, fighter.knockedOut - 1)),
  reset({ fighter }) {
    Object.assign(fighter, { hitPoints: 200, knockedOut: 0, crippled: [], blind: false, prone: false });
    fighter.armour[0].wear = 0;
  },
  sort: ({ fighter }) => fighter.crippled.sort(),
  expectBounded: ({ fighter }) => expect(fighter.armour[0].wear).toBeLessThanOrEqual(10),
});
