/** In the order of the d6 that picks one. */
export const ATTRIBUTES = ["body", "strength", "quickness", "intelligence", "willpower", "reaction"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const FIRE_MODES = ["SS", "SA", "BF", "FA"] as const;
export const MODES = [...FIRE_MODES, "melee", "throw"] as const;
export type Mode = (typeof MODES)[number];

export function isFireMode(mode: unknown): boolean {
  return FIRE_MODES.some((each) => each === mode);
}

export const UNARMED_SKILLS = ["unarmedCombat", "Combat à mains nues"] as const;
export const UNARMED = { damage: "(STR)M Stun", skill: UNARMED_SKILLS[0], modes: ["melee"] };

export const RANGE_LIMITS = {
  holdOut: [5, 15, 30, 50],
  lightPistol: [5, 15, 30, 50],
  heavyPistol: [5, 20, 40, 60],
  taser: [5, 10, 12, 15],
  smg: [10, 40, 80, 150],
  shotgun: [10, 20, 50, 100],
  sportingRifle: [100, 250, 500, 750],
  sniperRifle: [150, 300, 700, 1000],
  assaultRifle: [50, 150, 350, 550],
  lightMachineGun: [75, 200, 400, 800],
  mediumMachineGun: [80, 250, 750, 1200],
  heavyMachineGun: [80, 250, 800, 1500],
  assaultCannon: [100, 300, 900, 2400],
  grenadeLauncher: [50, 100, 150, 300],
};

/** In multiples of the user's Strength. */
export const STRENGTH_LIMITS = {
  bow: [1, 10, 30, 60],
  lightCrossbow: [2, 8, 20, 40],
  mediumCrossbow: [3, 12, 30, 50],
  heavyCrossbow: [5, 15, 40, 60],
  throwingKnife: [1, 2, 3, 5],
  shuriken: [1, 2, 5, 7],
  grenade: [3, 5, 10, 20],
  aerodynamicGrenade: [3, 5, 20, 30],
};
export type Category = keyof typeof RANGE_LIMITS | keyof typeof STRENGTH_LIMITS;
export const CATEGORIES = Object.keys({ ...RANGE_LIMITS, ...STRENGTH_LIMITS }) as Category[];

export function goesByStrength(category: Category | undefined): category is keyof typeof STRENGTH_LIMITS {
  return category !== undefined && category in STRENGTH_LIMITS;
}

export const SCATTERS = {
  grenade: { dice: 1, less: 2 },
  aerodynamicGrenade: { dice: 2, less: 4 },
  grenadeLauncher: { dice: 3, less: 4 },
};

export const HEAVY_CATEGORIES: readonly Category[] = [
  "lightMachineGun",
  "mediumMachineGun",
  "heavyMachineGun",
  "assaultCannon",
];

/** The target numbers of a shot and of a throw. */
export const BANDS = [
  { name: "short", shot: 4, thrown: 4 },
  { name: "medium", shot: 5, thrown: 5 },
  { name: "long", shot: 6, thrown: 8 },
  { name: "extreme", shot: 9, thrown: 9 },
] as const;

export const VISIONS = ["normal", "cyberLowLight", "lowLight", "cyberThermographic", "thermographic"] as const;

/** One column for each of VISIONS. */
export const VISIBILITY = {
  clear: [0, 0, 0, 0, 0],
  fullDarkness: [8, 8, 8, 4, 2],
  minimalLight: [6, 4, 2, 4, 2],
  partialLight: [2, 1, 0, 2, 1],
  glare: [2, 4, 2, 4, 2],
  mist: [2, 2, 0, 0, 0],
  lightSmoke: [4, 4, 2, 0, 0],
  heavySmoke: [6, 6, 4, 1, 0],
  thermalSmoke: [4, 4, 4, 8, 6],
};
export type Visibility = keyof typeof VISIBILITY;

export const IMPLANT_KINDS = ["cyberware", "bioware"] as const;
export type ImplantKind = (typeof IMPLANT_KINDS)[number];

export const GRADES = {
  cyberware: ["basic", "alpha", "beta", "delta"],
  bioware: ["cosmetic", "basic", "cultured"],
} as const;

const PENALTY_FAULTS = ["penalty1", "penalty2", "penalty3"] as const;
const RATING_FAULTS = ["ratingLess1", "ratingLess2", "ratingHalved"] as const;
const IMPLANT_FAULTS = [...PENALTY_FAULTS, "bonusHalved", "bonusLost", ...RATING_FAULTS] as const;

/** What the GM may pick for a broken part. */
export const FAULTS = {
  attribute: [...PENALTY_FAULTS, ...RATING_FAULTS],
  cyberware: IMPLANT_FAULTS,
  bioware: [...IMPLANT_FAULTS, "described"],
} as const;
export type Fault = (typeof FAULTS.bioware)[number];
