import { spendRounds } from "../../core/common";
import type { Attack, Fired } from "../../core/ruleset";
import { type Modifier, type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { ammunitionOf } from "./ammunition";
import { burstOf } from "./burst";
import { roundEffects } from "./change-ammunition";
import { TESTED_EFFECT } from "./effects";
import { attackDice, costSteps } from "./plan";
import { spendPool } from "./pool";
import type { Shadowrun } from "./schemas";
import { t } from "./strings";
import { rollOpenEnded, successesOf, targetNumberOf, testStep } from "./success-test";
import { attackModifiers } from "./target-number";

function summaryOf({ weapon, action }: Attack<Shadowrun>, rounds: number): Step[] {
  const ammunition = ammunitionOf(weapon);
  return [
    { text: t(`choice.mode.${action.mode}`) },
    { text: say("step.rounds", { count: rounds }) },
    ...(ammunition === "regular" ? [] : [{ text: t(`choice.ammunition.${ammunition}`) }]),
    ...(action.calledShot ? [{ text: t("field.calledShot") }] : []),
  ];
}

/** The dice give away a skill or Quickness, and the target number wounds and breakdowns. */
function attackStep(dice: number[], modifiers: Modifier[]): Step {
  const publicText = t("step.attackSuccesses", { count: successesOf(dice, targetNumberOf(modifiers)) });
  return { ...testStep(t("test.attack"), dice, modifiers), featured: true, secret: "actor", publicText };
}

/** One roll is read against every target, each with its own target number. */
export async function fire(attack: Attack<Shadowrun>, table: Table): Promise<Fired<Shadowrun>> {
  const { attacker, weapon, action, aims } = attack;
  const { rounds, wasted } = burstOf(attack);
  const dice = await rollOpenEnded(table, "attack", totalOf(attackDice(attack)), "actor");
  const entry = { mode: action.mode, rounds: rounds + wasted, weapon: weapon.id, target: aims[0].id };
  return {
    attacker: { ...spendPool(attacker, action.pool), offBalance: false, turn: [...attacker.turn, entry] },
    weapon: spendRounds(weapon, entry.rounds),
    effects: [TESTED_EFFECT, ...roundEffects(weapon, entry.rounds)],
    summary: summaryOf(attack, entry.rounds),
    steps: costSteps(attack),
    volleys: aims.map((aim) => {
      const modifiers = attackModifiers(attack, aim);
      return {
        shots: { dice, targetNumber: targetNumberOf(modifiers), rounds },
        steps: [attackStep(dice, modifiers)],
      };
    }),
  };
}
