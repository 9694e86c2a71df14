import { focusedElement } from "../foundry/detached";
import { takesTyping } from "../foundry/keys";
import { MODULE_ID } from "../foundry/module";
import { attempt } from "../hosts/notify";
import { submitOnce } from "./clicks";
import { type Edit, editOf } from "./controls";
import { FusilladeWindow } from "./window";

/** A form that gives one answer: Enter submits it from any field, and closing it gives undefined. */
export abstract class FusilladeDialog<Answer, View extends object> extends FusilladeWindow<View> {
  #settle: (answer: Answer | undefined) => void = () => undefined;

  protected abstract edit(edit: Edit): void;

  /** Throws to keep the dialog open. */
  protected abstract answer(): Answer;

  /** An `unexpected` dialog comes of what another user did. */
  async ask({ unexpected = false } = {}): Promise<Answer | undefined> {
    const answered = new Promise<Answer | undefined>((resolve) => (this.#settle = resolve));
    this.whenClosed(() => this.#settle(undefined));
    await this.open();
    if (this.rendered) this.#takeFocus(unexpected);
    return answered;
  }

  /** A key that was meant for something else, such as the chat, must not answer the dialog. */
  #takeFocus(unexpected: boolean): void {
    const focused = focusedElement();
    if (focused && takesTyping(focused) && (unexpected || !focused.closest(`.${MODULE_ID}`))) return;
    if (!unexpected) return this.element.querySelector<HTMLElement>("[data-focus], button[type=submit]")?.focus();
    // On the window itself Enter does nothing, and Tab leads into the form.
    Object.assign(this.element, { tabIndex: -1, role: "dialog", ariaLabel: this.title }).focus();
  }

  protected finish(answer: () => Answer | undefined): void {
    attempt(() => {
      this.#settle(answer());
      // At once: the next dialog may open while this one is still closing.
      this.giveFocusBack();
      return this.close();
    });
  }

  protected activate(element: HTMLElement): void {
    submitOnce(element);
    element.addEventListener("input", (event) => {
      const edit = editOf(event.target);
      if (edit) this.edit(edit);
      this.redraw();
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.finish(() => this.answer());
    });
    element.addEventListener("keydown", (event) => {
      // Foundry's own Escape does nothing while a field has the focus, and otherwise closes every window.
      if (event.key === "Escape") {
        event.stopPropagation();
        this.finish(() => undefined);
      }
      if (event.key !== "Enter" || !(event.target as Element).matches("input, select")) return;
      event.preventDefault();
      this.finish(() => this.answer());
    });
  }
}
