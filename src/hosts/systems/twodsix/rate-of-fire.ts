import { doubtful, fixed, type Link, soft } from "../../links/links";

/** A longer burst than this is no Auto score. */
const LONGEST_BURST = 6;

/**
 * Under Cepheus Light's automatic fire, a lone figure is the Auto score. Under other rules the figures are the rounds
 * that each mode fires, as in "1/4", and a burst of Auto X fires X.
 */
export function autoOf(rate: string, rules: unknown): Link {
  if (!/^(\d{1,3}( ?[/-] ?\d{1,3})*)?$/.test(rate)) return doubtful(rate);
  const modes = rate.split(/[/-]/).map(Number);
  const [burst, another] = modes.filter((rounds) => rounds > 1);
  if (burst === undefined) return fixed(0);
  if (rules === "CEL" && modes.length === 1 && burst < 100) return fixed(burst);
  return another === undefined && burst <= LONGEST_BURST ? soft(burst) : doubtful(rate);
}
