import type { Modifier } from "../../core/steps";
import type { Value } from "../../core/text";
import type { Fighter, Implant } from "./schemas";
import { t } from "./strings";
import type { Attribute, Fault } from "./tables";

const PENALTIES: Partial<Record<Fault, number>> = { penalty1: 1, penalty2: 2, penalty3: 3 };
const OFF_BALANCE = 2;

export function implantName({ name, kind }: Implant): Value {
  return name ?? t(`choice.kind.${kind}`);
}

function hasBrokenPart({ brokenAttributes, implants }: Fighter): boolean {
  return brokenAttributes.length > 0 || implants.some(implantFault);
}

/** False when neither `faultPenalties` nor `balancePenalty` can give any. */
export function isHampered(fighter: Fighter): boolean {
  return fighter.offBalance || hasBrokenPart(fighter);
}

/** A fault counts only while its part is broken. */
export function attributeFault(fighter: Fighter, attribute: Attribute): Fault | undefined {
  return fighter.brokenAttributes.includes(attribute) ? fighter.faults[attribute] : undefined;
}

export function implantFault({ broken, fault }: Implant): Fault | undefined {
  return broken ? fault : undefined;
}

function faultyRating(rating: number, fault: Fault | undefined): number {
  if (fault === "ratingLess1") return Math.max(0, rating - 1);
  if (fault === "ratingLess2") return Math.max(0, rating - 2);
  return fault === "ratingHalved" ? Math.floor(rating / 2) : rating;
}

/** What is left of a bonus that the implant gives. A lower rating lowers it in proportion, rounded down. */
function workingBonus(implant: Implant, bonus: number): number {
  const fault = implantFault(implant);
  if (fault === "bonusLost") return 0;
  if (fault === "bonusHalved") return Math.floor(bonus / 2);
  return Math.floor((bonus * faultyRating(implant.rating, fault)) / implant.rating);
}

/** What is left of a bonus that depends on the fighter's smartlink or eyes. */
export function servedBonus(fighter: Fighter, purpose: Implant["serves"], bonus: number): number {
  return fighter.implants
    .filter(({ serves }) => serves === purpose)
    .reduce((left, each) => workingBonus(each, left), bonus);
}

function lostBonus(fighter: Fighter, of: keyof Implant["bonus"]): number {
  return fighter.implants.reduce((lost, each) => lost + each.bonus[of] - workingBonus(each, each.bonus[of]), 0);
}

/** The attribute as it is rolled, after breakdowns. */
export function ratingOf(fighter: Fighter, attribute: Attribute): number {
  if (!hasBrokenPart(fighter)) return fighter[attribute];
  const augmented = Math.max(0, fighter[attribute] - lostBonus(fighter, attribute));
  return faultyRating(augmented, attributeFault(fighter, attribute));
}

export function initiativeDiceOf(fighter: Fighter): number {
  return Math.max(1, fighter.initiativeDice - lostBonus(fighter, "initiativeDice"));
}

function penalty(part: Value, fault: Fault | undefined): Modifier[] {
  const value = fault && PENALTIES[fault];
  return value ? [{ label: t("modifier.fault", { part }), value }] : [];
}

/** For a test of `attribute` or a skill linked to it, which also uses the implants that serve `purposes`. */
export function faultPenalties(fighter: Fighter, attribute: Attribute, purposes: Implant["serves"][] = []): Modifier[] {
  const penalties = penalty(t(`field.${attribute}`), attributeFault(fighter, attribute));
  for (const implant of fighter.implants) {
    const isUsed = implant.bonus[attribute] > 0 || purposes.includes(implant.serves);
    if (isUsed) penalties.push(...penalty(implantName(implant), implantFault(implant)));
  }
  return penalties;
}

/** The +2 of a fighter who could not give ground. Whoever rolls the test then clears `offBalance`. */
export function balancePenalty({ offBalance }: Fighter): Modifier[] {
  return offBalance ? [{ label: t("field.offBalance"), value: OFF_BALANCE }] : [];
}
