function copyBySelection(text: string, page: Document): boolean {
  const focused = page.activeElement as HTMLElement | null;
  const field = Object.assign(page.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  page.body.append(field);
  field.select();
  const isCopied = page.execCommand("copy");
  field.remove();
  focused?.focus();
  return isCopied;
}

/** Whether it was copied. A Foundry that is served over plain HTTP has no `navigator.clipboard`. */
export async function copyText(text: string, page: Document): Promise<boolean> {
  const clipboard = page.defaultView?.navigator.clipboard;
  if (!clipboard) return copyBySelection(text, page);
  return clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text, page),
  );
}
