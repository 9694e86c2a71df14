import { childOf } from "../../../core/data";
import { nameKey } from "../../../core/notation";
import {
  doubtful,
  type Entry,
  entry,
  fixed,
  itemsOf,
  type Link,
  need,
  peek,
  soft,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { numberAt, textAt } from "./values";

/** What the single specialisation of older skills adds. */
const OLD_SPECIALISATION_DICE = 2;

/** Skills that have a gun skill's name in theirs, and fire no such gun. */
const OTHER_SKILL = /b\/r|build|repair|background|gyrojet/i;

interface Specialisation {
  subject: string;
  dice: number;
  /** Its name among the fighter's skills. */
  name: string;
}

function specialisationsOf(skill: SystemDocument): Specialisation[] {
  const listed = peek(skill, "system.specialisations");
  const old = { name: textAt(skill, "system.specialisation"), level: OLD_SPECIALISATION_DICE };
  const all = Array.isArray(listed) && listed.length > 0 ? (listed as object[]) : [old];
  return all
    .map((each) => ({ subject: textAt(each, "name"), dice: numberAt(each, "level") }))
    .filter(({ subject }) => subject !== "" && numberAt(skill, "system.rating") > 0)
    .map((each) => ({ ...each, name: `${skill.name} (${each.subject})` }));
}

/** Each specialisation is a skill of its own. Dice from implants and adept powers count in all. */
export function skillsOf(actor: SystemActor): Entry[] {
  const bonusDice = peek(actor, "system.derived.skillBonusDice");
  return itemsOf(actor, "skill").flatMap((skill) => {
    const level = Number(need(skill, "system.rating")) + Number(childOf(bonusDice, skill.name) ?? 0);
    const specialised = specialisationsOf(skill).map(({ name, dice }, index) =>
      entry({ id: `${skill.id}-${index}`, name }, { level: fixed(level + dice) }),
    );
    return [entry(skill, { level: fixed(level) }), ...specialised];
  });
}

/** Ready-made actors also have "Pistol" and "SMG". */
function skillKey(name: string): string {
  return nameKey(name).replace(/s$/, "").replace(/^smg$/, "submachinegun");
}

function namesOf(skill: SystemDocument): string[] {
  return [skill.name, textAt(skill, "system.skillName")];
}

/** "Heavy Pistols" may be Pistols, and so may the second edition's Firearms. Assault Rifles is never Rifles. */
function resembles(name: string, wanted: string): boolean {
  const key = skillKey(name).replace("smg", "submachinegun");
  return key === "firearm" || (key.includes(wanted) && (wanted !== "rifle" || !key.includes("assault")));
}

/** The skill, or its best specialisation that the weapon's name contains. */
function bestName(weapon: SystemDocument, skill: SystemDocument): string {
  const [best] = specialisationsOf(skill)
    .filter(({ subject }) => nameKey(weapon.name).includes(nameKey(subject)))
    .sort((left, right) => right.dice - left.dice);
  return best?.name ?? skill.name;
}

/** The actor's own name for the skill: the same name, or the only one like "Pistols (Heavy)". */
export function skillLink(weapon: SystemDocument, actor: SystemActor, usualName: string): Link {
  const wanted = skillKey(usualName);
  const matching = (matches: (name: string) => boolean): SystemDocument[] =>
    itemsOf(actor, "skill").filter((skill) => !OTHER_SKILL.test(skill.name) && namesOf(skill).some(matches));
  const [same] = matching((name) => skillKey(name) === wanted);
  const alike = matching((name) => resembles(name, wanted));
  const [qualified] = alike.length === 1 ? matching((name) => skillKey(name.replace(/[([:].*/, "")) === wanted) : [];
  const skill = same ?? qualified;
  if (skill) return soft(bestName(weapon, skill));
  const names = alike.map((each) => bestName(weapon, each));
  return names.length > 0 ? doubtful(names.join(", "), [...names, usualName]) : soft(usualName);
}
