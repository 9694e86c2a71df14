import { changeLoad, changeLoadOffers, firedEffects, type Loads } from "../../core/change-load";
import type { Data } from "../../core/data";
import type { Effect } from "../../core/effects";
import { choice } from "../../core/fields";
import type { Offer } from "../../core/panels";
import type { Operation } from "../../core/ruleset";
import type { Unisystem, Weapon } from "./schemas";
import { t } from "./strings";

const KINDS: readonly string[] = ["bullet", "hollowPoint", "armourPiercing", "birdshot", "buckshot"];

const loads: Loads<Unisystem> = {
  ruleset: "unisystem",
  key: "damageType",
  field: choice(KINDS),
  kindsFor: ({ damageType, modes }) =>
    KINDS.includes(damageType) && modes.some((mode) => mode !== "melee" && mode !== "throw") ? KINDS : [],
  loadedWith: (name) => t("outcome.loadedWith", { name }),
  unsuitable: t("error.unsuitableLoad"),
};

export const changeAmmunition: Operation<Unisystem, Data> = changeLoad(loads);

export function ammunitionOffers(weapon: Weapon): Offer[] {
  return changeLoadOffers(loads, weapon, t("operation.changeAmmunition"));
}

export function shotEffects(weapon: Weapon, rounds: number): Effect[] {
  return firedEffects(loads, weapon, rounds);
}
