import { DIRECTIONS, metresFromLanding } from "../../core/area";
import { chartOf, MISS, missed, prospectOf } from "../../core/damage-odds";
import { clamp, range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import type { Chart, RollOdds, TargetOdds } from "../../core/odds";
import type { Attack, Odds, Target } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { signed } from "../../core/text";
import { damageTaken, dealtModifiers, protectionModifiers } from "./damage";
import { blowLands, canLand, chosenDefence, defenceResults } from "./defence";
import { ladderResults, LEGENDARY, POOR, wordFor } from "./ladder";
import { isThrown } from "./modes";
import { attackModifiers } from "./modifiers";
import { bandAt, distanceTo, scatterAt, shotHits } from "./range";
import type { Fighter, Fudge } from "./schemas";
import { mayStray, STRAY_MARGIN, STRAY_SIDES } from "./stray";
import { t } from "./strings";
import { WOUND_LEVELS } from "./tables";
import { boxFor, conditionOf, levelOf, wounded } from "./wounds";

const WIDEST_CHARTED_MARGIN = 4;

const attackResults = (attack: Attack<Fudge>, index: number): Distribution =>
  ladderResults(attackModifiers(attack, index));

/** The margin of each hit, or `MISS`. */
function shotMargins(attack: Attack<Fudge>, index: number, baseRange: number): Distribution {
  const { difficulty } = bandAt(distanceTo(attack, attack.aims[index] ?? attack.aims[0]), baseRange);
  const stray = Distribution.successes(1, 1 / STRAY_SIDES).map((strays) => (strays ? STRAY_MARGIN : MISS));
  return attackResults(attack, index).flatMap((result) => {
    const margin = result - difficulty;
    if (shotHits(margin)) return Distribution.certain(margin);
    return mayStray(attack, margin) ? stray : missed();
  });
}

/** What the throw adds to the damage of a target in its blast, or `MISS`. */
function blastMargins(attack: Attack<Fudge>, target: Target<Fudge>, baseRange: number): Distribution {
  const { difficulty } = bandAt(attack.action.distance, baseRange);
  return attackResults(attack, 0).flatMap((result) =>
    Distribution.dice(1, DIRECTIONS.length).map((direction) => {
      const metres = metresFromLanding({ metres: scatterAt(result - difficulty), direction }, target);
      return metres <= attack.weapon.blast ? Math.max(0, result - difficulty) : MISS;
    }),
  );
}

/** A wound goes by the box that it fills. */
function woundChart(outcomes: Distribution, fighter: Fighter): Chart {
  const bars = ["miss", "noWound", ...WOUND_LEVELS, "fatal"] as const;
  const barOf = (outcome: number): (typeof bars)[number] => {
    const level = levelOf(outcome);
    if (level) return boxFor(fighter, level) ?? "fatal";
    return outcome === MISS ? "miss" : "noWound";
  };
  return chartOf(
    [t("odds.miss"), t("outcome.noWound"), ...WOUND_LEVELS.map((level) => t(`field.${level}`)), t("outcome.fatal")],
    outcomes.map((outcome) => bars.indexOf(barOf(outcome))),
  );
}

function oddsOfMargins(attack: Attack<Fudge>, fighter: Fighter, margins: Distribution): TargetOdds {
  const protection = protectionModifiers(fighter, true);
  const outcomes = margins.map((margin) =>
    margin === MISS ? MISS : damageTaken(totalOf(dealtModifiers(attack, margin)), protection),
  );
  return {
    ...prospectOf(outcomes, (damage) => conditionOf(wounded(fighter, damage)) !== "active"),
    chart: () => woundChart(outcomes, fighter),
  };
}

/** `results` are the attacker's, and `skill` is what the fighter defends with. */
export function blowOdds(
  attack: Attack<Fudge>,
  results: Distribution,
  target: Target<Fudge>,
  skill: string | undefined,
): TargetOdds {
  const defences = defenceResults(target, skill);
  const margins = results.flatMap((result) =>
    defences.map((defence) => (blowLands(result, defence) ? result - defence : MISS)),
  );
  return oddsOfMargins(attack, target.fighter, margins);
}

/** With the defence unknown, a blow has no margin: it is charted by its result. */
function blowRoll(results: Distribution): RollOdds {
  const words = range(POOR, LEGENDARY - 1).map(wordFor);
  return {
    hit: results.chanceOf(canLand),
    chart: chartOf(
      [t("odds.miss"), ...words, t("odds.orBetter", { result: wordFor(LEGENDARY) })],
      results.map((result) => clamp(result - POOR + 1, 0, words.length + 1)),
    ),
  };
}

function shotRoll(margins: Distribution): RollOdds {
  const labels = range(0, WIDEST_CHARTED_MARGIN).map((margin) => {
    const result = t("odds.margin", { margin: signed(margin) });
    return margin < WIDEST_CHARTED_MARGIN ? result : t("odds.orBetter", { result });
  });
  return {
    hit: margins.chanceOf((margin) => margin !== MISS),
    chart: chartOf(
      [t("odds.miss"), ...labels],
      margins.map((margin) => Math.min(margin, WIDEST_CHARTED_MARGIN) - MISS),
    ),
  };
}

export const odds: Odds<Fudge> = {
  against(attack, target, index) {
    const baseRange = attack.weapon.range;
    if (baseRange === undefined)
      return blowOdds(attack, attackResults(attack, index), target, chosenDefence(attack, target));
    const margins = isThrown(attack.weapon)
      ? blastMargins(attack, target, baseRange)
      : shotMargins(attack, index, baseRange);
    return oddsOfMargins(attack, target.fighter, margins);
  },

  roll(attack, index) {
    const baseRange = attack.weapon.range;
    return baseRange === undefined
      ? blowRoll(attackResults(attack, index))
      : shotRoll(shotMargins(attack, isThrown(attack.weapon) ? 0 : index, baseRange));
  },
};
