import { magazineSteps, roundsLeft, spendRounds } from "../../core/common";
import type { Attack, Fired } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { aimTest, attackLuck, attackTest, breaksDeclaration, isAimed, locationOf, rangeOf } from "./attack-roll";
import { shotEffects } from "./change-ammunition";
import { rollTest, shortOfNextLevel, SUCCESS, successLevels } from "./d10-test";
import { roundsFired } from "./fire-modes";
import { luckOffers, usableLuck, withLuckSpent } from "./luck";
import type { Action, Unisystem } from "./schemas";
import { t } from "./strings";
import { isAnyoneThere, rollBullets } from "./suppression";
import { rollScatter } from "./throw";

type Rolls = Pick<Fired<Unisystem>, "steps" | "volleys" | "scatter" | "luck"> & { rounds: number };

/** One level brings a throw a metre nearer, and may beat the defence against a hit. */
function helpfulLuck({ mode }: Action, total: number): number[] {
  const isMiss = total < SUCCESS;
  if (mode === "throw") return isMiss ? [1, SUCCESS - total] : [];
  return isMiss ? [SUCCESS - total] : [1, shortOfNextLevel(total)];
}

async function rollAttack(attack: Attack<Unisystem>, table: Table): Promise<Rolls> {
  const { attacker, weapon, action, aims } = attack;
  const aim = isAimed(action) ? await rollTest(table, aimTest(attack)) : undefined;
  const { total, step } = await rollTest(
    table,
    attackTest(attack, rangeOf(attack), aim ? successLevels(aim.total) : 0),
  );
  const rounds = roundsFired(weapon, action.mode);
  const luck = luckOffers(usableLuck(attacker, action), attackLuck(attack), helpfulLuck(action, total));
  if (action.mode === "throw") {
    const { scatter, step: landing } = await rollScatter(table, total);
    const volleys = aims.map(() => ({ shots: { rounds, scatter }, steps: [] }));
    return { rounds, luck, scatter, steps: [step, landing], volleys };
  }
  return {
    rounds,
    luck,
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
    ...(rounds > 0 && action.mode !== "throw" ? [{ text: say("step.rounds", { count: rounds }) }] : []),
    ...(isAimed(action) ? [{ text: t("outcome.aimed") }] : []),
    ...(location === "body" ? [] : [{ text: t(`outcome.at.${location}`) }]),
  ];
}

export async function fire(attack: Attack<Unisystem>, table: Table): Promise<Fired<Unisystem>> {
  const { attacker, weapon, action, aims } = attack;
  const { rounds, steps, ...rolled } = await (action.mode === "suppressive" ? suppress : rollAttack)(attack, table);
  const target = action.mode === "throw" ? undefined : aims[0].id;
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target, skill: weapon.skill };
  return {
    ...rolled,
    attacker: {
      ...withLuckSpent(attacker, attackLuck(attack)),
      changed: action.changed || breaksDeclaration(attack),
      turn: [...attacker.turn, entry],
    },
    weapon: spendRounds(weapon, rounds),
    summary: summaryOf(attack, rounds),
    steps: [...steps, ...magazineSteps(weapon, rounds)],
    effects: shotEffects(weapon, rounds),
  };
}
