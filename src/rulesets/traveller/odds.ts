import { range, sum } from "../../core/data";
import { Distribution, requireAffordable } from "../../core/distribution";
import { reread } from "../../core/notation";
import type { Chart, RollOdds, TargetOdds } from "../../core/odds";
import type { Attack, Odds, Target } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { say } from "../../core/text";
import { ablated, protectionAgainst } from "./armour";
import { attackModifiers, effectOn, isHit } from "./attack-roll";
import { blastEffects } from "./blast";
import { currentScore } from "./characteristics";
import { damageBonuses, damageDealt, damageTaken } from "./damage";
import { type DamageCode, parseDamageCode } from "./damage-code";
import { attacksAt, isThrow } from "./modes";
import { reactionOf } from "./reaction";
import type { Fighter, Traveller } from "./schemas";
import { t } from "./strings";
import { conditionOf, pastEndurance, pointsLeft, pointsToFall, wound } from "./wounds";

const TWO_DICE = Distribution.dice(2, 6);
const DAMAGE_BARS = 6;
/** About how many multiplications it costs to wound a fighter, and to follow a hit to a known state. */
const WOUND_WORK = 500;
const STEP_WORK = 10;

/** The attacks that go to one target, and their DM before any dodge or parry. */
interface Volley {
  attacks: number;
  dm: number;
}

/** What one attack does. */
interface Blows {
  miss: number;
  /** The points from the first hit, the second and so on, in the branch where it hits. The last serves for the rest. */
  blows: Distribution[];
}

interface Harm {
  hit: number;
  /** The points from all the attacks. A miss is 0. */
  total: Distribution;
}

/** A fighter who is still active after some of a volley. */
interface State {
  fighter: Fighter;
  /** Which of the blows its next hit is. */
  wear: number;
  /** Where each attack that it survives leads, and with what chance. */
  next: [State, number][] | undefined;
  /** Its chance to outlast each number of further attacks. */
  stands: number[];
}

function volleyAt(attack: Attack<Traveller>, index: number): Volley {
  const aim = attack.aims[index] ?? attack.aims[0];
  return { attacks: isThrow(attack) ? 1 : attacksAt(attack, index), dm: totalOf(attackModifiers(attack, aim)) };
}

/** The Effect of one attack. */
function effectsOf(dm: number, reaction: number): Distribution {
  return TWO_DICE.shifted(effectOn(0, dm, reaction));
}

function effectsOn(attack: Attack<Traveller>, target: Target<Traveller>, dm: number): Distribution {
  if (!isThrow(attack)) return effectsOf(dm, reactionOf(attack, target.fighter, target.choices)?.value ?? 0);
  return TWO_DICE.flatMap((faces) => blastEffects(effectOn(faces, dm, 0), target, attack.weapon.blast));
}

/** What the first hit meets, then each later one for as long as the armour ablates. */
function protectionsOf(attack: Attack<Traveller>, target: Target<Traveller>, attacks: number): number[] {
  const protections = [totalOf(protectionAgainst(attack, target))];
  for (let hits = 1; hits < attacks; hits++) {
    const fighter = ablated(target.fighter, attack.weapon.damageType, hits);
    const protection = totalOf(protectionAgainst(attack, { ...target, fighter }));
    if (protection === protections.at(-1)) break;
    protections.push(protection);
  }
  return protections;
}

/** The points of one attack with one of these Effects. A miss is 0. */
function pointsOf(attack: Attack<Traveller>, effects: Distribution, protection: number): Distribution {
  const { formula, destructive } = reread(parseDamageCode, attack.weapon.damage);
  const bonus = totalOf(damageBonuses(attack));
  return effects.combined(Distribution.ofFormula(formula), (effect, rolled) =>
    isHit(effect) ? damageTaken(damageDealt(rolled + effect + bonus, destructive), protection, effect) : 0,
  );
}

function blowsOf(attack: Attack<Traveller>, effects: Distribution, protections: number[]): Blows {
  const hits = effects.where(isHit);
  return {
    miss: effects.chanceOf((effect) => !isHit(effect)),
    blows: protections.map((protection) => pointsOf(attack, hits, protection)),
  };
}

function totalAsArmourWears({ blows }: Blows, attacks: number): Distribution {
  const first = blows[0] ?? new Distribution();
  if (first.total() === 0) return Distribution.certain(0);
  const points = blows.at(-1)?.pairs() ?? [];
  requireAffordable((attacks * attacks * points.length * (points.at(-1)?.[0] ?? 0)) / 2);
  const chance = first.total();
  const sums = [Distribution.certain(0)];
  for (let hits = 0; hits < attacks; hits++) {
    const blow = new Distribution().addAll(blows[Math.min(hits, blows.length - 1)] ?? first, 1 / chance);
    sums.push(blow.plus(sums[hits] ?? blow));
  }
  return Distribution.successes(attacks, Math.min(1, chance)).flatMap((hits) => sums[hits] ?? new Distribution());
}

function harmOf(attack: Attack<Traveller>, attacks: number, effects: Distribution, protections: number[]): Harm {
  const total =
    protections.length > 1
      ? totalAsArmourWears(blowsOf(attack, effects, protections), attacks)
      : pointsOf(attack, effects, protections[0] ?? 0).times(attacks);
  return { hit: Math.max(0, 1 - effects.chanceOf((effect) => !isHit(effect)) ** attacks), total };
}

