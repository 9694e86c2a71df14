// The chrome that both generations of application share: a title bar, dragging, stacking and Escape.
import { element, icon } from "../../shared/dom";
import { holdsKeyboard } from "../api/keyboard";

export type Position = { width?: number | "auto"; height?: number | "auto"; left?: number; top?: number };

export interface FrameOptions {
  tag: keyof HTMLElementTagNameMap;
  id: string;
  classes: string[];
  contentClasses: string[];
  icon: string;
  resizable: boolean;
  position: Position;
  close: () => unknown;
}

const SIDEBAR_WIDTH = 300;
const MARGIN = 6;
/** Open windows, the front one last. */
const stack: WindowFrame[] = [];

function clamp(value: number, highest: number): number {
  return Math.max(0, Math.min(value, highest));
}

export class WindowFrame {
  readonly title = element("h1", { class: "window-title" });
  readonly header: HTMLElement;
  readonly content: HTMLElement;
  readonly element: HTMLElement;
  #corner: { left: number; top: number } | undefined;
  readonly #resizes = new ResizeObserver(() => this.#place());

  constructor(readonly options: FrameOptions) {
    const { tag, id, classes, contentClasses, position } = options;
    const onpointerdown = (event: Event): void => this.#drag(event as PointerEvent);
    const badge = options.icon && icon(`window-icon ${options.icon}`);
    this.header = element("header", { class: "window-header", onpointerdown }, badge, this.title);
    this.content = element("section", { class: ["window-content", ...contentClasses].join(" ") });
    this.element = element(tag, { id, class: classes.join(" ") }, this.header, this.content);
    this.element.addEventListener("pointerdown", () => this.bringToFront());
    if (tag === "form") this.element.addEventListener("submit", (event) => event.preventDefault());
    if (options.resizable) this.element.style.resize = "both";
    for (const side of ["width", "height"] as const) {
      if (typeof position[side] === "number") this.element.style[side] = `${position[side]}px`;
    }
  }

  /** A window takes the place of any other with its id. */
  show(page: Document = document): void {
    stack.find((other) => other.element.id === this.element.id)?.remove();
    page.body.append(this.element);
    stack.push(this);
    this.bringToFront();
    this.#place();
    this.#resizes.observe(this.element);
    this.#resizes.observe(document.body);
  }

  remove(): void {
    if (stack.includes(this)) stack.splice(stack.indexOf(this), 1);
    this.#resizes.disconnect();
    this.element.remove();
  }

  bringToFront(): void {
    if (!stack.includes(this)) return;
    stack.push(...stack.splice(stack.indexOf(this), 1));
    stack.forEach((frame, index) => (frame.element.style.zIndex = String(100 + index)));
  }

  /** A window opens centred on the map, clear of the chat where it fits, and never leaves the frame. */
  #place(): void {
    const spareWidth = innerWidth - this.element.offsetWidth;
    const spareHeight = innerHeight - this.element.offsetHeight;
    const { left = (spareWidth - SIDEBAR_WIDTH) / 2, top = spareHeight / 3 } = this.options.position;
    this.#corner ??= { left, top };
    this.element.style.left = `${clamp(this.#corner.left, spareWidth)}px`;
    this.element.style.top = `${clamp(this.#corner.top, spareHeight - MARGIN)}px`;
  }

  #drag(start: PointerEvent): void {
    if ((start.target as Element).closest("button, a")) return;
    const { offsetLeft, offsetTop } = this.element;
    this.header.setPointerCapture(start.pointerId);
    this.header.onpointermove = ({ clientX, clientY }) => {
      this.#corner = { left: offsetLeft + clientX - start.clientX, top: offsetTop + clientY - start.clientY };
      this.#place();
    };
    this.header.onlostpointercapture = () => (this.header.onpointermove = null);
  }
}

window.addEventListener("keydown", (event) => {
  const target = event.target as Element;
  if (holdsKeyboard(target)) return;
  if (event.key === "Escape") stack.at(-1)?.options.close();
  // The table has nothing for these two to do, and takes them only where a module draws.
  const isTaken = event.key === "Tab" || event.key === " ";
  if (isTaken && target.closest(".application .window-content, .message-content")) event.preventDefault();
});
