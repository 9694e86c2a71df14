import { roundsLeft } from "../../core/common";
import { isSame } from "../../core/data";
import { type Formula, parseFormula } from "../../core/formula";
import { nameKey, reread } from "../../core/notation";
import type { Attack } from "../../core/ruleset";
import { signed, type Value } from "../../core/text";
import type { Ammunition, Fallout, Weapon } from "./schemas";
import { t } from "./strings";

export const NO_AMMUNITION: Ammunition = { name: undefined, damage: undefined, armourClass: 0, resistance: 0 };

/** A blow in melee owes nothing to what the weapon is loaded with. */
export function ammunitionUsed({ weapon, action }: Attack<Fallout>): Ammunition {
  return action.mode === "melee" ? NO_AMMUNITION : weapon.ammunition;
}

/** A burst that runs short fires what is left. */
export function roundsUsed({ weapon, action }: Attack<Fallout>): number {
  if (action.mode === "burst") return Math.min(weapon.burstSize, roundsLeft(weapon));
  return action.mode === "melee" ? 0 : 1;
}

/** What is thrown takes ammunition only if it has a calibre, as a launcher does. */
export function takesAmmunition({ modes, calibre }: Weapon): boolean {
  return modes.some((mode) => mode === "single" || mode === "burst" || (mode === "throw" && calibre !== undefined));
}

export function formulaOf({ damage }: { damage: string | number | undefined }): Formula {
  return reread(parseFormula, damage ?? 0);
}

/** Loaded rounds that have no name go by their figures alone. */
export function isSameKind(loaded: Ammunition, carried: Ammunition): boolean {
  const figures = (each: Ammunition): unknown[] => [formulaOf(each), each.armourClass, each.resistance];
  const namesAgree = loaded.name === undefined || nameKey(loaded.name) === nameKey(carried.name ?? "");
  return namesAgree && isSame(figures(loaded), figures(carried));
}

export function ammunitionName({ name }: Ammunition): Value {
  return name ?? t("sheet.unnamedAmmunition");
}

/** What it does to the target's armour. */
export function armourEffects({ armourClass, resistance }: Ammunition): Value[] {
  return [
    ...(armourClass === 0 ? [] : [t("sheet.armourClass", { armourClass: signed(armourClass) })]),
    ...(resistance === 0 ? [] : [t("sheet.resistance", { resistance: signed(resistance) })]),
  ];
}
