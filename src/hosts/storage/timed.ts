import { hasShared } from "../../core/common";
import type { Data } from "../../core/data";
import type { Rules } from "../rules";
import type { ActorRecord, Moment } from "./records";

/** Enough to step back, or undo, over several rounds. */
const KEPT_ENTRIES = 20;

type Entry = ActorRecord["timed"][number];

export function isTimed({ schemas, descriptor }: Rules, key: string | undefined): boolean {
  return (key === "turn" && hasShared(schemas.fighter, key)) || descriptor.perRound.some((field) => field === key);
}

/** The fields of a fighter that last only a round. */
export function timedPart(rules: Rules, fighter: object): Data {
  return Object.fromEntries(Object.entries(fighter).filter(([key]) => isTimed(rules, key)));
}

function isAt(entry: Entry, ruleset: string, { combat, round, pass }: Moment): boolean {
  return entry.ruleset === ruleset && entry.combat === combat && entry.round === round && entry.pass === pass;
}

/** Only what is stamped with this moment counts, so a new turn, or stepping back, needs no write. */
export function timedValues(timed: Entry[], ruleset: string, moment: Moment | null): Data {
  if (!moment) return {};
  const holding = timed.filter((entry) => isAt(entry, ruleset, moment) || isAt(entry, ruleset, { ...moment, pass: 0 }));
  return Object.assign({}, ...holding.map(({ values }) => values)) as Data;
}

export function withTimedValue(timed: Entry[], ruleset: string, moment: Moment, key: string, value: unknown): Entry[] {
  const stamp = key === "turn" ? moment : { ...moment, pass: 0 };
  const earlier = timed.find((entry) => isAt(entry, ruleset, stamp));
  const entry = { ...stamp, ruleset, values: { ...earlier?.values, [key]: value } };
  return [...timed.filter((each) => each !== earlier), entry].slice(-KEPT_ENTRIES);
}
