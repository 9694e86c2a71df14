import { choice, described, flag, group } from "../../core/fields";

export const optionsSchema = group({
  armourClass: described(choice(["proportional", "subtract"], "proportional"), { name: "armourClassRule" }),
  rounding: choice(["nearest", "down", "up"], "nearest"),
  actionPoints: described(flag(), { name: "actionPointsRule" }),
  criticals: flag(),
  wear: described(flag(), { name: "wearRule" }),
});
