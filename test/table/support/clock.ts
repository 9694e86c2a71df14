// Time on the table passes only when a test lets it.
import { onTestFinished, vi } from "vitest";

const LONGEST_WAIT_MS = 180_000;

let passing: Promise<unknown> = Promise.resolve();

export function useTableClock(): void {
  if (vi.isFakeTimers()) return;
  const toFake = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] as const;
  vi.useFakeTimers({ toFake: [...toFake], now: Date.UTC(2030, 0) });
  onTestFinished(() => void vi.useRealTimers());
}

/** Runs the timers that fall due, and all that follows from each. Waits that overlap take turns. */
export function pass(milliseconds: number): Promise<unknown> {
  const step = () => vi.advanceTimersByTimeAsync(milliseconds);
  return (passing = passing.then(step, step));
}

export async function until<T>(read: () => T): Promise<NonNullable<T>> {
  const end = Date.now() + LONGEST_WAIT_MS;
  for (let step = 0; ; step = 1) {
    await pass(step);
    const found = read();
    if (found) return found;
    if (vi.getTimerCount() === 0 || Date.now() > end) throw new Error(`This never came true: ${read}`);
  }
}
