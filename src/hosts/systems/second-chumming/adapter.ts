import type { Adapter } from "../../links/adapter";
import { peek } from "../../links/links";
import { readFighter } from "./fighter";
import { readFirearm } from "./firearm";
import { readLauncher, readMelee, readProjectile } from "./hand-weapons";
import { numberAt, SYSTEM_FLAGS, textAt } from "./values";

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
  weapon(item, actor, setting) {
    if (item.type === "melee") return readMelee(item, actor);
    if (!["firearm", "projectile", "thrown"].includes(item.type)) return undefined;
    const countsRounds = setting("trackAmmo") === true;
    if (item.type !== "firearm") return readProjectile(item, actor, countsRounds);
    return (textAt(item, "system.category") === "GrLn" ? readLauncher : readFirearm)(item, actor, countsRounds);
  },
  attackClick: '[data-action="rollWeapon"], [data-action="rollMelee"]',
  controlHolder: ".item-name",
  setsConditions: () => true,
  phaseOf: (_combatant, combat) => currentPass(combat),
};
