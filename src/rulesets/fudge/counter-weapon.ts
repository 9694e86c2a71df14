// What a defender strikes back with in a simultaneous round.
import { nameKey } from "../../core/notation";
import type { Target } from "../../core/ruleset";
import type { Input } from "../../core/table";
import { isMelee } from "./modes";
import { type Fudge, type Weapon, weaponSchema } from "./schemas";
import { t } from "./strings";

/** Not "": a card would store that as no answer, and replay it as the usual weapon. */
const UNARMED_ID = "unarmed";
const UNARMED = weaponSchema.read({ size: "unarmed" });

export function meleeWeaponsOf({ weapons = [] }: Target<Fudge>): Weapon[] {
  return weapons.filter(isMelee);
}

export function weaponInputs(target: Target<Fudge>): Input[] {
  const own = meleeWeaponsOf(target).map(({ id = "", name = "", damage }) => ({
    value: id,
    label: t("offer.weapon", { name, damage }),
  }));
  const choices = [...own, { value: UNARMED_ID, label: t("choice.size.unarmed") }];
  return own.length > 0 ? [{ name: "weaponId", choices }] : [];
}

/** The most harmful of those that use the defending skill, or else of all. */
export function usualWeaponId(target: Target<Fudge>, defence: string | undefined): string | undefined {
  const ranked = meleeWeaponsOf(target).sort((left, right) => right.damage - left.damage);
  const fitting = ranked.find(({ skill }) => nameKey(skill ?? "") === nameKey(defence ?? ""));
  return target.choices.weaponId ?? (fitting ?? ranked[0])?.id;
}

export function counterWeapon(target: Target<Fudge>, weaponId: string | undefined): Weapon {
  return meleeWeaponsOf(target).find(({ id }) => id === weaponId) ?? target.choices.weapon ?? UNARMED;
}
