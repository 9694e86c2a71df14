export const SIZES = { unarmed: 0, small: 1, medium: 2, large: 3, twoHanded: 4 };

export const GUN_TYPES = {
  handgun: { damage: 1, range: 10 },
  smg: { damage: 2, range: 25 },
  carbine: { damage: 3, range: 50 },
  rifle: { damage: 4, range: 75 },
  shotgun: { damage: 5, range: 10 },
};

export const CALIBRES = {
  small: { damage: 1, range: 5 },
  medium: { damage: 2, range: 10 },
  large: { damage: 3, range: 10 },
  magnum: { damage: 4, range: 5 },
  buckshot: { damage: 1, range: 5 },
  slug: { damage: 2, range: 10 },
};

export const ARMOUR_WEIGHTS = { light: 1, medium: 2, heavy: 3 };

/** Each band reaches `ratio` times the weapon's base range. */
export const BANDS = [
  { name: "pointBlank", ratio: 1 / 4, difficulty: -2 },
  { name: "short", ratio: 1 / 2, difficulty: -1 },
  { name: "normal", ratio: 1, difficulty: 0 },
  { name: "long", ratio: 2, difficulty: 1 },
  { name: "veryLong", ratio: 4, difficulty: 2 },
  { name: "extreme", ratio: 8, difficulty: 3 },
] as const;

export const CALLED_SHOTS = {
  torso: -1,
  arm: -1,
  leg: -1,
  head: -2,
  foot: -2,
  hand: -2,
  neck: -3,
  eye: -4,
  finger: -4,
};

export const MODES = ["single", "panic", "burst", "shortBurst", "saturation", "spray", "melee", "throw"] as const;
export const MECHANISMS = ["singleShot", "manual", "semiAuto", "automatic"] as const;
export const FEEDS = ["magazine", "clip", "cartridges", "arrow", "crossbow", "muzzle"] as const;

/** From the lightest up. */
export const WOUND_LEVELS = ["scratch", "hurt", "veryHurt", "incapacitated", "nearDeath"] as const;

export type Band = (typeof BANDS)[number];
export type Location = keyof typeof CALLED_SHOTS;
export type Mode = (typeof MODES)[number];
export type WoundLevel = (typeof WOUND_LEVELS)[number];

export function namesIn<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}
