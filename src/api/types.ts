// What "fusillade/api" exports. test/api/report/ pins these types, and all that they reach.
import type { AttackEvent, ChangeEvent } from "../combat/events";
import type { Data } from "../core/data";
import type { choice, decimal, Entries, flag, group, list, maybe, notation, Schema, text, whole } from "../core/fields";
import type {
  Attack,
  Condition,
  Fired,
  Game,
  Impact,
  Odds,
  Operation,
  Outcome,
  Plan,
  Sheet,
  StatusField,
  Surroundings,
  Target,
  Turns,
} from "../core/ruleset";
import type { ScenarioResult } from "../core/scenario";
import type { ScenarioOdds } from "../core/scenario-odds";
import type { Table } from "../core/table";
import type { Text } from "../core/text";
import type { Adapter } from "../hosts/links/adapter";
import type { converted, doubtful, fixed, soft, stored } from "../hosts/links/links";

export type { Adapter, AttackEvent, ChangeEvent, Game, ScenarioOdds, ScenarioResult, Text };

/** A document, or its UUID. */
export type Reference = string | { readonly uuid: string };

export interface AttackOptions {
  /** Tokens or their documents. The default is the tokens that the user targets. */
  targets?: Iterable<Reference | { readonly document: Reference }>;
  /** The fields of a scenario's `action`, such as `mode` and `modifier`. */
  action?: Data;
  /** False fires at once, as a Shift-click does. */
  dialog?: boolean;
}

/** A game's rules. It declares only its own fields: the module adds those that all games share. */
export interface OutsideRules<G extends Game = Game> {
  fields: {
    fighter: Entries;
    weapon: Entries;
    action: Entries & { mode: Schema<string> };
    position?: Entries;
    choices?: Entries;
    standing?: Entries;
  };
  /** The first is the default. */
  modes(weapon: G["weapon"]): G["action"]["mode"][];
  condition(fighter: G["fighter"]): Condition;
  plan(attack: Attack<G>): Plan;
  fire(attack: Attack<G>, table: Table): Promise<Fired<G>>;
  impact(attack: Attack<G>, target: Target<G>, shots: G["shots"], table: Table): Promise<Impact<G>>;
  turns: Turns<G>;
  sheet: Sheet<G>;
  /** What "reset after the fight" does. `reload` is run with no input on each weapon. */
  reset: { fighter(fighter: G["fighter"]): G["fighter"]; reload?: Operation<G> };
  /** `takeDamage` is the one that "Apply damage" runs. */
  operations?: Record<string, Operation<G>>;
  odds?: Odds<G>;
  /** The GM's own figure in place of the rolled damage: it is past armour, and only fills the target's tracks. */
  wound?(attack: Attack<G>, target: Target<G>, damage: number): Outcome<G>;
  standingChoices?(standing: G["standing"], fighter: G["fighter"], attack: Attack<G>): G["choices"];
  /** At the table, values for what the user has not set. */
  suggest?(attack: Attack<G>, surroundings: Surroundings): { action?: Data; positions?: Data[] };
  /** After an undo has moved counters, and before they are bounded: restores whatever must hold between them. */
  settle?(fighter: G["fighter"]): G["fighter"];
}

export interface RulesetRegistration<G extends Game = Game> {
  /** Lower-case words with a hyphen between them, which no game of the module's own will ever have. */
  id: string;
  load(): OutsideRules<G> | Promise<OutsideRules<G>>;
  options?: Entries;
  initiative?: "eachRound" | "once";
  /** What each pass takes off an initiative score, in a game that has passes. */
  passCost?: number;
  /** "ownTurn": what a fighter does after its turn counts toward its next one. Otherwise `turn` covers a pass. */
  turnSpan?: "pass" | "ownTurn";
  /** Fields of the fighter that go back to their defaults each round, and are not kept outside combat. */
  perRound?: string[];
  statuses?: StatusField[];
  /** Its cards give the damage figure only to those who may observe the target. */
  secretDamage?: boolean;
}

export interface AdapterRegistration {
  /** The game system's id. */
  system: string;
  ruleset: string;
  load(): Adapter | Promise<Adapter>;
}

/** `game.modules.get("fusillade").api` */
export interface FusilladeApi {
  /** Gives the card's id once it is finished, or null if the attack was refused or cancelled. */
  attack(weapon: Reference, options?: AttackOptions): Promise<string | null>;
  resolveScenario(scenario: unknown): Promise<ScenarioResult>;
  scenarioOdds(scenario: unknown): Promise<ScenarioOdds>;
  registerRuleset<G extends Game>(ruleset: RulesetRegistration<G>): void;
  registerAdapter(adapter: AdapterRegistration): void;
  /** What an operation throws when it cannot be done. */
  refusal(reason: Text): Error;
  readonly fields: {
    whole: typeof whole;
    decimal: typeof decimal;
    flag: typeof flag;
    choice: typeof choice;
    text: typeof text;
    notation: typeof notation;
    list: typeof list;
    group: typeof group;
    maybe: typeof maybe;
  };
  readonly links: {
    stored: typeof stored;
    converted: typeof converted;
    fixed: typeof fixed;
    soft: typeof soft;
    doubtful: typeof doubtful;
  };
}

export interface FusilladeHooks {
  "fusillade.init"(api: FusilladeApi): void;
  "fusillade.preAttack"(attack: AttackEvent): boolean | undefined;
  "fusillade.attack"(attack: AttackEvent): void;
  "fusillade.preApply"(change: ChangeEvent): boolean | undefined;
  "fusillade.apply"(change: ChangeEvent): void;
  "fusillade.undo"(change: ChangeEvent): void;
}
