import fc from "fast-check";
import { SHELTERS } from "../../../src/rulesets/traveller/tables";

const between = (min: number, max: number) => fc.integer({ min, max });
const sometimes = (arbitrary: fc.Arbitrary<any>) => fc.oneof(fc.constant(undefined), arbitrary);

const fighter = fc.record({
  str: between(3, 15),
  dex: between(3, 15),
  end: between(3, 15),
  damage: fc.record({ str: between(0, 2), dex: between(0, 3), end: between(0, 3) }),
  hits: sometimes(fc.record({ max: between(6, 80), damage: between(0, 5) })),
  inHiding: fc.boolean(),
  skills: fc.record({ guns: between(0, 4), athletics: between(-3, 2) }, { requiredKeys: [] }),
  armour: fc.array(
    fc.record({
      protection: between(0, 8),
      extra: sometimes(fc.record({ laser: between(0, 4) })),
      ablative: fc.boolean(),
    }),
    { maxLength: 2 },
  ),
  turn: fc.array(fc.constantFrom({ mode: "dodge" }, { mode: "single", rounds: 1 }), { maxLength: 2 }),
});

const target = fc.record({
  distance: between(0, 130),
  cover: fc.boolean(),
  hiding: sometimes(fc.constantFrom(...SHELTERS)),
  prone: fc.boolean(),
  along: between(-6, 6),
  across: between(-3, 3),
  moved: between(0, 12),
  fighter,
  choices: fc.record({
    dodge: fc.boolean(),
    parry: sometimes(fc.constant("guns")),
    overflow: sometimes(fc.constantFrom("str", "dex")),
  }),
});

export const scenarios = fc.constantFrom("single", "burst", "fullAuto", "melee", "throw").chain((mode) =>
  fc.record({
    ruleset: fc.constant("traveller"),
    seed: fc.nat(),
    options: fc.record({
      extremePast100m: fc.boolean(),
      dodge: fc.constantFrom("sum", "higher"),
      oneAttack: fc.constantFrom(false, false, false, true),
    }),
    attacker: fighter,
    weapon: fc.record({
      damage: fc.constantFrom("1D-3", "2D", "3D-3", "4d6+2", "1DD"),
      skill: fc.constant("guns"),
      range: between(25, 300),
      melee: fc.constant(mode === "melee"),
      ap: between(0, 6),
      auto: between(2, 4),
      stun: fc.boolean(),
      scope: fc.boolean(),
      laserSight: fc.boolean(),
      damageType: fc.constantFrom("kinetic", "laser"),
      blast: mode === "throw" ? between(2, 9) : fc.constant(0),
      bulky: fc.constantFrom(0, 0, 1, 2),
      dangerous: between(0, 2),
      smasher: fc.boolean(),
      loaded: between(5, 40),
    }),
    action: fc.record({
      mode: fc.constant(mode),
      aim: between(0, 7),
      modifier: between(-1, 8),
      distance: between(0, 90),
    }),
    targets: fc.array(target, { minLength: 1, maxLength: mode === "fullAuto" || mode === "throw" ? 2 : 1 }),
  }),
);
