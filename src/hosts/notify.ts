import { Refusal } from "../core/refusal";
import { say, type Text, type Value, write } from "../core/text";
import { clientLanguage } from "../foundry/language";

/** Plain text in this client's language. */
export function tell(value: Value): string {
  return write(value, clientLanguage);
}

/** Foundry reads a notification as HTML. */
export function notify(level: "info" | "warn" | "error", value: Value): void {
  ui.notifications[level](foundry.utils.escapeHTML(tell(value)));
}

/** A refusal's own reason. Anything else is a fault, so it is also logged for a bug report. */
export function reasonOf(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return say("error.unexpected", { message: error instanceof Error ? error.message : String(error) });
}

/** Runs what a click or a hook starts and cannot await, and tells the user if it fails. */
export function attempt(work: () => unknown): void {
  (async () => work())().catch((error: unknown) => notify("error", reasonOf(error)));
}
