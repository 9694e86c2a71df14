// A sender who gives up on a request says so in its user's flags. The server puts that write and the referee's in one
// order, so the sender sees that the work has begun, or the referee sees that it must not.
import { flagOf, type FoundryUser, updateFlags } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { pause } from "./referee-lease";

/** A player may have no more requests than this with the referee at once. */
export const MAX_OPEN_REQUESTS = 40;
const KEPT = 2 * MAX_OPEN_REQUESTS;
const WRITE_LIMIT_MS = 4000;
const RETRY_MS = 500;

/** Several may be withdrawn before the first is stored. */
let withdrawnHere: string[] = [];

function withdrawnBy(user: FoundryUser): unknown[] {
  const ids = flagOf(user, "withdrawn");
  return Array.isArray(ids) ? ids : [];
}

export function isWithdrawn({ id, sender }: { id: string; sender: FoundryUser }): boolean {
  return withdrawnBy(sender).includes(id);
}

/**
 * Settles once the server has it, however long this client is offline: until then the request may still run.
 * `onDelay` is called if the first try fails.
 */
export async function withdraw(id: string, onDelay: () => void): Promise<void> {
  withdrawnHere = [...withdrawnHere, id].slice(-KEPT);
  const isStored = (): boolean => isWithdrawn({ id, sender: game.user });
  for (let tries = 1; ; tries++) {
    const withdrawn = [...new Set([...withdrawnBy(game.user), ...withdrawnHere, id])].slice(-KEPT);
    const writing = updateFlags(game.user, { withdrawn }).catch(() => false);
    await Promise.race([writing, pause(tries * WRITE_LIMIT_MS)]);
    if (isStored()) return;
    if (tries === 1) onDelay();
    await pause((tries - 1) * RETRY_MS);
  }
}

/**
 * Makes a request's first write, and tells whether the server had the withdrawal before it. Only the order in which
 * the two arrive shows that: by the time a tab that has slept goes on, it has both.
 */
export async function racingWithdrawal<Result>(
  request: { id: string; sender: FoundryUser },
  isBegun: () => boolean,
  write: () => Promise<Result>,
): Promise<{ result: Result; isTooLate: boolean }> {
  let isTooLate: boolean | undefined;
  const look = (): void => {
    if (isWithdrawn(request)) isTooLate ??= !isBegun();
  };
  const stopLooking = onHook("updateUser", look);
  look();
  const result = await write().finally(stopLooking);
  return { result, isTooLate: isTooLate ?? false };
}
