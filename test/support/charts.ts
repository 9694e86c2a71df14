import { approvedScenario } from "../../src/core/read-scenario";
import { scriptedTable } from "../../src/core/scripted-table";
import { descriptorOf } from "../../src/rulesets";
import { read } from "./strings";

async function opened(scenario: any) {
  const rules = await descriptorOf(scenario.ruleset).load();
  return { rules, ...approvedScenario(rules, scenario) };
}

const labelled = (chart: any[]) => chart.map(({ label, chance }): [string, number] => [read(label), chance]);

/** The chart against the first target, as labels and chances. */
export async function barsOf(scenario: any) {
  const { rules, attack, targets } = await opened(scenario);
  return labelled(rules.odds!.against(attack, targets[0]!, 0).chart());
}

/** What a player who may not observe the target is shown. */
export async function ownSideOf(scenario: any, index = 0) {
  const { rules, attack } = await opened(scenario);
  const aims: any = attack.aims.map((aim) => ({ ...aim, fighter: undefined }));
  const { hit, chart } = rules.odds!.roll({ ...attack, aims }, index);
  return { hit, bars: labelled(chart) };
}

/** The first question that the scenario's dice put to its first target. */
export async function questionOf(scenario: any) {
  const { rules, attack, targets } = await opened(scenario);
  const questions: any[] = [];
  const table = scriptedTable(scenario.dice, "question");
  const ask = (question: any): Promise<any> => {
    questions.push(question);
    return table.ask(question);
  };
  const { volleys } = await rules.fire(attack, table);
  await rules.impact(attack, targets[0]!, volleys[0]!.shots, { ...table, ask });
  return questions[0];
}
