import { say } from "../../core/text";
import { notify } from "../../hosts/notify";
import { glanceAtParts, recentMessages } from "./holders";
import { is } from "./states";

/** Tells a GM of cards that were cut short, or rolled while no GM was online. */
export function pointOutUnfinished(): void {
  if (!game.user.isGM) return;
  const count = recentMessages()
    .filter((message) => message.visible)
    .filter((message) => glanceAtParts(message).some((part) => is(part, "unfinished") || is(part, "unplayed"))).length;
  if (count > 0) notify("warn", say("notice.unfinished", { count }));
}
