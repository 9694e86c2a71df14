import { aimsOrEmpty, approve, defaultDistance, planAttack, readAction, readAim } from "../../core/attack";
import { sharedOf } from "../../core/common";
import { type Data, isSame } from "../../core/data";
import { invalid, type Objection, Refusal } from "../../core/refusal";
import type { Attack, EarlierTurn, Game, Plan } from "../../core/ruleset";
import { say, type Text } from "../../core/text";
import {
  actorAt,
  type FoundryActor,
  type FoundryToken,
  type FoundryUser,
  owns,
  tokenAt,
} from "../../foundry/documents";
import type { Rules } from "../../hosts/rules";
import { optionsOf } from "../../hosts/settings";
import type { Seat } from "../../hosts/storage/fighters";
import { findWielded, type Wielded } from "../../hosts/storage/wielded";
import { ownName } from "../../hosts/token-names";
import { readAvailable } from "../card/promised";
import type { CombatTime } from "../card/schema";
import type { RequestOf } from "../network/protocol";
import { seatOf, timeNow } from "../turns/combat-clock";
import { metresBetween } from "./distance";
import { friendsInMelee, withReach } from "./melee";
import { findOpponent, type Opponent, standingAt } from "./opponent";
import { type Suggested, suggestedAction, suggestedPosition, suggestFromMap, surveyAttack } from "./suggestions";
import type { Survey } from "./survey";

/** An attack as the documents now stand. The dialog shows it, and the referee resolves it. */
export interface Prepared {
  seat: Seat;
  token: FoundryToken | undefined;
  wielded: Wielded;
  /** The attacker as it is stored. `attack.attacker` may have an earlier turn that the user declared. */
  stored: Game["fighter"];
  opponents: Opponent[];
  /** For each opponent, where the scene can tell. */
  measured: (number | undefined)[];
  /** What the scene fills in, whether or not the user has changed it. */
  map: Suggested;
  attack: Attack<Game>;
  plan: Plan;
  earlierTurns: EarlierTurn<Game>[];
  /** Names the attacker and the weapon, for an error. */
  where: Text;
}

/** The attacker and weapon as an attack that is still in the queue will leave them. */
export type Assumed = Pick<Attack<Game>, "attacker" | "weapon"> & { ruleset: string; moment: Seat["moment"] };

export function actingActor({ actor: uuid }: { actor: string }, user: FoundryUser): FoundryActor {
  const actor = actorAt(uuid);
  if (!actor) throw invalid(say("error.actorGone"));
  if (!owns(user, actor)) throw invalid(say("error.notYours"));
  return actor;
}

/** A request may name only a token of its own actor. */
export function actingToken(request: { token?: string }, actor: FoundryActor): FoundryToken | undefined {
  const token = tokenAt(request.token);
  return token?.actor?.uuid === actor.uuid ? token : undefined;
}

function withoutBlanks(typed: Data): Data {
  return Object.fromEntries(Object.entries(typed).filter(([, value]) => value !== "" && value !== null));
}

interface Circumstances {
  time?: CombatTime[];
  assumed?: Assumed;
  /** The scene as it was when the shots were fired. */
  survey?: Survey;
  /** By an actor's UUID. */
  ahead?: (actor: string) => Seat["ahead"];
}

