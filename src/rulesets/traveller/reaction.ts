// A dodge or a parry: what a target takes off an attack.
import { skillLevel } from "../../core/common";
import { nameKey } from "../../core/notation";
import type { Attack, Target } from "../../core/ruleset";
import { type Modifier, totalOf } from "../../core/steps";
import { canDodge, dodgeModifiers } from "./dodge";
import { isRanged, isThrow } from "./modes";
import type { Choices, Fighter, Traveller } from "./schemas";
import { t } from "./strings";

/** How the name of a Melee skill or speciality begins, on English and French sheets. */
const MELEE_SKILLS = ["melee", "corps à corps", "blade", "bludgeon", "unarmed"].map(nameKey);

export interface Reaction {
  kind: "dodge" | "parry";
  value: number;
  modifiers: Modifier[];
}

export function mayDodge(attack: Attack<Traveller>, fighter: Fighter): boolean {
  return canDodge(fighter) && !isThrow(attack);
}

function mayParry(attack: Attack<Traveller>, fighter: Fighter): boolean {
  return canDodge(fighter) && !isRanged(attack) && !attack.weapon.smasher;
}

export function parryValue(fighter: Fighter, skill: string | undefined): number {
  return Math.max(0, skillLevel(fighter, skill) ?? 0);
}

/** Those that would take something off, best first: Melee by its name, or the skill of a melee weapon on either side. */
export function parrySkills(
  attack: Attack<Traveller>,
  { fighter, weapons = [] }: Pick<Target<Traveller>, "fighter" | "weapons">,
): string[] {
  if (!mayParry(attack, fighter)) return [];
  const used = [attack.weapon, ...weapons].filter(({ melee }) => melee).map(({ skill }) => nameKey(skill ?? ""));
  const isMelee = (key: string): boolean => used.includes(key) || MELEE_SKILLS.some((name) => key.startsWith(name));
  return Object.keys(fighter.skills)
    .filter((skill) => parryValue(fighter, skill) > 0 && isMelee(nameKey(skill)))
    .sort((left, right) => parryValue(fighter, right) - parryValue(fighter, left));
}

/** With both chosen, the fighter parries if it can. */
export function reactionOf(
  attack: Attack<Traveller>,
  fighter: Fighter,
  { dodge, parry }: Choices,
): Reaction | undefined {
  if (parry && mayParry(attack, fighter)) {
    const value = parryValue(fighter, parry);
    return {
      kind: "parry",
      value,
      modifiers: [{ label: t("modifier.skill", { skill: parry }), value, secret: "target" }],
    };
  }
  if (!dodge || !mayDodge(attack, fighter)) return undefined;
  const modifiers = dodgeModifiers(fighter, attack.options);
  return { kind: "dodge", value: totalOf(modifiers), modifiers };
}
