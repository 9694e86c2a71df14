// The one table of what a card's part can be, what can be done to it, and by whom. Buttons and the referee both read it.

export const PART_STATES = [
  /** There is nothing to apply. */
  "told",
  /** Rolled with no GM online: the target's half is still to come. */
  "unresolved",
  /** Its shots went on to another card. */
  "forwarded",
  "waiting",
  /** The world never applies. */
  "shown",
  "dismissed",
  "applying",
  "applied",
  "undoing",
  "undone",
] as const;
export type PartState = (typeof PART_STATES)[number];

const TRAITS = {
  /** Its changes are on the fighter. */
  written: ["applied"],
  /** Its changes were on the fighter, and are no longer. */
  reverted: ["undone"],
  /** Some of its changes may be written, and the documents' marks say which. */
  unfinished: ["applying", "undoing"],
  /** It is on its way to being applied. */
  arriving: ["applying"],
  /** The GM has yet to confirm it. */
  unconfirmed: ["waiting"],
  /** Its target has yet to defend. */
  unplayed: ["unresolved"],
  /** It lists its changes, in place of making them. */
  previewed: ["waiting", "shown"],
  asRolled: ["told", "waiting", "shown", "applied"],
  /** A later card has its shots. */
  passedOn: ["forwarded"],
  takenBack: ["undone", "dismissed", "forwarded"],
  /** Its fighter cannot be given the same shots again. */
  holdingShots: ["told", "waiting", "applying", "applied", "undoing"],
} satisfies Record<string, PartState[]>;

export function is({ state }: { state?: unknown }, trait: keyof typeof TRAITS): boolean {
  return TRAITS[trait].some((each) => each === state);
}

export const PART_COMMANDS = [
  "apply",
  "undo",
  "dismiss",
  "alter",
  "resolve",
  "move",
  "offer",
  "luck",
  "modify",
] as const;
export type PartCommand = (typeof PART_COMMANDS)[number];

interface Transition {
  to: PartState;
  by: "gm" | "owner";
  /** It writes to the fighter, or acts for it, so the card's author must be entitled to. */
  needsTrust: boolean;
}

const gm = (to: PartState, needsTrust = false): Transition => ({ to, by: "gm", needsTrust });
const owner = (to: PartState): Transition => ({ to, by: "owner", needsTrust: true });

const move = gm("forwarded");
const amendments = (to: PartState): Partial<Record<PartCommand, Transition>> => ({
  luck: owner(to),
  modify: gm(to, true),
});
const dismissal = { undo: gm("dismissed"), dismiss: gm("dismissed"), move };
const resumption = { apply: owner("applying"), undo: owner("undoing"), move };

/** Rows that are no stored state. */
type Situation =
  /** Told, of a target that has no combat sheet. */
  | "noSheet"
  /** Unfinished, and its fighter is gone. */
  | "orphaned"
  /** Dismissed by the undo of the whole attack, when it was waiting or unresolved. */
  | "waitingAside"
  | "unresolvedAside";

const TRANSITIONS: Record<PartState | Situation, Partial<Record<PartCommand, Transition>>> = {
  told: { offer: owner("told"), move, ...amendments("told") },
  noSheet: { resolve: gm("forwarded"), move },
  unresolved: { resolve: gm("forwarded"), ...dismissal },
  forwarded: {},
  waiting: { apply: gm("applying", true), alter: gm("waiting", true), ...amendments("waiting"), ...dismissal },
  shown: { move, ...amendments("shown") },
  dismissed: { move },
  applying: resumption,
  applied: { undo: owner("undoing"), offer: owner("applied"), move, ...amendments("applied") },
  undoing: resumption,
  undone: { apply: owner("applying"), move },
  orphaned: dismissal,
  waitingAside: { apply: gm("waiting"), move },
  unresolvedAside: { apply: gm("unresolved"), move },
};

export interface PartFacts {
  state: PartState;
  /** An attack's cost, one of its targets, a target's counter-blow, or the fighter of any other card. */
  role: "cost" | "target" | "counter" | "actor";
  lacksData: boolean;
  isFighterGone: boolean;
  isTrusted: boolean;
  /** What only a GM may do, only a GM takes back. So it is with an attack's cost, and a roll from the sheet. */
  gmOnly: boolean;
  hasConflicts: boolean;
  begunFrom: PartState | undefined;
}

/** The commands that only some parts take. */
const ROLES: Partial<Record<PartCommand, PartFacts["role"][]>> = {
  move: ["target"],
  alter: ["target"],
  luck: ["cost", "target", "actor"],
  modify: ["cost"],
};

export type Giver = "gm" | "owner" | "other";

function rowOf(part: PartFacts): keyof typeof TRANSITIONS {
  if (part.state === "told" && part.lacksData) return "noSheet";
  if (part.state === "dismissed" && (part.begunFrom === "waiting" || part.begunFrom === "unresolved"))
    return `${part.begunFrom}Aside`;
  return is(part, "unfinished") && part.isFighterGone ? "orphaned" : part.state;
}

/** Whether the giver may ask for this at all, in some state of the part. */
export function mayGive(command: PartCommand, part: PartFacts, giver: Giver): boolean {
  if (giver !== "owner") return giver === "gm";
  const isReserved = command !== "offer" && command !== "luck" && (part.gmOnly || part.role === "cost");
  return !isReserved && Object.values(TRANSITIONS).some((row) => row[command]?.by === "owner");
}

/** Undefined where the command does nothing. */
export function stateAfter(command: PartCommand, part: PartFacts, giver: Giver): PartState | undefined {
  // Dismissing a conflict leaves the part as it is.
  if (command === "dismiss" && part.hasConflicts && giver === "gm" && !part.isFighterGone) return part.state;
  const transition = TRANSITIONS[rowOf(part)][command];
  if (!transition || !mayGive(command, part, giver) || (transition.by === "gm" && giver !== "gm")) return undefined;
  if ((transition.needsTrust && !part.isTrusted) || ROLES[command]?.includes(part.role) === false) return undefined;
  return transition.to;
}

export type Applying = "atOnce" | "confirm" | "never";

/** How a new part starts. An attack's cost is never held for confirmation: the shot has been fired. */
export function firstState(changesAnything: boolean, applying: Applying = "atOnce", isCost = false): PartState {
  if (!changesAnything) return "told";
  if (applying === "never") return "shown";
  return applying === "confirm" && !isCost ? "waiting" : "applying";
}

/** Where an unfinished part ends, once all of it is written. */
export function finishedState(part: { state: PartState }): PartState {
  return is(part, "arriving") ? "applied" : "undone";
}
