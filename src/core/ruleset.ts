import type { Scatter } from "./area";
import type { Battlefield } from "./battlefield";
import type { ActionBase, FighterBase, WeaponBase } from "./common";
import type { Data } from "./data";
import type { Effect, EffectKind } from "./effects";
import type { Schema } from "./fields";
import type { FighterState } from "./fighter-state";
import type { GameWords } from "./game-words";
import type { Medicine } from "./medicine/contract";
import type { RollOdds, TargetOdds } from "./odds";
import type { Offer, Panel } from "./panels";
import type { Objection } from "./refusal";
import type { Step } from "./steps";
import type { Input, Table } from "./table";
import type { Text, Value } from "./text";

/** The types that a game works with. */
export interface Game {
  options: object;
  fighter: FighterBase;
  weapon: WeaponBase;
  action: ActionBase;
  /** A target's own fields besides `id`, `distance`, `fighter` and `choices`, such as its cover. */
  position: object;
  choices: object;
  /** How a fighter answers when nobody is asked. */
  standing: object;
  /** What `fire` deals to one target: plain faces and modifiers. */
  shots: unknown;
}

export type Condition = "active" | "unconscious" | "dead";

/** Where the attack is aimed. It has no `fighter` when nobody is there, or nobody with data for this game. */
export type Aim<G extends Game> = G["position"] & {
  id: string | undefined;
  distance: number;
  fighter: G["fighter"] | undefined;
  choices: G["choices"];
  /** @internal At the table, in melee: the weapons that it could defend with. */
  weapons?: G["weapon"][];
};

export type Target<G extends Game> = Aim<G> & { fighter: G["fighter"] };

export interface Attack<G extends Game> {
  options: G["options"];
  attacker: G["fighter"];
  weapon: G["weapon"];
  action: G["action"];
  /** An attack with no target has one empty aim, at `action.distance`. */
  aims: [Aim<G>, ...Aim<G>[]];
}

/** What can be said of an attack before any die is rolled. It must cope with an attack that it objects to. */
export interface Plan {
  objections: Objection[];
  maxTargets: number;
  /** The action's fields that matter here, besides its mode. */
  inputs: Input[];
  /** The fields of `position` that the dialog offers for each target. */
  targetInputs?: Input[];
  /** What the attack costs and deals, whoever it is aimed at. */
  steps: Step[];
  /** For each aim: what the roll needs, with every modifier. */
  aims: Step[][];
  /**
   * @internal Set for a throw, which is aimed at a point `action.distance` away. Its roll and its scatter are the same
   * whoever the targets are, and nobody is hit further than `radius` metres from where it lands.
   */
  area?: { radius: number };
  /** @internal Set for a shot that spreads for `reach` metres: 1 m wide for the first `step` metres, and 1 m more for each further. */
  cone?: { reach: number; step: number };
  /** @internal Set for fire that sweeps everyone within `radius` metres of a point, and `reach` metres of the attacker. */
  zone?: { radius: number; reach: number };
  /** @internal Set for a blow: it needs no rounds, and reaches this many metres. */
  reach?: number;
}

/** @internal */
export type Limits = Pick<Plan, "objections" | "maxTargets">;

/** @internal A point of luck that the owner of a roll may spend once the dice are seen. */
export interface LuckOffer {
  label: Text;
  /** The values to play the attack again with: of its action, or of the target's choices. For an operation, its input. */
  values: Data;
}

export interface Fired<G extends Game> {
  attacker: G["fighter"];
  weapon: G["weapon"];
  /** Clauses of one line, such as the mode and the rounds fired. */
  summary: Step[];
  steps: Step[];
  /** One for each aim. */
  volleys: { shots: G["shots"]; steps: Step[] }[];
  /** @internal Where a throw lands. */
  scatter?: Scatter;
  /** @internal For the attacker's own roll. */
  luck?: LuckOffer[];
  /** @internal Buttons on the attacker's part of the card. */
  offers?: Offer[];
  /** @internal As an outcome's. */
  effects?: Effect[];
}

/** What became of one fighter. */
export interface Outcome<G extends Game> {
  fighter: G["fighter"];
  /** Clauses of one line. The first is capitalised, and is no secret. */
  summary: Step[];
  steps: Step[];
  offers?: Offer[];
  /** @internal What it did, where a difference between fields would not hold once an earlier card is undone. */
  effects?: Effect[];
  /** @internal For the fighter's own rolls, those of a target's counter-blow included. */
  luck?: LuckOffer[];
}

export interface Impact<G extends Game> extends Outcome<G> {
  hits: number;
  damage: number;
  /** The game's own fields of a scenario's result. */
  extras?: Data;
  /**
   * @internal The target strikes back. This is given the attacker as the attack has left it, and is resolved after the
   * target. In its steps and rolls, "target" is the attacker who takes the blow and "actor" is the one who strikes back.
   */
  counter?(attacker: G["fighter"], table: Table): Promise<Impact<G>>;
}

