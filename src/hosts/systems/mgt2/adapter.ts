import type { Adapter } from "../../links/adapter";
import { armourOf, bodyOf, isFighter } from "./body";
import { skillsOf } from "./skills";
import { weaponOf } from "./weapon";

export const adapter: Adapter = {
  fighter: (actor) =>
    isFighter(actor) ? { ...bodyOf(actor), armour: armourOf(actor), skills: skillsOf(actor) } : undefined,
  weapon: (item, actor, setting) =>
    item.type === "weapon" && isFighter(actor) ? weaponOf(item, actor, setting) : undefined,
  attackClick: '.roll[data-action="roll"]',
  // The system takes off any such icon that its own states do not call for.
  setsConditions: () => true,
  clearsCondition: () => true,
};
