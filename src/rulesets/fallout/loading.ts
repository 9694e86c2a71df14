import { effectOf } from "../../core/effects";
import { group, type Read, text } from "../../core/fields";
import type { Offer } from "../../core/panels";
import { invalid } from "../../core/refusal";
import { canReload, instantReload, reloadOffers } from "../../core/reload";
import type { Operation, Outcome } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import { say, type Text, type Value } from "../../core/text";
import { ammunitionName, armourEffects, formulaOf } from "./ammunition";
import { formulaText } from "./damage";
import { RELOAD, SWAP } from "./round-effects";
import type { Fallout, Fighter, Stock, Weapon } from "./schemas";
import { alternatives, load, spareRounds, type Supply, swap } from "./stocks";
import { t } from "./strings";

/** A stock goes by its id, or by its position if it has none. */
function keyOf(stock: Stock, { ammunition }: Fighter): string {
  return stock.id ?? String(ammunition.indexOf(stock));
}

export function stockDetail(stock: Stock): Value[] {
  return [
    ...(stock.rounds === undefined ? [] : [say("step.rounds", { count: stock.rounds })]),
    ...(stock.damage === undefined ? [] : [formulaText(formulaOf(stock))]),
    ...armourEffects(stock),
  ];
}

function stockLabel(stock: Stock): Value {
  const [name, detail] = [ammunitionName(stock), stockDetail(stock)];
  return detail.length > 0 ? t("sheet.stock", { name, detail }) : name;
}

function stockChanges(before: readonly Stock[], after: readonly Stock[]): Text[] {
  return after.flatMap((stock, index) => {
    const [from, to] = [before[index]?.rounds ?? 0, stock.rounds ?? 0];
    return from === to ? [] : [t("step.stock", { name: ammunitionName(stock), from, to })];
  });
}

function outcomeOf(
  fighter: Fighter,
  before: Weapon,
  after: Supply,
  summary: Step[],
): Outcome<Fallout> & { weapon: Weapon } {
  const { weapon, stocks } = after;
  const magazine =
    weapon.loaded === undefined ? [] : [say("step.magazine", { from: before.loaded ?? 0, to: weapon.loaded })];
  const steps = [...magazine, ...stockChanges(fighter.ammunition, stocks)].map((text): Step => ({
    text,
    secret: "actor",
  }));
  return { fighter: { ...fighter, ammunition: stocks }, weapon, summary, steps };
}

/** A fighter who lists none of the weapon's ammunition is not keeping count, and reloads for free. */
export const reload: Operation<Fallout> = {
  input: group({}),
  async run(context, table) {
    const { fighter, weapon } = context;
    if (!weapon || !canReload(weapon)) throw invalid(say("reload.needless"));
    const supply = { weapon, stocks: fighter.ammunition };
    const spare = spareRounds(supply);
    if (spare === 0) throw invalid(t("refusal.noSpare", { name: ammunitionName(weapon.ammunition) }));
    const effects = [effectOf(RELOAD, { free: spare === undefined })];
    if (spare !== undefined) {
      const summary = [{ text: say("reload.done") }];
      return { ...outcomeOf(fighter, weapon, load(supply, weapon.capacity ?? 0), summary), effects };
    }
    const free = await instantReload<Fallout>().run(context, table);
    return { ...free, effects, steps: [...free.steps, { text: t("step.notCounted"), secret: "actor" }] };
  },
};

const changeSchema = group({ stock: text() });

export const changeAmmunition: Operation<Fallout, Read<typeof changeSchema>> = {
  input: changeSchema,
  inputs({ fighter, weapon }) {
    const others = weapon ? alternatives({ weapon, stocks: fighter.ammunition }) : [];
    return [
      { name: "stock", choices: others.map((stock) => ({ value: keyOf(stock, fighter), label: stockLabel(stock) })) },
    ];
  },
  async run({ fighter, weapon, input }) {
    const stocks = fighter.ammunition;
    const chosen = weapon && alternatives({ weapon, stocks }).find((stock) => keyOf(stock, fighter) === input.stock);
    if (!chosen) throw invalid(t("refusal.noStock"));
    const summary = [{ text: t("outcome.changed", { name: ammunitionName(chosen) }) }];
    const after = swap({ weapon, stocks }, chosen);
    const effects = [effectOf(SWAP, { ammunition: after.weapon.ammunition })];
    return { ...outcomeOf(fighter, weapon, after, summary), effects };
  },
};

export function loadingOffers(weapon: Weapon, fighter: Fighter): Offer[] {
  const supply = { weapon, stocks: fighter.ammunition };
  const offers = spareRounds(supply) === 0 ? [] : reloadOffers(weapon);
  const [other] = alternatives(supply);
  if (!other) return offers;
  const input = { stock: keyOf(other, fighter) };
  return [...offers, { operation: "changeAmmunition", label: t("operation.changeAmmunition"), input }];
}