/** The request as it stands. For a throw, its targets are those who are caught, each with its place. */
export function prepareAsGiven(
  rules: Rules,
  request: RequestOf<"attack">,
  user: FoundryUser,
  { time = timeNow(), assumed, survey, ahead }: Circumstances = {},
): Prepared {
  const actor = actingActor(request, user);
  const token = actingToken(request, actor);
  const wielded = findWielded(rules, actor, request.weapon);
  const seat = { ...seatOf(actor, rules, time), ahead: ahead?.(actor.uuid) };
  const stored = assumed && seat.moment && isSame(seat.moment, assumed.moment) ? assumed.attacker : readAvailable(seat);
  const weapon = assumed?.weapon.id === request.weapon ? assumed.weapon : wielded.read();
  const where = say("error.within", { outer: ownName(actor), inner: wielded.name });
  const options = optionsOf(rules);
  const opponents = request.targets.map((target) => findOpponent(rules, target.token, user, time));
  for (const opponent of opponents) if (opponent.seat) opponent.seat.ahead = ahead?.(opponent.actorUuid);
  const measured = opponents.map((opponent) => metresBetween(token, opponent.token));

  const build = (suggested: { action?: Data; positions?: Data[] }): Attack<Game> => {
    const action = readAction(rules, weapon, { ...suggested.action, ...withoutBlanks(request.action) }, where);
    const distance = defaultDistance(rules, action);
    const unaimed = { options, attacker: stored, weapon, action, aims: aimsOrEmpty(rules, [], distance) };
    const aims = opponents.map((opponent, index) => {
      const typed = withoutBlanks(request.targets[index]?.typed ?? {});
      const position = { ...suggested.positions?.[index], distance: measured[index], ...typed };
      return standingAt(readAim(rules, position, opponent.label), opponent, unaimed);
    });
    return { ...unaimed, aims: aimsOrEmpty(rules, aims, distance) };
  };

  const lastTarget = tokenAt(sharedOf(rules.schemas.fighter, stored).turn?.at(-1)?.target);
  const asked = build({});
  const surroundings = {
    metresFromLastTarget: metresBetween(lastTarget, opponents[0]?.token),
    metresBetweenTargets: opponents.slice(1).map((next, index) => metresBetween(opponents[index]?.token, next.token)),
    friends: asked.action.mode === "melee" ? friendsInMelee(rules, token, opponents[0]?.token) : undefined,
  };
  const targets = opponents.map((opponent) => opponent.token);
  const map = suggestFromMap(rules, asked, survey ?? surveyAttack(rules, token, targets, request.place));
  const { action, positions } = rules.suggest?.(asked, surroundings) ?? {};
  const suggested = build({
    action: { ...action, ...suggestedAction(map) },
    positions: targets.map((_, index) => ({
      ...positions?.[index],
      ...suggestedPosition(map, index, withoutBlanks(request.action)),
    })),
  });
  const earlierTurns = seat.moment ? [] : rules.turns.earlier(suggested);
  const earlier = earlierTurns.find(({ id }) => id === request.earlier);
  const attack = earlier ? { ...suggested, attacker: { ...stored, turn: earlier.turn } } : suggested;
  return {
    seat,
    token,
    wielded,
    stored,
    opponents,
    measured,
    map,
    attack,
    plan: withReach(planAttack(rules, attack), attack, token),
    earlierTurns,
    where,
  };
}

/** A throw is aimed at the place of the first target, who stands for whoever will be caught there. */
export function prepareAttack(
  rules: Rules,
  request: RequestOf<"attack">,
  user: FoundryUser,
  circumstances?: Circumstances,
): Prepared {
  const prepared = prepareAsGiven(rules, request, user, circumstances);
  const [aimed] = request.targets;
  if (!prepared.plan.area || !aimed) return prepared;
  const action = { ...request.action, distance: prepared.attack.aims[0].distance };
  const targets = [{ token: aimed.token, typed: { ...aimed.typed, along: 0, across: 0 } }];
  return prepareAsGiven(rules, { ...request, action, targets }, user, circumstances);
}

const ALWAYS_OFFERED = ["mode", "modifier", "distance"];

function onlyOffered(typed: Data, inputs: Plan["inputs"]): Data {
  const offered = [...ALWAYS_OFFERED, ...inputs.map(({ name }) => name)];
  return Object.fromEntries(Object.entries(typed).filter(([name]) => offered.includes(name)));
}

/** For this client's dialog: what the user set for a field that is no longer shown must not count unseen. */
export function prepareOffered(
  rules: Rules,
  draft: RequestOf<"attack">,
): { prepared: Prepared; draft: RequestOf<"attack"> } {
  const prepared = prepareAttack(rules, draft, game.user);
  const { inputs, targetInputs = [] } = prepared.plan;
  const kept = {
    ...draft,
    action: onlyOffered(draft.action, inputs),
    targets: draft.targets.map((target) => ({ ...target, typed: onlyOffered(target.typed, targetInputs) })),
  };
  return isSame(kept, draft) ? { prepared, draft } : prepareOffered(rules, kept);
}

/** An opponent whose distance the scene cannot tell, and the user has not typed. */
export function unmeasured({ opponents, measured }: Prepared, request: RequestOf<"attack">): Opponent | undefined {
  const isTyped = (index: number): boolean => "distance" in withoutBlanks(request.targets[index]?.typed ?? {});
  return opponents.find(({ token }, index) => token && measured[index] === undefined && !isTyped(index));
}

export function refusalOf({ where }: Prepared, { code, reason }: Objection): Refusal {
  return new Refusal({ code, reason: say("error.at", { where, problem: reason }) });
}

/** Throws what stands in the attack's way, naming the attacker and the weapon. Returns what was overruled. */
export function clearToFire(prepared: Prepared, request: RequestOf<"attack">): Objection[] {
  const unknown = unmeasured(prepared, request);
  if (unknown) throw invalid(say("error.noDistance", { name: unknown.label }));
  try {
    return approve(prepared.plan, request.overrule);
  } catch (error) {
    throw error instanceof Refusal ? refusalOf(prepared, error) : error;
  }
}
