import { chartOf, damageBands, MISS, prospectOf } from "../../core/damage-odds";
import { sum } from "../../core/data";
import { Distribution, requireAffordable } from "../../core/distribution";
import type { Chart } from "../../core/odds";
import type { Attack, Odds } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { ammunitionUsed } from "./ammunition";
import { protectionAgainst, wornProtection } from "./armour";
import { ATTACK_DIE } from "./chance";
import { damageThrough } from "./damage";
import { wounded } from "./hit-points";
import { damageSources } from "./impact";
import type { Fallout, Fighter } from "./schemas";
import { t } from "./strings";
import { againstArmour, chanceModifiers } from "./to-hit";
import { conditionOf } from "./wound";

const BANDS = 5;

function hitChance(attack: Attack<Fallout>, distance: number, target: Fighter | undefined): number {
  return againstArmour(attack, totalOf(chanceModifiers(attack, distance)), target).needed / ATTACK_DIE;
}

function damageOfHit(attack: Attack<Fallout>, { armour }: Fighter): Distribution {
  const formulas = damageSources(attack).map(({ formula }) => formula);
  const dice = formulas.flatMap((formula) => formula.dice);
  // Each term of a formula is a step of its own, so it is their sum that must be affordable.
  requireAffordable(sum(dice.map(({ count, sides }) => count * sides)) ** 2);
  const protection = protectionAgainst(wornProtection(armour, attack.weapon.damageType), ammunitionUsed(attack));
  const rolled = Distribution.ofFormula({ dice, flat: sum(formulas.map(({ flat }) => flat)) });
  return rolled.map((damage) => damageThrough(damage, protection, attack.options.rounding));
}

/** The damage that the target would survive is split into even bands. */
function damageChart(outcomes: Distribution, { hitPoints }: Fighter): Chart {
  const bands = damageBands(hitPoints - 1, BANDS);
  const limits = [MISS, 0, ...bands.map(({ upTo }) => upTo), Infinity];
  return chartOf(
    [t("outcome.miss"), t("odds.noDamage"), ...bands.map(({ span }) => t("odds.lost", { span })), t("odds.dead")],
    outcomes.map((outcome) => limits.findIndex((limit) => outcome <= limit)),
  );
}

export const odds: Odds<Fallout> = {
  against(attack, { fighter, distance }) {
    const hit = hitChance(attack, distance, fighter);
    const outcomes = new Distribution().add(MISS, 1 - hit).addAll(damageOfHit(attack, fighter), hit);
    return {
      ...prospectOf(outcomes, (damage) => conditionOf(wounded(fighter, damage)) !== "active"),
      chart: () => damageChart(outcomes, fighter),
    };
  },

  roll(attack, index) {
    const hit = hitChance(attack, (attack.aims[index] ?? attack.aims[0]).distance, undefined);
    return {
      hit,
      chart: [
        { label: t("outcome.miss"), chance: 1 - hit },
        { label: t("outcome.hit"), chance: hit },
      ],
    };
  },
};
