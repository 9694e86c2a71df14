import { isData } from "../../../core/data";
import { signed } from "../../../core/text";
import {
  type Entry,
  entry,
  fixed,
  itemsOf,
  need,
  peek,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { numberAt, textAt } from "./values";

export interface Skill {
  id: string;
  name: string;
  level: number;
}

const UNTRAINED = -3;

function keysOf(value: unknown): string[] {
  return isData(value) ? Object.keys(value) : [];
}

/** The system's own skills have no label. The dodge finds Athletics by its English name, whatever the label. */
function nameOf(actor: SystemActor, id: string, speciality: string | undefined): string {
  const word = (path: string, key: string): string =>
    (id === "athletics" ? "" : textAt(actor, `${path}.label`)) || key.charAt(0).toUpperCase() + key.slice(1);
  const path = `system.skills.${id}`;
  return speciality ? `${word(path, id)} (${word(`${path}.specialities.${speciality}`, speciality)})` : word(path, id);
}

/** `reference` is a skill's id, or a speciality's, as in "melee.blade". */
function skillAt(actor: SystemActor, reference: string): Skill {
  const [id = "", speciality] = reference.split(".");
  const skill = peek(actor, `system.skills.${id}`);
  const jack = peek(actor, "system.skills.jackofalltrades");
  const untrained = UNTRAINED + (peek(jack, "trained") ? numberAt(jack, "value") : 0);
  const source = (speciality && peek(skill, `specialities.${speciality}`)) || skill;
  const level = peek(skill, "trained") ? numberAt(source, "value") : untrained;
  return { id: reference, name: nameOf(actor, id, speciality), level };
}

/** A weapon has no field for a DM of its own, so it brings a skill that includes it: "Melee (Blade) +1". */
export function weaponSkill(weapon: SystemDocument, actor: SystemActor): Skill | undefined {
  const reference = textAt(weapon, "system.weapon.skill");
  if (reference === "") return undefined;
  const skill = skillAt(actor, reference);
  const bonus = numberAt(weapon, "system.weapon.attackBonus");
  return bonus === 0 ? skill : { id: weapon.id, name: `${skill.name} ${signed(bonus)}`, level: skill.level + bonus };
}

/** The trained skills, and those that weapons use at better or worse than untrained. */
export function skillsOf(actor: SystemActor): Entry[] {
  const trained = keysOf(need(actor, "system.skills")).filter((id) => peek(actor, `system.skills.${id}.trained`));
  const references = trained.flatMap((id) => {
    const specialities = keysOf(peek(actor, `system.skills.${id}.specialities`));
    return specialities.length > 0 ? specialities.map((speciality) => `${id}.${speciality}`) : [id];
  });
  const used = itemsOf(actor, "weapon").flatMap((weapon) => weaponSkill(weapon, actor) ?? []);
  const all = [...references.map((each) => skillAt(actor, each)), ...used.filter(({ level }) => level !== UNTRAINED)];
  const distinct = new Map(all.map((skill) => [skill.id, skill]));
  return [...distinct.values()].map((skill) => entry(skill, { level: fixed(skill.level) }));
}
