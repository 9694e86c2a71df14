import morphdom from "morphdom";
import { focusedElement, openWhereUserIs } from "../foundry/detached";
import { onHook } from "../foundry/hooks";
import { allowShortcuts, keepNavigationKeys } from "../foundry/keys";
import { MODULE_ID, templatePath } from "../foundry/module";
import { attempt } from "../hosts/notify";
import { stayInFront } from "./clicks";
import { showHintsOnFocus } from "./field-hints";
import { stepWithArrows } from "./number-keys";
import { registerStepsPartial } from "./step-view";

const PARTIALS = ["control", "panel", "odds", "aiming", "name"];

registerStepsPartial();

let partials: Promise<unknown> | undefined;

export async function renderTemplate(name: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate: render } = foundry.applications.handlebars;
  await (partials ??= loadTemplates(
    Object.fromEntries(PARTIALS.map((each) => [`fusillade-${each}`, templatePath(each)])),
  ));
  return render(templatePath(name), context as Record<string, unknown>);
}

/** A refused value waits to be corrected, unless the stored one changes. */
function isRefused(shown: HTMLElement, fresh: HTMLElement): boolean {
  const isAlike = (name: string): boolean => shown.getAttribute(name) === fresh.getAttribute(name);
  return shown.hasAttribute("aria-invalid") && ["name", "value"].every(isAlike);
}

/** What the user has unfolded, has had refused, or is in the middle of typing, survives a redraw. */
function keepUserState(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown.tagName === "DETAILS") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  const input = shown as HTMLInputElement;
  if (input.type !== "text") return true;
  if (isRefused(shown, fresh)) return false;
  return !(
    shown === shown.ownerDocument.activeElement &&
    input.value !== input.defaultValue &&
    input.value !== fresh.getAttribute("value")
  );
}

/** A window that redraws in place, so that focus, scrolling and a click under way are never lost. */
export abstract class FusilladeWindow<View extends object> extends foundry.applications.api.ApplicationV2 {
  readonly #cleanUps: (() => void)[] = [];
  /** What had the focus when the window opened. */
  #opener: HTMLElement | undefined;
  #hadFocus = false;

  constructor(options: { title: string; icon: string; width: number; left?: number; id?: string }) {
    const { title, icon, width, left, id = `${MODULE_ID}-${foundry.utils.randomID()}` } = options;
    super({
      id,
      classes: [MODULE_ID],
      window: { title, icon: `fa-solid ${icon}` },
      position: { width, height: "auto", ...(left !== undefined && { left }) },
    });
  }

  protected abstract readonly template: string;

  protected abstract view(): View | Promise<View>;

  /** Runs once, when the window is first in the page. */
  protected abstract activate(element: HTMLElement): void;

  open(): Promise<void> {
    return openWhereUserIs(this);
  }

  /** Unless the user has gone on to something else. */
  protected giveFocusBack(): void {
    const focused = focusedElement();
    const isOurs = focused ? this.rendered && this.element.contains(focused) : this.#hadFocus;
    if (isOurs) this.#opener?.focus({ preventScroll: true });
    [this.#opener, this.#hadFocus] = [undefined, false];
  }

  protected whenClosed(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  protected watch<Args extends unknown[]>(hooks: string[], handler: (...args: Args) => unknown): void {
    for (const hook of hooks) this.whenClosed(onHook(hook, handler));
  }

  protected redraw(): void {
    attempt(() => this.render());
  }

  protected override async _renderHTML(): Promise<string> {
    return renderTemplate(this.template, { ...(await this.view()), id: this.id });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morphdom(content, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: keepUserState });
    allowShortcuts(content.querySelectorAll<HTMLElement>("button, [type=checkbox], [type=radio]"));
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#opener = focusedElement();
    this.element.addEventListener("focusin", () => (this.#hadFocus = true));
    keepNavigationKeys(this.element);
    stepWithArrows(this.element);
    stayInFront(this);
    this.whenClosed(showHintsOnFocus(this.element));
    // A redraw is what fits the window to the screen again.
    this.element.addEventListener("toggle", () => this.redraw(), { capture: true });
    this.activate(this.element);
    // Its templates may have been slow to load, and nothing was watching the documents meanwhile.
    this.redraw();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.giveFocusBack();
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }
}
