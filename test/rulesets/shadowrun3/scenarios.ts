import fc from "fast-check";
import { ATTRIBUTES, CATEGORIES, FAULTS, VISIBILITY, VISIONS } from "../../../src/rulesets/shadowrun3/tables";

const int = (min: number, max: number) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });
const byAttribute = (value: fc.Arbitrary<unknown>) => Object.fromEntries(ATTRIBUTES.map((name) => [name, value]));

const implant = some({
  kind: oneOf("cyberware", "bioware"),
  grade: oneOf("basic", "alpha", "beta", "delta", "cosmetic", "cultured"),
  cost: int(0, 300).map((hundredths) => hundredths / 100),
  slot: int(1, 6),
  stress: int(0, 6),
  permanentStress: int(0, 3),
  integrity: int(0, 3),
  rating: int(1, 3),
  serves: oneOf("smartlink", "vision", "shooting"),
  broken: fc.boolean(),
  fault: oneOf(...FAULTS.bioware),
  bonus: some(byAttribute(int(0, 2))),
});

const fighter = (mostBoxes: number) =>
  some({
    ...byAttribute(int(1, 9)),
    physical: int(0, mostBoxes),
    stun: int(0, mostBoxes),
    poolSpent: int(0, 2),
    offBalance: fc.boolean(),
    prone: fc.boolean(),
    reach: int(0, 1),
    karmaPool: int(0, 6),
    vision: oneOf(...VISIONS),
    stress: some(byAttribute(int(0, 5))),
    bioBoost: some(byAttribute(int(0, 2))),
    brokenAttributes: fc.subarray([...ATTRIBUTES]),
    faults: some(byAttribute(oneOf(...FAULTS.attribute))),
    armour: fc.array(fc.record({ ballistic: int(0, 8), impact: int(0, 6) }), { maxLength: 3 }),
    implants: fc.array(implant, { maxLength: 5 }),
  });

const target = fc.record({
  distance: int(0, 16),
  blocked: fc.boolean(),
  fighter: fighter(10),
  choices: some({ dodgeDice: int(0, 3), resistDice: int(0, 6), dodgeRerolls: int(0, 2), resistRerolls: int(0, 2) }),
});

const shots = fc
  .record({
    ruleset: fc.constant("shadowrun3"),
    seed: fc.nat(),
    options: some({
      overDamage: oneOf("always", "highPower", "never"),
      armourWear: fc.boolean(),
      knockdown: oneOf("moderate", "light", "off"),
    }),
    attacker: fighter(3),
    guns: int(0, 14),
    hasFired: fc.boolean(),
    weapon: fc.record({
      damage: fc
        .tuple(int(2, 16), oneOf("L", "M", "S", "D"), oneOf("", "", " Stun", "(f)"))
        .map((parts) => parts.join("")),
      category: oneOf(...CATEGORIES),
      skill: fc.constant("guns"),
      modes: fc.constant(["SS", "SA", "BF", "FA"]),
      loaded: int(0, 40),
      ammunition: oneOf("regular", "apds", "explosive", "exExplosive", "gel", "flechette", "shot"),
      choke: int(2, 10),
      sight: oneOf(null, "laser", "goggles", "smartlink"),
      recoilCompensation: int(0, 12),
      highVelocity: fc.boolean(),
      resistedBy: oneOf("ballistic", "impact"),
    }),
    action: some({
      mode: oneOf("SA", "BF", "FA"),
      rounds: int(3, 8),
      wasted: int(0, 2),
      pool: int(0, 1),
      aim: int(0, 4),
      rerolls: int(0, 2),
      calledShot: oneOf(false, false, false, true),
      modifier: int(-8, 1),
      visibility: oneOf(...Object.keys(VISIBILITY)),
    }),
    targets: fc.array(target, { minLength: 1, maxLength: 3 }),
  })
  .map(({ guns, hasFired, ...scenario }) => {
    const turn = hasFired ? [{ mode: scenario.action.mode ?? "SA", rounds: 3, weapon: "other", target: "other" }] : [];
    return {
      ...scenario,
      attacker: { ...scenario.attacker, skills: { guns }, turn },
      targets: scenario.targets.slice(0, scenario.weapon.ammunition === "shot" ? undefined : 1),
    };
  });

const blade = fc.record({
  damage: oneOf("(STR+3)M", "(STR)L", "(STR+1)S Stun", "8D"),
  skill: fc.constant("guns"),
  reach: int(0, 2),
  modes: fc.constant(["melee"]),
});

const blows = fc
  .record({
    shot: shots,
    weapon: blade,
    action: some({ friends: int(-2, 2), superior: fc.boolean(), reachUse: oneOf("own", "foe"), resistDice: int(0, 3) }),
    skills: some({ guns: int(0, 6), unarmedCombat: int(0, 6) }),
    choices: some({
      weapon: blade,
      meleeDice: int(0, 4),
      fullDefence: fc.boolean(),
      reachUse: oneOf("own", "foe"),
      defenceRerolls: int(0, 2),
    }),
  })
  .map(({ shot, weapon, action, skills, choices }) => {
    const first = shot.targets[0]!;
    return {
      ...shot,
      attacker: { ...shot.attacker, turn: [] },
      weapon: { ...weapon, loaded: 0 },
      action: { ...shot.action, ...action, mode: "melee" },
      targets: [{ ...first, fighter: { ...first.fighter, skills }, choices: { ...first.choices, ...choices } }],
    };
  });

const throws = fc
  .record({
    shot: shots,
    category: oneOf("grenade", "aerodynamicGrenade", "grenadeLauncher"),
    falloff: oneOf(0.5, 1, 2),
    distance: int(0, 25),
    victims: fc.array(fc.tuple(target, int(-6, 6), int(-6, 6)), { minLength: 1, maxLength: 2 }),
  })
  .map(({ shot, category, falloff, distance, victims }) => ({
    ...shot,
    attacker: { ...shot.attacker, turn: [] },
    weapon: { ...shot.weapon, category, falloff, modes: ["throw"] },
    action: { ...shot.action, mode: "throw", distance },
    targets: victims.map(([victim, along, across]) => ({ ...victim, along, across })),
  }));

export const scenarios = fc.oneof({ weight: 2, arbitrary: shots }, blows, throws) as fc.Arbitrary<any>;
