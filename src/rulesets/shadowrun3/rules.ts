import type { Ruleset } from "../../core/ruleset";
import { effects } from "./effects";
import { fire } from "./fire";
import { impact, wound } from "./impact";
import { conditionOf, settleOverflow } from "./monitors";
import { odds } from "./odds";
import { operations } from "./operations";
import { plan, suggest } from "./plan";
import { standingChoices } from "./pool";
import { reset } from "./recovery";
import { schemas, type Shadowrun } from "./schemas";
import { sheet } from "./sheet";
import { turns } from "./turns";

export const rules: Ruleset<Shadowrun> = {
  id: "shadowrun3",
  schemas,
  modes: (weapon) => weapon.modes,
  condition: conditionOf,
  plan,
  suggest,
  fire,
  impact,
  odds,
  wound,
  standingChoices,
  settle: settleOverflow,
  effects,
  operations,
  reset,
  turns,
  sheet,
};
