// The menu that a right click opens on a chat message.
import { button, element } from "../../shared/dom";
import { text } from "../../shared/strings";
import type { ChatMessage } from "../documents/chat-message";
import { currentUser, worldCollection } from "../documents/registry";

const menu = element("nav", { id: "context-menu" });

document.addEventListener("click", () => menu.remove());
document.addEventListener("keydown", ({ key }) => key === "Escape" && menu.remove());

/** A GM, or the author, may reveal a whisper that they can read, or whisper an open message to the GMs. */
export function openMessageMenu(event: MouseEvent, message: ChatMessage): void {
  event.preventDefault();
  if (!(currentUser().isGM || message.isAuthor) || !message.isContentVisible) return menu.remove();
  const isPrivate = message.whisper.length > 0 || message.blind;
  const action = isPrivate ? "reveal" : "conceal";
  const whisper = worldCollection("User").filter(({ isGM }) => isGM && !isPrivate);
  const choose = (): unknown => message.update({ whisper: whisper.map(({ id }) => id), blind: false });
  menu.replaceChildren(button(`${action}Message`, text(`chat.${action}`), choose));
  Object.assign(menu.style, { top: `${event.clientY}px`, right: `${innerWidth - event.clientX}px` });
  document.body.append(menu);
}
