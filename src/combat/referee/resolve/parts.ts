import { changesBetween } from "../../../core/changes";
import type { Armed } from "../../../core/effects";
import { type Deed, deedOf } from "../../../core/history-entries";
import type { Objection } from "../../../core/refusal";
import type { Attack, Fired, Game, Outcome } from "../../../core/ruleset";
import { emptyTranscript } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import type { FoundryToken } from "../../../foundry/documents";
import { type Name, nameOf } from "../../../hosts/secrets";
import { tableSetting } from "../../../hosts/settings";
import type { Seat } from "../../../hosts/storage/fighters";
import { UNARMED } from "../../../hosts/storage/recognise";
import { isTimed } from "../../../hosts/storage/timed";
import type { Part } from "../../card/schema";
import { firstState, is } from "../../card/states";

type ArmedOutcome = Outcome<Game> & { weapon?: Game["weapon"] };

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
    state: firstState(false),
    applied: false,
  };
}

/** Undefined for a game that keeps no history, and where nothing lasts beyond the round. */
function deedFor({ rules }: Seat, before: Armed<Game>, outcome: ArmedOutcome): Deed | undefined {
  if (!rules.effects) return undefined;
  const after = { fighter: outcome.fighter, weapon: outcome.weapon };
  const deed = deedOf(rules, before, after, outcome.effects ?? [], (field) => !isTimed(rules, field));
  return deed.effects.length + deed.changes.length + (deed.weapon?.changes.length ?? 0) > 0 ? deed : undefined;
}

/** What became of the fighter in `seat`, and of its weapon. Outside combat, what lasts a turn or a round is dropped. */
export function partOf(
  role: Part["role"],
  seat: Seat,
  token: FoundryToken | undefined,
  before: Pick<Armed<Game>, "fighter"> & Partial<Armed<Game>>,
  outcome: ArmedOutcome,
): Part {
  const { actor, rules, moment } = seat;
  const changes = changesBetween(before.fighter, outcome.fighter).filter(
    ({ path }) => moment || !isTimed(rules, path[0]),
  );
  const deed = deedFor(seat, { weapon: undefined, ...before }, outcome);
  const condition = rules.condition(outcome.fighter);
  const isGmOnly = (operation: string): boolean => rules.operations[operation]?.gmOnly === true;
  const part: Part = {
    ...blankPart(role, actor.uuid, token?.uuid, nameOf(actor, token)),
    condition: condition === "active" ? undefined : condition,
    summary: outcome.summary,
    steps: outcome.steps,
    offers: (outcome.offers ?? []).map((offer) => ({ ...offer, gmOnly: isGmOnly(offer.operation), used: false })),
    moment,
    changes,
    deed,
    state: firstState(changes.length > 0 || deed !== undefined),
  };
  return withWeapon(part, before.weapon, outcome.weapon);
}

/** A fighter, and the token that stands for it. */
export interface Placement {
  seat: Seat;
  token: FoundryToken | undefined;
}

/** What the attacker spent. With no target, the roll is told here. */
export function costPart(
  { seat, token }: Placement,
  stored: Game["fighter"],
  attack: Attack<Game>,
  fired: Fired<Game>,
  hasTargets: boolean,
): Part {
  const { attacker: fighter, weapon, summary, offers, effects, luck } = fired;
  const steps = hasTargets ? fired.steps : [...fired.steps, ...(fired.volleys[0]?.steps ?? [])];
  const before = { fighter: stored, weapon: attack.weapon.id === UNARMED ? undefined : attack.weapon };
  const part = partOf("actor", seat, token, before, {
    fighter,
    weapon: before.weapon && weapon,
    summary,
    steps,
    offers,
    effects,
  });
  return { ...bySetting(part), luck: luck?.length ? luck : undefined };
}

export function withWeapon(part: Part, before: Game["weapon"] | undefined, after: Game["weapon"] | undefined): Part {
  const changes = after ? changesBetween(before, after) : [];
  return before?.id && changes.length > 0
    ? { ...part, weapon: { id: before.id, changes }, state: firstState(true) }
    : part;
}

/** An attack's part starts as the world's setting for applying hits says. */
export function bySetting(part: Part): Part {
  return { ...part, state: firstState(is(part, "arriving"), tableSetting("applying"), part.role === "actor") };
}

export function overruledNote({ action }: Attack<Game>, { reason }: Objection): Text {
  return say(action.mode === "melee" ? "card.struckAnyway" : "card.overruled", { reason });
}
