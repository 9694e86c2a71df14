import { valueAt } from "../../core/data";
import { say } from "../../core/text";
import { flagOf, type FoundryUser } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { notify } from "../../hosts/notify";

const RECENT_MESSAGES = 200;
const LEFT_FOR_THE_GM: readonly unknown[] = ["applying", "undoing", "unresolved"];

/** Tells a GM of cards that were cut short, or rolled while no GM was online. */
export function pointOutUnfinished(): void {
  if (!game.user.isGM) return;
  const count = game.messages.contents.slice(-RECENT_MESSAGES).filter((message) => {
    const parts = valueAt(flagOf(message, "card"), ["parts"]);
    return (
      message.visible &&
      Array.isArray(parts) &&
      parts.some((part) => LEFT_FOR_THE_GM.includes(valueAt(part, ["state"])))
    );
  }).length;
  if (count > 0) notify("warn", say("notice.unfinished", { count }));
}

/** A GM hears of them on arriving, and when another GM leaves. */
export function watchForUnfinished(): void {
  pointOutUnfinished();
  onHook("userConnected", (user: FoundryUser, connected: boolean) => {
    if (user.isGM && !connected) pointOutUnfinished();
  });
}
