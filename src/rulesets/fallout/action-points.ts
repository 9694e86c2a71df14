// With the option `actionPoints`, each thing done in a turn has its cost.
import { range, sum } from "../../core/data";
import { described, group, type Read, whole } from "../../core/fields";
import { invalid, type Objection, Refusal } from "../../core/refusal";
import type { Attack, EarlierTurn, Operation } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import { type Fallout, type Fighter, MAX_ACTION_POINTS } from "./schemas";
import { t } from "./strings";

const USUAL_COST = 5;
const MELEE_COST = 3;
const RELOAD_COST = 2;

/** 0 without the option. */
export function attackCost({ options, weapon, action: { mode, location } }: Attack<Fallout>): number {
  if (!options.actionPoints) return 0;
  const extra = mode === "burst" || location !== undefined ? 1 : 0;
  return (weapon.cost ?? (mode === "melee" ? MELEE_COST : USUAL_COST)) + extra;
}

/** Below 0 once the GM has allowed more than the fighter had. */
function balanceOf({ actionPoints, turn }: Fighter): number {
  return actionPoints - sum(turn.map(({ cost }) => cost));
}

export function pointsLeft(fighter: Fighter): number {
  return Math.max(0, balanceOf(fighter));
}

export function costObjections(fighter: Fighter, cost: number): Objection[] {
  if (cost <= balanceOf(fighter)) return [];
  return [{ code: "tooManyActions", reason: t("refusal.actionPoints", { cost }) }];
}

export function costStep(fighter: Fighter, cost: number): Step {
  const left = pointsLeft(fighter);
  return { text: t("step.actionPoints", { cost, from: left, to: Math.max(0, left - cost) }), secret: "actor" };
}

function entryOf(mode: "reload" | "move", cost: number): Fighter["turn"][number] {
  return { mode, cost, rounds: 0, weapon: undefined, target: undefined };
}

function pay(fighter: Fighter, mode: "reload" | "move", cost: number): Fighter {
  const [objection] = costObjections(fighter, cost);
  if (objection) throw new Refusal(objection);
  return { ...fighter, turn: [...fighter.turn, entryOf(mode, cost)] };
}

/** Outside combat no turn is kept, so nothing is charged. */
export function chargedAsReload<Values extends object>(
  operation: Operation<Fallout, Values>,
): Operation<Fallout, Values> {
  return {
    ...operation,
    async run(context, table) {
      const outcome = await operation.run(context, table);
      if (!context.options.actionPoints || context.outsideCombat) return outcome;
      const steps = [...outcome.steps, costStep(context.fighter, RELOAD_COST)];
      return { ...outcome, fighter: pay(outcome.fighter, "reload", RELOAD_COST), steps };
    },
  };
}

const moveSchema = group({
  metres: described(whole({ min: 1, max: MAX_ACTION_POINTS, initial: 1 }), { name: "moved" }),
});

export const move: Operation<Fallout, Read<typeof moveSchema>> = {
  input: moveSchema,
  inputs: ({ fighter }) => [{ name: "metres", max: Math.max(1, pointsLeft(fighter)) }],
  async run({ fighter, options, input: { metres }, outsideCombat }) {
    if (!options.actionPoints || outsideCombat) throw invalid(t("refusal.freeMove"));
    const summary = [{ text: t("outcome.moved", { metres }) }];
    return { fighter: pay(fighter, "move", metres), summary, steps: [costStep(fighter, metres)] };
  },
};

export function earlier({ options, attacker }: Attack<Fallout>): EarlierTurn<Fallout>[] {
  return range(1, options.actionPoints ? attacker.actionPoints : 0).map((cost) => ({
    id: String(cost),
    label: t("earlier", { cost }),
    turn: [entryOf("move", cost)],
  }));
}
