import type { Text } from "../../core/text";
import type { FoundryUser } from "../../foundry/documents";

/** One request in the referee's hands. */
export interface Job {
  id: string;
  sender: FoundryUser;
  /** Set when a GM attacks with several fighters at once. `attacks` is how many of them share this target. */
  group?: { id: string; attacks: number };
  /** Set when a GM checks the installation. */
  scripted?: boolean;
  /** Tells the sender what is happening meanwhile. */
  report(text: Text): void;
}
