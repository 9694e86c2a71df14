import type { RulesetDescriptor } from "../../core/ruleset";
import { optionsSchema } from "./options";

export const descriptor: RulesetDescriptor = {
  id: "fallout",
  options: optionsSchema,
  published: { armourClass: "subtract" },
  initiative: "once",
  turnSpan: "pass",
  perRound: [],
  statuses: [],
  secretDamage: true,
  load: async () => (await import("./rules")).rules,
};
