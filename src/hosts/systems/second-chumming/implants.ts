import { sum } from "../../../core/data";
import { nameKey } from "../../../core/notation";
import {
  doubtful,
  type Entry,
  entry,
  fixed,
  itemsOf,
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

const GRADES = new Map([
  ["cyberware standard", "basic"],
  ["cyberware used", "basic"],
  ["cyberware alpha", "alpha"],
  ["cyberware beta", "beta"],
  ["cyberware delta", "delta"],
  ["bioware cultured", "cultured"],
]);
/** The system cannot mark bioware as cosmetic, and its packs have a grade that the rules lack. */
const PLAIN_GRADES = ["", "standard", "basic", "exotic"];
/** The metatype is free text. */
const SEES_HEAT = /\b(dwarf|dwarven|troll|nain)/i;
const SEES_IN_LOW_LIGHT = /\b(el[fv]|or[ck]|orque)/i;
/** A smartlink's safety catch is an implant of its own. */
const SMARTLINK = /smart\s*(gun\s*)?link(?!\s*safety)/i;
const THERMOGRAPHIC = /thermo(graphic|\b)/i;
const LOW_LIGHT = /low.?light/i;

export function bonusFrom(items: readonly SystemDocument[], boosted: Boosted): number {
  return sum(items.map((item) => numberAt(item, `system.${BONUS_FIELDS[boosted]}`)));
}

function hasCyberware(actor: SystemActor, pattern: RegExp): boolean {
  return carried(actor, "cyberware").some(({ name }) => pattern.test(name));
}

export function smartlinkOf(actor: SystemActor): SystemDocument | undefined {
  return carried(actor, "cyberware").find(({ name }) => SMARTLINK.test(name));
}

/** Powers count only for an adept. */
export function powersOf(actor: SystemActor): SystemDocument[] {
  return textAt(actor, "system.magicType") === "Adept" ? itemsOf(actor, "adeptpower") : [];
}

export function visionOf(actor: SystemActor): Link {
  if (hasCyberware(actor, THERMOGRAPHIC)) return soft("cyberThermographic");
  if (hasCyberware(actor, LOW_LIGHT)) return soft("cyberLowLight");
  const metatype = textAt(actor, "system.metatype");
  const hasPower = (pattern: RegExp): boolean => powersOf(actor).some(({ name }) => pattern.test(name));
  if (SEES_HEAT.test(metatype) || hasPower(THERMOGRAPHIC)) return soft("thermographic");
  return soft(SEES_IN_LOW_LIGHT.test(metatype) || hasPower(LOW_LIGHT) ? "lowLight" : "normal");
}

/** The sheet writes "Alpha", the import macro "alpha", and ready-made actors "Alphaware". */
function gradeOf(item: SystemDocument): Link {
  const typed = textAt(item, "system.grade");
  const key = nameKey(typed).replace(/ware$/, "");
  const grade = GRADES.get(`${item.type} ${key}`);
  if (grade) return fixed(grade);
  return PLAIN_GRADES.includes(key) ? soft("basic") : doubtful(typed);
}

function serviceOf({ name, type }: SystemDocument): string | undefined {
  if (type !== "cyberware") return undefined;
  if (SMARTLINK.test(name)) return "smartlink";
  return THERMOGRAPHIC.test(name) || LOW_LIGHT.test(name) ? "vision" : undefined;
}

function implantOf(item: SystemDocument): Entry {
  const rating = numberAt(item, "system.rating");
  const bonuses = (Object.keys(BONUS_FIELDS) as Boosted[]).map((key): [string, Link] => [
    key,
    fixed(bonusFrom([item], key)),
  ]);
  return entry(item, {
    kind: fixed(item.type),
    grade: gradeOf(item),
    cost: fixed(need(item, item.type === "bioware" ? "system.bioIndex" : "system.essenceCost")),
    rating: rating > 0 ? fixed(rating) : undefined,
    serves: soft(serviceOf(item)),
    bonus: Object.fromEntries(bonuses),
  });
}

export function implantsOf(actor: SystemActor): Entry[] {
  return carried(actor, "cyberware", "bioware").map(implantOf);
}
