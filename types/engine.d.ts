// The types of "fusillade/engine". They import nothing, and test/engine-types.ts holds them to the source.

/** A language key and its values. */
export interface Text {
  key: string;
  values?: Record<string, Value>;
}

export type Value = number | string | Text | Value[];

/** One line of explanation. Which steps appear, and in what order, can change in any release. */
export interface Step {
  text: Text;
  /** "F" is a Fudge die. */
  dice?: { value: number; sides: number | "F"; success?: boolean }[];
  modifiers?: { label: Text; value: number; base?: boolean; secret?: "actor" | "target" }[];
  /** Whose secret a chat card takes it for. */
  secret?: "actor" | "target";
  featured?: boolean;
}

/** Each game adds fields of its own, which its page in the manual lists. */
export interface Fighter {
  [field: string]: unknown;
  skills: Record<string, number>;
  /** What it has done this turn, oldest first. */
  turn: { mode: string; rounds: number; weapon: string | undefined; target: string | undefined }[];
}

export interface Weapon {
  [field: string]: unknown;
  id: string | undefined;
  name: string | undefined;
  skill: string | undefined;
  /** Undefined when rounds are not tracked. */
  loaded: number | undefined;
  capacity: number | undefined;
}

export interface TargetResult {
  [field: string]: unknown;
  /** The attacks or bullets that landed, even for no damage. */
  hits: number;
  /** Their total after armour. */
  damage: number;
  condition: "active" | "unconscious" | "dead";
  fighter: Fighter;
  summary: Step[];
  steps: Step[];
}

/** Fighters and the weapon are as the attack leaves them, and can go into the next scenario. */
export interface ScenarioResult {
  attacker: Fighter;
  weapon: Weapon;
  summary: Step[];
  steps: Step[];
  targets: TargetResult[];
  /** For a throw: how many metres off it lands. */
  scatter?: number;
}

export interface ScenarioOdds {
  targets: {
    /** The chance of at least one hit, from 0 to 1. */
    hit: number;
    /** The chance that the target ends up not active. */
    down: number;
    meanDamage: number;
    /** Each damage that can happen, lowest first. A miss is 0. */
    distribution: [damage: number, chance: number][];
  }[];
}

/** What both functions reject with, for an attack that cannot be made. */
export interface Refusal extends Error {
  code:
    | "invalid"
    | "attackerDown"
    | "modeUnavailable"
    | "outOfRange"
    | "outOfAmmunition"
    | "tooManyActions"
    | "illegalBurst"
    | "poolExceeded";
}

/** Resolves one attack, given as plain JSON. It checks its input, and leaves it as it was. */
export function resolveScenario(scenario: unknown): Promise<ScenarioResult>;

/** The exact odds of that attack for each target. It ignores `dice`. */
export function scenarioOdds(scenario: unknown): Promise<ScenarioOdds>;
