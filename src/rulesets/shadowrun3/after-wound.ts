import { effectOf } from "../../core/effects";
import { followedBy, unchanged } from "../../core/outcome";
import type { Outcome } from "../../core/ruleset";
import type { Table } from "../../core/table";
import { armourLoss, layered, wearArmour } from "./armour";
import { WEAR } from "./effects";
import { knockdown } from "./knockdown";
import type { Blow } from "./resistance";
import type { Fighter, Options, Shadowrun } from "./schemas";
import { t } from "./strings";
import { woundEffects } from "./wound-effects";

/** A blow at the level that it was staged to. */
export interface Wound extends Blow {
  highestDie: number;
}

function armourWear(fighter: Fighter, wound: Wound): Outcome<Shadowrun> {
  if (!wound.protection) return unchanged(fighter);
  const { rating } = wound.protection;
  const from = layered(fighter, rating);
  const loss = armourLoss(wound, from);
  if (loss === 0) return unchanged(fighter);
  const worn = wearArmour(fighter, rating, loss);
  const values = { from, to: layered(worn, rating), power: wound.power, loss, rating: t(`field.${rating}`) };
  return {
    fighter: worn,
    effects: [effectOf(WEAR, { rating, loss })],
    summary: [{ text: t("outcome.armour", { from, to: values.to }), secret: wound.on }],
    steps: [{ text: t("step.armourWear", values), secret: wound.on }],
  };
}

/** Armour wear, wound effects and knockdown, in that order. */
export async function afterWound(
  fighter: Fighter,
  wound: Wound,
  options: Options,
  table: Table,
): Promise<Outcome<Shadowrun> & { pushed: number }> {
  let outcome = options.armourWear ? armourWear(fighter, wound) : unchanged<Shadowrun>(fighter);
  if (options.woundEffects) outcome = followedBy(outcome, await woundEffects(outcome.fighter, wound, table));
  const fall = await knockdown(outcome.fighter, wound, options, table);
  return { ...followedBy(outcome, fall), pushed: fall.pushed };
}
