import { skillLevel } from "../../core/common";
import { type Modifier, totalOf, withoutZeros } from "../../core/steps";
import { characteristicModifier } from "./characteristics";
import type { Fighter, Options } from "./schemas";
import { t } from "./strings";
import { conditionOf } from "./wounds";

/** The names that the skill goes by on English and French sheets. */
const ATHLETICS = ["athletics (dexterity)", "athlétisme (dextérité)", "athletics", "athlétisme"];

export const DODGE_ENTRY: Fighter["turn"][number] = { mode: "dodge", rounds: 0, weapon: undefined, target: undefined };

export function canDodge(fighter: Fighter): boolean {
  return conditionOf(fighter) === "active";
}

/** The DEX DM and Athletics, neither below 0: both, or by option the higher. */
export function dodgeModifiers(fighter: Fighter, options: Options): Modifier[] {
  const dex = characteristicModifier(fighter, "dex", "target");
  const athletics = ATHLETICS.map((name) => skillLevel(fighter, name)).find((level) => level !== undefined) ?? 0;
  const both = withoutZeros([
    { ...dex, value: Math.max(0, dex.value) },
    { label: t("modifier.athletics"), value: Math.max(0, athletics), secret: "target" },
  ]);
  return options.dodge === "higher" ? both.sort((left, right) => right.value - left.value).slice(0, 1) : both;
}

/** What a dodge takes off an attack. */
export function dodgeValue(fighter: Fighter, options: Options): number {
  return totalOf(dodgeModifiers(fighter, options));
}

/** A parry is entered as a dodge. Each is -1 on the fighter's own attacks. */
export function dodgesMade({ turn }: Fighter): number {
  return turn.filter(({ mode }) => mode === "dodge").length;
}

export function hasAttacked({ turn }: Fighter): boolean {
  return turn.some(({ mode }) => mode !== "dodge");
}
