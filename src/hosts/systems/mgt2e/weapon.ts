import {
  doubtful,
  fixed,
  Link,
  need,
  peek,
  type Reading,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { damageOf } from "../traveller-family/damage";
import { damageTypeOf } from "../traveller-family/damage-types";
import {
  blastOf,
  figureOf,
  flagOf,
  isBeyondTheRules,
  sightsOf,
  specialTraitsOf,
  splitTraits,
} from "../traveller-family/traits";
import { numberAt, textAt } from "../traveller-family/values";
import { characteristicDms } from "./body";
import { rangeOf, weaponSkill } from "./skills";

function isCovered(weapon: unknown, actor: SystemActor, traits: string[], isMelee: boolean): boolean {
  const damageType = textAt(weapon, "damageType");
  // A damage type that names a characteristic drains it directly.
  const drains = /^[A-Z]{3}$/.test(damageType) || Boolean(peek(actor, `system.characteristics.${damageType}`));
  return (
    ["", "traveller"].includes(textAt(weapon, "scale")) &&
    !isBeyondTheRules(traits) &&
    textAt(weapon, "skill") !== "explosives" &&
    damageType !== "radiation" &&
    !drains &&
    !["", "0"].includes(textAt(weapon, "damage")) &&
    ["", "DEX", ...(isMelee ? ["STR"] : [])].includes(textAt(weapon, "characteristic"))
  );
}

/** The DM of the characteristic that adds to damage. In melee the rules add STR's themselves, but for an augment's. */
function bonusOf(weapon: unknown, actor: SystemActor, isMelee: boolean): number {
  const name = textAt(weapon, "damageBonus");
  const { plain, extra } = characteristicDms(actor, name);
  return (isMelee && name === "STR" ? 0 : plain + extra) + (isMelee ? characteristicDms(actor, "STR").extra : 0);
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
  const traits = splitTraits(textAt(weapon, "traits"));
  const blast = blastOf(traits);
  // A blast with no range is no melee weapon: how far it is thrown has to be asked.
  const range = blast && rangeOf(item) === 0 ? undefined : rangeOf(item);
  const isMelee = range === 0;
  if (!isCovered(weapon, actor, traits, isMelee)) return undefined;
  const skill = weaponSkill(item, actor);
  const ifClear = (value: unknown): Link => (range === undefined ? doubtful(textAt(weapon, "range")) : fixed(value));
  return {
    ...ammunitionOf(item, isMelee),
    ...sightsOf(traits),
    ...specialTraitsOf(traits, isMelee),
    damage: damageOf(textAt(weapon, "damage"), bonusOf(weapon, actor, isMelee), traits),
    damageType: damageTypeOf([textAt(weapon, "damageType")]),
    blast,
    melee: blast ? fixed(false) : ifClear(isMelee),
    range: ifClear(range),
    skill: skill instanceof Link ? skill : fixed(skill.name),
    ap: figureOf(traits, "ap") ?? fixed(0),
    auto: (isMelee ? undefined : figureOf(traits, "auto")) ?? fixed(0),
    stun: flagOf(traits, "stun") ?? fixed(false),
  };
}
