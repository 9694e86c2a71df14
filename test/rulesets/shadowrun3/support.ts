import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { validate } from "../../../src/core/validate";
import { resolveScenario } from "../../../src/engine";
import { rules as typedRules } from "../../../src/rulesets/shadowrun3/rules";
import { lines } from "../../support/strings";

export const rules: any = typedRules;

export const times = (count: number, face: number) => new Array<number>(count).fill(face);

/** Faces for a pool in which `count` dice reach 35, past any target number here, and the others show 1. */
export const successes = (count: number, pool = 6) => [
  ...times(count, 6),
  ...times(pool - count, 1),
  ...times(4 * count, 6),
  ...times(count, 5),
];

/**
 * Skill 6 fires a 9M heavy pistol at a default fighter 4 m away. The attack has one success, resistance has none, and
 * nothing follows the wound. There is no seed, so a roll that a test does not expect is an error.
 */
export function scenario({
  options,
  attacker,
  weapon,
  dice,
  distance = 4,
  fighter,
  choices,
  target,
  ...rest
}: any = {}) {
  return {
    ruleset: "shadowrun3",
    options: { armourWear: false, woundEffects: false, knockdown: "off", ...options },
    attacker: { skills: { guns: 6 }, ...attacker },
    weapon: { damage: "9M", category: "heavyPistol", skill: "guns", modes: ["SA", "SS", "BF", "FA"], ...weapon },
    targets: [{ distance, fighter, choices, ...target }],
    dice: { attack: successes(1), resist: times(50, 1), ...dice },
    ...rest,
  };
}

export const resolve = (parts?: any): Promise<any> => resolveScenario(scenario(parts));

/** The first target's result, with its steps as English lines. */
export async function shoot(parts?: any) {
  const [target] = (await resolve(parts)).targets;
  return { ...target, told: lines(target.steps), headline: lines(target.summary) };
}

/** The code that the attack is refused with, or "fired". */
export const verdict = (parts?: any) =>
  resolve({ seed: "any", ...parts }).then(
    () => "fired",
    (error) => error.code ?? Promise.reject(error),
  );

/** The target number and the dice of the first test whose line starts with `name`. */
export function rolled({ steps }: any, name: string) {
  const step = steps.find((each: any) => lines([each])[0]!.startsWith(name) && each.dice);
  return step && { targetNumber: step.text.values.targetNumber, dice: step.dice.map(({ value }: any) => value) };
}

/**
 * Strength 6 and skill 4 strike with a (STR+3)M blade at a fighter with Unarmed Combat 3. Each side has no success
 * unless the test gives it dice.
 */
export const blow = ({ attacker, weapon, fighter, dice, ...rest }: any = {}) => ({
  attacker: { strength: 6, skills: { guns: 4 }, ...attacker },
  weapon: { damage: "(STR+3)M", category: undefined, modes: ["melee"], ...weapon },
  fighter: { skills: { unarmedCombat: 3 }, ...fighter },
  dice: { attack: times(20, 1), defence: times(20, 1), ...dice },
  ...rest,
});

/** Strength 4 and skill 2 throw a 10S grenade 10 m. It has no success, and lands 3 m long. */
export const lob = ({ attacker, weapon, action, dice, ...rest }: any = {}) => ({
  attacker: { strength: 4, skills: { guns: 2 }, ...attacker },
  weapon: { damage: "10S", category: "grenade", modes: ["throw", "SA", "FA"], ...weapon },
  action: { distance: 10, ...action },
  dice: { attack: [1, 2, 1, 1], scatter: [3, 1, 1], direction: [1], ...dice },
  ...rest,
});

export const attackNumber = async (parts?: any) =>
  rolled(await shoot({ seed: "any", ...parts }), "Attack").targetNumber;
export const resistNumber = async (parts?: any) => rolled(await shoot(parts), "Resistance").targetNumber;

export const attackOf = (parts?: any): any => readScenario(rules, scenario(parts)).attack;
export const readAs = (part: string, data?: any): any => validate(rules.id, rules.schemas[part], data, "");

export function operationContext(name: string, { fighter, input, weapon, options }: any = {}) {
  return {
    options: readAs("options", options),
    fighter: readAs("fighter", fighter),
    weapon: weapon && readAs("weapon", weapon),
    input: validate(rules.id, rules.operations[name].input, input, ""),
  };
}

export async function operate(name: string, parts: any = {}) {
  const outcome = await rules.operations[name].run(operationContext(name, parts), scriptedTable(parts.dice, undefined));
  return { ...outcome, told: lines(outcome.steps), headline: lines(outcome.summary) };
}
