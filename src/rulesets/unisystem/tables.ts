export const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "perception", "willpower"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const MODES = ["single", "semiAuto", "burst", "rockAndRoll", "suppressive", "melee", "throw"] as const;
export type Mode = (typeof MODES)[number];

/** What a turn can hold: attacks, defences, and skill tests made as an action or as a spell. */
export const TURN_MODES = [...MODES, "defence", "skill", "spell"] as const;
export type TurnMode = (typeof TURN_MODES)[number];

export const INTENTS = ["attack", "aim", "spell", "guard", "task"] as const;
export type Intent = (typeof INTENTS)[number];

export const GUARDS = ["totalDefence", "cover"] as const;
export type GuardKind = (typeof GUARDS)[number];

export const BANDS = [
  { name: "pointBlank", roll: 1, multiplier: 1 },
  { name: "short", roll: 0, multiplier: 0 },
  { name: "medium", roll: -1, multiplier: 0 },
  { name: "long", roll: -3, multiplier: -1 },
  { name: "extreme", roll: -6, multiplier: -2 },
] as const;
export type Band = (typeof BANDS)[number];

export const LIGHTS = ["good", "dim", "bad", "dark"] as const;
export const LIGHT_MODIFIERS = { good: 0, dim: -1, bad: -4 };

export const LIMBS = ["arm", "leg", "hand", "foot"] as const;
export type Limb = (typeof LIMBS)[number];

export const LOCATIONS = ["body", "head", "neck", "vitals", ...LIMBS] as const;
export type Location = (typeof LOCATIONS)[number];

/** Where one of the undead can be hurt. */
export const WEAK_SPOTS = ["all", "head", "neck", "vitals"] as const;

export const LOCATION_MODIFIERS: Record<Location, number> = {
  body: 0,
  head: -4,
  neck: -5,
  vitals: -2,
  arm: -2,
  leg: -2,
  hand: -3,
  foot: -3,
};

/** One hit takes at most maximum Life divided by this. */
export const LIMB_DIVISORS: Record<Limb, number> = { arm: 3, leg: 3, hand: 4, foot: 4 };

export const DAMAGE_TYPES = [
  "bullet",
  "hollowPoint",
  "armourPiercing",
  "birdshot",
  "buckshot",
  "blunt",
  "slashing",
  "piercing",
  "nonLethal",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const SHOT_BONUSES: Partial<Record<DamageType, number>> = { birdshot: 2, buckshot: 1 };

export const ARMOUR_EFFECTS: Partial<Record<DamageType, "doubled" | "halved">> = {
  hollowPoint: "doubled",
  armourPiercing: "halved",
  birdshot: "doubled",
  buckshot: "doubled",
};

/** What multiplies the damage that gets past armour. */
export const FACTORS: Record<DamageType, Record<"elsewhere" | "head" | "neck" | "vitals", number>> = {
  bullet: { elsewhere: 1, head: 3, neck: 2, vitals: 2 },
  hollowPoint: { elsewhere: 2, head: 4, neck: 3, vitals: 3 },
  armourPiercing: { elsewhere: 1, head: 3, neck: 2, vitals: 2 },
  birdshot: { elsewhere: 1, head: 3, neck: 2, vitals: 2 },
  buckshot: { elsewhere: 1, head: 3, neck: 2, vitals: 2 },
  blunt: { elsewhere: 1, head: 2, neck: 2, vitals: 2 },
  slashing: { elsewhere: 2, head: 2, neck: 4, vitals: 2 },
  piercing: { elsewhere: 2, head: 2, neck: 4, vitals: 2 },
  nonLethal: { elsewhere: 1, head: 4, neck: 1, vitals: 1 },
};

export function isLimb(location: Location): location is Limb {
  return Object.hasOwn(LIMB_DIVISORS, location);
}
