import { magazineSteps, spendRounds } from "../../core/common";
import { effectOf } from "../../core/effects";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import { diceOf, type Step, totalOf } from "../../core/steps";
import { inTheOpen, type Table } from "../../core/table";
import { say } from "../../core/text";
import { attackCost, costStep } from "./action-points";
import { ammunitionName, ammunitionUsed, roundsUsed } from "./ammunition";
import { rollsAt } from "./burst";
import { ATTACK_DIE } from "./chance";
import { FUMBLES_FROM, rollFumble } from "./criticals";
import { SHOT } from "./round-effects";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { rollThrow } from "./throw";
import { againstArmour, chanceModifiers } from "./to-hit";
import { WEAR_WEAPON, WEARS_WEAPON_FROM, worn } from "./wear";

type Rolls = Pick<Fired<Fallout>, "steps" | "volleys" | "scatter"> & { wears?: boolean };

function summaryOf(attack: Attack<Fallout>): Step[] {
  const { mode, location } = attack.action;
  const ammunition = ammunitionUsed(attack);
  return [
    { text: t(`choice.mode.${mode}`) },
    ...(mode === "burst" ? [{ text: say("step.rounds", { count: roundsUsed(attack) }) }] : []),
    ...(location ? [{ text: t(`outcome.at.${location}`) }] : []),
    ...(ammunition.name === undefined ? [] : [{ text: t("outcome.firing", { name: ammunitionName(ammunition) }) }]),
  ];
}

function volleyAt(attack: Attack<Fallout>, aim: Aim<Fallout>, rolls: number[]): Rolls["volleys"][number] {
  const modifiers = chanceModifiers(attack, aim);
  const chance = totalOf(modifiers);
  const shots = { rolls, chance };
  if (rolls.length === 0) return { shots, steps: [{ text: t("step.noBullet"), featured: true }] };
  const roll = rolls.length > 1 ? rolls : (rolls[0] ?? 0);
  const step: Step = {
    text: t("step.roll", { roll, chance }),
    dice: diceOf(rolls, ATTACK_DIE),
    modifiers,
    featured: true,
    secret: "actor",
    publicText: t("step.rolled", { roll }),
  };
  return { shots, steps: [step, ...(aim.fighter ? [] : againstArmour(attack, chance, undefined).steps)] };
}

/** What a single shot or blow that misses badly does to its weapon and its user. */
async function mishaps(attack: Attack<Fallout>, roll: number, table: Table): Promise<Pick<Rolls, "steps" | "wears">> {
  const { options, weapon, aims } = attack;
  const { needed } = againstArmour(attack, totalOf(chanceModifiers(attack, aims[0])), aims[0].fighter);
  const wears = options.wear && roll > needed && roll >= WEARS_WEAPON_FROM;
  const wear: Step = {
    text: t("step.weaponWorn", { from: weapon.wear, to: worn(weapon).wear }),
    secret: "actor",
    featured: true,
  };
  const fumbles = options.criticals && roll >= FUMBLES_FROM;
  return { wears, steps: [...(fumbles ? [await rollFumble(table)] : []), ...(wears ? [wear] : [])] };
}

async function rollAttack(attack: Attack<Fallout>, table: Table): Promise<Rolls> {
  const { action, aims } = attack;
  if (action.mode === "throw") {
    const { scatter, steps } = await rollThrow(attack, table);
    return { scatter, steps, volleys: aims.map(() => ({ shots: { scatter }, steps: [] })) };
  }
  const faces: number[][] = [];
  for (const index of aims.keys()) {
    const count = rollsAt(attack, index);
    faces.push(count > 0 ? await table.roll({ name: "attack", count, sides: ATTACK_DIE, by: "actor" }) : []);
  }
  const volleys = aims.map((aim, index) => volleyAt(attack, aim, faces[index] ?? []));
  return action.mode === "burst"
    ? { steps: [], volleys }
    : { ...(await mishaps(attack, faces[0]?.[0] ?? 0, table)), volleys };
}

export async function fire(attack: Attack<Fallout>, table: Table): Promise<Fired<Fallout>> {
  const { options, attacker, weapon, action, aims } = attack;
  const [rounds, cost] = [roundsUsed(attack), attackCost(attack)];
  const { wears, steps, ...rolled } = await rollAttack(attack, inTheOpen(table));
  const target = action.mode === "throw" ? undefined : aims[0].id;
  const entry = { mode: action.mode, rounds, weapon: weapon.id, target, cost };
  return {
    ...rolled,
    attacker: { ...attacker, turn: [...attacker.turn, entry] },
    weapon: spendRounds(wears ? worn(weapon) : weapon, rounds),
    effects: [
      ...(rounds > 0 && weapon.loaded !== undefined ? [effectOf(SHOT, { ammunition: weapon.ammunition, rounds })] : []),
      ...(wears ? [effectOf(WEAR_WEAPON, {})] : []),
    ],
    summary: summaryOf(attack),
    steps: [...steps, ...magazineSteps(weapon, rounds), ...(options.actionPoints ? [costStep(attacker, cost)] : [])],
  };
}
