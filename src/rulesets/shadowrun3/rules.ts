import type { Attack, Odds, Ruleset } from "../../core/ruleset";
import { blastImpact, blastOdds } from "./blast";
import { effects } from "./effects";
import { fire } from "./fire";
import { impact, wound } from "./impact";
import { mapFields } from "./map-fields";
import { planBlow, strike } from "./melee";
import { meleeImpact } from "./melee-impact";
import { meleeOdds } from "./melee-odds";
import { conditionOf, settleOverflow } from "./monitors";
import { odds } from "./odds";
import { operations } from "./operations";
import { limits, plan, suggest } from "./plan";
import { standingChoices } from "./pool";
import { push } from "./push";
import { reset } from "./recovery";
import { schemas, type Shadowrun } from "./schemas";
import { sheet } from "./sheet";
import { state } from "./state";
import { makeThrow, planThrow } from "./throw";
import { turns } from "./turns";

type Kind = Pick<Ruleset<Shadowrun>, "plan" | "limits" | "fire" | "impact"> & { odds: Odds<Shadowrun> };

const SHOT: Kind = { plan, limits, fire, impact, odds };
const BLOW: Kind = { plan: planBlow, fire: strike, impact: meleeImpact, odds: meleeOdds };
const THROW: Kind = { plan: planThrow, fire: makeThrow, impact: blastImpact, odds: blastOdds };

function kindOf({ action: { mode } }: Attack<Shadowrun>): Kind {
  if (mode === "melee") return BLOW;
  return mode === "throw" ? THROW : SHOT;
}

export const rules: Ruleset<Shadowrun> = {
  id: "shadowrun3",
  schemas,
  modes: (weapon) => weapon.modes,
  condition: conditionOf,
  state,
  plan: (attack) => kindOf(attack).plan(attack),
  limits: (attack) => (kindOf(attack).limits ?? kindOf(attack).plan)(attack),
  suggest,
  mapFields,
  fire: (attack, table) => kindOf(attack).fire(attack, table),
  impact: (attack, target, shots, table) => kindOf(attack).impact(attack, target, shots, table),
  odds: {
    against: (attack, target, index) => kindOf(attack).odds.against(attack, target, index),
    roll: (attack, index) => kindOf(attack).odds.roll(attack, index),
  },
  wound,
  luckField: "karmaSpent",
  push,
  standingChoices,
  settle: settleOverflow,
  effects,
  operations,
  medicine: async () => (await import("./medicine")).medicine,
  reset,
  turns,
  sheet,
};
