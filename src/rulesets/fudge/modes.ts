import type { Objection } from "../../core/refusal";
import type { Fighter, Weapon } from "./schemas";
import { t } from "./strings";
import type { Mode } from "./tables";

const LONG_BURST = 15;
const QUICK_SHOTS = 3;

export const SPRAY_TARGETS = 3;

interface ModeEffect {
  rounds: number | "burstSize";
  skill: number;
  damage: number;
}

export const MODE_EFFECTS: Record<Mode, ModeEffect> = {
  single: { rounds: 1, skill: 0, damage: 0 },
  panic: { rounds: 3, skill: -1, damage: 2 },
  burst: { rounds: "burstSize", skill: 2, damage: 0 },
  shortBurst: { rounds: "burstSize", skill: 1, damage: 0 },
  saturation: { rounds: LONG_BURST, skill: 2, damage: 2 },
  spray: { rounds: LONG_BURST, skill: 0, damage: 0 },
  melee: { rounds: 0, skill: 0, damage: 0 },
  throw: { rounds: 1, skill: 0, damage: 0 },
};

/** Metres. Further off, the table warns. */
export const MELEE_REACH = 2;

export function isThrown({ blast }: Weapon): boolean {
  return blast > 0;
}

export function isMelee(weapon: Weapon): boolean {
  return weapon.range === undefined && !isThrown(weapon);
}

export function modesOf(weapon: Weapon): Mode[] {
  if (isThrown(weapon)) return ["throw"];
  if (isMelee(weapon)) return ["melee"];
  if (weapon.mechanism === "semiAuto") return ["single", "panic"];
  if (weapon.mechanism !== "automatic") return ["single"];
  return ["single", "panic", weapon.burstLimiter ? "burst" : "shortBurst", "saturation", "spray"];
}

export function roundsFired(weapon: Weapon, mode: Mode): number {
  const { rounds } = MODE_EFFECTS[mode];
  return rounds === "burstSize" ? weapon.burstSize : rounds;
}

function shotsPerTurn({ mechanism }: Weapon): number {
  return mechanism === "semiAuto" || mechanism === "automatic" ? QUICK_SHOTS : 1;
}

export function mustBeReloaded(weapon: Weapon): boolean {
  return !isMelee(weapon) && weapon.mechanism === "singleShot" && weapon.discharged;
}

/** A single-shot weapon is marked, unless its empty count already says that it needs reloading. */
export function afterFiring(weapon: Weapon): Weapon {
  const isMarked = !isMelee(weapon) && weapon.mechanism === "singleShot" && weapon.loaded !== 0;
  return isMarked ? { ...weapon, discharged: true } : weapon;
}

/** Only single shots share a turn, and they count for the fighter, whichever weapon fired them. */
function turnObstacle({ turn }: Fighter, weapon: Weapon, mode: Mode): Objection["reason"] | undefined {
  const whole = turn.find((entry) => entry.mode !== "single");
  if (whole) return t("refusal.turnTaken", { mode: t(`choice.mode.${whole.mode}`) });
  if (turn.length > 0 && mode !== "single") return t("refusal.needsWholeTurn", { mode: t(`choice.mode.${mode}`) });
  if (turn.length >= shotsPerTurn(weapon)) return t("refusal.shotsPerTurn", { count: shotsPerTurn(weapon) });
  return undefined;
}

export function turnObjections(fighter: Fighter, weapon: Weapon, mode: Mode): Objection[] {
  const reason = mustBeReloaded(weapon) ? t("refusal.discharged") : turnObstacle(fighter, weapon, mode);
  return reason ? [{ code: "tooManyActions", reason }] : [];
}
