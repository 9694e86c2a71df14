// Whatever is undone or redone, rounds move only between a weapon and the stocks, and a shot uses the kind that it fired.
import { roundsLeft, spendRounds } from "../../core/common";
import type { Added, EffectKind } from "../../core/effects";
import { flag, group, whole } from "../../core/fields";
import { canReload } from "../../core/reload";
import { ammunitionName, isSameKind } from "./ammunition";
import { type Ammunition, ammunitionSchema, type Fallout, type Fighter, MAX_BURST, type Weapon } from "./schemas";
import { canUnload, load, spareRounds, type Supply, swap, withoutRound } from "./stocks";
import { t } from "./strings";

const ofKind = group({ ammunition: ammunitionSchema });

function supplied(fighter: Fighter, { weapon, stocks }: Supply): Added<Fallout> {
  return { fighter: { ...fighter, ammunition: stocks }, weapon };
}

/** Rounds with no name go by their figures, on either side. */
function isAlike(left: Ammunition, right: Ammunition): boolean {
  return isSameKind(left, right) || isSameKind(right, left);
}

function spendRound(fighter: Fighter, weapon: Weapon, ammunition: Ammunition): Added<Fallout> {
  if (isAlike(weapon.ammunition, ammunition) && roundsLeft(weapon) > 0) return { weapon: spendRounds(weapon, 1) };
  const stocks = withoutRound({ weapon: { ...weapon, ammunition }, stocks: fighter.ammunition });
  const name = ammunitionName(ammunition);
  if (!stocks) return { conflict: t("conflict.noRound", { name }) };
  return { ...supplied(fighter, { weapon, stocks }), conflict: t("conflict.notLoaded", { name }) };
}

export const SHOT: EffectKind<Fallout, { ammunition: Ammunition; rounds: number }> = {
  kind: "shot",
  values: group({ ammunition: ammunitionSchema, rounds: whole({ max: MAX_BURST, initial: 1 }) }),
  add({ fighter, weapon }, { ammunition, rounds }) {
    if (!weapon) return {};
    let after: Added<Fallout> = {};
    for (let round = 0; round < rounds; round++)
      after = { ...after, ...spendRound(after.fighter ?? fighter, after.weapon ?? weapon, ammunition) };
    return after;
  },
};

/** A reload that was `free` stays so only while none of the weapon's ammunition is listed. */
export const RELOAD: EffectKind<Fallout, { free: boolean }> = {
  kind: "reload",
  values: group({ free: flag() }),
  add({ fighter, weapon }, { free }) {
    if (!weapon || !canReload(weapon)) return {};
    const supply = { weapon, stocks: fighter.ammunition };
    if (free && spareRounds(supply) === undefined) return { weapon: { ...weapon, loaded: weapon.capacity } };
    return supplied(fighter, load(supply, weapon.capacity ?? 0));
  },
};

export const SWAP: EffectKind<Fallout, { ammunition: Ammunition }> = {
  kind: "swap",
  values: ofKind,
  add({ fighter, weapon }, { ammunition }) {
    if (!weapon) return {};
    const supply = { weapon, stocks: fighter.ammunition };
    const spare = spareRounds({ ...supply, weapon: { ...weapon, ammunition } }) ?? 0;
    const name = ammunitionName(ammunition);
    if (spare === 0 && !isAlike(weapon.ammunition, ammunition)) return { conflict: t("conflict.noStock", { name }) };
    if (!canUnload(supply)) return { conflict: t("conflict.noRoom", { name }) };
    return supplied(fighter, swap(supply, ammunition));
  },
};
