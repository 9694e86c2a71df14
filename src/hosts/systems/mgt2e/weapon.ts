import { readNumber } from "../../../core/notation";
import { dmOfScore } from "../../../rulesets/traveller/characteristics";
import {
  doubtful,
  fixed,
  Link,
  need,
  peek,
  type Reading,
  soft,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { currentScore } from "./body";
import { damageCode } from "./damage";
import { weaponSkill } from "./skills";
import { parseTraits } from "./traits";
import { numberAt, textAt } from "./values";

/** The system acts on these, and the rules have nothing for them. */
const OTHER_TRAITS = ["blast", "linked", "lopen", "oneuse", "psiap", "psidmg", "radiation"];

function isCovered(weapon: unknown, actor: SystemActor, traits: Map<string, string>, isMelee: boolean): boolean {
  const damageType = textAt(weapon, "damageType");
  // A damage type that names a characteristic drains it directly.
  const drains = /^[A-Z]{3}$/.test(damageType) || Boolean(peek(actor, `system.characteristics.${damageType}`));
  return (
    ["", "traveller"].includes(textAt(weapon, "scale")) &&
    !OTHER_TRAITS.some((trait) => traits.has(trait)) &&
    textAt(weapon, "skill") !== "explosives" &&
    damageType !== "radiation" &&
    !drains &&
    !["", "0"].includes(textAt(weapon, "damage")) &&
    ["", "DEX", ...(isMelee ? ["STR"] : [])].includes(textAt(weapon, "characteristic"))
  );
}

function figureOf(traits: Map<string, string>, name: string): Link {
  const text = traits.get(name) ?? "0";
  return /^\d+$/.test(text) ? fixed(Number(text)) : doubtful(`${name} ${text}`.trim());
}

/** The DM of the characteristic that adds to damage. In melee the rules add STR's themselves. */
function bonusOf(weapon: unknown, actor: SystemActor, isMelee: boolean): number {
  const name = textAt(weapon, "damageBonus");
  const score = isMelee && name === "STR" ? undefined : currentScore(actor, name);
  return score === undefined ? 0 : dmOfScore(score);
}

/** The system counts rounds only for a ranged weapon with a magazine. */
function ammunitionOf(item: SystemDocument, isMelee: boolean): Reading {
  const capacity = numberAt(item, "system.weapon.magazine");
  if (isMelee || capacity <= 0) return {};
  const path = "system.weapon.ammo";
  const loaded = Math.max(0, numberAt(item, path));
  return {
    loaded: new Link({ value: loaded, write: (value) => [{ document: item, path, value: value ?? 0 }] }),
    capacity: fixed(capacity),
  };
}

export function weaponOf(item: SystemDocument, actor: SystemActor): Reading | undefined {
  for (const key of ["damage", "range", "skill"]) need(item, `system.weapon.${key}`);
  const weapon = peek(item, "system.weapon");
  const traits = parseTraits(textAt(weapon, "traits"));
  const range = readNumber(textAt(weapon, "range") || "0");
  const isMelee = range === 0;
  if (!isCovered(weapon, actor, traits, isMelee)) return undefined;
  const damage = textAt(weapon, "damage");
  const code = damageCode(damage, bonusOf(weapon, actor, isMelee), traits.has("destructive"));
  const skill = weaponSkill(item, actor);
  const isClear = typeof range === "number" && range >= 0;
  const sight = (trait: string): Link => (traits.has(trait) ? fixed(true) : soft(false));
  return {
    ...ammunitionOf(item, isMelee),
    damage: code ? fixed(code) : doubtful(damage),
    melee: isClear ? fixed(isMelee) : doubtful(String(range)),
    range: isClear ? fixed(range) : doubtful(String(range)),
    skill: skill ? fixed(skill.name) : doubtful(""),
    ap: figureOf(traits, "ap"),
    auto: isMelee ? fixed(0) : figureOf(traits, "auto"),
    stun: fixed(traits.has("stun")),
    scope: sight("scope"),
    laserSight: sight("lasersight"),
  };
}
