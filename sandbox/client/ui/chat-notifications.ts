// The pane in which Foundry draws each new message a second time, while the chat is not the sidebar's open tab.
import { element } from "../../shared/dom";

const FADE_IN_MS = 250;
const LIFE_MS = 5000;

const list = element("ol", { class: "chat-log themed theme-light" });
const shown = new Map<string, HTMLElement>();

export const notificationPane = element("div", { id: "chat-notifications" }, list);

export function removeNotification(uuid: string): void {
  shown.get(uuid)?.remove();
  shown.delete(uuid);
}

export function postNotification(uuid: string, item: HTMLElement): void {
  shown.set(uuid, item);
  list.append(item);
  item.style.opacity = "0";
  item.animate({ opacity: [0, 1] }, { duration: FADE_IN_MS, fill: "forwards" });
  setTimeout(removeNotification, LIFE_MS, uuid);
}

/** As in some builds of 13, the new drawing takes the old one's opacity without its animation, and is invisible. */
export function redrawNotification(uuid: string, draw: () => HTMLElement): void {
  const old = shown.get(uuid);
  if (!old) return;
  const item = draw();
  item.style.opacity = old.style.opacity;
  old.replaceWith(item);
  shown.set(uuid, item);
}
