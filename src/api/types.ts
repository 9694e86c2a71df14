import type { AttackEvent, ChangeEvent } from "../combat/events";
import type { Data } from "../core/data";
import type * as Fields from "../core/fields";
import type { Game, Reset, Ruleset, RulesetDescriptor } from "../core/ruleset";
import type { ScenarioResult } from "../core/scenario";
import type { ScenarioOdds } from "../core/scenario-odds";
import type { Text } from "../core/text";
import type { Adapter } from "../hosts/links/adapter";
import type * as Links from "../hosts/links/links";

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

type Needed = "modes" | "condition" | "plan" | "fire" | "impact" | "turns" | "sheet";
type Optional = "operations" | "standingChoices" | "odds" | "wound" | "suggest" | "settle";

/** A ruleset that declares only its own fields. The module adds those that all games share. */
export interface OutsideRules<G extends Game = Game>
  extends Pick<Ruleset<G>, Needed>, Partial<Pick<Ruleset<G>, Optional>> {
  fields: {
    fighter: Fields.Entries;
    weapon: Fields.Entries;
    action: Fields.Entries & { mode: Fields.Schema<string> };
    position?: Fields.Entries;
    choices?: Fields.Entries;
    standing?: Fields.Entries;
  };
  reset: Pick<Reset<G>, "fighter"> & Partial<Reset<G>>;
}

type Traits = "initiative" | "passCost" | "turnSpan" | "perRound" | "statuses" | "secretDamage";

export interface RulesetRegistration<G extends Game = Game> extends Partial<Pick<RulesetDescriptor, Traits>> {
  /** Lower-case words with a hyphen between them, which no game of the module's own will ever have. */
  id: string;
  options?: Fields.Entries;
  load(): OutsideRules<G> | Promise<OutsideRules<G>>;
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
  readonly fields: Pick<
    typeof Fields,
    "whole" | "decimal" | "flag" | "choice" | "text" | "notation" | "list" | "group" | "maybe"
  >;
  readonly links: Pick<typeof Links, "stored" | "converted" | "fixed" | "soft" | "doubtful">;
}

export interface FusilladeHooks {
  "fusillade.init"(api: FusilladeApi): void;
  "fusillade.preAttack"(attack: AttackEvent): boolean | undefined;
  "fusillade.attack"(attack: AttackEvent): void;
  "fusillade.preApply"(change: ChangeEvent): boolean | undefined;
  "fusillade.apply"(change: ChangeEvent): void;
  "fusillade.undo"(change: ChangeEvent): void;
}