/** @internal How a hit drives its target back, for a table that has a map. */
export interface PushRules<G extends Game> {
  /** An outcome that drives a fighter back offers this operation, which says that the way was blocked after all. */
  operation: string;
  metres: number;
  /** Such an outcome, when something is in the way. */
  blocked(outcome: Outcome<G>): Outcome<G>;
  /** The fields of a scenario's target that say the same. */
  position: Data;
}

export interface OperationContext<G extends Game, Values> {
  options: G["options"];
  fighter: G["fighter"];
  /** Set when the offer came from a weapon's row. */
  weapon: G["weapon"] | undefined;
  input: Values;
  /** @internal The fighter is in no combat, so its per-round fields will not be kept. */
  outsideCombat?: boolean;
}

/** Anything else that a sheet or a card offers. The fighter's side is "actor". It may throw a `Refusal`. */
export interface Operation<G extends Game, Values extends object = object> {
  input: Schema<Values>;
  gmOnly?: boolean;
  /** What to ask the user first. `input` holds the offer's values and the defaults. */
  inputs?(context: OperationContext<G, Values>): Input[];
  run(
    context: OperationContext<G, Values>,
    table: Table,
  ): Promise<Outcome<G> & { weapon?: G["weapon"]; damage?: number }>;
}

/** What "reset after the fight" does. */
export interface Reset<G extends Game> {
  /** Unhurt and on its feet, with its gear repaired. */
  fighter(fighter: G["fighter"]): G["fighter"];
  /** Run with no input on each weapon. One that it refuses stays as it is. */
  reload: Operation<G>;
}

/** A turn that the user can say has already happened, when there is no combat to keep count. */
export interface EarlierTurn<G extends Game> {
  id: string;
  label: Text;
  turn: G["fighter"]["turn"];
}

/** What the scene tells the dialog. */
export interface Surroundings {
  /** From the previous target of this turn to the first of this attack. */
  metresFromLastTarget: number | undefined;
  /** @internal From each target of this attack to the next. */
  metresBetweenTargets?: (number | undefined)[];
  /** @internal How many more of the attacker's side than of the target's stand in the melee. */
  friends?: number;
}

/**
 * @internal What the map means in one game, as fields of a target's position or, failing that, of the action. Each
 * counts only where the plan offers it. A position's field overrides the action's of that name.
 */
export interface MapFields<G extends Game> {
  /** For a target that walls hide in part, and one that they hide wholly. */
  partial?: Data;
  hidden?: Data;
  /** Whether `hidden` stands in place of the light on that target. */
  hiddenReplacesLight?(attack: Attack<G>): boolean;
  attackerMoved?(metres: number, fighter: G["fighter"]): Data;
  targetMoved?(metres: number, fighter: G["fighter"] | undefined): Data;
}

export interface Contender<G extends Game> {
  id: string;
  name: string;
  initiative: number;
  fighter: G["fighter"];
}

/** @internal `damage` is what everyone may see float from the token, unless the game keeps damage secret. */
export type Ticked<G extends Game> = Outcome<G> & { damage?: number };

/** @internal What ticks on a fighter, such as bleeding, as each round after the first opens. Its side is "actor". */
export interface Upkeep<G extends Game> {
  isDue(fighter: G["fighter"]): boolean;
  /** Nobody is asked anything, so that the round is not held up. */
  run(fighter: G["fighter"], standing: G["standing"], table: Table): Promise<Ticked<G>>;
}

export interface Turns<G extends Game> {
  initiative(fighter: G["fighter"], table: Table): Promise<{ score: number; step: Step }>;
  earlier(attack: Attack<G>): EarlierTurn<G>[];
  /** For what counts down. It runs once for each fighter, as each round after the first begins. */
  newRound?(fighter: G["fighter"]): G["fighter"];
  /** @internal It takes the place of `newRound`, which it must do the work of. */
  upkeep?: Upkeep<G>;
  /** What the GM sees beside the combat tracker. Contenders come highest initiative first. */
  order?(contenders: Contender<G>[]): Panel[];
  /** @internal Each row of `order` is `on` a contender, so the fight window shows it in place of the tracker. */
  isOrderByFighter?: boolean;
}

