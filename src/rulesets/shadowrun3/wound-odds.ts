// Exact chances of resistance and wounds. What follows a wound changes no boxes, so it is left out.
import { range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import type { Chart, RollOdds, TargetOdds } from "../../core/odds";
import { DEADLY, levelName, type Track } from "./damage-code";
import { ratingOf } from "./faults";
import { boxesToFall } from "./monitors";
import { boxesTaken, resistanceModifiers, type Resisting, stagedLevel, type Threat, woundLevel } from "./resistance";
import type { Fighter, Options } from "./schemas";
import { t } from "./strings";
import { successOdds } from "./success-odds";
import { targetNumberOf } from "./success-test";

/** One branch in which the attack hits: the levels that its Power is staged to. */
export interface Harm {
  power: number;
  staged: Distribution;
}

/** `net` is the attacker's successes that are left to resist. */
export function harmOdds(fighter: Fighter, resisting: Resisting, threat: Threat, net: Distribution): Harm {
  const resisted = successOdds(fighter, {
    dice: ratingOf(fighter, "body") + resisting.resistDice,
    targetNumber: targetNumberOf(resistanceModifiers(fighter, threat)),
    rerolls: resisting.resistRerolls,
  });
  return { power: threat.power, staged: net.minus(resisted).map((left) => stagedLevel(threat.level, left)) };
}

/** `levels` is the branch where the attack hits. */
function woundBars(levels: Distribution, track: Track): Chart {
  return range(0, DEADLY).map((level) => ({
    label: level > 0 ? t(`outcome.${track}`, { level: t(`level.${levelName(level)}`) }) : t("outcome.noWound"),
    chance: levels.chanceOf((each) => each === level),
  }));
}

/** `misses` gives the bars of the ways not to be hit. */
export function targetOdds(
  { fighter, track, options }: { fighter: Fighter; track: Track; options: Options },
  harms: Harm[],
  misses: (hit: number) => Chart,
): TargetOdds {
  const body = ratingOf(fighter, "body");
  const boxes = new Distribution();
  for (const { power, staged } of harms) {
    staged.forEach((level, chance) => boxes.add(boxesTaken(level, power, body, options), chance));
  }
  const hit = boxes.total();
  // What rounding leaves of a certain hit is no chance of a miss.
  if (1 - hit > 1e-14) boxes.add(0, 1 - hit);
  const least = boxesToFall(fighter, track);
  return {
    hit,
    down: boxes.chanceOf((count) => count >= least),
    distribution: boxes.pairs(),
    chart() {
      const levels = harms.reduce((all, { staged }) => all.addAll(staged.map(woundLevel), 1), new Distribution());
      return [...misses(hit), ...woundBars(levels, track)];
    },
  };
}

/** The level that the attack's successes stage the damage to. Steps past Deadly count, as they must be resisted too. */
export function stagingOdds(level: number, track: Track, onTarget: Distribution): RollOdds {
  const staged = onTarget.map((successes) => stagedLevel(level, successes));
  const hit = staged.total();
  return {
    hit,
    chart: [
      { label: t("outcome.miss"), chance: 1 - hit },
      ...woundBars(staged, track),
      { label: t("odds.pastDeadly"), chance: staged.chanceOf((each) => each > DEADLY) },
    ],
  };
}
