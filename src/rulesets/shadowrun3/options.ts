import { choice, flag, group } from "../../core/fields";

export const optionsSchema = group({
  overDamage: choice(["always", "highPower", "never"], "always"),
  armourWear: flag(true),
  woundEffects: flag(true),
  knockdown: choice(["moderate", "light", "off"], "moderate"),
});
