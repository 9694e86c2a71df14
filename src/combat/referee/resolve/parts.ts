import { changesBetween } from "../../../core/changes";
import type { Game, Outcome } from "../../../core/ruleset";
import { emptyTranscript } from "../../../core/table";
import type { FoundryToken } from "../../../foundry/documents";
import type { Seat } from "../../../hosts/storage/fighters";
import { type Name, nameOf } from "../../../hosts/secrets";
import { tableSetting } from "../../../hosts/settings";
import { isTimed } from "../../../hosts/storage/timed";
import type { Part, PartState } from "../../card/card";

const FIRST_STATES = { atOnce: "applying", confirm: "waiting", never: "shown" } as const;

/** A part that changes nothing. */
export function blankPart(
  role: Part["role"],
  actor: string,
  token: string | undefined,
  { name, nameHidden }: Name,
): Part {
  const nothing = { summary: [], steps: [], offers: [], changes: [], preview: [], transcript: emptyTranscript() };
  return {
    role,
    actor,
    token,
    name,
    nameHidden,
    ...nothing,
    tone: "plain",
    moment: null,
    state: "told",
    applied: false,
  };
}

/** What became of the fighter in `seat`, who was `before`. Outside combat, what lasts a turn or a round is dropped. */
export function partOf(
  role: Part["role"],
  seat: Seat,
  token: FoundryToken | undefined,
  before: Game["fighter"],
  outcome: Outcome<Game>,
): Part {
  const { actor, rules, moment } = seat;
  const changes = changesBetween(before, outcome.fighter).filter(({ path }) => moment || !isTimed(rules, path[0]));
  const condition = rules.condition(outcome.fighter);
  const isGmOnly = (operation: string): boolean => rules.operations[operation]?.gmOnly === true;
  return {
    ...blankPart(role, actor.uuid, token?.uuid, nameOf(actor, token)),
    ...(condition !== "active" && { condition }),
    summary: outcome.summary,
    steps: outcome.steps,
    offers: (outcome.offers ?? []).map((offer) => ({ ...offer, gmOnly: isGmOnly(offer.operation), used: false })),
    moment,
    changes,
    state: changes.length > 0 ? "applying" : "told",
  };
}

export function withWeapon(part: Part, before: Game["weapon"] | undefined, after: Game["weapon"] | undefined): Part {
  const changes = after ? changesBetween(before, after) : [];
  return before?.id && changes.length > 0 ? { ...part, weapon: { id: before.id, changes }, state: "applying" } : part;
}

/** How the world treats an attack's part. The cost is never held for confirmation: the shot has been fired. */
export function firstState({ state, role }: Part): PartState {
  const first = FIRST_STATES[tableSetting("applying")];
  return state !== "applying" || (role === "actor" && first === "waiting") ? state : first;
}
