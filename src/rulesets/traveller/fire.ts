import { spendRounds } from "../../core/common";
import { sum } from "../../core/data";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import { diceOf, type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { say, signed } from "../../core/text";
import { attackModifiers } from "./attack-roll";
import { leaveHiding } from "./cover";
import { ATTACK_EFFECT } from "./effects";
import { attacksMade, dealtTo, roundsUsed } from "./modes";
import { costSteps } from "./plan";
import type { Traveller } from "./schemas";
import { t } from "./strings";

function summaryOf({ weapon, action }: Attack<Traveller>, rounds: number): Step[] {
  return [
    { text: t(`choice.mode.${action.mode}`) },
    ...(rounds > 0 ? [{ text: say("step.rounds", { count: rounds }) }] : []),
    ...(weapon.stun ? [{ text: t("sheet.stun") }] : []),
  ];
}

/** The shots of a volley share their DMs, so only the first lists them. Dice and total together give the DMs away. */
function volleyAt(
  attack: Attack<Traveller>,
  aim: Aim<Traveller>,
  rolls: number[][],
): Fired<Traveller>["volleys"][number] {
  const modifiers = attackModifiers(attack, aim);
  const dm = totalOf(modifiers);
  const steps = rolls.map((dice, index): Step => {
    const values = { number: index + 1, total: sum(dice) + dm };
    const isVolley = rolls.length > 1;
    return {
      text: t(isVolley ? "step.numberedAttack" : "step.attack", { ...values, dm: signed(dm) }),
      dice: diceOf(dice, 6),
      modifiers: index === 0 ? modifiers : [],
      featured: true,
      secret: "actor",
      publicText: isVolley ? t("step.numberedTotal", values) : t("step.total", { total: values.total }),
    };
  });
  return { shots: rolls.map((dice) => ({ dice, dm })), steps };
}

export async function fire(attack: Attack<Traveller>, table: Table): Promise<Fired<Traveller>> {
  const { attacker, weapon, action, aims } = attack;
  const rolls: number[][] = [];
  while (rolls.length < attacksMade(attack)) {
    rolls.push(await table.roll({ name: "attack", count: 2, sides: 6, by: "actor" }));
  }
  const entry = { mode: action.mode, rounds: roundsUsed(attack), weapon: weapon.id, target: aims[0].id };
  return {
    attacker: { ...leaveHiding(attacker), turn: [...attacker.turn, entry] },
    weapon: spendRounds(weapon, entry.rounds),
    effects: [ATTACK_EFFECT],
    summary: summaryOf(attack, entry.rounds),
    steps: costSteps(attack),
    volleys: aims.map((aim, index) => volleyAt(attack, aim, dealtTo(rolls, index, aims.length))),
  };
}
