import fc from "fast-check";
import { byName } from "../../../src/core/data";
import { DAMAGE_TYPES } from "../../../src/rulesets/fallout/schemas";
import { LOCATIONS } from "../../../src/rulesets/fallout/tables";

const between = (min: number, max: number) => fc.integer({ min, max });
const protection = fc.tuple(fc.nat(15), fc.nat(100)).map(([threshold, resistance]) => `${threshold}/${resistance}%`);
const piece = fc.record(
  { armourClass: fc.nat(45), wear: fc.nat(10), ...byName(DAMAGE_TYPES, () => protection) },
  { requiredKeys: [] },
);

const fighter = fc.record({
  skills: fc.record({ guns: fc.nat(200) }),
  maxHitPoints: between(30, 80),
  hitPoints: fc.option(fc.nat(30), { nil: undefined }),
  armour: fc.array(piece, { maxLength: 3 }),
  turn: fc.array(fc.constant({ mode: "single", rounds: 1 }), { maxLength: 3 }),
  actionPoints: between(5, 12),
  criticalChance: fc.nat(30),
  meleeDamage: between(-1, 4),
  blind: fc.constantFrom(false, false, false, true),
  crippled: fc.constantFrom([], ["arm"], ["leg", "leg"]),
});

const ammunition = fc.record(
  {
    name: fc.constant("AP"),
    damage: fc.constantFrom<string | number>("1d10", "2d4-3", 5, -4),
    armourClass: between(-40, 20),
    resistance: between(-40, 40),
  },
  { requiredKeys: [] },
);

const target = fc.record({
  distance: fc.nat(60).map((halves) => halves / 2),
  cover: fc.boolean(),
  along: between(-3, 3),
  across: between(-1, 1),
  fighter,
});

const anyAttack = fc.record({
  ruleset: fc.constant("fallout"),
  seed: fc.nat(),
  options: fc.record({
    armourClass: fc.constantFrom("proportional", "subtract"),
    rounding: fc.constantFrom("nearest", "down", "up"),
    actionPoints: fc.boolean(),
    criticals: fc.boolean(),
    wear: fc.boolean(),
  }),
  attacker: fighter,
  weapon: fc.record({
    damage: fc.constantFrom<string | number>(0, 20, "3d6", "1d8+12", "1d4-3"),
    damageType: fc.constantFrom(...DAMAGE_TYPES),
    range: between(12, 60),
    modes: fc.constantFrom(["single"], ["single", "melee"], ["melee"], ["burst"], ["throw"]),
    burstSize: between(1, 8),
    blast: between(1, 4),
    wear: fc.constantFrom(0, 0, 7, 9),
    skill: fc.constantFrom("guns", "guns", "throwing"),
    loaded: fc.nat(30),
    ammunition,
  }),
  action: fc.record({
    modifier: between(-20, 50),
    distance: fc.nat(24),
    light: fc.constantFrom("good", "good", "dim", "bad", "dark"),
    location: fc.oneof(fc.constant(undefined), fc.constantFrom(...LOCATIONS)),
  }),
  targets: fc.array(target, { minLength: 1, maxLength: 3 }),
});

export const scenarios = anyAttack.map((scenario) =>
  /burst|throw/.test(scenario.weapon.modes[0]!)
    ? { ...scenario, action: { ...scenario.action, location: undefined } }
    : { ...scenario, targets: scenario.targets.slice(0, 1) },
);
