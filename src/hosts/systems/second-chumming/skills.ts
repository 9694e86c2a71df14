import { childOf } from "../../../core/data";
import { nameKey } from "../../../core/notation";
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

/** What the single specialisation of older skills adds. */
const OLD_SPECIALISATION_DICE = 2;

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

/** The actor's own name for the skill, or for its best specialisation that the weapon's name contains. */
export function skillFor(weapon: SystemDocument, actor: SystemActor, usualName: string): string {
  const skill = itemsOf(actor, "skill").find((each) =>
    [each.name, textAt(each, "system.skillName")].some((name) => skillKey(name) === skillKey(usualName)),
  );
  if (!skill) return usualName;
  const [best] = specialisationsOf(skill)
    .filter(({ subject }) => nameKey(weapon.name).includes(nameKey(subject)))
    .sort((left, right) => right.dice - left.dice);
  return best?.name ?? skill.name;
}
