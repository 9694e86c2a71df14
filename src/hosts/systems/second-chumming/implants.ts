import { sum } from "../../../core/data";
import {
  type Entry,
  entry,
  fixed,
  type Link,
  need,
  soft,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { carried, numberAt, textAt } from "./values";

/** Where an implant or an adept power keeps what it adds. */
const BONUS_FIELDS = {
  body: "bonusBod",
  strength: "bonusStr",
  quickness: "bonusQui",
  intelligence: "bonusInt",
  willpower: "bonusWil",
  reaction: "bonusRea",
  initiativeDice: "bonusInitDice",
};
export type Boosted = keyof typeof BONUS_FIELDS;

const GRADES: Record<string, string> = {
  "cyberware Standard": "basic",
  "cyberware Used": "basic",
  "cyberware Alpha": "alpha",
  "cyberware Beta": "beta",
  "cyberware Delta": "delta",
  "bioware Cultured": "cultured",
};
const NATURAL_VISION = new Map([
  ["elf", "lowLight"],
  ["ork", "lowLight"],
  ["dwarf", "thermographic"],
  ["troll", "thermographic"],
]);
/** A smartlink's safety catch is an implant of its own. */
const SMARTLINK = /smart\s*(gun\s*)?link(?!\s*safety)/i;
const THERMOGRAPHIC = /thermographic/i;
const LOW_LIGHT = /low.?light/i;

export function bonusFrom(items: readonly SystemDocument[], boosted: Boosted): number {
  return sum(items.map((item) => numberAt(item, `system.${BONUS_FIELDS[boosted]}`)));
}

function hasCyberware(actor: SystemActor, pattern: RegExp): boolean {
  return carried(actor, "cyberware").some(({ name }) => pattern.test(name));
}

export function hasSmartlink(actor: SystemActor): boolean {
  return hasCyberware(actor, SMARTLINK);
}

export function visionOf(actor: SystemActor): Link {
  if (hasCyberware(actor, THERMOGRAPHIC)) return soft("cyberThermographic");
  if (hasCyberware(actor, LOW_LIGHT)) return soft("cyberLowLight");
  return soft(NATURAL_VISION.get(textAt(actor, "system.metatype").toLowerCase()) ?? "normal");
}

function serviceOf({ name, type }: SystemDocument): string | undefined {
  if (type !== "cyberware") return undefined;
  if (SMARTLINK.test(name)) return "smartlink";
  return THERMOGRAPHIC.test(name) || LOW_LIGHT.test(name) ? "vision" : undefined;
}

function implantOf(item: SystemDocument): Entry {
  const grade = GRADES[`${item.type} ${textAt(item, "system.grade")}`];
  const rating = numberAt(item, "system.rating");
  const bonuses = (Object.keys(BONUS_FIELDS) as Boosted[]).map((key): [string, Link] => [
    key,
    fixed(bonusFrom([item], key)),
  ]);
  return entry(item, {
    kind: fixed(item.type),
    // The system cannot mark bioware as cosmetic, and has grades that the rules lack.
    grade: grade ? fixed(grade) : soft("basic"),
    cost: fixed(need(item, item.type === "bioware" ? "system.bioIndex" : "system.essenceCost")),
    rating: rating > 0 ? fixed(rating) : undefined,
    serves: soft(serviceOf(item)),
    bonus: Object.fromEntries(bonuses),
  });
}

export function implantsOf(actor: SystemActor): Entry[] {
  return carried(actor, "cyberware", "bioware").map(implantOf);
}
