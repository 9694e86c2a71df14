import { setEffect } from "../../core/effects";
import { unchanged } from "../../core/outcome";
import type { Outcome } from "../../core/ruleset";
import type { Modifier, Step } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Wound } from "./after-wound";
import { DEADLY, LIGHT, MODERATE } from "./damage-code";
import { faultPenalties, ratingOf } from "./faults";
import { conditionOf } from "./monitors";
import type { Fighter, Options, Shadowrun } from "./schemas";
import { t } from "./strings";
import { rollTest } from "./success-test";

const LOWEST_LEVEL = { light: LIGHT, moderate: MODERATE, off: Infinity };

type Fall = Outcome<Shadowrun> & { pushed: number };

function prone(fighter: Fighter, steps: Step[]): Fall {
  return {
    fighter: { ...fighter, prone: true },
    effects: [setEffect(["prone"], true)],
    pushed: 0,
    summary: [{ text: t("outcome.prone") }],
    steps,
  };
}

/** The rules stagger even a fighter whom the wound has put out, but no card says that it steps back. */
function staggered(fighter: Fighter, { blocked }: Wound, steps: Step[]): Fall {
  const condition = conditionOf(fighter);
  const isFelled = blocked ? condition === "dead" : condition !== "active";
  if (isFelled) return { fighter, pushed: blocked ? 0 : 1, summary: [], steps };
  if (blocked) {
    return {
      fighter: { ...fighter, offBalance: true },
      effects: [setEffect(["offBalance"], true)],
      pushed: 0,
      summary: [{ text: t("outcome.offBalance") }],
      steps,
    };
  }
  const offers = [{ operation: "blocked", label: t("operation.blocked") }];
  return { fighter, pushed: 1, summary: [{ text: t("outcome.pushed") }], steps, offers };
}

function forceOf({ strength, isGel, power }: Wound): Modifier {
  if (strength !== undefined)
    return { label: t("modifier.strikerStrength"), value: strength, base: true, secret: "actor" };
  return isGel
    ? { label: t("modifier.power"), value: power, base: true }
    : { label: t("modifier.halfPower"), value: Math.floor(power / 2), base: true };
}

/** To stand firm takes 2 successes for a Light wound, 3 for a Moderate one and 4 for a Serious one. */
export async function knockdown(fighter: Fighter, wound: Wound, options: Options, table: Table): Promise<Fall> {
  if (wound.level < LOWEST_LEVEL[options.knockdown]) return { ...unchanged<Shadowrun>(fighter), pushed: 0 };
  if (wound.level === DEADLY) return prone(fighter, [{ text: t("step.deadlyFall") }]);
  const needed = wound.level + 1;
  const { successes, step } = await rollTest(table, {
    roll: "knockdown",
    label: t("test.knockdown", { needed }),
    dice: ratingOf(fighter, "body"),
    modifiers: [forceOf(wound), ...faultPenalties(fighter, "body")],
    by: wound.on,
  });
  if (successes === 0) return prone(fighter, [step]);
  return successes < needed ? staggered(fighter, wound, [step]) : { fighter, pushed: 0, summary: [], steps: [step] };
}
