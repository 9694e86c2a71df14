import { isData, sum } from "../../../core/data";
import { readNumber } from "../../../core/notation";
import {
  doubtful,
  type Entry,
  itemsOf,
  Link,
  need,
  peek,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { extraAttackDm } from "../traveller-family/characteristic-dms";
import { metresIn, saysMelee } from "../traveller-family/range";
import { type Skill, skillEntries, UNTRAINED, withBonus } from "../traveller-family/skills";
import { numberAt, textAt } from "../traveller-family/values";
import { characteristicDms } from "./body";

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
  const special = speciality ? peek(skill, `specialities.${speciality}`) : undefined;
  const source = special ?? skill;
  // An `augment` needs training. The DMs of a skill and of its speciality always count.
  const level = peek(skill, "trained") ? numberAt(source, "value") + numberAt(source, "augment") : untrained;
  const dms = [skill, special].map((each) => numberAt(each, "augdm") + numberAt(each, "bonus"));
  return { id: reference, name: nameOf(actor, id, speciality), level: level + sum(dms) };
}

/** In metres, with 0 for melee. Undefined for a text that gives none. */
export function rangeOf(weapon: SystemDocument): number | undefined {
  const range = textAt(weapon, "system.weapon.range");
  return range === "" || saysMelee(range) ? 0 : metresIn(range);
}

/** With the weapon's bonus and augments' DMs. A link is the question to ask, where the skill or the bonus is unclear. */
export function weaponSkill(weapon: SystemDocument, actor: SystemActor): Skill | Link {
  const reference = textAt(weapon, "system.weapon.skill");
  const [id, speciality] = reference.split(".");
  const known = keysOf(peek(actor, `system.skills.${id}.specialities`));
  if (reference === "" || (speciality && known.length > 0 && !known.includes(speciality))) return doubtful(reference);
  const bonus = readNumber(textAt(weapon, "system.weapon.attackBonus") || "0");
  if (typeof bonus !== "number") return doubtful(`${reference}, ${String(bonus)}`);
  const extra = extraAttackDm(characteristicDms(actor, "STR"), characteristicDms(actor, "DEX"), rangeOf(weapon) === 0);
  return withBonus(skillAt(actor, reference), bonus + extra, weapon);
}

/** The trained skills, and those that weapons use at better or worse than untrained. */
export function skillsOf(actor: SystemActor): Entry[] {
  const trained = keysOf(need(actor, "system.skills")).filter((id) => peek(actor, `system.skills.${id}.trained`));
  const references = trained.flatMap((id) => {
    const specialities = keysOf(peek(actor, `system.skills.${id}.specialities`));
    return specialities.length > 0 ? specialities.map((speciality) => `${id}.${speciality}`) : [id];
  });
  const used = itemsOf(actor, "weapon").flatMap((weapon) => {
    const skill = weaponSkill(weapon, actor);
    return skill instanceof Link || (skill.level === UNTRAINED && skill.id !== weapon.id) ? [] : [skill];
  });
  return skillEntries([...references.map((each) => skillAt(actor, each)), ...used]);
}
