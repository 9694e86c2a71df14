import type { Adapter } from "../../links/adapter";
import { peek } from "../../links/links";
import { readFighter } from "./fighter";
import { readFirearm } from "./firearm";
import { numberAt, SYSTEM_FLAGS } from "./values";

/** The system lists a round's actions in a queue on the combat, and starts recoil afresh whenever their pass changes. */
function currentPass(combat: { flags: object }): number {
  const queue = peek(combat, `${SYSTEM_FLAGS}.queue`);
  if (!Array.isArray(queue)) return 1;
  // Lowering an initiative can leave the index just past the end.
  const index = Math.min(numberAt(combat, `${SYSTEM_FLAGS}.queueIndex`), queue.length - 1);
  return Math.max(1, numberAt(queue, `${index}.pass`));
}

export const adapter: Adapter = {
  fighter: (actor) => (["character", "npc"].includes(actor.type) ? readFighter(actor) : undefined),
  weapon: (item, actor, setting) =>
    item.type === "firearm" ? readFirearm(item, actor, setting("trackAmmo") === true) : undefined,
  attackClick: '[data-action="rollWeapon"]',
  controlHolder: ".item-name",
  setsConditions: () => true,
  phaseOf: (_combatant, combat) => currentPass(combat),
};
