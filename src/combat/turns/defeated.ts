import type { FoundryActor } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { deadStatus, hasStatusIcon } from "../../foundry/statuses";
import { attempt } from "../../hosts/notify";
import { descriptorOfActor } from "./combat-clock";

/**
 * Foundry's tracker takes the dead icon for defeat. In a game system that has no such icon, whoever changes a fighter
 * marks its combatants instead, one change after the other.
 */
export function markTheDead(): void {
  let previous: Promise<unknown> = Promise.resolve();
  onHook("updateActor", (actor: FoundryActor, _changed: unknown, _options: unknown, userId: string) => {
    if (userId !== game.user.id || hasStatusIcon(deadStatus())) return;
    const marking = previous.then(async () => {
      if (game.combats.contents.length > 0 && descriptorOfActor(actor))
        await (await import("./mark-defeated")).markDefeated(actor);
    });
    previous = Promise.allSettled([marking]);
    attempt(() => marking);
  });
}
