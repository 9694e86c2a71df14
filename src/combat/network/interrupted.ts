// A tab's session storage outlives a reload, which the requests in its hands do not.
import { say } from "../../core/text";
import { MODULE_ID } from "../../foundry/module";
import { notify } from "../../hosts/notify";

const key = (): string => `${MODULE_ID}.unposted.${game.user.id}`;

/** The ids of the attacks and actions that this tab is working on. */
export function noteWorkInHand(ids: string[]): void {
  sessionStorage.setItem(key(), ids.join());
}

/** One that has a card is pointed out as unfinished instead. */
export function reportInterrupted(): void {
  const ids = sessionStorage.getItem(key())?.split(",") ?? [];
  const count = ids.filter((id) => id && !game.messages.get(id)).length;
  noteWorkInHand([]);
  if (count > 0) notify("warn", say("notice.interrupted", { count }));
}
