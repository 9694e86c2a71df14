import type { Adapter } from "../../links/adapter";
import { armourOf } from "./armour";
import { skillsOf } from "./skills";
import { weaponOf } from "./weapon";
import { bodyOf, setsConditions } from "./wounds";

const FIGHTERS = ["traveller", "animal", "robot"];

export const adapter: Adapter = {
  fighter: (actor, setting) =>
    FIGHTERS.includes(actor.type)
      ? { ...bodyOf(actor, setting), skills: skillsOf(actor), armour: armourOf(actor, setting) }
      : undefined,
  weapon: (item, actor, setting) =>
    item.type === "weapon" && FIGHTERS.includes(actor.type) ? weaponOf(item, actor, setting) : undefined,
  attackClick: '[data-action="performAttack"]',
  controlHolder: ".item-name.perform-attack",
  setsConditions,
  clearsCondition: (setting, condition) => condition === "dead" && setting("useWoundedStatusIndicators") === true,
};
