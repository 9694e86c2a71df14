import { instantReload } from "../../core/reload";
import type { Ruleset } from "../../core/ruleset";
import { changeAmmunition } from "./change-ammunition";
import { standingChoices } from "./defence-skill";
import { effects } from "./effects";
import { fire } from "./fire";
import { consciousnessTest, heal, reset, restoreLimb, survivalTest, takeDamage } from "./health-operations";
import { impact, wound } from "./impact";
import { refreshLuck } from "./luck";
import { odds } from "./odds";
import { plan, suggest } from "./plan";
import { changePlace, declare, guardOperation } from "./round-operations";
import { schemas, type Unisystem } from "./schemas";
import { sheet } from "./sheet";
import { skillTest } from "./skill-test";
import { state } from "./state";
import { turns } from "./turns";
import { conditionOf, settleConsciousness } from "./vitality";

export const rules: Ruleset<Unisystem> = {
  id: "unisystem",
  schemas,
  modes: (weapon) => weapon.modes,
  condition: conditionOf,
  state,
  plan,
  suggest,
  // A shot at someone unseen is a shot in the dark. Cover is the target's own roll.
  mapFields: { hidden: { light: "dark" } },
  fire,
  impact,
  odds,
  wound,
  luckField: "luckSpent",
  standingChoices,
  settle: settleConsciousness,
  effects,
  operations: {
    reload: instantReload(),
    changeAmmunition,
    skillTest,
    declare,
    changePlace,
    totalDefence: guardOperation("totalDefence"),
    takeCover: guardOperation("cover"),
    consciousnessTest,
    survivalTest,
    takeDamage,
    heal,
    restoreLimb,
    refreshLuck,
  },
  medicine: async () => (await import("./medicine")).medicine,
  reset,
  turns,
  sheet,
};
