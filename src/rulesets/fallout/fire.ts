import { magazineSteps, spendRounds } from "../../core/common";
import { effectOf } from "../../core/effects";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import { diceOf, type Step, totalOf } from "../../core/steps";
import { inTheOpen, rollOne, type Table } from "../../core/table";
import { ammunitionName, ammunitionUsed, roundsUsed } from "./ammunition";
import { ATTACK_DIE } from "./chance";
import { SHOT } from "./round-effects";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { againstArmour, chanceModifiers } from "./to-hit";

function summaryOf(attack: Attack<Fallout>): Step[] {
  const ammunition = ammunitionUsed(attack);
  return [
    { text: t(`choice.mode.${attack.action.mode}`) },
    ...(ammunition.name === undefined ? [] : [{ text: t("outcome.firing", { name: ammunitionName(ammunition) }) }]),
  ];
}

function volleyAt(attack: Attack<Fallout>, aim: Aim<Fallout>, roll: number): Fired<Fallout>["volleys"][number] {
  const modifiers = chanceModifiers(attack, aim.distance);
  const chance = totalOf(modifiers);
  return {
    shots: { roll, chance },
    steps: [
      {
        text: t("step.roll", { roll, chance }),
        dice: diceOf([roll], ATTACK_DIE),
        modifiers,
        featured: true,
        secret: "actor",
        publicText: t("step.rolled", { roll }),
      },
      ...(aim.fighter ? [] : againstArmour(attack, chance, undefined).steps),
    ],
  };
}

export async function fire(attack: Attack<Fallout>, table: Table): Promise<Fired<Fallout>> {
  const { attacker, weapon, action, aims } = attack;
  const rounds = roundsUsed(attack);
  const roll = await rollOne(inTheOpen(table), { name: "attack", sides: ATTACK_DIE, by: "actor" });
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target: aims[0].id };
  return {
    attacker: { ...attacker, turn: [...attacker.turn, entry] },
    weapon: spendRounds(weapon, rounds),
    effects: rounds > 0 && weapon.loaded !== undefined ? [effectOf(SHOT, { ammunition: weapon.ammunition })] : [],
    summary: summaryOf(attack),
    steps: magazineSteps(weapon, rounds),
    volleys: aims.map((aim) => volleyAt(attack, aim, roll)),
  };
}
