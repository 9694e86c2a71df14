import { signed } from "../../../core/text";
import { type Entry, entry, fixed, type SystemDocument } from "../../links/links";

export interface Skill {
  id: string;
  name: string;
  level: number;
}

export const UNTRAINED = -3;

/** A weapon has no field for a DM of its own, so it brings a skill that includes it: "Melee (Blade) +1". */
export function withBonus(skill: Skill, bonus: number, weapon: SystemDocument): Skill {
  return bonus === 0 ? skill : { id: weapon.id, name: `${skill.name} ${signed(bonus)}`, level: skill.level + bonus };
}

export function skillEntries(skills: Skill[]): Entry[] {
  const distinct = new Map(skills.map((skill) => [skill.id, skill]));
  return [...distinct.values()].map((skill) => entry(skill, { level: fixed(skill.level) }));
}
