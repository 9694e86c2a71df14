// Real users each have a keyboard, but the frames share one: a window that opened in one would take another's keys.
import type { Frame } from "playwright-core";

/** Runs in each frame. A script's `focus()` in a frame that does not have the keyboard waits for `turnTo`. */
export function keepFocusInItsFrame(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    const take = () => focus.call(this, options);
    if (document.hasFocus()) take();
    else Object.assign(window, { takeFocus: take });
  };
}

/** Gives the keyboard to this frame's user, at the control that last asked for it. */
export async function turnTo(frame: Frame): Promise<void> {
  await frame.waitForFunction("window.takeFocus");
  await frame.evaluate("takeFocus(), delete window.takeFocus");
}
