import { readScenario } from "../../../src/core/read-scenario";
import { scriptedTable } from "../../../src/core/scripted-table";
import { validate } from "../../../src/core/validate";
import { resolveScenario } from "../../../src/engine";
import { descriptor } from "../../../src/rulesets/traveller/descriptor";
import { lines } from "../../support/strings";

export const rules: any = await descriptor.load();

export const fighterOf = (data: any = {}): any => validate("traveller", rules.schemas.fighter, data, "");
export const weaponOf = (data: any = {}): any => validate("traveller", rules.schemas.weapon, data, "");

/** A 3D rifle at DM+0 that rolls 8, and then 6 damage, unless told otherwise. */
export function scenarioOf({ attacker, weapon, target, dice, ...rest }: any = {}) {
  return {
    ruleset: "traveller",
    attacker: { skills: { guns: 0 }, ...attacker },
    weapon: { damage: "3D", range: 80, skill: "guns", ...weapon },
    targets: [{ distance: 50, ...target }],
    dice: { attack: [4, 4], damage: [1, 2, 3], ...dice },
    ...rest,
  };
}

export const resolve = (changes?: any): Promise<any> => resolveScenario(scenarioOf(changes));
export const shoot = async (changes?: any): Promise<any> => (await resolve(changes)).targets[0];
export const attackOf = (changes?: any): any => readScenario(rules, scenarioOf(changes)).attack;

/** The total DM on the first attack roll. */
export async function dmOf(changes?: any): Promise<number> {
  const { steps } = await shoot(changes);
  return steps[0].text.values.total - steps[0].dice[0].value - steps[0].dice[1].value;
}

/** A hit for exactly `points`, before armour. */
export const hitFor = (points: number, target: any = {}, weapon: any = {}) =>
  shoot({ weapon: { damage: points, ...weapon }, target });

/** Steps as lines, with plain spaces for those that do not break. */
export const plainLines = (steps: any[], code?: "fr") => lines(steps, code).map((line) => line.replace(/\s/g, " "));
export const told = ({ steps }: any) => plainLines(steps);
export const summaryOf = ({ summary }: any, code?: "fr") => plainLines(summary, code).join(", ");

/** Plays an attack as the table does, answering each question by its name. */
export async function play(changes: any, answers: any = {}) {
  const scenario = scenarioOf(changes);
  const { attack, targets } = readScenario(rules, scenario);
  const questions: any[] = [];
  const table = {
    roll: scriptedTable(scenario.dice, undefined).roll,
    async ask(question: any) {
      questions.push(question);
      return { ...question.otherwise, ...answers[question.name] };
    },
  };
  const { volleys } = await rules.fire(attack, table);
  return { ...(await rules.impact(attack, targets[0], volleys[0].shots, table)), questions };
}

export function operate(name: string, fighter: any, input: any = {}, dice: any = {}, weapon?: any) {
  const operation = rules.operations[name];
  const context = {
    options: {},
    fighter: fighterOf(fighter),
    weapon: weapon && weaponOf(weapon),
    input: validate("traveller", operation.input, input, ""),
  };
  return { inputs: operation.inputs?.(context), run: () => operation.run(context, scriptedTable(dice, undefined)) };
}
