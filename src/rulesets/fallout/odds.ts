import { chartOf, damageBands, MISS, prospectOf } from "../../core/damage-odds";
import { range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import type { Chart, RollOdds } from "../../core/odds";
import type { Aim, Attack, Odds, Target } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { rollsAt } from "./burst";
import { ATTACK_DIE } from "./chance";
import { criticalChance } from "./criticals";
import { type Landing, outcomesOf } from "./damage-odds";
import { wounded } from "./hit-points";
import type { Fallout, Fighter } from "./schemas";
import { t } from "./strings";
import { chanceOfBlast, scatters } from "./throw";
import { againstArmour, chanceModifiers } from "./to-hit";
import { conditionOf } from "./wound";

const BANDS = 5;
const MOST_CHARTED = 6;

function shotsAt(attack: Attack<Fallout>, aim: Aim<Fallout>, index: number): Landing {
  const { needed } = againstArmour(attack, totalOf(chanceModifiers(attack, aim)), aim.fighter);
  return { needed, hits: Distribution.successes(rollsAt(attack, index), needed / ATTACK_DIE) };
}

function landingOn(attack: Attack<Fallout>, target: Target<Fallout>, index: number): Landing {
  if (attack.action.mode !== "throw") return shotsAt(attack, target, index);
  return { needed: ATTACK_DIE, hits: Distribution.successes(1, chanceOfBlast(attack, target)) };
}

/** The chance of an outcome that the damage alone would not kill, and that is in `all` but not in `some`. */
function lostFrom(all: Distribution, some: Distribution, { hitPoints }: Fighter): number {
  const lives = (outcome: number): boolean => outcome < hitPoints;
  return Math.max(0, all.chanceOf(lives) - some.chanceOf(lives));
}

/** The damage that the target would survive is split into even bands. */
function damageChart(fighter: Fighter, standing: Distribution, knockedOut: number | undefined, killed: number): Chart {
  const bands = damageBands(fighter.hitPoints - 1, knockedOut === undefined ? BANDS : BANDS - 1);
  const limits = [MISS, 0, ...bands.map(({ upTo }) => upTo)];
  const labels = [t("outcome.miss"), t("odds.noDamage"), ...bands.map(({ span }) => t("odds.lost", { span }))];
  return [
    ...chartOf(
      labels,
      standing.map((outcome) => limits.findIndex((limit) => outcome <= limit)),
    ),
    ...(knockedOut === undefined ? [] : [{ label: t("odds.knockedOut"), chance: knockedOut }]),
    { label: t("odds.dead"), chance: killed },
  ];
}

function countedOdds(counts: Distribution, labelOf: (count: number) => Chart[number]["label"]): Chart {
  const labels = range(0, MOST_CHARTED).map((count) =>
    count < MOST_CHARTED ? labelOf(count) : t("odds.orMore", { label: labelOf(count) }),
  );
  return chartOf(
    labels,
    counts.map((count) => Math.min(count, MOST_CHARTED)),
  );
}

function scatterOdds(attack: Attack<Fallout>): RollOdds {
  const off = scatters(attack).reduce((each, metres) => each.add(metres, 1 / ATTACK_DIE), new Distribution());
  const chart = countedOdds(off, (metres) => (metres === 0 ? t("blast.onThePoint") : t("blast.off", { metres })));
  return { hit: off.chanceOf((metres) => metres === 0), chart };
}

export const odds: Odds<Fallout> = {
  against(attack, target, index) {
    const { fighter } = target;
    const landing = landingOn(attack, target, index);
    const outcomes = outcomesOf(attack, fighter, landing);
    const hasCriticals = criticalChance(attack) > 0;
    const standing = hasCriticals
      ? outcomesOf(attack, fighter, landing, ({ kills, knocksOut }) => !kills && !knocksOut)
      : outcomes;
    const prospect = prospectOf(outcomes, (damage) => conditionOf(wounded(fighter, damage)) !== "active");

    function chart(): Chart {
      const living = hasCriticals ? outcomesOf(attack, fighter, landing, ({ kills }) => !kills) : outcomes;
      // Those who were dead already count by what the attack does to them.
      const alive = { ...fighter, hitPoints: Math.max(1, fighter.hitPoints) };
      const killed = outcomes.chanceOf((outcome) => outcome >= alive.hitPoints) + lostFrom(outcomes, living, alive);
      return damageChart(fighter, standing, hasCriticals ? lostFrom(living, standing, alive) : undefined, killed);
    }

    const felled = conditionOf(fighter) === "active" ? lostFrom(outcomes, standing, fighter) : 0;
    return { ...prospect, down: prospect.down + felled, chart };
  },

  roll(attack, index) {
    if (attack.action.mode === "throw") return scatterOdds(attack);
    const { hits } = shotsAt(attack, { ...(attack.aims[index] ?? attack.aims[0]), fighter: undefined }, index);
    const chart =
      attack.action.mode === "burst"
        ? countedOdds(hits, (count) => (count === 0 ? t("outcome.miss") : t("outcome.bullets", { count })))
        : chartOf([t("outcome.miss"), t("outcome.hit")], hits);
    return { hit: hits.chanceOf((count) => count > 0), chart };
  },
};
