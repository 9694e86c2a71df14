import { keepNavigationKeys } from "../foundry/keys";
import { attempt } from "../hosts/notify";

export type ClickHandlers = Record<string, (data: DOMStringMap, event: MouseEvent) => unknown>;

/** Runs the handler that a button names in `data-fusillade`. Bound to the element, which may be in a detached window. */
export function handleClicks(root: HTMLElement, handlers: ClickHandlers): void {
  keepNavigationKeys(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-fusillade]");
    const handler = handlers[button?.dataset.fusillade ?? ""];
    if (!button || !handler) return;
    // A game system's own listeners must not also act on the row or the message around the button.
    event.preventDefault();
    event.stopPropagation();
    attempt(() => handler(button.dataset, event));
  });
}
