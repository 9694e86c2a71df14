import { choice, described, flag, group } from "../../core/fields";

export const optionsSchema = group({
  extremePast100m: flag(true),
  dodge: described(choice(["sum", "higher"], "sum"), { name: "dodgeRule" }),
  oneAttack: flag(),
});
