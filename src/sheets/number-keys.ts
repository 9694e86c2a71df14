import { clamp } from "../core/data";

/** Whole numbers are typed in text fields: Chromium's own number field turns "1,5" into 15, and "6M" into 6. */
export function stepWithArrows(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const input = event.target as HTMLInputElement;
    const step = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (step === 0 || input.role !== "spinbutton") return;
    event.preventDefault();
    const next = Math.trunc(Number(input.value) || 0) + step;
    input.value = String(clamp(next, Number(input.ariaValueMin), Number(input.ariaValueMax)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
