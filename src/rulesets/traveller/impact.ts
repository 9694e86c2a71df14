import { sum } from "../../core/data";
import type { Effect } from "../../core/effects";
import type { Attack, Impact, Outcome, Target } from "../../core/ruleset";
import { type Side, type Step, totalOf, withoutZeros } from "../../core/steps";
import type { Table } from "../../core/table";
import { signed, type Text } from "../../core/text";
import { DIFFICULTY, effectOf, isHit } from "./attack-roll";
import { damageBonuses, protectionAgainst, protectionStep, rollDamage } from "./damage";
import { askDodge, askOverflow } from "./defence";
import { DODGE_ENTRY, dodgeModifiers, dodgeValue } from "./dodge";
import { woundEffects } from "./effects";
import { isRanged } from "./modes";
import type { Fighter, Shot, Traveller } from "./schemas";
import { t } from "./strings";
import { changeSteps, woundClauses } from "./wound-steps";
import { wound } from "./wounds";

function dodgeStep(fighter: Fighter): Step {
  const text = t("step.dodge", { value: dodgeValue(fighter) });
  return {
    text,
    modifiers: dodgeModifiers(fighter),
    featured: true,
    secret: "target",
    publicText: t("choice.mode.dodge"),
  };
}

/** After a dodge, an Effect is `secret`: with the attack's total, it gives away the target's DEX and Athletics. */
function effectSteps(shots: Shot[], dodge: number, secret: Side | undefined): Step[] {
  return shots.map((shot, index) => {
    const effect = effectOf(shot, dodge);
    const numbered = (verdict: Text): Text =>
      shots.length > 1 ? t("step.numbered", { number: index + 1, verdict }) : verdict;
    return {
      text: numbered(t(isHit(effect) ? "step.hit" : "step.miss", { effect: signed(effect) })),
      ...(secret && { secret, publicText: numbered(t(isHit(effect) ? "outcome.hit" : "outcome.miss")) }),
      modifiers: withoutZeros([
        { label: t("modifier.attack"), value: sum(shot.dice) + shot.dm, base: true },
        { label: t("choice.mode.dodge"), value: -dodge, secret },
        { label: t("modifier.difficulty"), value: -DIFFICULTY },
      ]),
    };
  });
}

/** How the attack rolls went. "Dodged" means that the dodge made the difference. */
function verdictClauses(shots: Shot[], dodge: number, secret: Side | undefined): Step[] {
  const effects = shots.map((shot) => effectOf(shot, dodge));
  const count = effects.filter(isHit).length;
  const failure = t(shots.some((shot) => isHit(effectOf(shot, 0))) ? "outcome.dodged" : "outcome.miss");
  if (shots.length > 1) return [{ text: count > 0 ? t("outcome.hits", { count, attacks: shots.length }) : failure }];
  return [
    { text: count > 0 ? t("outcome.hit") : failure },
    ...effects.map((effect) => ({ text: t("outcome.effect", { effect: signed(effect) }), secret })),
  ];
}

/** All the damage is rolled before any is placed, so that nobody is asked to place damage that kills anyway. */
async function sufferHits(
  attack: Attack<Traveller>,
  target: Target<Traveller>,
  effects: number[],
  isDodging: boolean,
  table: Table,
): Promise<{ fighter: Fighter; damage: number; steps: Step[]; effects: Effect[] }> {
  const { weapon } = attack;
  const layers = protectionAgainst(attack, target);
  const blow = {
    code: weapon.damage,
    bonuses: damageBonuses(attack),
    protection: totalOf(layers),
    isDodging,
    isMelee: !isRanged(attack),
  };
  const rolls: { points: number; steps: Step[] }[] = [];
  for (const effect of effects) rolls.push(await rollDamage({ ...blow, effect, on: "target" }, table));

  const pointsFrom = (index: number): number => sum(rolls.slice(index).map(({ points }) => points));
  const steps = [protectionStep(layers, "target")];
  const wounds: Effect[] = [];
  let { fighter } = target;
  for (const [index, { points, steps: rolled }] of rolls.entries()) {
    const hit = { number: index + 1, points, pointsToCome: pointsFrom(index), isStun: weapon.stun };
    const overflow = await askOverflow(fighter, hit, target.choices, table);
    const after = wound(fighter, points, weapon.stun, overflow);
    wounds.push(...woundEffects(fighter, { points, stun: weapon.stun, overflow }));
    steps.push(...rolled, ...changeSteps(fighter, after, "target"));
    fighter = after;
  }
  return { fighter, damage: pointsFrom(0), steps, effects: wounds };
}

/** One dodge stands against all of an attack's shots, whatever wounds they cause. */
export async function impact(
  attack: Attack<Traveller>,
  target: Target<Traveller>,
  shots: Shot[],
  table: Table,
): Promise<Impact<Traveller>> {
  const dodges = await askDodge(attack, target, shots, table);
  const dodge = dodges ? dodgeValue(target.fighter) : 0;
  const fighter = dodges ? { ...target.fighter, turn: [...target.fighter.turn, { ...DODGE_ENTRY }] } : target.fighter;
  const secret = dodges ? "target" : undefined;
  const summary = verdictClauses(shots, dodge, secret);
  const steps = [...(dodges ? [dodgeStep(fighter)] : []), ...effectSteps(shots, dodge, secret)];
  const effects = shots.map((shot) => effectOf(shot, dodge)).filter(isHit);
  if (effects.length === 0) return { fighter, hits: 0, damage: 0, summary, steps };

  const suffered = await sufferHits(attack, { ...target, fighter }, effects, dodges, table);
  return {
    ...suffered,
    hits: effects.length,
    summary: [...summary, ...woundClauses(fighter, suffered.fighter, suffered.damage, "target")],
    steps: [...steps, ...suffered.steps],
  };
}

/** The GM's own figure, past armour. Nobody is asked where it goes. */
export function alteredWound(
  { weapon }: Attack<Traveller>,
  { fighter, choices }: Target<Traveller>,
  points: number,
): Outcome<Traveller> {
  const after = wound(fighter, points, weapon.stun, choices.overflow);
  return {
    fighter: after,
    effects: woundEffects(fighter, { points, stun: weapon.stun, overflow: choices.overflow }),
    summary: [{ text: t("outcome.hit") }, ...woundClauses(fighter, after, points, "target")],
    steps: changeSteps(fighter, after, "target"),
  };
}
