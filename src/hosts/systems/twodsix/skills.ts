import { sum } from "../../../core/data";
import { nameKey } from "../../../core/notation";
import { type Entry, itemsOf, peek, type SystemActor, type SystemDocument } from "../../links/links";
import { type Skill, skillEntries, UNTRAINED, withBonus } from "../traveller-family/skills";
import { numberAt, partsOf, textAt } from "./values";

/** Its level rises with Jack-of-all-Trades. */
function untrainedSkill(actor: SystemActor): SystemDocument | undefined {
  const isUntrained = (skill: SystemDocument): boolean =>
    skill.id === textAt(actor, "untrainedSkill") || Boolean(peek(skill, "flags.twodsix.untrainedSkill"));
  return itemsOf(actor, "skills").find(isUntrained);
}

/** `system.skills` has the levels after active effects, under names stripped to ASCII letters and digits. */
function skillOf(item: SystemDocument, actor: SystemActor): Skill {
  const key = item.name.replace(/\W/g, "");
  const derived = key === "" ? undefined : peek(actor, `system.skills.${key}`);
  const untrained = untrainedSkill(actor);
  const level = Math.max(
    typeof derived === "number" ? derived : numberAt(item, "value"),
    untrained ? numberAt(untrained, "value") : UNTRAINED,
  );
  // The dodge knows "Athletics: Dexterity" as "Athletics (Dexterity)".
  return { id: item.id, name: item.name.replace(/^([^:]+?) ?: (.+)$/, "$1 ($2)"), level };
}

/** The skill that is linked, else the best of those named, as in "Melee | Brawling", else the untrained one. */
function linkedSkill(weapon: SystemDocument, actor: SystemActor): Skill | undefined {
  const items = itemsOf(actor, "skills");
  const linked = items.find(({ id }) => id === textAt(weapon, "skill"));
  const names = textAt(weapon, "associatedSkillName").split(/ ?\| ?/);
  const named = items
    .filter(({ name }) => names.map(nameKey).includes(nameKey(name)))
    .map((item) => skillOf(item, actor));
  const [best] = named.sort((left, right) => right.level - left.level);
  if (linked) return skillOf(linked, actor);
  const untrained = untrainedSkill(actor);
  const [name] = names;
  return best ?? (name ? (untrained ? skillOf(untrained, actor) : { id: "", name, level: UNTRAINED }) : undefined);
}

export function weaponSkill(weapon: SystemDocument, actor: SystemActor): Skill | undefined {
  const skill = linkedSkill(weapon, actor);
  const bonus = sum(partsOf(weapon, actor).map((part) => numberAt(part, "skillModifier")));
  return skill && withBonus(skill, bonus, weapon);
}

export function skillsOf(actor: SystemActor): Entry[] {
  const own = itemsOf(actor, "skills").map((item) => skillOf(item, actor));
  const brought = itemsOf(actor, "weapon").flatMap((weapon) => {
    const skill = weaponSkill(weapon, actor);
    return skill?.id === weapon.id ? [skill] : [];
  });
  return skillEntries([...own, ...brought]);
}
