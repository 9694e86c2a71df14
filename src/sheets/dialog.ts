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

  async ask(): Promise<Answer | undefined> {
    const answered = new Promise<Answer | undefined>((resolve) => (this.#settle = resolve));
    this.whenClosed(() => this.#settle(undefined));
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-focus], button[type=submit]")?.focus();
    return answered;
  }

  protected finish(answer: () => Answer | undefined): void {
    attempt(() => {
      this.#settle(answer());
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
