import fc from "fast-check";
import {
  ATTRIBUTES,
  DAMAGE_TYPES,
  GUARDS,
  INTENTS,
  LIGHTS,
  LIMBS,
  LOCATIONS,
  MODES,
  TURN_MODES,
  WEAK_SPOTS,
} from "../../../src/rulesets/unisystem/tables";

const between = (min: number, max: number) => fc.integer({ min, max });
const oneOf = (values: readonly unknown[]) => fc.constantFrom(...values);
const seldom = (arbitrary: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary);

const piece = fc.record({
  value: oneOf([0, 7, "D4", "D4-3", "D6+1", "(D6x2)+7"]),
  covers: seldom(fc.subarray([...LOCATIONS], { minLength: 1 })),
});

const common = {
  ...Object.fromEntries(ATTRIBUTES.map((name) => [name, between(0, 6)])),
  maxLife: fc.constant(40),
  maxEndurance: fc.constant(30),
  weakSpot: seldom(oneOf(WEAK_SPOTS)),
  luck: between(0, 3),
  skills: fc.record({ guns: between(2, 8), dodge: between(0, 6) }),
  turn: fc.array(fc.record({ mode: oneOf(TURN_MODES) }), { maxLength: 1 }),
};

const target = fc.record({
  distance: between(0, 125),
  along: between(-3, 3),
  across: between(-2, 2),
  unaware: seldom(fc.boolean()),
  choices: fc.record({ defence: oneOf([undefined, "dodge", "unknown"]), limps: fc.boolean(), luck: between(0, 2) }),
  fighter: fc.record({
    ...common,
    life: between(-15, 40),
    endurance: between(-5, 30),
    staysConscious: fc.boolean(),
    crippled: fc.subarray([...LIMBS]),
    armour: fc.array(piece, { maxLength: 3 }),
    guard: seldom(fc.record({ kind: oneOf(GUARDS), total: between(0, 20) })),
  }),
});

export const scenarios = fc
  .record({
    ruleset: fc.constant("unisystem"),
    seed: fc.nat(),
    options: fc.record({ woundPenalties: fc.boolean(), doubledBullets: fc.boolean(), fixedDamage: fc.boolean() }),
    attacker: fc.record({
      ...common,
      life: between(1, 40),
      endurance: between(1, 30),
      declared: seldom(fc.record({ intent: oneOf(INTENTS), actions: between(1, 3) })),
    }),
    weapon: fc.record({
      damage: oneOf(["D6x4", "D8 x 5 (20)", "D4xStrength", "2D6+1", "D4-2", 5]),
      zones: oneOf(["1: D6x6 / 3: D6x2 / 5: 3", [{ radius: 4, damage: "D4xStrength" }]]),
      damageType: oneOf(DAMAGE_TYPES),
      skill: fc.constant("guns"),
      ranges: fc.constant([10, 40, 80, 100, 120]),
      modes: fc.constant([...MODES]),
      loaded: between(0, 30),
      burstSize: between(3, 4),
      heavyRecoil: fc.boolean(),
      scope: oneOf([0, 2, 5]),
    }),
    action: fc.record({
      mode: oneOf(MODES),
      location: oneOf(LOCATIONS),
      light: seldom(oneOf(LIGHTS)),
      aim: fc.boolean(),
      attribute: seldom(oneOf(ATTRIBUTES)),
      modifier: between(-2, 5),
      luck: between(0, 2),
      distance: between(0, 90),
    }),
    targets: fc.array(target, { minLength: 1, maxLength: 5 }),
  })
  .map((scenario) =>
    ["suppressive", "throw"].includes(String(scenario.action.mode))
      ? scenario
      : { ...scenario, targets: scenario.targets.slice(0, 1) },
  );
