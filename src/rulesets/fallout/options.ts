import { choice, described, group } from "../../core/fields";

export const optionsSchema = group({
  armourClass: described(choice(["proportional", "subtract"], "proportional"), { name: "armourClassRule" }),
  rounding: choice(["nearest", "down", "up"], "nearest"),
});
