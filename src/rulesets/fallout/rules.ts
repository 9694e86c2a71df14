import type { Ruleset, Turns } from "../../core/ruleset";
import { fire } from "./fire";
import { DAMAGE, HEAL } from "./hit-points";
import { impact, wound } from "./impact";
import { odds } from "./odds";
import { operations, reset } from "./operations";
import { plan } from "./plan";
import { RELOAD, SHOT, SWAP } from "./round-effects";
import { type Fallout, schemas } from "./schemas";
import { sheet } from "./sheet";
import { t } from "./strings";
import { conditionOf } from "./wound";

/** Fighters act in order of Sequence, with no roll, and as often as the GM allows. */
const turns: Turns<Fallout> = {
  initiative: async ({ sequence }) => ({ score: sequence, step: { text: t("step.sequence", { sequence }) } }),
  earlier: () => [],
};

export const rules: Ruleset<Fallout> = {
  id: "fallout",
  schemas,
  modes: (weapon) => weapon.modes,
  condition: conditionOf,
  plan,
  fire,
  impact,
  odds,
  wound,
  standingChoices: () => ({}),
  effects: [DAMAGE, HEAL, SHOT, RELOAD, SWAP],
  operations,
  reset,
  turns,
  sheet,
};
