import { rollDirection, scatterStep } from "../../core/area";
import { magazineSteps, spendRounds } from "../../core/common";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { shotEffects } from "./change-ammunition";
import { actorsRollStep, ratingText, resultOf, rollLadder } from "./ladder";
import { afterFiring, isThrown, roundsFired } from "./modes";
import { attackModifiers, calledPart } from "./modifiers";
import { afterSpending, onePointMore, pointsSpent, pointsSteps } from "./points";
import { bandAt, distanceTo, marginStep, rangeSteps, scatterAt } from "./range";
import type { Fudge } from "./schemas";
import { t } from "./strings";

type Volley = Fired<Fudge>["volleys"][number];

async function rollAt(attack: Attack<Fudge>, aim: Aim<Fudge>, index: number, table: Table): Promise<Volley> {
  const distance = distanceTo(attack, aim);
  const { range } = attack.weapon;
  const roll = await rollLadder(table, "attack", "actor", attackModifiers(attack, index));
  const step = actorsRollStep(t("step.attack", { result: ratingText(resultOf(roll)) }), roll);
  if (range === undefined) return { shots: { roll, difficulty: undefined }, steps: [step] };
  return {
    shots: { roll, difficulty: bandAt(distance, range).difficulty },
    steps: [...rangeSteps(distance, range), step],
  };
}

type Rolled = Pick<Fired<Fudge>, "volleys" | "steps" | "scatter">;

/** Each target of a spray gets a roll of its own. */
async function rollAtEach(attack: Attack<Fudge>, table: Table): Promise<Rolled> {
  const volleys: Volley[] = [];
  for (const [index, aim] of attack.aims.entries()) volleys.push(await rollAt(attack, aim, index, table));
  return { volleys, steps: [] };
}

/** One roll serves for everyone in the blast. */
async function rollThrow(attack: Attack<Fudge>, table: Table): Promise<Rolled> {
  const { shots, steps } = await rollAt(attack, attack.aims[0], 0, table);
  const { roll, difficulty = 0 } = shots;
  const scatter = await rollDirection(table, scatterAt(resultOf(roll) - difficulty));
  return {
    scatter,
    steps: [...steps, marginStep(resultOf(roll), difficulty), scatterStep(scatter)],
    volleys: attack.aims.map(() => ({ shots: { ...shots, scatter }, steps: [] })),
  };
}

function summaryOf(attack: Attack<Fudge>, rounds: number): Step[] {
  const { mode } = attack.action;
  const location = calledPart(attack);
  return [
    { text: t(`choice.mode.${mode}`) },
    ...(rounds > 0 && mode !== "throw" ? [{ text: say("step.rounds", { count: rounds }) }] : []),
    ...(location ? [{ text: t("outcome.aimed", { part: t(`part.${location}`) }) }] : []),
  ];
}

export async function fire(attack: Attack<Fudge>, table: Table): Promise<Fired<Fudge>> {
  const { attacker, weapon, action, aims } = attack;
  const rolled = await (isThrown(weapon) ? rollThrow : rollAtEach)(attack, table);
  const spent = pointsSpent(attacker, action.points);
  const rounds = roundsFired(weapon, action.mode);
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target: isThrown(weapon) ? undefined : aims[0].id };
  return {
    ...rolled,
    attacker: { ...afterSpending(attacker, spent), turn: [...attacker.turn, entry] },
    weapon: afterFiring(spendRounds(weapon, rounds)),
    summary: summaryOf(attack, rounds),
    steps: [...rolled.steps, ...magazineSteps(weapon, rounds), ...pointsSteps(attacker, spent, "actor")],
    luck: onePointMore(attacker, spent),
    effects: shotEffects(weapon, rounds),
  };
}
