import type { Data } from "../../core/data";
import { setEffect } from "../../core/effects";
import { group } from "../../core/fields";
import { invalid } from "../../core/refusal";
import type { LuckOffer, Operation } from "../../core/ruleset";
import type { Text } from "../../core/text";
import type { Fighter, Shadowrun } from "./schemas";
import { t } from "./strings";

export function karmaLeft({ karmaPool, karmaSpent }: Fighter): number {
  return Math.max(0, karmaPool - karmaSpent);
}

/** In one test the first re-roll costs 1 point, the second 2 more, and so on. */
export function rerollCost(rerolls: number): number {
  return (rerolls * (rerolls + 1)) / 2;
}

export function affordableRerolls(fighter: Fighter, wanted: number): number {
  let rerolls = 0;
  while (rerolls < wanted && rerollCost(rerolls + 1) <= karmaLeft(fighter)) rerolls++;
  return rerolls;
}

export function payRerolls(fighter: Fighter, rerolls: number): Fighter {
  return rerolls > 0 ? { ...fighter, karmaSpent: fighter.karmaSpent + rerollCost(rerolls) } : fighter;
}

/** One more re-roll that a test's dice allow. `values` asks for it. */
export interface NextReroll {
  test: Text;
  cost: number;
  values: Data;
}

/** `fighter` has paid for all of the attack's re-rolls, so that a new one never takes the points of another. */
export function karmaOffers(fighter: Fighter, rerolls: NextReroll[]): LuckOffer[] {
  return rerolls
    .filter(({ cost }) => cost <= karmaLeft(fighter))
    .map(({ test, cost, values }) => ({ label: t("offer.karma", { test, count: cost }), values }));
}

export const refreshKarma: Operation<Shadowrun> = {
  input: group({}),
  gmOnly: true,
  async run({ fighter }) {
    if (fighter.karmaSpent === 0) throw invalid(t("error.karmaFull"));
    const change = t("step.karma", { from: karmaLeft(fighter), to: fighter.karmaPool });
    return {
      fighter: { ...fighter, karmaSpent: 0 },
      effects: [setEffect(["karmaSpent"], 0)],
      summary: [{ text: t("outcome.karmaRefreshed") }],
      steps: [{ text: change, secret: "actor", featured: true }],
    };
  },
};
