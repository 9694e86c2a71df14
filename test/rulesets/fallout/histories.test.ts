import fc from "fast-check";
import { expect } from "vitest";
import { type HandEdit, type Move, type Play, type Report, type State, testHistories } from "../../support/histories";

const KINDS: Record<string, object> = {
  Piercing: { name: "Piercing", armourClass: 0, resistance: -20 },
  Hollow: { name: "Hollow", armourClass: 5, resistance: 10 },
  Ball: { name: "Ball", damage: "1d10", armourClass: 0, resistance: 0 },
};

const int = (min: number, max: number) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const seed = fc.nat().map(String);
const weapon = oneOf("pistol", "rifle");
const gun = (capacity: number) =>
  fc.tuple(int(0, capacity), oneOf(...Object.values(KINDS))).map(([loaded, ammunition]) => {
    return { damage: 20, range: 10, loaded, capacity, ammunition };
  });

/** With two stocks, Ball is not listed: it reloads for free until some is unloaded. */
const starts = fc.record({
  fighter: fc.tuple(int(20, 60), int(0, 9), oneOf(2, 3, 3)).map(([maxHitPoints, rounds, stocks]) => ({
    maxHitPoints,
    armour: [{ id: "leather", normal: "2/25" }],
    ammunition: Object.entries(KINDS)
      .slice(0, stocks)
      .map(([id, kind], index) => ({ id, ...kind, rounds: rounds + index })),
  })),
  weapons: fc.record({ pistol: gun(2), rifle: gun(4) }),
});

const attack = fc.record({
  seed,
  weapon: oneOf("1d8", "4d10").map((damage) => ({ damage, range: 10 })),
  action: fc.constant({ modifier: 30 }),
});

const stock = oneOf(...Object.keys(KINDS), "unloaded0");
const moves: fc.Arbitrary<Move> = fc.oneof(
  { weight: 4, arbitrary: fc.record({ suffer: attack }) },
  { weight: 8, arbitrary: fc.record({ fire: weapon }) },
  { weight: 3, arbitrary: fc.record({ operate: fc.constant("reload"), weapon }) },
  {
    weight: 3,
    arbitrary: fc.record({ operate: fc.constant("changeAmmunition"), weapon, input: fc.record({ stock }) }),
  },
  fc.record({ suffer: attack, altered: int(0, 40) }),
  fc.record({ operate: fc.constant("takeDamage"), input: fc.constant({ damage: "3d10" }), seed }),
  fc.record({ operate: fc.constant("heal"), input: fc.record({ healed: oneOf(undefined, 5, 25) }) }),
);

const edits: fc.Arbitrary<HandEdit> = fc.oneof(
  int(0, 60).map((to) => ({ path: ["hitPoints"], to, max: (own: any) => own.maxHitPoints })),
  fc.tuple(int(0, 1), int(0, 9)).map(([index, to]) => ({ path: ["ammunition", index, "rounds"], to })),
  fc
    .tuple(weapon, int(0, 4))
    .map(([id, to]) => ({ weapon: id, path: ["loaded"], to, max: (own: any) => own.capacity })),
);

const stockOf = (fighter: any, kind: string) => fighter.ammunition.find(({ name }: any) => name === kind);

function fill(gun: any, from: any) {
  while (gun.loaded < gun.capacity && from?.rounds > 0) {
    gun.loaded++;
    from.rounds--;
  }
}

function shot({ move, said }: Report): Play {
  const [{ name }] = said("outcome.firing");
  return ({ fighter, weapons }, notes) => {
    const gun = weapons[move.fire!];
    if (gun.ammunition.name === name && gun.loaded > 0) return gun.loaded--;
    notes.misfit();
    if (stockOf(fighter, name)?.rounds > 0) stockOf(fighter, name).rounds--;
    else notes.uncounted();
  };
}

function reload({ move, said }: Report): Play {
  return ({ fighter, weapons }, notes) => {
    const gun = weapons[move.weapon!];
    const own = stockOf(fighter, gun.ammunition.name);
    if (own || said("step.notCounted").length === 0) return fill(gun, own);
    gun.loaded = gun.capacity;
    notes.uncounted();
  };
}

function changeAmmunition({ move, said }: Report): Play {
  const [{ name }] = said("outcome.changed");
  return ({ fighter, weapons }, notes) => {
    const gun = weapons[move.weapon!];
    const held = gun.ammunition;
    if (held.name !== name && !(stockOf(fighter, name)?.rounds > 0)) return notes.misfit();
    if (!stockOf(fighter, held.name)) fighter.ammunition.push({ ...held, id: "unloaded0", rounds: 0 });
    stockOf(fighter, held.name).rounds += gun.loaded;
    Object.assign(gun, { loaded: 0, ammunition: KINDS[name] });
    fill(gun, stockOf(fighter, name));
  };
}

function heal({ move }: Report): Play {
  const points = move.input.healed ?? Infinity;
  return ({ fighter }) => (fighter.hitPoints = Math.min(fighter.maxHitPoints, fighter.hitPoints + points));
}

function hit({ said }: Report): Play {
  const points = said("outcome.damage")[0]?.count ?? 0;
  return ({ fighter }) => (fighter.hitPoints = Math.max(0, fighter.hitPoints - points));
}

const OPERATIONS: Record<string, (report: Report) => Play> = { reload, changeAmmunition, heal };

function held({ fighter, weapons }: State) {
  const rounds: Record<string, number> = { Piercing: 0, Hollow: 0, Ball: 0 };
  for (const each of fighter.ammunition) rounds[each.name] += each.rounds;
  for (const each of Object.values(weapons)) rounds[each.ammunition.name] += each.loaded;
  return rounds;
}

testHistories({
  ruleset: "fallout",
  starts,
  moves,
  edits,
  card: (report) => (report.move.fire ? shot : (OPERATIONS[report.move.operate!] ?? hit))(report),
  reset: ({ fighter }) => (fighter.hitPoints = fighter.maxHitPoints),
  rounds: { held, fired: ({ said }) => Object.fromEntries(said("outcome.firing").map(({ name }) => [name, 1])) },
  expectBounded({ fighter, weapons }) {
    const pairs = [
      [fighter.hitPoints, fighter.maxHitPoints],
      ...fighter.ammunition.map(({ rounds }: any) => [rounds, Infinity]),
      ...Object.values(weapons).map(({ loaded, capacity }) => [loaded, capacity]),
    ];
    expect(pairs.filter(([amount, most]) => amount < 0 || amount > most)).toEqual([]);
  },
});
