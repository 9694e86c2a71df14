import { roundsLeft } from "../../core/common";
import { chartOf } from "../../core/damage-odds";
import { range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import type { TargetOdds } from "../../core/odds";
import type { Attack, Odds, Target } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { aimTest, attackModifiers, isAimed, rangeOf } from "./attack-roll";
import { blowOf, findsWeakSpot } from "./blow";
import { successLevels, testTotals } from "./d10-test";
import { damageOdds, type Salvo } from "./damage-odds";
import { defenceNeeded, defenceTotals, stops } from "./defence";
import { countsBullets, hitsOf, isAutomatic, roundsFired, SUPPRESSION_DIE } from "./fire-modes";
import type { Unisystem } from "./schemas";
import { t } from "./strings";
import { bulletsOf, isAnyoneThere } from "./suppression";
import { blastOdds, scatterOdds } from "./throw";

const MOST_CHARTED = 6;

function attackTotals(attack: Attack<Unisystem>, distance: number): Distribution {
  const aim = isAimed(attack.action)
    ? testTotals(aimTest(attack).modifiers).map(successLevels)
    : Distribution.certain(0);
  return aim.map((levels) => totalOf(attackModifiers(attack, distance, levels))).plus(testTotals([]));
}

/** The targets before this one are served from the magazine first. */
function suppressiveBullets({ weapon, aims }: Attack<Unisystem>, index: number): Distribution {
  const faces = Distribution.dice(1, SUPPRESSION_DIE);
  return Distribution.dice(aims.slice(0, index).filter(isAnyoneThere).length, SUPPRESSION_DIE)
    .map((earlier) => bulletsOf(earlier, roundsLeft(weapon)))
    .flatMap((dealt) => faces.map((face) => bulletsOf(face, roundsLeft(weapon) - dealt)));
}

function hitsAt({ weapon, action: { mode } }: Attack<Unisystem>, levels: number): number {
  return hitsOf(mode, levels, roundsFired(weapon, mode));
}

/** `landed` holds the chance of each number of success levels. */
function salvosOf(attack: Attack<Unisystem>, distance: number, landed: Distribution, anySpot: boolean): Salvo[] {
  const blowAt = (levels: number): Salvo["blow"] => ({ ...blowOf(attack, distance, levels), anySpot });
  if (landed.total() === 0) return [];
  if (countsBullets(attack.action.mode))
    return [{ blow: blowAt(0), hits: landed.map((levels) => hitsAt(attack, levels)) }];
  return landed.pairs().map(([levels, chance]) => ({
    blow: blowAt(levels),
    hits: new Distribution().add(hitsAt(attack, levels), chance),
  }));
}

/** For any mode with an attack roll, given the chance of each of its `totals`. */
export function rolledOdds(attack: Attack<Unisystem>, target: Target<Unisystem>, totals: Distribution): TargetOdds {
  const defences = defenceTotals(attack, target);
  const [plain, atWeakSpot] = [new Distribution(), new Distribution()];
  totals.forEach((total, chance) => {
    const needed = defenceNeeded(total);
    const through = defences.chanceOf((defence) => !stops(defence, needed));
    const landed = target.fighter.weakSpot && findsWeakSpot(attack, total) ? atWeakSpot : plain;
    landed.add(0, chance * (1 - through)).add(successLevels(total), chance * through);
  });
  const { fighter, distance } = target;
  const salvos = [...salvosOf(attack, distance, plain, false), ...salvosOf(attack, distance, atWeakSpot, true)];
  return damageOdds(attack, fighter, salvos);
}

export const odds: Odds<Unisystem> = {
  against(attack, target, index) {
    if (attack.action.mode === "throw") return blastOdds(attack, target, attackTotals(attack, rangeOf(attack)));
    if (attack.action.mode !== "suppressive") return rolledOdds(attack, target, attackTotals(attack, target.distance));
    const hits = defenceTotals(attack, target).flatMap((defence) =>
      stops(defence, defenceNeeded(undefined)) ? Distribution.certain(0) : suppressiveBullets(attack, index),
    );
    return damageOdds(attack, target.fighter, [{ blow: blowOf(attack, target.distance, 0), hits }]);
  },

  /** Hits are what all the modes of an automatic weapon have in common. Any other weapon is charted by levels. */
  roll(attack, index) {
    if (attack.action.mode === "throw") return scatterOdds(attackTotals(attack, rangeOf(attack)));
    const unit = attack.weapon.modes.some(isAutomatic) ? "hits" : "levels";
    const countOf = (levels: number): number => (unit === "hits" ? hitsAt(attack, levels) : levels);
    const counts =
      attack.action.mode === "suppressive"
        ? suppressiveBullets(attack, index)
        : attackTotals(attack, attack.aims[0].distance).map((total) => countOf(successLevels(total)));
    const labels = range(1, MOST_CHARTED).map((count) => {
      const label = t(`odds.${unit}`, { count });
      return count < MOST_CHARTED ? label : t("odds.orMore", { label });
    });
    return {
      hit: counts.chanceOf((count) => count > 0),
      chart: chartOf(
        [t("odds.miss"), ...labels],
        counts.map((count) => Math.min(count, MOST_CHARTED)),
      ),
    };
  },
};
