import type { SystemSetting } from "../../links/adapter";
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
import { listAt, numberAt, textAt } from "../traveller-family/values";
import { characteristicDms } from "./body";
import { weaponSkill } from "./skills";

/** As text. A trait that the system does not know is `custom`, with its text in `note`. */
function traitsOf(item: SystemDocument): string[] {
  return listAt(item, "system.effective.traits").flatMap((trait) => {
    const key = textAt(trait, "key");
    const [number, typed] = [textAt(trait, "params.0.num"), textAt(trait, "params.0.value")];
    // A distance keeps its unit only as typed.
    const figure = key === "blast" ? typed || number : number || typed;
    return key === "custom" ? splitTraits(textAt(trait, "note")) : `${key} ${figure}`.trim();
  });
}

function isCovered(item: SystemDocument, traits: string[], isMelee: boolean): boolean {
  return (
    textAt(item, "system.scale") === "ground" &&
    !isBeyondTheRules(traits) &&
    !traits.includes("ion") &&
    !["", "0"].includes(textAt(item, "system.effective.damage")) &&
    ["", "NA", "Average"].includes(textAt(item, "system.roll.difficulty")) &&
    ["", "dexterity", ...(isMelee ? ["strength"] : [])].includes(textAt(item, "system.roll.characteristic"))
  );
}

/** A band alone, such as "short", is no distance. */
function rangeOf(item: SystemDocument): Link {
  const range = peek(item, "system.effective.range") ?? peek(item, "system.range");
  const metres = numberAt(range, "value") * (textAt(range, "unit") === "kilometer" ? 1000 : 1);
  return metres > 0 ? fixed(metres) : doubtful(textAt(range, "band"));
}

/** `loaded` is null until the first shot, and `ammo` is then a full magazine. */
function ammunitionOf(item: SystemDocument, setting: SystemSetting): Reading {
  const capacity = numberAt(item, "system.effective.magazine");
  if (capacity <= 0 || setting("rule.magazines") === false) return {};
  const path = "system.loaded";
  return {
    loaded: new Link({ value: need(item, "system.ammo"), write: (value) => [{ document: item, path, value }] }),
    capacity: fixed(capacity),
  };
}

/** `effective` is the weapon with its loaded round and its accessories. */
export function weaponOf(item: SystemDocument, actor: SystemActor, setting: SystemSetting): Reading | undefined {
  need(item, "system.effective.traits");
  const traits = traitsOf(item);
  const isMelee = need(item, "system.range.isMelee") === true;
  const blast = blastOf(traits);
  if (!isCovered(item, traits, isMelee) || (blast && isMelee)) return undefined;
  const skill = weaponSkill(item, actor);
  const bonus = isMelee ? characteristicDms(actor, "strength").extra : 0;
  return {
    ...ammunitionOf(item, setting),
    ...sightsOf(traits),
    ...specialTraitsOf(traits, isMelee),
    blast,
    damageType: damageTypeOf([...((peek(item, "system.damageType") ?? []) as Iterable<unknown>)]),
    damage: damageOf(textAt(item, "system.effective.damage"), bonus, traits),
    melee: fixed(isMelee),
    range: isMelee ? fixed(0) : rangeOf(item),
    skill: skill instanceof Link ? skill : fixed(skill.name),
    ap: figureOf(traits, "ap") ?? fixed(0),
    auto: (isMelee ? undefined : figureOf(traits, "auto")) ?? fixed(0),
    stun: flagOf(traits, "stun") ?? fixed(false),
  };
}
