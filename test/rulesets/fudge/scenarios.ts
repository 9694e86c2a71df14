import fc from "fast-check";
import * as tables from "../../../src/rulesets/fudge/tables";
import { rules, weaponOf } from "./support";

const nameIn = (table: object) => fc.constantFrom(...Object.keys(table));
const level = fc.integer({ min: -3, max: 4 });
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });

const piece = some({
  weight: nameIn(tables.ARMOUR_WEIGHTS),
  metal: fc.boolean(),
  rigid: fc.boolean(),
  mechanical: fc.boolean(),
  encumbering: fc.boolean(),
});

const fighter = (worst: number) =>
  some({
    skills: some({ guns: level, sword: level, dodge: level }),
    points: fc.nat(2),
    strength: level,
    damageCapacity: level,
    wounds: some({
      scratch: fc.nat(3),
      hurt: fc.nat(1),
      veryHurt: fc.nat(1),
      incapacitated: fc.nat(worst),
      nearDeath: fc.nat(worst),
    }),
    woundBoxes: some({ scratch: fc.integer({ min: 3, max: 5 }), hurt: fc.integer({ min: 1, max: 2 }) }),
    armour: fc.array(piece, { maxLength: 3 }),
  });

const loaded = fc.integer({ min: 0, max: 60 });
const gun = fc.record({
  type: nameIn(tables.GUN_TYPES),
  calibre: nameIn(tables.CALIBRES),
  mechanism: fc.constantFrom(...tables.MECHANISMS, "automatic", "automatic"),
  burstLimiter: fc.boolean(),
  scope: fc.boolean(),
  skill: fc.constant("guns"),
  loaded,
});
const blade = fc.record({ size: nameIn(tables.SIZES), sharp: fc.boolean(), skill: fc.constant("sword"), loaded });

const grenade = fc.record({
  damage: fc.nat(8),
  range: fc.constant(10),
  blast: fc.integer({ min: 1, max: 6 }),
  skill: fc.constant("guns"),
  loaded,
});
const offset = fc.integer({ min: -4, max: 4 });

const target = fc.record({
  distance: fc.nat(130),
  along: offset,
  across: offset,
  fighter: fighter(1),
  choices: some({ defence: fc.constant("dodge"), weapon: blade, points: fc.nat(2) }),
});

export const scenarios = fc
  .oneof(gun, gun, gun, blade, blade, grenade)
  .chain((weapon) => fc.tuple(fc.constant(weapon), fc.constantFrom(...rules.modes(weaponOf(weapon)))))
  .chain(([weapon, mode]) =>
    fc.record({
      ruleset: fc.constant("fudge"),
      seed: fc.nat(),
      options: some({ scopes: fc.boolean(), strayShots: fc.boolean(), simultaneous: fc.boolean() }),
      attacker: fighter(0),
      weapon: fc.constant(weapon),
      action: some({
        location: nameIn(tables.CALLED_SHOTS),
        modifier: fc.nat(4),
        points: fc.nat(2),
        distance: fc.nat(40),
      }).map((rest) => ({ mode, ...rest })),
      targets: fc.array(target, { minLength: 1, maxLength: mode === "spray" || mode === "throw" ? 3 : 1 }),
    }),
  );
