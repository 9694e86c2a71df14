import type { SystemSetting } from "../../links/adapter";
import {
  doubtful,
  type Entry,
  entry,
  fixed,
  itemsOf,
  peek,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { numberAt, textAt } from "./values";

/** The rules have one Protection, so what holds against some damage only is shown in the name. */
function nameOf(wearer: SystemDocument): string {
  const types = peek(wearer, "system.secondaryArmor.protectionTypes");
  const extra = numberAt(wearer, "secondaryArmor.value");
  return extra > 0 && Array.isArray(types) && types.length > 0
    ? `${wearer.name} (+${extra} ${types.join(", ")})`
    : wearer.name;
}

/** A value below 1 is the fraction of damage blocked, which the rules cannot express. */
function piece(id: string, name: string, points: number): Entry {
  const isWhole = Number.isInteger(points) && points >= 0;
  return entry({ id, name }, { protection: isWhole ? fixed(points) : doubtful(String(points)) });
}

function wornBy(actor: SystemActor, setting: SystemSetting): SystemDocument[] {
  const worn = itemsOf(actor, "armor").filter((item) => textAt(item, "equipped") === "equipped");
  if (!setting("useMaxArmorValue")) return worn;
  return worn.sort((left, right) => numberAt(right, "armor") - numberAt(left, "armor")).slice(0, 1);
}

/** Animals and robots have a figure of their own. A traveller's is derived: `base` from items, then active effects. */
export function armourOf(actor: SystemActor, setting: SystemSetting): Entry[] {
  const total = numberAt(actor, "primaryArmor.value");
  if (actor.type !== "traveller") return total === 0 ? [] : [piece("total", nameOf(actor), total)];
  const worn = wornBy(actor, setting);
  const base = peek(actor, "system.primaryArmor.base");
  if (base === undefined || base === total)
    return worn.map((item) => piece(item.id, nameOf(item), numberAt(item, "armor")));
  return [piece("total", worn.map(nameOf).join(", ") || actor.name, Math.max(0, total))];
}
