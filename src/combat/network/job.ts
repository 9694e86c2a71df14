import type { Text } from "../../core/text";
import type { FoundryUser } from "../../foundry/documents";
import type { CombatTime } from "../card/schema";
import { timeNow } from "../turns/combat-clock";
import { checkLease, RefereeLost } from "./referee-lease";
import { isWithdrawn } from "./withdrawal";

/** One request in the referee's hands. */
export interface Job {
  id: string;
  sender: FoundryUser;
  /** Where each combat stood when the request arrived. What it spends is charged there, however long it takes. */
  time: CombatTime[];
  /** By this tab's clock. */
  arrivedAt: number;
  /** Set when a GM attacks with several fighters at once. `attacks` is how many of them share this target. */
  group?: { id: string; attacks: number };
  /** Set when a GM checks the installation. */
  scripted?: boolean;
  /** Tells the sender what is happening meanwhile. */
  report(text: Text): void;
}

export function newJob(id: string, sender: FoundryUser, report: Job["report"]): Job {
  return { id, sender, report, time: timeNow(), arrivedAt: Date.now() };
}

/** Throws if its sender has given up on it, or another tab has become the referee. */
export async function checkStillDue(job: Job): Promise<void> {
  await checkLease();
  if (isWithdrawn(job)) throw new RefereeLost();
}
