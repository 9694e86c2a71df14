import { say } from "../core/text";
import { selectedTokens, targetedTokens } from "../foundry/documents";
import { keepNavigationKeys } from "../foundry/keys";
import { attempt, notify } from "../hosts/notify";

export type ClickHandler = (data: DOMStringMap, event: MouseEvent) => unknown;
export type ClickHandlers = Record<string, ClickHandler>;

/** Without Shift these only open a weapon's one dialog, or bring it forward. */
const ATTACK_BUTTONS: readonly unknown[] = ["attack", "hudWeapon", "again"];

const SLOWEST_DOUBLE_CLICK_MS = 2000;

const underWay = new Set<string>();

function isSecondClick(event: Partial<MouseEvent>): boolean {
  return (event.detail ?? 0) > 1;
}

/** A macro is given no event, but runs within its slot's click. */
export function isSecondHotbarClick(): boolean {
  const { event } = window as { event?: Event };
  return event?.type === "click" && isSecondClick(event) && !!(event.target as Element).closest("#hotbar");
}

/** A macro's `click()` is always meant. */
function isScripted(event: Partial<MouseEvent>): boolean {
  return !event.isTrusted && !event.detail;
}

/** What a button stands for, which outlives a redraw of the button itself. */
export interface Press {
  /** The card, window or weapon that it belongs to. */
  owner: string;
  data: DOMStringMap;
}

/** Every button acts through here: not on the second half of a double click, nor while its last press is under way. */
export function actOnce(event: Partial<MouseEvent>, { owner, data }: Press, act: () => unknown): void {
  if (isSecondClick(event)) return;
  if (isScripted(event) || (ATTACK_BUTTONS.includes(data.fusillade) && !event.shiftKey)) return attempt(act);
  const tokens = [targetedTokens(), selectedTokens()].map((some) => some.map(({ uuid }) => uuid));
  const key = JSON.stringify([owner, { ...data }, tokens]);
  if (underWay.has(key)) return notify("info", say("notice.underWay"));
  underWay.add(key);
  attempt(async () => {
    try {
      await act();
    } finally {
      underWay.delete(key);
    }
  });
}

/** A double click or a held Enter must not also confirm the form that opens in the place of the last one. */
export function submitOnce(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    if (isSecondClick(event) && (event.target as Element).closest("button[type=submit]")) event.preventDefault();
  });
  ignoreHeldEnter(root);
}

export interface OpenWindow {
  element: HTMLElement;
  rendered: boolean;
  bringToFront(): void;
}

/** The second half of the double click that opened a window lands on its opener, which would then cover it. */
export function stayInFront(opened: OpenWindow): void {
  const { ownerDocument } = opened.element;
  let focused: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    if (!isSecondClick(event) || !opened.rendered || opened.element.contains(event.target as Node)) return;
    opened.bringToFront();
    if (opened.element.contains(focused)) (focused as HTMLElement).focus();
  };
  // With no time limit, a user of the keyboard alone would keep every closed window in memory.
  const first = { capture: true, once: true, signal: AbortSignal.timeout(SLOWEST_DOUBLE_CLICK_MS) };
  ownerDocument.addEventListener("mousedown", () => (focused = ownerDocument.activeElement), first);
  ownerDocument.addEventListener("click", onClick, first);
}

export function ignoreHeldEnter(root: HTMLElement): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("keydown", listener, { capture: true });
}

/**
 * Runs the handler that a button names in `data-fusillade`, or the one handler of them all. Bound to the element, which
 * may be in a detached window. An element that a redraw replaces must name its `owner`.
 */
export function handleClicks(root: HTMLElement, handlers: ClickHandlers | ClickHandler, owner: string = root.id): void {
  keepNavigationKeys(root);
  ignoreHeldEnter(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-fusillade]");
    const handler = typeof handlers === "function" ? handlers : handlers[button?.dataset.fusillade ?? ""];
    if (!button || !handler) return;
    // A game system's own listeners must not also act on the row or the message around the button.
    event.preventDefault();
    event.stopPropagation();
    actOnce(event, { owner, data: button.dataset }, () => handler(button.dataset, event));
  });
}
