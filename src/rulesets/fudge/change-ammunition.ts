import { changeLoad, changeLoadOffers, firedEffects, type Loads } from "../../core/change-load";
import type { Data } from "../../core/data";
import { type Effect, effectOf } from "../../core/effects";
import { choice } from "../../core/fields";
import type { Offer } from "../../core/panels";
import type { Operation } from "../../core/ruleset";
import { dischargeEffect } from "./effects";
import type { Fudge, Weapon } from "./schemas";
import { t } from "./strings";

const KINDS = ["buckshot", "slug"] as const;

const loads: Loads<Fudge> = {
  ruleset: "fudge",
  key: "calibre",
  field: choice(KINDS),
  kindsFor: ({ type }) => (type === "shotgun" ? KINDS : []),
  loadedWith: (name) => t("outcome.loadedWith", { name }),
  unsuitable: t("error.unsuitableLoad"),
};

export const changeAmmunition: Operation<Fudge, Data> = changeLoad(loads);

export function ammunitionOffers(weapon: Weapon): Offer[] {
  return changeLoadOffers(loads, weapon, t("operation.changeAmmunition"));
}

export function shotEffects(weapon: Weapon, rounds: number): Effect[] {
  const isSingleShot = rounds > 0 && weapon.mechanism === "singleShot";
  return [...firedEffects(loads, weapon, rounds), ...(isSingleShot ? [effectOf(dischargeEffect, {})] : [])];
}
