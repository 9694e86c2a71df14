import { byName } from "../../../core/data";
import { nameKey } from "../../../core/notation";
import { parsePlainCode } from "../../../rulesets/unisystem/dice-code";
import { ATTRIBUTES } from "../../../rulesets/unisystem/tables";
import {
  doubtful,
  entry,
  type Entry,
  fixed,
  itemsOf,
  type Link,
  need,
  peek,
  type Reading,
  soft,
  stored,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { figureAt, hasAttributes, type Layout } from "./layout";
import { luckOf, weakSpotOf } from "./traits";

const HELMET = /helm|casque|heaume|casco|yelmo/;

/** Anything but a whole number from 0 is passed on as text, for the ruleset to take or for the user to replace. */
function levelAt(document: SystemDocument, path: string): Link {
  const level = figureAt(document, path);
  return Number.isInteger(level) && Number(level) >= 0 ? fixed(level) : doubtful(String(level));
}

/** A maximum is derived, and stored as 0. Without one, the ruleset works it out. */
function maximumAt(actor: SystemActor, path: string): Link | undefined {
  const maximum = Number(peek(actor, path));
  return maximum >= 1 ? fixed(maximum) : undefined;
}

/** The systems never tire a creature, and the undead keep an Endurance of 0, which must not knock them out. */
function enduranceOf(actor: SystemActor, path: string): Link {
  return actor.type === "creature" ? soft(figureAt(actor, path) || undefined) : stored(actor, path);
}

/** Any item can be equipped. Only those with an Armor Value protect. */
function armourOf(actor: SystemActor): Entry[] {
  return itemsOf(actor, "item").flatMap((item) => {
    const formula = String(need(item, "system.armor_value") ?? "").trim();
    if (need(item, "system.equipped") !== true || Number(formula) === 0) return [];
    return entry(item, {
      value: parsePlainCode(formula) ? fixed(formula) : doubtful(formula),
      covers: HELMET.test(nameKey(item.name)) ? soft(["head"]) : undefined,
    });
  });
}

export function fighterOf(actor: SystemActor, { attributes, pools }: Layout): Reading | undefined {
  if (!hasAttributes(actor)) return undefined;
  return {
    ...byName(ATTRIBUTES, (name) => levelAt(actor, `${attributes}.${name}.value`)),
    life: stored(actor, `${pools}.hp.value`),
    maxLife: maximumAt(actor, `${pools}.hp.max`),
    endurance: enduranceOf(actor, `${pools}.endurance_points.value`),
    maxEndurance: maximumAt(actor, `${pools}.endurance_points.max`),
    weakSpot: weakSpotOf(actor),
    luck: luckOf(actor),
    skills: itemsOf(actor, "skill").map((skill) => entry(skill, { level: levelAt(skill, "system.level") })),
    armour: armourOf(actor),
  };
}
