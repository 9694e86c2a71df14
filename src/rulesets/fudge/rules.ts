import type { Ruleset } from "../../core/ruleset";
import { takeWound } from "./damage";
import { standingChoices } from "./defence";
import { effects } from "./effects";
import { fire } from "./fire";
import { impact } from "./impact";
import { modesOf } from "./modes";
import { odds } from "./odds";
import { operations, reset } from "./operations";
import { plan } from "./plan";
import { type Fudge, schemas } from "./schemas";
import { sheet } from "./sheet";
import { state } from "./state";
import { turns } from "./turns";
import { conditionOf } from "./wounds";

export const rules: Ruleset<Fudge> = {
  id: "fudge",
  schemas,
  modes: modesOf,
  condition: conditionOf,
  state,
  plan,
  fire,
  impact,
  odds,
  wound: (_attack, { fighter }, damage) => takeWound(fighter, damage, "target"),
  luckField: "points",
  standingChoices,
  effects,
  operations,
  medicine: async () => (await import("./medicine")).medicine,
  reset,
  turns,
  sheet,
};
