import { seededRandom } from "../../../sandbox/shared/random";

export interface Chance {
  /** True this often, from 0 to 1. */
  odds(share: number): boolean;
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function chanceOf(seed: number): Chance {
  const next = seededRandom(seed);
  const below = (limit: number) => Math.floor(next() * limit);
  return { odds: (share) => next() < share, below, pick: (items) => items[below(items.length)]! };
}
