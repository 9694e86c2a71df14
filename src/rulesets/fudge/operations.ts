import { healedInStep } from "../../core/care";
import { effectOf } from "../../core/effects";
import { choice, flag, group, type Read, whole } from "../../core/fields";
import { amountField, rollAmount, rolledNothing } from "../../core/healing";
import { healingClauses } from "../../core/outcome";
import { invalid } from "../../core/refusal";
import type { Operation, Reset } from "../../core/ruleset";
import { say } from "../../core/text";
import { changeAmmunition } from "./change-ammunition";
import { sufferBlow } from "./damage";
import { healAllEffect, healBoxesEffect, readyEffect, treatedWoundsEffect } from "./effects";
import { madeReady } from "./loading";
import { plainRoll } from "./plain-roll";
import { lowerWound, refreshPoints } from "./points";
import { loadByHand, reload } from "./reload";
import type { Fudge } from "./schemas";
import { t } from "./strings";
import { WOUND_LEVELS } from "./tables";
import { conditionOf, healedOf, unhurt } from "./wounds";

const typedDamageSchema = group({ dealt: whole({ max: 1000, initial: 1 }), armourCounts: flag(true) });

/** Damage from what the module does not run: falls, fire, blast. */
const takeDamage: Operation<Fudge, Read<typeof typedDamageSchema>> = {
  input: typedDamageSchema,
  inputs: () => [{ name: "dealt" }, { name: "armourCounts" }],
  run: async ({ fighter, input }) => sufferBlow(fighter, { ...input, on: "actor" }),
};

const healingSchema = group({
  woundHealed: choice(WOUND_LEVELS),
  boxesHealed: amountField({ min: 1, max: 100, initial: 1 }),
});

const healWounds: Operation<Fudge, Read<typeof healingSchema>> = {
  input: healingSchema,
  inputs: ({ fighter }) => [
    { name: "woundHealed", choices: WOUND_LEVELS.filter((level) => fighter.wounds[level] > 0) },
    { name: "boxesHealed" },
  ],
  async run({ fighter, input: { woundHealed: level, boxesHealed } }, table) {
    if (fighter.dead) throw invalid(t("refusal.dead"));
    if (fighter.wounds[level] === 0) throw invalid(t("error.noSuchWound"));
    const { amount, steps } = await rollAmount(table, boxesHealed, t("field.boxesHealed"));
    const nothing = rolledNothing(fighter, [{ amount, steps }]);
    if (nothing) return nothing;
    const boxes = Math.min(amount, fighter.wounds[level]);
    return healedInStep(treatedWoundsEffect, fighter, {
      fighter: healedOf(fighter, level, boxes),
      summary: [{ text: t("outcome.woundsHealed", { level: t(`choice.woundHealed.${level}`), boxes }) }],
      steps,
      effects: [effectOf(healBoxesEffect, { level, boxes })],
    });
  },
};

const heal: Operation<Fudge> = {
  input: group({}),
  run: async ({ fighter }) => ({
    fighter: unhurt(fighter),
    summary: healingClauses(t("outcome.healed"), conditionOf(fighter), "active"),
    steps: [],
    effects: [effectOf(healAllEffect, {})],
  }),
};

export const operations: Record<string, Operation<Fudge>> = {
  reload,
  loadByHand,
  changeAmmunition,
  roll: plainRoll,
  takeDamage,
  heal,
  healWounds,
  lowerWound,
  refreshPoints,
};

/** After the fight there is time for even the slowest weapon. */
const loadAtLeisure: Operation<Fudge> = {
  input: group({}),
  async run({ fighter, weapon }) {
    const summary = [{ text: say("reload.done") }];
    return { fighter, weapon: weapon && madeReady(weapon), summary, steps: [], effects: [effectOf(readyEffect, {})] };
  },
};

export const reset: Reset<Fudge> = { fighter: unhurt, reload: loadAtLeisure };
