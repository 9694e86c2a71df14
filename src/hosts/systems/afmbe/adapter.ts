import type { Adapter } from "../../links/adapter";
import { fighterOf } from "../unisystem-family/fighter";
import type { Layout } from "../unisystem-family/layout";
import { weaponOf } from "../unisystem-family/weapon";

const LAYOUT: Layout = {
  attributes: "system.primaryAttributes",
  pools: "system.secondaryAttributes",
  multiplierBonus: "system.damage_cha_multiplier_modifier",
};

export const adapter: Adapter = {
  fighter: (actor) => fighterOf(actor, LAYOUT),
  weapon: (item, actor) => weaponOf(item, actor, LAYOUT),
  controlHolder: ".item-name-flex-container",
  attackClick: "[data-action=damageRoll]",
};
