/** Unless a field has the focus, Foundry takes Tab to cycle through tokens, Space to pause, and the arrows to move. */
export function keepNavigationKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const isChoosing = event.key.startsWith("Arrow") && (event.target as Element).matches("[type=radio]");
    if (event.key === "Tab" || event.key === " " || isChoosing) event.stopPropagation();
  });
}

/** Foundry's shortcuts, such as T to target, are otherwise off while any control of a form has the focus. */
export function allowShortcuts(controls: Iterable<HTMLElement>): void {
  for (const control of controls) control.dataset.keyboardFocus = "false";
}

export function takesTyping(element: HTMLElement): boolean {
  return element.isContentEditable || element.matches("textarea, select, input:not([type=checkbox], [type=radio])");
}
