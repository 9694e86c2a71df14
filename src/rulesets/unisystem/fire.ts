import { magazineSteps, roundsLeft, spendRounds } from "../../core/common";
import type { Attack, Fired } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { aimTest, attackTest, breaksDeclaration, isAimed, locationOf } from "./attack-roll";
import { shotEffects } from "./change-ammunition";
import { rollTest, successLevels } from "./d10-test";
import { roundsFired } from "./fire-modes";
import type { Unisystem } from "./schemas";
import { t } from "./strings";
import { isAnyoneThere, rollBullets } from "./suppression";

type Rolls = Pick<Fired<Unisystem>, "steps" | "volleys"> & { rounds: number };

async function rollAttack(attack: Attack<Unisystem>, table: Table): Promise<Rolls> {
  const { weapon, action, aims } = attack;
  const aim = isAimed(action) ? await rollTest(table, aimTest(attack)) : undefined;
  const { total, step } = await rollTest(
    table,
    attackTest(attack, aims[0].distance, aim ? successLevels(aim.total) : 0),
  );
  const rounds = roundsFired(weapon, action.mode);
  return {
    rounds,
    steps: aim ? [aim.step, { text: t("step.shootsLast") }] : [],
    volleys: [{ shots: { rounds, total }, steps: [step] }],
  };
}

async function suppress({ weapon, aims }: Attack<Unisystem>, table: Table): Promise<Rolls> {
  const volleys: Rolls["volleys"] = [];
  const rounds = roundsFired(weapon, "suppressive");
  let dealt = 0;
  for (const aim of aims) {
    const share = isAnyoneThere(aim) ? await rollBullets(table, roundsLeft(weapon) - dealt) : undefined;
    dealt += share?.bullets ?? 0;
    volleys.push({ shots: { rounds, bullets: share?.bullets }, steps: share ? [share.step] : [] });
  }
  return { rounds: roundsFired(weapon, "suppressive", dealt), steps: [], volleys };
}

function summaryOf({ action }: Attack<Unisystem>, rounds: number): Step[] {
  const location = locationOf(action);
  return [
    { text: t(`choice.mode.${action.mode}`) },
    ...(rounds > 0 ? [{ text: say("step.rounds", { count: rounds }) }] : []),
    ...(isAimed(action) ? [{ text: t("outcome.aimed") }] : []),
    ...(location === "body" ? [] : [{ text: t(`outcome.at.${location}`) }]),
  ];
}

export async function fire(attack: Attack<Unisystem>, table: Table): Promise<Fired<Unisystem>> {
  const { attacker, weapon, action, aims } = attack;
  const { rounds, steps, volleys } = await (action.mode === "suppressive" ? suppress : rollAttack)(attack, table);
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target: aims[0].id, skill: weapon.skill };
  return {
    attacker: { ...attacker, changed: action.changed || breaksDeclaration(attack), turn: [...attacker.turn, entry] },
    weapon: spendRounds(weapon, rounds),
    summary: summaryOf(attack, rounds),
    steps: [...steps, ...magazineSteps(weapon, rounds)],
    volleys,
    effects: shotEffects(weapon, rounds),
  };
}
