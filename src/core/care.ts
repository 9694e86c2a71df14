// What a fighter keeps of its medicine: its supplies, the first aid that it has had, and how long it has rested.
import { hidden, namedEntry, shared } from "./common";
import { childOf, entryKey } from "./data";
import { type Effect, type EffectKind, effectOf } from "./effects";
import { flag, group, type Group, list, maybe, type Schema, whole } from "./fields";
import type { Offer, Panel } from "./panels";
import type { Game, Outcome, Ruleset } from "./ruleset";
import { say, type Text, type Value } from "./text";

const MAX_SUPPLIES = 50;
const MAX_DOSES = 10_000;

export const countField = hidden(maybe(whole({ max: 1_000_000_000 })));

export const careFields = {
  /** How badly it was wounded when first aid was last given. Anything worse is a new set of wounds. */
  treatedAt: shared(countField),
  /** Seconds of rest since the last wound, less whole weeks, so that short rests add up. */
  rested: shared(countField),
};

export const supplyFields = { ...namedEntry, doses: shared(maybe(whole({ max: MAX_DOSES }))) };
export const kitBonusField = shared(whole({ min: -10, max: 10, initial: 0 }));

export function suppliesField<Entry>(entry: Schema<Entry>): Schema<Entry[]> {
  return shared(list(entry, MAX_SUPPLIES));
}

export type Cared = Group<typeof careFields>;
export type Supply = Group<typeof supplyFields>;

/** A wound begins a new set, and breaks a rest. */
export function newlyWounded<Fighter extends Cared>(fighter: Fighter): Fighter {
  return (fighter.treatedAt ?? fighter.rested) === undefined ? fighter : { ...fighter, ...UNTENDED };
}

export const UNTENDED: Cared = { treatedAt: undefined, rested: undefined };

/** `wounds` is the game's measure of how badly the fighter is wounded now. */
export function isTreated({ treatedAt }: Cared, wounds: number): boolean {
  return treatedAt !== undefined && wounds > 0 && wounds <= treatedAt;
}

type CaredFor = Game & { fighter: Cared };

export interface Mark<G extends Game> extends EffectKind<G, { isGiven: boolean; wasUntreated?: boolean }> {
  /** The fighter's `treatedAt` after this effect. */
  valueFor(fighter: G["fighter"], isGiven?: boolean): number | undefined;
  /** For each other field that medicine sets, whether the wound that it is about is still there. */
  stillHolds?(fighter: G["fighter"]): { [Field in keyof G["fighter"]]?: boolean };
}

const MARK = "treated";

/**
 * Marks the present wounds as treated if first aid `isGiven`. Otherwise it keeps a mark in step with healing.
 * One that counts on a fighter who `wasUntreated` is in conflict with an earlier first aid on the same wounds.
 */
export function treatedEffect<G extends CaredFor>(
  woundsOf: (fighter: G["fighter"]) => number,
  stillHolds?: Mark<G>["stillHolds"],
): Mark<G> {
  const valueFor: Mark<G>["valueFor"] = (fighter, isGiven) => {
    const wounds = woundsOf(fighter);
    return wounds > 0 && (isGiven || isTreated(fighter, wounds)) ? wounds : undefined;
  };
  return {
    kind: MARK,
    values: group({ isGiven: flag(), wasUntreated: flag() }),
    valueFor,
    stillHolds,
    add({ fighter }, { isGiven, wasUntreated }) {
      const treatedAt = valueFor(fighter, isGiven);
      return {
        fighter: { ...fighter, treatedAt },
        conflict: wasUntreated && treatedAt ? say("care.twice") : undefined,
      };
    },
  };
}

/** Healing, with the mark of first aid kept in step: it neither begins a new set of wounds nor hides one. */
export function keepingMark<G extends Game>(mark: Mark<G>, healing: Effect[]): Effect[] {
  const inStep = effectOf(mark, { isGiven: false });
  return healing.length > 0 ? [inStep, ...healing, inStep] : [];
}

/** The same, for an operation that has healed `before`. */
export function healedInStep<G extends CaredFor>(mark: Mark<G>, before: G["fighter"], healed: Outcome<G>): Outcome<G> {
  const treatedAt = mark.valueFor({ ...healed.fighter, treatedAt: mark.valueFor(before) });
  return { ...healed, fighter: { ...healed.fighter, treatedAt }, effects: keepingMark(mark, healed.effects ?? []) };
}

/** The fields that are still set for wounds which an edit has cleared, or overtaken with a new one. */
export function staleMarks({ effects }: Pick<Ruleset, "effects">, fighter: Game["fighter"]): string[] {
  const mark = effects?.find(({ kind }) => kind === MARK) as Partial<Mark<Game>> | undefined;
  const holding = mark?.valueFor ? { treatedAt: mark.valueFor(fighter), ...mark.stillHolds?.(fighter) } : {};
  return Object.entries(holding).flatMap(([field, holds]) => (!holds && childOf(fighter, field) ? [field] : []));
}

export function supplyDetail(supply: Supply | undefined): Value[] {
  return supply?.doses === undefined ? [] : [say("care.doses", { count: supply.doses })];
}

export function treatmentOffer(operation: string, label: Text, supply?: string): Offer {
  return { operation, label, treats: true, ...(supply !== undefined && { input: { supply } }) };
}

interface MedicineShown {
  supplies: Supply[];
  /** The treatment that a supply's button gives. */
  usedFor?: string;
  isTreated?: boolean;
  /** Those besides first aid. */
  offers?: Offer[];
}

export function medicinePanel({ supplies, usedFor = "firstAid", isTreated, offers = [] }: MedicineShown): Panel {
  const rows = supplies.map((supply, index) => {
    const name = supply.name ?? say("care.unnamed");
    const use = treatmentOffer(usedFor, say("care.use", { name }), entryKey(supply, index));
    return { label: name, detail: supplyDetail(supply), alert: supply.doses === 0, offers: [use] };
  });
  return {
    title: say("care.title"),
    rows: [...(isTreated ? [{ label: say("care.treated"), detail: say("care.onceOnly") }] : []), ...rows],
    offers: [treatmentOffer("firstAid", say("care.firstAid")), ...offers],
  };
}
