import { magazineSteps, spendRounds } from "../../core/common";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { shotEffects } from "./change-ammunition";
import { actorsRollStep, ratingText, resultOf, rollLadder } from "./ladder";
import { afterFiring, roundsFired } from "./modes";
import { attackModifiers } from "./modifiers";
import { bandAt, rangeSteps } from "./range";
import type { Fudge } from "./schemas";
import { t } from "./strings";

type Volley = Fired<Fudge>["volleys"][number];

async function rollAt(attack: Attack<Fudge>, { distance }: Aim<Fudge>, table: Table): Promise<Volley> {
  const { range } = attack.weapon;
  const roll = await rollLadder(table, "attack", "actor", attackModifiers(attack));
  const step = actorsRollStep(t("step.attack", { result: ratingText(resultOf(roll)) }), roll);
  if (range === undefined) return { shots: { roll, difficulty: undefined }, steps: [step] };
  return {
    shots: { roll, difficulty: bandAt(distance, range).difficulty },
    steps: [...rangeSteps(distance, range), step],
  };
}

function summaryOf({ action: { mode, location } }: Attack<Fudge>, rounds: number): Step[] {
  return [
    { text: t(`choice.mode.${mode}`) },
    ...(rounds > 0 ? [{ text: say("step.rounds", { count: rounds }) }] : []),
    ...(location ? [{ text: t("outcome.aimed", { part: t(`part.${location}`) }) }] : []),
  ];
}

/** Each target of a spray gets a roll of its own. */
export async function fire(attack: Attack<Fudge>, table: Table): Promise<Fired<Fudge>> {
  const { attacker, weapon, action, aims } = attack;
  const volleys: Volley[] = [];
  for (const aim of aims) volleys.push(await rollAt(attack, aim, table));
  const rounds = roundsFired(weapon, action.mode);
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target: aims[0].id };
  return {
    attacker: { ...attacker, turn: [...attacker.turn, entry] },
    weapon: afterFiring(spendRounds(weapon, rounds)),
    summary: summaryOf(attack, rounds),
    steps: magazineSteps(weapon, rounds),
    volleys,
    effects: shotEffects(weapon, rounds),
  };
}
