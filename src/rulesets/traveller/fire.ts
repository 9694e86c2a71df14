import { spendRounds } from "../../core/common";
import { sum } from "../../core/data";
import type { Aim, Attack, Fired } from "../../core/ruleset";
import { diceOf, type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { say, signed } from "../../core/text";
import { attackModifiers, effectOf } from "./attack-roll";
import { rollScatter } from "./blast";
import { leaveHiding } from "./cover";
import { ATTACK_EFFECT } from "./effects";
import { attacksMade, dealtTo, isThrow, roundsUsed } from "./modes";
import { costSteps } from "./plan";
import type { Traveller } from "./schemas";
import { t } from "./strings";
import { gmTraitSteps, mishapOf } from "./traits";

function summaryOf({ weapon, action }: Attack<Traveller>, rounds: number): Step[] {
  return [
    { text: t(`choice.mode.${action.mode}`) },
    ...(rounds > 0 && action.mode !== "throw" ? [{ text: say("step.rounds", { count: rounds }) }] : []),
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

type Rolled = Pick<Fired<Traveller>, "volleys" | "steps" | "scatter">;

function shotsAtEach(attack: Attack<Traveller>, rolls: number[][]): Rolled {
  const { aims } = attack;
  return { steps: [], volleys: aims.map((aim, index) => volleyAt(attack, aim, dealtTo(rolls, index, aims.length))) };
}

/** One roll serves for everyone in the blast. */
async function throwAtPoint(attack: Attack<Traveller>, rolls: number[][], table: Table): Promise<Rolled> {
  const { shots, steps } = volleyAt(attack, attack.aims[0], rolls);
  const [effect = 0] = shots.map((shot) => effectOf(shot, 0));
  const { scatter, steps: landing } = await rollScatter(effect, table);
  const volley = { shots: shots.map((shot) => ({ ...shot, scatter })), steps: [] };
  return { scatter, steps: [...steps, ...landing], volleys: attack.aims.map(() => volley) };
}

export async function fire(attack: Attack<Traveller>, table: Table): Promise<Fired<Traveller>> {
  const { attacker, weapon, action, aims } = attack;
  const rolls: number[][] = [];
  while (rolls.length < attacksMade(attack)) {
    rolls.push(await table.roll({ name: "attack", count: 2, sides: 6, by: "actor" }));
  }
  const rolled = isThrow(attack) ? await throwAtPoint(attack, rolls, table) : shotsAtEach(attack, rolls);
  const effects = rolled.volleys.flatMap(({ shots }) => shots.map((shot) => effectOf(shot, 0)));
  const mishap = mishapOf(weapon, effects);
  const target = isThrow(attack) ? undefined : aims[0].id;
  const entry = { mode: action.mode, rounds: roundsUsed(attack), weapon: weapon.id, target };
  return {
    ...rolled,
    attacker: { ...leaveHiding(attacker), turn: [...attacker.turn, entry] },
    weapon: spendRounds(weapon, entry.rounds),
    effects: [ATTACK_EFFECT],
    summary: [...summaryOf(attack, entry.rounds), ...mishap.summary],
    steps: [...rolled.steps, ...costSteps(attack), ...gmTraitSteps(weapon)],
    offers: mishap.offers,
  };
}
