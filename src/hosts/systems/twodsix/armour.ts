import { sum } from "../../../core/data";
import type { SystemSetting } from "../../links/adapter";
import {
  doubtful,
  type Entry,
  entry,
  fixed,
  itemsOf,
  type Link,
  peek,
  type Reading,
  soft,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { nameWithUnread, sharedTypes } from "../traveller-family/damage-types";
import { listAt } from "../traveller-family/values";
import { numberAt, textAt } from "./values";

function typesOf(wearer: SystemDocument): unknown[] {
  return listAt(wearer, "system.secondaryArmor.protectionTypes");
}

function nameOf(wearer: SystemDocument): string {
  const extra = numberAt(wearer, "secondaryArmor.value");
  const types = typesOf(wearer);
  return Number.isInteger(extra)
    ? nameWithUnread(wearer.name, extra, types)
    : `${wearer.name} (+${extra} ${types.join(", ")})`;
}

/** Hints, since the system has no ablative armour: a piece that is ticked so keeps its wear in flags. */
function extraOf(wearers: SystemDocument[], combine: (values: number[]) => number = sum): Reading {
  const whole = wearers.filter((each) => Number.isInteger(numberAt(each, "secondaryArmor.value")));
  const extras = sharedTypes(whole.flatMap(typesOf)).map((type): [string, Link] => {
    const values = whole
      .filter((each) => typesOf(each).includes(type))
      .map((each) => numberAt(each, "secondaryArmor.value"));
    return [type, soft(Math.max(0, combine(values)))];
  });
  return Object.fromEntries(extras);
}

/** A value below 1 is the fraction of damage blocked, which the rules cannot express. */
function piece(id: string, name: string, points: number, extra: Reading): Entry {
  const isWhole = Number.isInteger(points) && points >= 0;
  return entry({ id, name }, { protection: isWhole ? fixed(points) : doubtful(String(points)), extra });
}

/** Animals and robots have a figure of their own. A traveller's is derived: `base` from items, then active effects. */
export function armourOf(actor: SystemActor, setting: SystemSetting): Entry[] {
  const total = numberAt(actor, "primaryArmor.value");
  if (actor.type !== "traveller") {
    const extra = extraOf([actor]);
    return total === 0 && Object.keys(extra).length === 0 ? [] : [piece("total", nameOf(actor), total, extra)];
  }
  const equipped = itemsOf(actor, "armor").filter((item) => textAt(item, "equipped") === "equipped");
  // The best piece then counts, and the best secondary armour, which may be another's.
  const best = setting("useMaxArmorValue") ? extraOf(equipped, (values) => Math.max(...values)) : undefined;
  const worn = best
    ? equipped.sort((left, right) => numberAt(right, "armor") - numberAt(left, "armor")).slice(0, 1)
    : equipped;
  const base = peek(actor, "system.primaryArmor.base");
  if (base === undefined || base === total)
    return worn.map((item) => piece(item.id, nameOf(item), numberAt(item, "armor"), best ?? extraOf([item])));
  return [piece("total", worn.map(nameOf).join(", ") || actor.name, Math.max(0, total), best ?? extraOf(worn))];
}
