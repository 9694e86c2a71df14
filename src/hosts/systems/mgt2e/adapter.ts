import type { Adapter } from "../../links/adapter";
import { bodyOf } from "./body";
import { protectionOf } from "./protection";
import { skillsOf } from "./skills";
import { weaponOf } from "./weapon";

const FIGHTERS = ["traveller", "npc", "creature", "robot"];

export const adapter: Adapter = {
  fighter: (actor) =>
    FIGHTERS.includes(actor.type) ? { ...bodyOf(actor), ...protectionOf(actor), skills: skillsOf(actor) } : undefined,
  weapon: (item, actor) => (item.type === "weapon" ? weaponOf(item, actor) : undefined),
  // The Reload link has the same roll type, but is not rollable. The second selector is the robot's sheet.
  attackClick: '.rollable[data-roll-type="item"], [data-action="attack"]',
  setsConditions: (_, actor) => actor.type !== "robot",
  statuses: { inCover: "inCover", inHiding: "hiding" },
};
