import type { Attack } from "../../core/ruleset";
import type { Action, Traveller, Weapon } from "./schemas";

const ROUNDS_PER_FULL_AUTO_ATTACK = 3;

type Use = Pick<Attack<Traveller>, "weapon" | "action">;

export function modesOf({ melee, auto, blast }: Weapon): Action["mode"][] {
  if (blast > 0) return ["throw"];
  if (melee) return ["melee"];
  return auto > 0 ? ["single", "burst", "fullAuto"] : ["single"];
}

export function isRanged({ action }: Use): boolean {
  return action.mode !== "melee";
}

export function isThrow({ action }: Use): boolean {
  return action.mode === "throw";
}

export function isAutomatic({ action }: Use): boolean {
  return action.mode === "burst" || action.mode === "fullAuto";
}

export function attacksMade({ weapon, action }: Use): number {
  return action.mode === "fullAuto" ? Math.max(1, weapon.auto) : 1;
}

export function roundsUsed({ weapon, action }: Use): number {
  if (action.mode === "fullAuto") return ROUNDS_PER_FULL_AUTO_ATTACK * weapon.auto;
  if (action.mode === "burst") return weapon.auto;
  return action.mode === "melee" ? 0 : 1;
}

/** Attacks go to the targets in rotation: this is the share of the target at `index`. */
export function dealtTo<Item>(attacks: readonly Item[], index: number, targets: number): Item[] {
  return attacks.filter((_, position) => position % targets === index);
}

export function attacksAt(attack: Attack<Traveller>, index: number): number {
  return Math.max(0, Math.ceil((attacksMade(attack) - index) / attack.aims.length));
}
