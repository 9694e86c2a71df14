import { sum } from "./data";
import type { Formula } from "./formula";
import { invalid } from "./refusal";
import { say } from "./text";

/** The most multiplications in one step of working out odds: about a tenth of a second. */
const MAX_WORK = 50_000_000;
const MAX_SPAN = 2_000_000;

/** Odds are exact or not given. Call this before a loop whose length the user's figures decide. */
export function requireAffordable(work: number): void {
  if (work > MAX_WORK) throw invalid(say("error.oddsTooLarge"));
}

/** The chances of whole numbers. They need not sum to 1, so that one can stand for a single branch, such as "it hits". */
export class Distribution {
  // Declared only: a field's initialiser is one more call for each instance.
  declare private lowest: number;
  declare private chances: number[];

  /** `chances` are those of `lowest` and of each next value. */
  constructor(lowest = 0, chances: number[] = []) {
    this.lowest = lowest;
    this.chances = chances;
  }

  static certain(value: number): Distribution {
    return new Distribution().add(value, 1);
  }

  /** The total of `count` dice numbered from 1, plus `flat`. */
  static dice(count: number, sides: number, flat = 0): Distribution {
    requireAffordable(count * count * sides);
    let chances = [1];
    for (let die = 0; die < count; die++) {
      const next: number[] = [];
      const last = chances.length + sides - 2;
      let window = 0;
      // Mirroring the rising half keeps rounding errors out of the upper tail.
      for (let index = 0; index <= last; index++) {
        if (index < chances.length) window += chances[index] ?? 0;
        if (index >= sides) window -= chances[index - sides] ?? 0;
        next.push(2 * index <= last ? window / sides : (next[last - index] ?? 0));
      }
      chances = next;
    }
    return new Distribution(count + flat, chances);
  }

  static ofFormula({ dice, flat }: Formula): Distribution {
    let total: Distribution | undefined;
    for (const { count, sides } of dice) {
      total = total?.plus(Distribution.dice(count, sides)) ?? Distribution.dice(count, sides, flat);
    }
    return total ?? Distribution.certain(flat);
  }

  /** How many of `count` dice succeed, if each does with `chance`. */
  static successes(count: number, chance: number): Distribution {
    const chances = [1];
    for (let die = 1; die <= count; die++) {
      chances.push(0);
      for (let index = die; index >= 0; index--) {
        chances[index] = (chances[index] ?? 0) * (1 - chance) + (index > 0 ? (chances[index - 1] ?? 0) * chance : 0);
      }
    }
    return new Distribution(0, chances);
  }

  /** Changes this distribution. */
  add(value: number, chance: number): this {
    if (chance === 0) return this;
    if (value < this.lowest || value - this.lowest >= this.chances.length) this.reach(value);
    const index = value - this.lowest;
    this.chances[index] = (this.chances[index] ?? 0) + chance;
    return this;
  }

  /** Changes this distribution: `other` is what follows a branch whose chance is `weight`. */
  addAll(other: Distribution, weight: number): this {
    const chances = other.chances;
    for (let index = 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance > 0) this.add(other.lowest + index, chance * weight);
    }
    return this;
  }

  /** Visits the values that can happen, lowest first. */
  forEach(visit: (value: number, chance: number) => void): void {
    const chances = this.chances;
    for (let index = 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance > 0) visit(this.lowest + index, chance);
    }
  }

  map(rule: (value: number) => number): Distribution {
    const chances = this.chances;
    const mapped = new Distribution();
    for (let index = 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance > 0) mapped.add(rule(this.lowest + index), chance);
    }
    return mapped;
  }

  /** Each value, plus `amount`. */
  shifted(amount: number): Distribution {
    return new Distribution(this.lowest + amount, this.chances.slice());
  }

  /** Each value leads on to chances of its own. */
  flatMap(rule: (value: number) => Distribution): Distribution {
    const mixed = new Distribution();
    this.forEach((value, chance) => mixed.addAll(rule(value), chance));
    return mixed;
  }

  /** What `rule` makes of two independent results. */
  combined(other: Distribution, rule: (own: number, others: number) => number): Distribution {
    const own = this.chances;
    const weights = other.chances;
    requireAffordable(own.length * weights.length);
    const made = new Distribution();
    for (let first = 0; first < own.length; first++) {
      const chance = own[first] ?? 0;
      for (let second = 0; chance > 0 && second < weights.length; second++) {
        made.add(rule(this.lowest + first, other.lowest + second), chance * (weights[second] ?? 0));
      }
    }
    return made;
  }

  /** The sum of two independent results. */
  plus(other: Distribution): Distribution {
    const left = this.places();
    const right = other.places();
    if (left.length === 0 || right.length === 0) return new Distribution();
    requireAffordable(left.length * right.length);
    const own = this.chances;
    const weights = other.chances;
    const span = own.length + weights.length - 1;
    if (span - 1 > MAX_SPAN) requireAffordable(Infinity);
    const chances: number[] = [];
    while (chances.length < span) chances.push(0);
    for (const first of left) {
      const chance = own[first] ?? 0;
      for (const second of right) {
        chances[first + second] = (chances[first + second] ?? 0) + chance * (weights[second] ?? 0);
      }
    }
    return new Distribution(this.lowest + other.lowest, chances);
  }

  /** The difference of two independent results. */
  minus(other: Distribution): Distribution {
    return this.plus(new Distribution(1 - other.lowest - other.chances.length, other.chances.slice().reverse()));
  }

  /** The sum of `count` independent results like this one. */
  times(count: number): Distribution {
    if (count <= 1) return count === 1 ? this : Distribution.certain(0);
    requireAffordable((count * (count - 1) * this.chances.length * this.pairs().length) / 2);
    let total = this.plus(this);
    for (let done = 2; done < count; done++) total = total.plus(this);
    return total;
  }

  /** The branch in which something holds. */
  where(holds: (value: number) => boolean): Distribution {
    const chances = this.chances.slice();
    for (let index = 0; index < chances.length; index++) {
      if (!((chances[index] ?? 0) > 0 && holds(this.lowest + index))) chances[index] = 0;
    }
    return new Distribution(this.lowest, chances);
  }

  /** The chance of this branch. */
  total(): number {
    return sum(this.chances);
  }

  chanceOf(holds: (value: number) => boolean): number {
    const chances = this.chances;
    let total = 0;
    for (let index = 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance > 0 && holds(this.lowest + index)) total += chance;
    }
    return total;
  }

  pairs(): [value: number, chance: number][] {
    const chances = this.chances;
    const pairs: [number, number][] = [];
    for (let index = 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance > 0) pairs.push([this.lowest + index, chance]);
    }
    return pairs;
  }

  /** Where the chances that are not 0 lie. */
  private places(): number[] {
    const chances = this.chances;
    const places: number[] = [];
    for (let index = 0; index < chances.length; index++) if ((chances[index] ?? 0) > 0) places.push(index);
    return places;
  }

  private reach(value: number): void {
    if (!Number.isInteger(value)) throw new Error(`${value} is not a whole number`);
    if (this.chances.length === 0) this.lowest = value;
    if (Math.abs(value - this.lowest) > MAX_SPAN) requireAffordable(Infinity);
    if (value < this.lowest) {
      this.chances = [...Array<number>(this.lowest - value).fill(0), ...this.chances];
      this.lowest = value;
    }
    while (this.chances.length <= value - this.lowest) this.chances.push(0);
  }
}
