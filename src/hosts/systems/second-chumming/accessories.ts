import { nameKey } from "../../../core/notation";
import { RANGE_LIMITS } from "../../../rulesets/shadowrun3/tables";
import type { Notes, Stated } from "./notes";

const BORROWED_RANGES = /(lpist|light pistol|hpist|heavy pistol|shotgun|smg|taser) ranges$/i;
const RANGE_NAMES: Record<string, keyof typeof RANGE_LIMITS> = {
  lpist: "lightPistol",
  lightpistol: "lightPistol",
  hpist: "heavyPistol",
  heavypistol: "heavyPistol",
  shotgun: "shotgun",
  smg: "smg",
  taser: "taser",
};

const SHORTENED = /saw(ed|n).off/i;

/** What a firearm's free text says beside its recoil and its sight. */
export interface Accessories {
  ranges: Stated<number[] | undefined>;
  firesSixes: boolean;
  needsGunnery: boolean;
  /** The weapon's damage code already includes a burst. */
  listsBurstDamage: boolean;
  /** A note that the damage code does not reflect. */
  altersDamage: string | undefined;
  altersModes: string | undefined;
}

function rangesIn(notes: string[]): Stated<number[] | undefined> {
  const note = notes.find((each) => /\branges?\b(?! ?finder)/i.test(each));
  if (note === undefined) return { value: undefined };
  const category = RANGE_NAMES[nameKey(BORROWED_RANGES.exec(note)?.[1] ?? "")];
  return category && !/half|double/i.test(note) ? { value: RANGE_LIMITS[category] } : { unclear: note };
}

/** The import macro lists a fitted part, and leaves the gun's figures as they were without it. */
export function readAccessories({ accessories, fitted }: Notes, damage: string): Accessories {
  const text = accessories.join(", ");
  const shortened = fitted.find((note) => SHORTENED.test(note));
  const flechettes = /\(f\)/i.test(damage) ? undefined : accessories.find((note) => /fl[ae]chette/i.test(note));
  return {
    ranges: shortened ? { unclear: shortened } : rangesIn(accessories),
    firesSixes: /\b6[ -](rnd|round) (BF|burst)|BF 6 (rnd|round)/i.test(text),
    needsGunnery: /gunnery skill/i.test(text),
    listsBurstDamage: /damage code is for burst/i.test(text),
    altersDamage: shortened ?? flechettes,
    altersModes: fitted.find((note) => /full.auto/i.test(note)),
  };
}
