import { isMelee, mustBeReloaded } from "./modes";
import type { Weapon } from "./schemas";

export const MAX_TIME = 10_000;

/** Every `time` rounds of combat put `cartridges` into the weapon. */
export interface Pace {
  name: Weapon["feed"] | "byHand";
  time: number;
  cartridges: number;
}

export function hasMagazine({ feed }: Weapon): boolean {
  return feed === "magazine" || feed === "clip";
}

export function handPace(weapon: Weapon): Pace {
  const { feed, reloadTime } = weapon;
  if (hasMagazine(weapon)) return { name: "byHand", time: 1, cartridges: 1 };
  if (feed === "crossbow" || feed === "muzzle") return { name: feed, time: reloadTime, cartridges: 1 };
  return { name: feed, time: 1, cartridges: feed === "cartridges" ? 2 : 1 };
}

/** A clip or magazine is changed whole. Anything else is loaded by hand. */
export function usualPace(weapon: Weapon): Pace {
  if (!hasMagazine(weapon)) return handPace(weapon);
  return { name: weapon.feed, time: 1, cartridges: Math.max(1, roomIn(weapon)) };
}

/** A single-shot weapon holds one, unless it says otherwise. */
function roomIn({ loaded, capacity, mechanism }: Weapon): number {
  const full = capacity ?? (mechanism === "singleShot" ? 1 : 0);
  return loaded === undefined ? 0 : Math.max(0, full - loaded);
}

/** The rounds of combat that are still needed to fill the weapon. */
export function timeToFill(weapon: Weapon, { time, cartridges }: Pace): number {
  const missing = isMelee(weapon) ? 0 : Math.max(roomIn(weapon), Number(mustBeReloaded(weapon)));
  return missing === 0 ? 0 : Math.ceil(missing / cartridges) * time - progressOf(weapon, time);
}

/** Work that was counted toward a longer reloading time still leaves the last round to do. */
function progressOf({ reloadProgress }: Weapon, time: number): number {
  return Math.min(reloadProgress, time - 1);
}

/** The weapon after `spent` rounds of work. Work that has not yet loaded anything is kept for the next time. */
export function loadedFor(weapon: Weapon, { time, cartridges }: Pace, spent: number): Weapon {
  const work = progressOf(weapon, time) + spent;
  const added = Math.floor(work / time) * cartridges;
  return {
    ...weapon,
    loaded: weapon.loaded === undefined ? undefined : weapon.loaded + Math.min(added, roomIn(weapon)),
    discharged: weapon.discharged && added === 0,
    reloadProgress: work % time,
  };
}

/** Loaded at leisure, however slow the weapon is. */
export function madeReady(weapon: Weapon): Weapon {
  const loaded = weapon.loaded === undefined ? undefined : Math.max(weapon.loaded, weapon.capacity ?? 0);
  return { ...weapon, loaded, reloadProgress: 0, discharged: false };
}
