import { byName } from "../../../core/data";
import { WOUND_LEVELS, type WoundLevel } from "../../../rulesets/fudge/tables";
import type { Adapter } from "../../links/adapter";
import {
  doubtful,
  entry,
  fixed,
  itemsOf,
  Link,
  need,
  peek,
  soft,
  stored,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";

function trackPath(level: WoundLevel, part: "value" | "max"): string {
  return `system.wounds.${level.toLowerCase()}.${part}`;
}

/** The system's migration puts the default number of boxes into any wound data that lacks one, so both are written. */
function boxesTicked(actor: SystemActor, level: WoundLevel): Link {
  const [ticked, boxes] = [trackPath(level, "value"), trackPath(level, "max")];
  return new Link({
    value: need(actor, ticked),
    write: (value) => [
      { document: actor, path: ticked, value },
      { document: actor, path: boxes, value: peek(actor, boxes) },
    ],
  });
}

/** Each campaign has its own attributes. Its attribute set says which one plays each role, if any does. */
function attributeFor(actor: SystemActor, role: "muscleweapon" | "damagecap"): Link | undefined {
  const [set] = itemsOf(actor, "attributeset");
  const name = peek(set, `system.${role}`);
  if (!set || !name) return undefined;
  const attributes = need(set, "system.attributes") as { name: string; level: number }[];
  const attribute = attributes.find((each) => each.name === name);
  return attribute ? fixed(attribute.level) : doubtful(String(name));
}

/** Equipment is a weapon if it has an offensive damage factor, and armour if it has a defensive one. */
function factorOf(item: SystemDocument, factor: "odf" | "ddf"): number {
  return item.type === "equipment" ? Number(need(item, `system.${factor}`)) : 0;
}

export const adapter: Adapter = {
  controlHolder: ".df",

  fighter(actor) {
    if (actor.type !== "character") return undefined;
    return {
      strength: attributeFor(actor, "muscleweapon"),
      damageCapacity: attributeFor(actor, "damagecap"),
      points: peek(actor, "system.fp") === undefined ? undefined : stored(actor, "system.fp"),
      wounds: byName(WOUND_LEVELS, (level) => boxesTicked(actor, level)),
      woundBoxes: byName(WOUND_LEVELS, (level) => stored(actor, trackPath(level, "max"))),
      skills: itemsOf(actor, "skill").map((skill) => entry(skill, { level: fixed(need(skill, "system.level")) })),
      // The system does not say what is worn, so the user may set a piece to 0.
      armour: [...actor.items]
        .filter((item) => factorOf(item, "ddf") > 0)
        .map((item) => entry(item, { protection: soft(factorOf(item, "ddf")) })),
    };
  },

  weapon(item) {
    const damage = factorOf(item, "odf");
    if (!(damage > 0)) return undefined;
    return { damage: fixed(damage), ...byName(["skill", "type", "range", "mechanism"], () => doubtful("")) };
  },
};
