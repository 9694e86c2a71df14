// A game system may take an icon off in answer to the module's update. Foundry's server refuses whichever of the two
// deletions comes second, and the client shows that in red.
import type { FoundryActor } from "./documents";
import { onHook } from "./hooks";

/** Foundry does not tell of a deletion that was vetoed or lost. */
const LONGEST_TRIP_MS = 5000;

/** When this client asked to delete each effect that is still there. */
const sent = new Map<string, number>();
/** The actors that the module is taking an icon from, with the effects that it has asked to delete. */
const removals = new Map<string, string[]>();

interface Effect {
  uuid: string;
  parent: { uuid: string } | null;
}

/** While the module takes an icon off an actor, this client sends no deletion of that actor's effects twice. */
export function watchIconRemovals(): void {
  onHook("preDeleteActiveEffect", ({ uuid, parent }: Effect) => {
    const removal = removals.get(parent?.uuid ?? "");
    if (removal && Date.now() - (sent.get(uuid) ?? 0) < LONGEST_TRIP_MS) return false;
    sent.set(uuid, Date.now());
    removal?.push(uuid);
    return true;
  });
  onHook("deleteActiveEffect", ({ uuid }: Effect) => void sent.delete(uuid));
}

export async function removeIcon(actor: FoundryActor, status: string): Promise<void> {
  const asked: string[] = [];
  removals.set(actor.uuid, asked);
  try {
    await actor.toggleStatusEffect(status, { active: false });
  } finally {
    removals.delete(actor.uuid);
    for (const uuid of asked) sent.delete(uuid);
  }
}
