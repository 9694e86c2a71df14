/** Chromium in English drops a comma from a number field, which turns "1,5" into 15. It keeps a point in any language. */
export function keepDecimalCommas(root: HTMLElement): void {
  root.addEventListener("beforeinput", (event) => {
    if ((event.target as HTMLInputElement).type !== "number" || !event.data?.includes(",")) return;
    event.preventDefault();
    // A number field has no selection to read, so nothing else can insert at its caret.
    root.ownerDocument.execCommand("insertText", false, event.data.replaceAll(",", "."));
  });
}
