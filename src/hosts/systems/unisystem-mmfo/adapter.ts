import type { Adapter } from "../../links/adapter";
import { fighterOf } from "../unisystem-family/fighter";
import type { Layout } from "../unisystem-family/layout";
import { weaponOf } from "../unisystem-family/weapon";

/** Conspiracy X has this layout too, without the bonus. */
const LAYOUT: Layout = {
  attributes: "system",
  pools: "system",
  multiplierBonus: "system.damage_cha_multiplier_bonus",
};

export const adapter: Adapter = {
  fighter: (actor) => fighterOf(actor, LAYOUT),
  weapon: (item, actor) => weaponOf(item, actor, LAYOUT),
  controlHolder: ".item-name-flex-container",
  attackClick: ".damage-roll",
};