export interface Sheet<G extends Game> {
  panels(fighter: G["fighter"], options: G["options"]): Panel[];
  /** @internal It follows the first panel. Its offers name treatments, and not operations. */
  medicine?(fighter: G["fighter"]): Panel;
  /** A weapon's figures in one line, and its buttons besides the attack. */
  weapon(weapon: G["weapon"], fighter: G["fighter"]): { detail: Value[]; offers: Offer[] };
  /** The figures of an entry in one of the fighter's lists, in one line. */
  entry(list: string, index: number, fighter: G["fighter"]): Value[];
  /** What a weapon starts as. */
  newWeapon: Data;
  /** @internal A weapon that every fighter has, with no item. */
  unarmed?: { name: Text; data: Data };
  /** Ready-made gear to add. `list` is "weapons", or one of the fighter's lists. `skill` is a weapon's usual one. */
  gear?: { list: string; name: Text; skill?: Text; data: Data }[];
  /** @internal Fields of the fighter that are worked out while they are empty, if its stored `follows` names them. */
  following?: readonly string[];
  /** @internal The fields of a weapon that change along with an edit to one of the fighter's lists. */
  carried?(weapon: G["weapon"], before: G["fighter"], after: G["fighter"]): Data;
  /** @internal Loaded when a table is read, or a skill is offered. */
  words?(): Promise<GameWords>;
}

/** Exact chances, for an attack with no objection but those that can be overruled. `index` is the aim's. */
export interface Odds<G extends Game> {
  /** The target answers with its `choices`. */
  against(attack: Attack<G>, target: Target<G>, index: number): TargetOdds;
  /** No aim has a fighter or choices of its own here, so this cannot give away a secret. */
  roll(attack: Attack<G>, index: number): RollOdds;
}

/** Plain data in, new plain data out, with the steps that explain it. */
export interface Ruleset<G extends Game = Game> {
  id: string;
  schemas: {
    [Part in "options" | "fighter" | "weapon" | "action" | "position" | "choices" | "standing"]: Schema<G[Part]>;
  };
  /** The first is the default. */
  modes(weapon: G["weapon"]): G["action"]["mode"][];
  condition(fighter: G["fighter"]): Condition;
  /** @internal For the token, the fight window and the top of the sheet. */
  state?(fighter: G["fighter"], options: G["options"]): FighterState;
  plan(attack: Attack<G>): Plan;
  /** @internal That part of the plan, without the cost of explaining the attack. */
  limits?(attack: Attack<G>): Limits;
  fire(attack: Attack<G>, table: Table): Promise<Fired<G>>;
  impact(attack: Attack<G>, target: Target<G>, shots: G["shots"], table: Table): Promise<Impact<G>>;
  odds?: Odds<G>;
  /** The GM's own figure in place of the rolled damage: it is past armour, and only fills the target's tracks. */
  wound?(attack: Attack<G>, target: Target<G>, damage: number): Outcome<G>;
  /** @internal The fighter's field that changes when it spends luck. */
  luckField?: string;
  /** @internal */
  push?: PushRules<G>;
  standingChoices(standing: G["standing"], fighter: G["fighter"], attack: Attack<G>): G["choices"];
  /** At the table, values for what the user has not set. */
  suggest?(attack: Attack<G>, surroundings: Surroundings): { action?: Data; positions?: Data[] };
  /** @internal */
  mapFields?: MapFields<G>;
  /** After an undo has moved counters, and before they are bounded: restores whatever must hold between them. */
  settle?(fighter: G["fighter"]): G["fighter"];
  /** @internal The game's own kinds. A game that has this is undone by its fighters' histories. */
  effects?: readonly EffectKind<G>[];
  /** `takeDamage` is the one that "Apply damage" runs. */
  operations: Record<string, Operation<G>>;
  /** @internal Loads its treatments and its rest. */
  medicine?(): Promise<Medicine<G>>;
  reset: Reset<G>;
  turns: Turns<G>;
  sheet: Sheet<G>;
}

/** A yes-or-no field of the fighter whose home is a status icon, where the game system has that icon. */
export interface StatusField {
  field: string;
  status: string;
  /** Set for an icon that the module adds itself: a path in Foundry's data. */
  icon?: string;
}

/** What must be known of a game before its rules are loaded. */
export interface RulesetDescriptor {
  id: string;
  options: Schema<object>;
  /** The options that differ in the published game. */
  published: Data;
  initiative: "eachRound" | "once";
  /** What each pass takes off an initiative score, in a game that has passes. */
  passCost?: number;
  /** "ownTurn": what a fighter does after its turn counts toward its next one. Otherwise `turn` covers a pass. */
  turnSpan: "pass" | "ownTurn";
  /** Fields of the fighter that go back to their defaults each round, and are not kept outside combat. */
  perRound: string[];
  statuses: StatusField[];
  battlefield?: Battlefield;
  /**
   * @internal What tells, without the rules, that a fighter is unhurt: each of `harms` is empty, and each pool is at its
   * maximum or was never set.
   */
  unhurt?: { harms: string[]; pools?: [left: string, maximum: string][] };
  /** @internal Its rules have `sheet.unarmed`. */
  hasUnarmed?: boolean;
  /** Its cards give the damage figure only to those who may observe the target. */
  secretDamage?: boolean;
  load(): Promise<Ruleset>;
}
