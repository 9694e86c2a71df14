import { type Data, isData } from "../../shared/data";
import { iconButton } from "../../shared/dom";
import { options as table } from "../../shared/options";
import { text } from "../../shared/strings";
import { Hooks } from "../api/hooks";
import { i18n } from "../api/i18n";
import { deepClone } from "../api/utils";
import { strictClass } from "../strict";
import { openDetachedPage } from "./detached-page";
import { controlsMenu, type HeaderControl } from "./header-controls";
import { type Position, WindowFrame } from "./window-frame";

type Options = Data & {
  id: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: { title: string; icon: string; resizable: boolean; contentClasses: string[] };
  position: Position;
};
type RenderOptions = { force?: boolean; isFirstRender?: boolean; window?: { title?: string; windowId?: string } };

const UNSUPPORTED_OPTIONS = ["actions", "form"];
export const instances = new Map<string, ApplicationV2>();
let lastAppId = 0;

/** Lists add up, plain objects merge, and anything else replaces. */
function combine(base: Data, more: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(deepClone(more))) {
    const old = result[key];
    if (Array.isArray(old) && Array.isArray(value)) result[key] = [...new Set([...old, ...value])];
    else result[key] = isData(old) && isData(value) ? combine(old, value) : value;
  }
  return result;
}

/** A class and its ancestors, down to ApplicationV2. */
function lineage(subclass: typeof ApplicationV2): (typeof ApplicationV2)[] {
  if (subclass === ApplicationV2) return [subclass];
  return [subclass, ...lineage(Object.getPrototypeOf(subclass) as typeof ApplicationV2)];
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: ["application"],
    tag: "div",
    window: { title: "", icon: "", resizable: false, contentClasses: [] },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Options;
  readonly #id: string;
  readonly #lineage = lineage(this.constructor as typeof ApplicationV2);
  #frame: WindowFrame | undefined;
  #parent: ApplicationV2 | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    const defaults = this.#lineage.toReversed().map((ancestor) => ancestor.DEFAULT_OPTIONS);
    this.options = Object.freeze([...defaults, options].reduce(combine, {})) as Options;
    this.#id = this.options.id.replace("{id}", String(++lastAppId));
    const unsupported = UNSUPPORTED_OPTIONS.find((name) => name in this.options);
    if (unsupported) throw new Error(`The practice table's ApplicationV2 has no "${unsupported}" option.`);
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.element;
  }

  get rendered(): boolean {
    return this.#frame?.element.isConnected ?? false;
  }

  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(() => {
      if (!this.#frame) return;
      for (const child of instances.values()) if (child.#parent === this) void child.close();
      this.#parent = undefined;
      this.#frame.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose?.(options);
      this.#callHooks("close");
    });
  }

  bringToFront(): void {
    this.#frame?.bringToFront();
  }

  protected _prepareContext?(options: RenderOptions): Promise<Data>;
  protected _renderHTML?(context: Data, options: RenderOptions): Promise<unknown>;
  protected _replaceHTML?(result: unknown, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender?(context: Data, options: RenderOptions): unknown;
  protected _onRender?(context: Data, options: RenderOptions): unknown;
  protected _onClose?(options: Data): void;

  static {
    const nothing = (): void => undefined;
    const abstract = (): never => {
      throw new Error("An ApplicationV2 must implement _renderHTML and _replaceHTML.");
    };
    Object.assign(this.prototype, {
      _prepareContext: async () => ({}),
      _renderHTML: abstract,
      _replaceHTML: abstract,
      _onFirstRender: nothing,
      _onRender: nothing,
      _onClose: nothing,
    });
    if (table.foundry !== "13") {
      Object.assign(this.prototype, {
        detachWindow(this: ApplicationV2): void {
          if (this.element) openDetachedPage().body.append(this.element);
        },
        /** A child opens in its parent's browser window, and closes with it. */
        renderChild(this: ApplicationV2, child: ApplicationV2): Promise<ApplicationV2> {
          child.#parent = this;
          return child.render({ force: true });
        },
      });
      Object.defineProperty(this.prototype, "window", {
        /** Here a detached browser window goes by the id of its oldest application. */
        get(this: ApplicationV2): { windowId: string | undefined } {
          const page = this.element?.ownerDocument;
          const oldest = [...instances.values()].find(({ element }) => element?.ownerDocument === page);
          return { windowId: page === document ? undefined : oldest?.id };
        },
      });
    }
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  #inTurn(task: () => unknown): Promise<this> {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#lineage) Hooks.callAll(prefix + name, this, ...args);
  }

  /** The first content goes in before the window joins the page, and the title is read only then. */
  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if (options.isFirstRender && !options.force) return;
    const context = (await this._prepareContext?.(options)) ?? {};
    const frame = (this.#frame ??= this.#newFrame());
    this._replaceHTML?.(await this._renderHTML?.(context, options), frame.content, options);
    if (options.window?.title) frame.title.textContent = options.window.title;
    if (options.isFirstRender) {
      instances.set(this.id, this);
      const neighbour = this.#parent ?? instances.get(options.window?.windowId ?? "");
      frame.show(neighbour?.element?.ownerDocument);
      await this._onFirstRender?.(context, options);
    }
    await this._onRender?.(context, options);
    this.#callHooks("render", frame.element, context, options);
    if (options.force) frame.bringToFront();
  }

  #newFrame(): WindowFrame {
    const close = (): Promise<this> => this.close();
    const frame = new WindowFrame({ ...this.options, ...this.options.window, id: this.id, close });
    const controls: HeaderControl[] = [];
    this.#callHooks("getHeaderControls", controls);
    frame.title.textContent = this.title;
    frame.header.append(...controlsMenu(controls), iconButton("close", text("window.close"), "xmark", close));
    return frame;
  }
}

strictClass("ApplicationV2", ApplicationV2);
