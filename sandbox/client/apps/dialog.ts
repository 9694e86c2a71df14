import { element } from "../../shared/dom";
import { cleanMarkup } from "../api/html";
import { i18n } from "../api/i18n";
import { strict } from "../strict";
import { TableWindow } from "./table-window";

interface Button {
  label: string;
  default?: boolean;
}

interface ConfirmOptions {
  window: { title: string };
  content: string;
  yes: Button;
  no: Button;
  renderOptions?: { window: { windowId: string } };
  render?(event: Event, dialog: TableWindow): void;
}

/** Gives true for yes, false for no, and null when it is dismissed. */
function confirm(options: ConfirmOptions): Promise<boolean | null> {
  const { window, content, yes, no, render, renderOptions, ...others } = options;
  const [unsupported] = Object.keys(others);
  if (unsupported) throw new Error(`The practice table's DialogV2 has no "${unsupported}" option.`);
  return new Promise((resolve) => {
    const button = (action: "yes" | "no", { label }: Button): HTMLElement =>
      element("button", { type: "submit", "data-action": action }, i18n.localize(label));
    const buttons = { yes: button("yes", yes), no: button("no", no) };
    const footer = element("footer", { class: "form-footer" }, buttons.yes, buttons.no);
    const form = element("form", { class: "standard-form" }, footer);
    form.prepend(cleanMarkup(content));
    const dialog = new TableWindow({ classes: ["dialog"], window, position: { width: 400 } }, form, () =>
      resolve(null),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(event.submitter === buttons.yes);
      void dialog.close();
    });
    form.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
    void dialog.render({ ...renderOptions, force: true }).then(() => {
      buttons[yes.default && no.default === false ? "yes" : "no"].focus();
      render?.(new Event("render"), dialog);
    });
  });
}

export const DialogV2 = strict("DialogV2", { confirm });
