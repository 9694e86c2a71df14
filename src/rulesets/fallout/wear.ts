// With the option `wear`, weapons wear as they miss and armour as it is hit.
import type { EffectKind } from "../../core/effects";
import { group } from "../../core/fields";
import { reread } from "../../core/notation";
import { byName } from "../../core/data";
import { parseProtection } from "./protection";
import { type ArmourPiece, DAMAGE_TYPES, type Fallout, type Fighter, type Options, type Weapon } from "./schemas";
import { WORN_OUT } from "./tables";

const BADLY_WORN = 8;
const BADLY_WORN_MODIFIER = -10;
export const WEARS_WEAPON_FROM = 91;
export const WEARS_ARMOUR_UP_TO = 10;

export function wearModifier({ wear }: Weapon, options: Options): number {
  return options.wear && wear >= BADLY_WORN ? BADLY_WORN_MODIFIER : 0;
}

export function isBroken({ wear }: Weapon, options: Options): boolean {
  return options.wear && wear >= WORN_OUT;
}

export function worn<Gear extends { wear: number }>(gear: Gear, tenths = 1): Gear {
  return { ...gear, wear: Math.min(WORN_OUT, gear.wear + tenths) };
}

export function withArmourWorn(fighter: Fighter, tenths = 1): Fighter {
  return { ...fighter, armour: fighter.armour.map((piece) => worn(piece, tenths)) };
}

function whatIsLeft(piece: ArmourPiece): ArmourPiece {
  const scaled = (figure: number): number => Math.floor((figure * (WORN_OUT - piece.wear)) / WORN_OUT);
  const protections = byName(DAMAGE_TYPES, (type) => {
    const { threshold, resistance } = reread(parseProtection, piece[type]);
    return `${scaled(threshold)}/${scaled(resistance)}`;
  });
  return { ...piece, ...protections, armourClass: scaled(piece.armourClass) };
}

/** The pieces as they now protect. */
export function armourOf({ armour }: Fighter, options: Options): ArmourPiece[] {
  return armour.map((piece) => (options.wear && piece.wear > 0 ? whatIsLeft(piece) : piece));
}

export const WEAR_ARMOUR: EffectKind<Fallout> = {
  kind: "wearArmour",
  values: group({}),
  add: ({ fighter }) => ({ fighter: withArmourWorn(fighter) }),
};

export const WEAR_WEAPON: EffectKind<Fallout> = {
  kind: "wearWeapon",
  values: group({}),
  add: ({ weapon }) => (weapon ? { weapon: worn(weapon) } : {}),
};
