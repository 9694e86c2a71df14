import { aimsOrEmpty, planAttack } from "../../../src/core/attack";
import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { validate } from "../../../src/core/validate";
import { resolveScenario } from "../../../src/engine";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { lines } from "../../support/strings";

export const ALL_MODES = ["single", "semiAuto", "burst", "rockAndRoll", "suppressive", "melee"];
export const SWORD = { damage: "D8xStrength", damageType: "slashing", modes: ["melee"], ranges: undefined };

export const fighterOf = (data: any = {}) => validate("unisystem", rules.schemas.fighter, data, "");
export const optionsOf = (data: any = {}) => validate("unisystem", rules.schemas.options, data, "");
export const turnOf = (...modes: string[]) => modes.map((mode) => ({ mode }));

/** Dexterity 2 and skill 4 at short range, so the total is the die + 6. Unless given, the dice are a 3 and then 1s. */
export function scenarioOf({ attacker, weapon, target, fighter, dice, ...rest }: any = {}) {
  return {
    ruleset: "unisystem",
    attacker: { skills: { guns: 4 }, ...attacker },
    weapon: { damage: "D6x4", skill: "guns", ranges: [3, 10, 20, 60, 120], modes: ALL_MODES, ...weapon },
    targets: [{ distance: 10, fighter, ...target }],
    dice: { attack: [3], damage: Array(20).fill(1), ...dice },
    ...rest,
  };
}

/** The result for the first target, with its explanation as lines and the attack's total. */
export async function shoot(parts: any = {}) {
  const result: any = await resolveScenario(scenarioOf(parts));
  const [target] = result.targets;
  const total = target?.steps[0]?.text.values?.total;
  const told = lines([...result.steps, ...(target?.steps ?? [])]);
  return { ...target, result, total, told, said: lines(target?.summary ?? []).join(", ") };
}

export const attackOf = (parts: any = {}): any => readScenario(rules, scenarioOf(parts)).attack;

export function planOf(parts: any = {}) {
  const attack = attackOf(parts);
  return planAttack(rules, { ...attack, aims: aimsOrEmpty(rules, attack.aims, 0) });
}

export function contextOf(name: string, fighter: any, input: any = {}) {
  const read = validate("unisystem", rules.operations[name]!.input, input, "");
  return { options: optionsOf(), fighter: fighterOf(fighter), weapon: undefined, input: read };
}

export async function operate(name: string, fighter: any, input: any = {}, dice: any = {}) {
  const outcome = await rules.operations[name]!.run(contextOf(name, fighter, input), scriptedTable(dice, undefined));
  lines([...outcome.summary, ...outcome.steps], "fr");
  return { ...outcome, said: lines(outcome.summary).join(", "), told: lines(outcome.steps) };
}
