import { element, iconButton, select, valueOf } from "../../shared/dom";
import { options } from "../../shared/options";
import { text } from "../../shared/strings";
import { Hooks } from "../api/hooks";
import { cleanMarkup } from "../api/html";
import { PRIVACY, readSetting, writeSetting } from "../api/settings";
import { onChange } from "../changes";
import type { ChatMessage } from "../documents/chat-message";
import { currentUser, documentAt, lookUp, worldCollection } from "../documents/registry";
import { strict } from "../strict";
import { postNotification, redrawNotification, removeNotification } from "./chat-notifications";
import { openMessageMenu } from "./message-menu";

const log = element("ol", { class: "chat-log themed theme-light", "data-empty": text("chat.empty") });
const scroller = element("div", { class: "chat-scroll" }, log);
const drawn = new Map<string, HTMLElement>();

/** `ui.chat`. The log follows a new message, but not one that grows. */
export const chatLog = strict("ui.chat", {
  isAtBottom: true,
  popout: undefined,
  async scrollBottom(): Promise<void> {
    scroller.scrollTop = scroller.scrollHeight;
  },
});

scroller.addEventListener("scroll", () => {
  chatLog.isAtBottom = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop < 2;
});

function messageHeader(message: ChatMessage): HTMLElement {
  const time = new Date(message.timestamp).toLocaleTimeString(options.lang, { timeStyle: "short" });
  const names = message.whisper.map((id) => lookUp("User", id)?.name).join(", ");
  return element(
    "header",
    { class: "message-header" },
    element("h4", { class: "message-sender" }, message.speaker.alias ?? message.author?.name),
    element("time", { class: "message-timestamp" }, time),
    currentUser().isGM && iconButton("deleteMessage", text("chat.delete"), "trash", () => message.delete()),
    names && element("span", { class: "whisper-to" }, text("chat.whisperTo", { names })),
  );
}

export function renderMessage(message: ChatMessage): HTMLElement {
  const body = message.isContentVisible ? cleanMarkup(message.content) : text("chat.private");
  const content = element("div", { class: "message-content" }, body);
  const attributes = { class: "chat-message message", "data-message-id": message.id };
  const item = element("li", attributes, messageHeader(message), content);
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.classList.toggle("blind", message.blind);
  item.addEventListener("contextmenu", (event) => openMessageMenu(event, message));
  Hooks.callAll("renderChatMessageHTML", message, item, { message: message.toObject(), author: message.author });
  return item;
}

function drawMessage(uuid: string, notifies: boolean): void {
  const message = documentAt(uuid) as ChatMessage | null;
  const old = drawn.get(uuid);
  if (!message?.visible) {
    drawn.delete(uuid);
    removeNotification(uuid);
    return old?.remove();
  }
  const item = renderMessage(message);
  drawn.set(uuid, item);
  if (old) {
    old.replaceWith(item);
    return redrawNotification(uuid, () => renderMessage(message));
  }
  log.append(item);
  if (chatLog.isAtBottom || message.isAuthor) void chatLog.scrollBottom();
  if (notifies) postNotification(uuid, renderMessage(message));
}

function privacySelector(): HTMLElement {
  const id = `core.${PRIVACY.key}`;
  const labels = PRIVACY.modes.map((mode): [string, string] => [mode, text(`privacy.${mode.replace("roll", "")}`)]);
  const onchange = (event: Event): unknown => writeSetting(id, valueOf(event));
  const menu = select(
    { id: "roll-privacy", "aria-label": text("privacy.label"), onchange },
    labels,
    String(readSetting(id)),
  );
  onChange(["Setting"], () => (menu.value = String(readSetting(id))));
  return menu;
}

export function chatView(): HTMLElement {
  onChange(["ChatMessage"], (uuids) => uuids.forEach((uuid) => drawMessage(uuid, options.pane)));
  for (const message of worldCollection("ChatMessage")) drawMessage(message.uuid, false);
  // The table's log shares its room with the tracker, which Foundry's does not.
  new ResizeObserver(() => chatLog.isAtBottom && void chatLog.scrollBottom()).observe(scroller);
  return element("section", { id: "chat", "aria-label": text("chat.title") }, scroller, privacySelector());
}
