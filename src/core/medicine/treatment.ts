// What every game's treatments share.
import { type Cared, isTreated, type Mark, type Supply } from "../care";
import { actionFields, hidden, skillLevel } from "../common";
import { childOf, entryKey } from "../data";
import { type Effect, effectOf } from "../effects";
import { text, whole } from "../fields";
import { addEffects } from "../history-entries";
import { nameKey } from "../notation";
import { byPrecedence, type Objection } from "../refusal";
import type { Game, Outcome, Ruleset } from "../ruleset";
import type { Modifier, Step } from "../steps";
import type { Input } from "../table";
import { say, type Text, type Value } from "../text";
import type { Medical, Treated, Treating, Treatment } from "./contract";
import { m } from "./strings";

export const supplyField = { supply: text() };
/** With no `skill`, the healer is untrained. */
export const skillFields = { skill: text(), modifier: actionFields.modifier };

/** What the healer spends on the roll from its card: re-rolls, levels or points. */
export const luckField = { luck: hidden(whole({ max: 100, initial: 0 })) };

export function withEffects<G extends Game>(rules: Ruleset<G>, fighter: G["fighter"], effects: Effect[]): G["fighter"] {
  return addEffects(rules, { fighter, weapon: undefined }, effects).state.fighter;
}

/** `healing` is empty for a failure. First aid that the GM has allowed a second time is in conflict with nothing. */
export function firstAidEffects<G extends Game>(mark: Mark<G>, patient: G["fighter"], healing: Effect[]): Effect[] {
  const isOnlyChance = healing.length > 0 && mark.valueFor(patient) === undefined;
  const untreated = isOnlyChance ? [effectOf(mark, { isGiven: false, wasUntreated: true })] : [];
  return [...untreated, ...healing, effectOf(mark, { isGiven: true })];
}

/** The healer's own name for the skill. The first of `names` that it has counts, alone or else with a speciality. */
export function skillAmong({ skills }: Game["fighter"], names: readonly string[]): string | undefined {
  const known = Object.keys(skills);
  const matching = (keyOf: (skill: string) => string): string[] =>
    names.flatMap((name) => known.filter((skill) => keyOf(skill) === nameKey(name)));
  return [...matching(nameKey), ...matching((skill) => nameKey(skill.replace(/[(:].*/, "")))][0];
}

export function skillInput({ skills }: Game["fighter"]): Input {
  const known = Object.keys(skills).map((skill) => ({ value: skill, label: skill }));
  return { name: "skill", choices: [{ value: "", label: m("untrained") }, ...known] };
}

function nameOf({ name }: Supply): Value {
  return name ?? say("care.unnamed");
}

/** A healer who carries none is not asked. */
export function supplyInputs({ supplies }: Medical["fighter"], mayDoWithout = true): Input[] {
  const carried = supplies.map((supply, index) => ({
    value: entryKey(supply, index),
    label: supply.doses === undefined ? nameOf(supply) : m("carried", { name: nameOf(supply), doses: supply.doses }),
  }));
  const choices = mayDoWithout ? [{ value: "", label: m("noKit") }, ...carried] : carried;
  return carried.length > 0 ? [{ name: "supply", choices }] : [];
}

/** The first that has a dose left, of those worth spending one of. */
export function usableSupply<Entry extends Supply>(
  supplies: Entry[],
  helps: (supply: Entry) => boolean = () => true,
): string | undefined {
  const index = supplies.findIndex((supply) => supply.doses !== 0 && helps(supply));
  return index < 0 ? undefined : entryKey(supplies[index], index);
}

/** What the kit and the GM add to a roll. */
export function helpModifiers(kit: (Supply & { kitBonus: number }) | undefined, modifier: number): Modifier[] {
  return [
    ...(kit ? [{ label: m("kit", { name: nameOf(kit) }), value: kit.kitBonus, secret: "actor" as const }] : []),
    { label: say("field.modifier"), value: modifier },
  ];
}

export function skillModifier(healer: Game["fighter"], skill: string | undefined, untrained: number): Modifier {
  const level = skillLevel(healer, skill);
  const label = level === undefined ? m("untrained") : m("skill", { skill: skill ?? "" });
  return { label, value: level ?? untrained, secret: "actor" };
}

export function refused(reason: Text): Objection[] {
  return [{ code: "invalid", reason }];
}

/** `wounds` is the game's measure of those that first aid can help. */
export function firstAidObjections(patient: Cared, wounds: number, unhurt = m("refusal.unhurt")): Objection[] {
  if (wounds === 0) return refused(unhurt);
  return isTreated(patient, wounds) ? [{ code: "tooManyActions", reason: m("refusal.treated") }] : [];
}

/** A patient's figures are its own secret. */
export function patientClauses(opening: Text, changes: Text[]): Step[] {
  return [{ text: opening }, ...changes.map((change): Step => ({ text: change, secret: "target" }))];
}

function supplyKeyOf(input: object): string | undefined {
  return childOf(input, "supply") as string | undefined;
}

export function treatingOf(
  rules: Ruleset,
  healer: Game["fighter"],
  input: object,
  day: number,
): Treating<Game, object> {
  const key = supplyKeyOf(input);
  const supply = key === undefined ? undefined : childOf(childOf(healer, "supplies"), key);
  return { rules, healer, supply: supply as never, input, day };
}

/** The first is the gravest. A GM can overrule those that "Fire anyway" could. */
export function objectionsTo(
  treatment: Treatment<Game>,
  treating: Treating<Game, object>,
  patient: Game["fighter"],
): Objection[] {
  const { rules, healer, input } = treating;
  const supply = treating.supply as Supply | undefined;
  if (rules.condition(patient) === "dead") return refused(m("refusal.dead"));
  return byPrecedence([
    ...(!supply && supplyKeyOf(input) !== undefined ? refused(m("refusal.supplyGone")) : []),
    ...(supply?.doses === 0 ? refused(m("refusal.noDose", { name: nameOf(supply) })) : []),
    ...(rules.condition(healer) === "active" ? [] : [{ code: "attackerDown", reason: m("refusal.down") } as const]),
    ...treatment.objections(treating, patient),
  ]);
}

/** What a treatment costs the healer, which is `fighter` by then. A dose and luck are plain differences. */
export function healersOutcome(
  treating: Treating<Game, object>,
  fighter: Game["fighter"],
  { healerEffects: effects = [], payLuck }: Treated<Game>,
): Outcome<Game> {
  const after = withEffects(treating.rules, payLuck?.(fighter) ?? fighter, effects) as Medical["fighter"];
  const supply = treating.supply as Supply | undefined;
  if (!supply) return { fighter: after, summary: [], steps: [], effects };
  const { doses } = supply;
  const used: Step = { text: m("used", { name: nameOf(supply) }), secret: "actor", publicText: m("usedSupplies") };
  if (doses === undefined) return { fighter: after, summary: [used], steps: [], effects };
  const key = supplyKeyOf(treating.input);
  const supplies = after.supplies.map((each, index) =>
    entryKey(each, index) === key ? { ...each, doses: doses - 1 } : each,
  );
  const left: Step = { text: m("dosesLeft", { count: doses - 1 }), secret: "actor" };
  return { fighter: { ...after, supplies } as Medical["fighter"], summary: [used, left], steps: [], effects };
}
