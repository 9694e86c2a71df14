import cardTemplate from "../../templates/card.hbs?raw";
import { isCard, readCard } from "../combat/card/card";
import { keepChatAtBottom } from "../foundry/chat-log";
import type { FoundryMessage } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { attempt, reasonOf, tell } from "../hosts/notify";
import { refuseIfOff } from "../hosts/rules";
import { type ClickHandler, handleClicks } from "../sheets/clicks";
import { type CardView, cardView } from "./card-view";

function onClick(message: FoundryMessage): ClickHandler {
  return async (data, event) =>
    (await import("./card-clicks")).cardClicks(message)[data.fusillade ?? ""]?.(data, event);
}

/** A card that cannot be read, or whose strings left with its game, keeps its plain content, and says why. */
function draw(message: FoundryMessage, html: HTMLElement, render: (view: CardView) => string): void {
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!content || !isCard(message) || !(message.isContentVisible || game.user.isGM)) return;
  try {
    const card = readCard(message);
    refuseIfOff(card.ruleset);
    content.innerHTML = render(cardView(message, card));
    handleClicks(content, onClick(message), message.id ?? "");
    content.querySelector("summary")?.addEventListener("click", () => {
      // Following an earlier card would move what the user has just opened out of view.
      if (game.messages.contents.filter(({ visible }) => visible).at(-1)?.id === message.id) keepChatAtBottom();
    });
  } catch (error) {
    content.append(Object.assign(html.ownerDocument.createElement("p"), { textContent: tell(reasonOf(error)) }));
  }
}

function onUpdate(message: FoundryMessage, changed: object, _options: unknown, userId: string): void {
  if (!isCard(message) || !message.visible) return;
  keepChatAtBottom();
  if ("whisper" in changed && userId === game.user.id)
    attempt(async () => (await import("./reveal")).rewritePlainContent(message));
}

/** Each reader gets the card in their own language, with only the secrets that they may see. */
export function drawCards(): void {
  const render = Handlebars.compile(cardTemplate);
  onHook("renderChatMessageHTML", (message: FoundryMessage, html: HTMLElement) => draw(message, html, render));
  onHook("updateChatMessage", onUpdate);
}
