// The chances of the total damage of several hits, each of which may be critical and wear the armour for the next.
import { MISS } from "../../core/damage-odds";
import { range, sum } from "../../core/data";
import { Distribution, requireAffordable } from "../../core/distribution";
import type { Attack } from "../../core/ruleset";
import { ammunitionUsed } from "./ammunition";
import { protectionAgainst, wornProtection } from "./armour";
import { criticalChance, multiplied, possibleCriticals } from "./criticals";
import { damageThrough } from "./damage";
import { damageSources, wearsArmour } from "./hits";
import type { Fallout, Fighter } from "./schemas";
import { type Critical, WORN_OUT } from "./tables";
import { armourOf, withArmourWorn } from "./wear";

/** What lands on one target. */
export interface Landing {
  /** The chance of each number of hits. */
  hits: Distribution;
  /** A hit's d100 is equally likely to be any face up to this. */
  needed: number;
}

/** One kind of hit, with its share of all hits. */
interface Branch {
  share: number;
  critical: Critical;
  wears: boolean;
}

function branchesOf(attack: Attack<Fallout>, needed: number): Branch[] {
  const criticals = possibleCriticals(attack);
  const critical = Math.min(needed, criticalChance(attack));
  const wearing = range(critical + 1, needed).filter((roll) => wearsArmour(attack, roll)).length;
  return [
    ...criticals.map((each) => ({
      share: critical / needed / criticals.length,
      critical: each,
      wears: attack.options.wear,
    })),
    { share: wearing / needed, critical: {}, wears: true },
    { share: (needed - critical - wearing) / needed, critical: {}, wears: false },
  ].filter(({ share }) => share > 0);
}

function rolledDamage(attack: Attack<Fallout>): Distribution {
  const formulas = damageSources(attack).map(({ formula }) => formula);
  const dice = formulas.flatMap((formula) => formula.dice);
  // Each term of a formula is a step of its own, so it is their sum that must be affordable.
  requireAffordable(sum(dice.map(({ count, sides }) => count * sides)) ** 2);
  return Distribution.ofFormula({ dice, flat: sum(formulas.map(({ flat }) => flat)) }).map((damage) =>
    Math.max(0, damage),
  );
}

function damageOfHit(
  attack: Attack<Fallout>,
  fighter: Fighter,
  rolled: Distribution,
  branches: Branch[],
): Distribution {
  const { options, weapon } = attack;
  const protection = protectionAgainst(
    wornProtection(armourOf(fighter, options), weapon.damageType),
    ammunitionUsed(attack),
  );
  const dealt = new Distribution();
  for (const { share, critical } of branches) {
    const through = (damage: number): number =>
      critical.pierces ? damage : damageThrough(damage, protection, options.rounding);
    dealt.addAll(
      rolled.map((damage) => through(multiplied(damage, critical))),
      share,
    );
  }
  return dealt;
}

function widthOf(distribution: Distribution): number {
  const pairs = distribution.pairs();
  return (pairs.at(-1)?.[0] ?? 0) - (pairs[0]?.[0] ?? 0) + 1;
}

/** The total damage, or `MISS`. An attack with any critical hit that is not `kept` is left out. */
export function outcomesOf(
  attack: Attack<Fallout>,
  fighter: Fighter,
  { hits, needed }: Landing,
  kept: (critical: Critical) => boolean = () => true,
): Distribution {
  const chanceOf = (wanted: number): number => hits.chanceOf((count) => count === wanted);
  const outcomes = new Distribution().add(MISS, chanceOf(0));
  const [most = 0] = hits.pairs().at(-1) ?? [];
  const branches = branchesOf(attack, needed).filter(({ critical }) => kept(critical));
  const rolled = rolledDamage(attack);
  const mostWear = attack.options.wear && fighter.armour.length > 0 ? Math.min(WORN_OUT, most - 1) : 0;
  const stages = range(0, mostWear).map((tenths) => {
    const dealtBy = (wears: boolean): Distribution =>
      damageOfHit(
        attack,
        withArmourWorn(fighter, tenths),
        rolled,
        branches.filter((branch) => branch.wears === wears),
      );
    return { plain: dealtBy(false), wearing: dealtBy(true) };
  });
  const work = sum(stages.flatMap(({ plain, wearing }) => [plain, wearing]).map((each) => each.pairs().length));
  const width = Math.max(...stages.flatMap(({ plain, wearing }) => [widthOf(plain), widthOf(wearing)]));
  requireAffordable((most * (most - 1) * width * work) / 2);

  // After each hit: the chances of the total, by the tenths of wear so far.
  let totals = [Distribution.certain(0)];
  for (const count of range(1, most)) {
    const next = stages.map(() => new Distribution());
    for (const [tenths, { plain, wearing }] of stages.entries()) {
      const total = totals[tenths] ?? new Distribution();
      next[tenths]?.addAll(total.plus(plain), 1);
      next[Math.min(tenths + 1, mostWear)]?.addAll(total.plus(wearing), 1);
    }
    totals = next;
    for (const total of totals) outcomes.addAll(total, chanceOf(count));
  }
  return outcomes;
}
