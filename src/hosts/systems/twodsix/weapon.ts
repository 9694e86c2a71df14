import { sum } from "../../../core/data";
import { dmOfScore } from "../../../rulesets/traveller/characteristics";
import type { SystemSetting } from "../../links/adapter";
import {
  doubtful,
  fixed,
  type Link,
  need,
  type Reading,
  soft,
  stored,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { damageCode, isHarmless } from "./damage";
import { autoOf } from "./rate-of-fire";
import { type ReachFacts, reachOf } from "./reach";
import { weaponSkill } from "./skills";
import { magazineOf, numberAt, partsOf, textAt } from "./values";
import { strengthOf } from "./wounds";

const NO_WOUND = ["smoke", "emp", "entangle"];

function hasTemplate(item: SystemDocument | undefined): boolean {
  return !["", "none"].includes(textAt(item, "target.type"));
}

/** The rules have no blast. */
function strikesAnArea(item: SystemDocument, magazine: SystemDocument | undefined, damage: string): boolean {
  return (
    [item, magazine].some(hasTemplate) ||
    /\bblast\b/i.test(textAt(item, "features")) ||
    /^(demolition|explosive)/i.test(textAt(item, "weaponType")) ||
    /^by grenade/i.test(damage)
  );
}

function apOf(parts: SystemDocument[]): Link {
  const terms = parts.map((part) => textAt(part, "armorPiercing")).filter((term) => term !== "" && term !== "0");
  const total = sum(terms.map(Number));
  return Number.isInteger(total) && total >= 0 ? fixed(total) : doubtful(terms.join(" + "));
}

/** The system counts rounds in a consumable only: a weapon's own `ammo` is the size of a new magazine. */
function ammunitionOf(magazine: SystemDocument | undefined, size: number): Reading {
  if (!magazine) return { capacity: size > 0 ? soft(size) : undefined };
  const loaded = stored(magazine, "system.currentCount");
  return { loaded, capacity: fixed(Math.max(numberAt(magazine, "max"), numberAt(magazine, "currentCount"))) };
}

export function weaponOf(item: SystemDocument, actor: SystemActor, setting: SystemSetting): Reading | undefined {
  for (const key of ["damage", "range", "rateOfFire"]) need(item, `system.${key}`);
  const magazine = magazineOf(item, actor);
  const terms = [textAt(item, "damage"), textAt(magazine, "bonusDamage")];
  const damage = terms.filter((term) => !isHarmless(term)).join(" + ");
  const types = [magazine, item].map((each) => textAt(each, "damageType").toLowerCase());
  const damageType = types.find((type) => type !== "" && type !== "none") ?? "";
  if (damage === "" || NO_WOUND.includes(damageType) || strikesAnArea(item, magazine, damage)) return undefined;

  const skill = weaponSkill(item, actor);
  const size = Math.trunc(numberAt(item, "ammo") || numberAt(item, "magazineSize"));
  const facts: ReachFacts = {
    range: textAt(item, "range").toLowerCase(),
    band: textAt(item, "rangeBand"),
    weaponType: textAt(item, "weaponType").toLowerCase(),
    damageType,
    damage,
    skill: (textAt(item, "associatedSkillName") || (skill?.name ?? "")).toLowerCase(),
    hasAmmunition: size > 0 || magazine !== undefined,
  };
  const factor = (100 + numberAt(magazine, "ammoRangeModifier")) / 100;
  const reach = reachOf(facts, setting("rangeModifierType"), factor);
  const isMelee = reach.melee.value === true;
  const code = damageCode(damage, dmOfScore(strengthOf(actor, setting)), isMelee);
  const features = textAt(item, "features");
  return {
    ...reach,
    ...ammunitionOf(magazine, size),
    // What the rules add to a formula with the STR DM depends on whether it is a melee weapon.
    damage: code && !(reach.melee.doubt && damage.includes("@")) ? fixed(code) : doubtful(damage),
    skill: skill ? fixed(skill.name) : doubtful(""),
    ap: apOf(partsOf(item, actor)),
    auto: isMelee ? fixed(0) : autoOf(textAt(item, "rateOfFire"), features, setting("autofireRulesUsed")),
    stun: fixed(damageType === "stun" || /(^|, ?)stun($|,)/i.test(features)),
  };
}