/** For damage that acts as one blow. */
function chanceToFall({ fighter, choices }: Target<Traveller>, isStun: boolean, total: Distribution): number {
  const least = pointsToFall(fighter, isStun, choices.overflow);
  return total.chanceOf((points) => points >= least);
}

/** For a fighter who puts each hit on the higher of STR and DEX, and so lasts longer against small ones. */
function chanceToStand(first: Fighter, { miss, blows }: Blows, attacks: number): number {
  const pairs = blows.map((blow) => blow.pairs());
  const states = new Map<number, State>();
  let work = 0;

  function stateOf(fighter: Fighter, wear: number): State {
    const key = (pointsLeft(fighter) * (first.str + 1) + currentScore(fighter, "str")) * blows.length + wear;
    const state = states.get(key) ?? { fighter, wear, next: undefined, stands: [1] };
    states.set(key, state);
    return state;
  }

  function survivals(state: State): [State, number][] {
    const next: [State, number][] = conditionOf(state.fighter) === "active" ? [[state, miss]] : [];
    for (const [points, chance] of pairs[state.wear] ?? []) {
      const after = wound(state.fighter, points, false);
      work += WOUND_WORK;
      if (conditionOf(after) !== "active") break;
      next.push([stateOf(after, Math.min(state.wear + 1, blows.length - 1)), chance]);
    }
    return next;
  }

  function stands(state: State, count: number): number {
    const known = state.stands[count];
    if (known !== undefined) return known;
    state.next ??= survivals(state);
    requireAffordable((work += STEP_WORK * state.next.length));
    return (state.stands[count] = state.next.reduce(
      (total, [next, chance]) => total + chance * stands(next, count - 1),
      0,
    ));
  }

  return stands(stateOf(first, 0), attacks);
}

/** Whoever falls has been hurt past END, or has Hits, or was down already. */
function chartOf(fighter: Fighter, isStun: boolean, { hit, total }: Harm, down: number): Chart {
  const harmed = total.chanceOf((points) => points > 0);
  const fallen = Math.min(down, harmed);
  const kills = (points: number): boolean => points > 0 && conditionOf(wound(fighter, points, isStun)) === "dead";
  const dead = total.chanceOf(kills);
  const pastEnd = fighter.hits ? 0 : total.chanceOf((points) => pastEndurance(fighter, points) > 0);
  const serious = Math.max(0, pastEnd - fallen);
  return [
    { label: t("outcome.miss"), chance: 1 - hit },
    { label: t("odds.unharmed"), chance: hit - harmed },
    { label: t(fighter.hits ? "odds.wounded" : "odds.endurance"), chance: harmed - fallen - serious },
    { label: t("odds.serious"), chance: serious },
    { label: say("condition.unconscious"), chance: fallen - dead },
    { label: say("condition.dead"), chance: dead },
  ];
}

export function volleyOdds(attack: Attack<Traveller>, target: Target<Traveller>, volley: Volley): TargetOdds {
  const { fighter, choices } = target;
  const isStun = attack.weapon.stun;
  const protections = protectionsOf(attack, target, volley.attacks);
  const effects = effectsOn(attack, target, volley.dm);
  const harm = harmOf(attack, volley.attacks, effects, protections);
  const { hit, total } = harm;
  const onlyTotalCounts = volley.attacks === 1 || isStun || fighter.hits || choices.overflow;
  const down = onlyTotalCounts
    ? chanceToFall(target, isStun, total)
    : Math.max(0, 1 - chanceToStand(fighter, blowsOf(attack, effects, protections), volley.attacks));
  return { hit, down, distribution: total.pairs(), chart: () => chartOf(fighter, isStun, harm, down) };
}

/** A third of the most that the weapon's dice can deal, so that all its modes have the same bars. */
function barWidth({ formula, destructive }: DamageCode): number {
  const most = formula.flat + sum(formula.dice.map(({ count, sides }) => count * sides));
  return Math.max(2, Math.ceil(damageDealt(most, destructive) / 3));
}

function roll(attack: Attack<Traveller>, index: number): RollOdds {
  const { attacks, dm } = volleyAt(attack, index);
  const { hit, total } = harmOf(attack, attacks, effectsOf(dm, 0), [0]);
  const width = barWidth(reread(parseDamageCode, attack.weapon.damage));
  const bars = range(0, DAMAGE_BARS - 1).map((bar) => {
    const from = bar * width;
    const to = bar < DAMAGE_BARS - 1 ? from + width - 1 : Infinity;
    const chance = total.chanceOf((points) => points >= from && points <= to) - (bar === 0 ? 1 - hit : 0);
    return { label: to < Infinity ? t("odds.damage", { from, to }) : t("odds.damageFrom", { from }), chance };
  });
  return { hit, chart: [{ label: t("outcome.miss"), chance: 1 - hit }, ...bars] };
}

export const odds: Odds<Traveller> = {
  against: (attack, target, index) => volleyOdds(attack, target, volleyAt(attack, index)),
  roll,
};
