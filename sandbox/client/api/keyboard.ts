/** Foundry's shortcuts are off while a field, or a form's button, has the focus, unless that says otherwise. */
export function holdsKeyboard(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const { keyboardFocus } = target.dataset;
  if (keyboardFocus === "true" || keyboardFocus === "false") return keyboardFocus === "true";
  return target.isContentEditable || target.matches("input, select, textarea, form button");
}
