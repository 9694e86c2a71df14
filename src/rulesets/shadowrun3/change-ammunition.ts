import { changeLoad, changeLoadOffers, firedEffects, type Loads } from "../../core/change-load";
import type { Data } from "../../core/data";
import type { Effect } from "../../core/effects";
import { choice } from "../../core/fields";
import type { Offer } from "../../core/panels";
import type { Operation } from "../../core/ruleset";
import type { Shadowrun, Weapon } from "./schemas";
import { t } from "./strings";
import { goesByStrength, isFireMode } from "./tables";

const KINDS = ["regular", "apds", "explosive", "exExplosive", "gel", "flechette", "shot"] as const;

const loads: Loads<Shadowrun> = {
  ruleset: "shadowrun3",
  key: "ammunition",
  field: choice(KINDS),
  kindsFor: ({ category, modes }) =>
    modes.some(isFireMode) && !goesByStrength(category)
      ? KINDS.filter((kind) => kind !== "shot" || category === undefined || category === "shotgun")
      : [],
  loadedWith: (name) => t("outcome.loadedWith", { name }),
  unsuitable: t("error.unsuitableLoad"),
};

export const changeAmmunition: Operation<Shadowrun, Data> = changeLoad(loads);

export function roundEffects(weapon: Weapon, rounds: number): Effect[] {
  return firedEffects(loads, weapon, rounds);
}

export function ammunitionOffers(weapon: Weapon): Offer[] {
  return changeLoadOffers(loads, weapon, t("operation.changeAmmunition"));
}
