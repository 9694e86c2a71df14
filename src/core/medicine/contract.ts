import type { Cared, Supply } from "../care";
import type { Data } from "../data";
import type { Effect } from "../effects";
import type { Schema } from "../fields";
import type { Share } from "../odds";
import type { Offer } from "../panels";
import type { Objection } from "../refusal";
import type { Game, Outcome, Ruleset } from "../ruleset";
import type { Step } from "../steps";
import type { Input, Table } from "../table";
import type { Text } from "../text";
import type { Length } from "./time";

/** A game whose fighters carry supplies and rest. */
export interface Medical extends Game {
  fighter: Game["fighter"] & Pick<Cared, "rested"> & { supplies: Supply[] };
}

/** The healer's side of a treatment. In its steps and rolls the healer is "actor", and the patient "target". */
export interface Treating<G extends Game, Values> {
  rules: Ruleset<G>;
  healer: G["fighter"];
  /** The healer's supply that `input.supply` names. It loses a dose. */
  supply: (G["fighter"] extends { supplies: (infer Entry)[] } ? Entry : never) | undefined;
  input: Values;
  /** Whole days on the world's clock. */
  day: number;
}

/** What became of the patient. */
export interface Treated<G extends Game> extends Outcome<G> {
  healerEffects?: Effect[];
  /** The healer, less the luck that it spent on the roll. `luck` is what it could still spend. */
  payLuck?(healer: G["fighter"]): G["fighter"];
  damage?: number;
}

export interface TreatmentOdds {
  chances: Share[];
  /** The points that it restores on average, a failure counting as 0. */
  mean?: number;
}

/** `inputs` and `odds` are given no patient whose figures are a secret, so they cannot give one away. */
export interface Treatment<G extends Game, Values extends object = object> {
  title: Text;
  input: Schema<Values>;
  /** What the dialog starts with. */
  suggest(healer: G["fighter"]): Data;
  inputs(treating: Treating<G, Values>, patient: G["fighter"] | undefined): Input[];
  objections(treating: Treating<G, Values>, patient: G["fighter"]): Objection[];
  /** What the roll needs, with every modifier. */
  preview(treating: Treating<G, Values>, patient: G["fighter"]): Step[];
  odds(treating: Treating<G, Values>, patient: G["fighter"] | undefined): TreatmentOdds;
  run(treating: Treating<G, Values>, patient: G["fighter"], table: Table): Promise<Treated<G>>;
}

/** The fighter's side is "actor". */
export interface Resting<G extends Game, Values> {
  rules: Ruleset<G>;
  fighter: G["fighter"];
  input: Values;
  seconds: number;
}

/** How much more rest of the same kind a fighter needs: 0 when it is fit, and Infinity if that will not do. */
export interface Outlook {
  seconds: number;
  /** Dice are still to be rolled. */
  isEstimate?: boolean;
  /** What rest does not mend, or not yet. */
  remarks?: Text[];
}

export interface Rest<G extends Game, Values extends Length = Length> {
  /** What rest does in this game, for the dialog. */
  explanation: Text;
  input: Schema<Values>;
  /** Those besides its length. */
  inputs(typed: Data): Input[];
  /** The care given, in a game whose rest depends on it. */
  care?(input: Values): Text;
  /** Why this fighter gains nothing from rest. */
  hindrance?(fighter: G["fighter"]): { reason: Text; offers?: Offer[] } | undefined;
  /** Whether rest has anything to do for it. */
  isMending(fighter: G["fighter"]): boolean;
  heal(resting: Resting<G, Values>, table: Table): Promise<{ effects: Effect[]; steps: Step[] }>;
  /** What comes back to the living, hurt or not: luck if it was asked for, the day's uses of a skill. */
  refresh?(resting: Resting<G, Values>): Effect[];
  /** Each figure that moved. */
  changes(before: G["fighter"], after: G["fighter"]): Text[];
  outlook(fighter: G["fighter"], input: Values): Outlook;
}

export interface Medicine<G extends Game = Game> {
  treatments: Record<string, Treatment<G>>;
  rest: Rest<G>;
}
