// A sender who gives up on a request says so in its user's flags. The server puts that write and the referee's in one
// order, so the sender sees that the work has begun, or the referee sees that it must not.
import { flagOf, type FoundryUser, updateFlags } from "../../foundry/documents";
import { pause } from "./referee-lease";

/** A player may have no more requests than this with the referee at once. */
export const MAX_OPEN_REQUESTS = 40;
const KEPT = 2 * MAX_OPEN_REQUESTS;
const WRITE_LIMIT_MS = 4000;

/** Several may be withdrawn before the first is stored. */
let withdrawnHere: string[] = [];

function withdrawnBy(user: FoundryUser): unknown[] {
  const ids = flagOf(user, "withdrawn");
  return Array.isArray(ids) ? ids : [];
}

export function isWithdrawn({ id, sender }: { id: string; sender: FoundryUser }): boolean {
  return withdrawnBy(sender).includes(id);
}

/** False if the server has not taken it, as when this client is the one that is offline. */
export async function withdraw(id: string): Promise<boolean> {
  withdrawnHere = [...withdrawnHere, id].slice(-KEPT);
  const withdrawn = [...new Set([...withdrawnBy(game.user), ...withdrawnHere])].slice(-KEPT);
  await Promise.race([updateFlags(game.user, { withdrawn }).catch(() => false), pause(WRITE_LIMIT_MS)]);
  return isWithdrawn({ id, sender: game.user });
}
