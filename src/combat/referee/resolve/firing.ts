// The attacker's half of an attack: its roll, its cost, and who an area catches.
import { mapAims } from "../../../core/attack";
import type { Change } from "../../../core/changes";
import type { Attack, Fired, Game } from "../../../core/ruleset";
import { replaying } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt } from "../../../foundry/documents";
import type { Rules } from "../../../hosts/rules";
import { timedPart } from "../../../hosts/storage/timed";
import type { Card, Part } from "../../card/schema";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { findOpponent, standingAt } from "../../request/opponent";
import { type Assumed, clearToFire, prepareAsGiven, prepareAttack, type Prepared } from "../../request/prepare";
import { notesOnMap } from "../../request/suggestions";
import type { Survey } from "../../request/survey";
import { askToAttack } from "../hooks";
import type { AtPlace, Catch } from "./caught";
import type { DiceTray } from "./dice-tray";
import { costPart, overruledNote } from "./parts";
import { withThrowerCaught } from "./resolve-target";
import { soloTable, unseenTable } from "./tables";
import { rollAtNobody } from "./unseen";

type Request = RequestOf<"attack">;

/** What the two runs of one attack share. */
export interface Run {
  rules: Rules;
  request: Request;
  job: Job;
  tray: DiceTray;
  /** In a group attack, by an actor's UUID: what the earlier attacks have done to it. */
  ahead?: (actor: string) => Change[];
}

/** The attacker's half. */
export interface Firing {
  prepared: Prepared;
  fired: Fired<Game>;
  cost: Part;
  overruled: Text[];
  notes: Text[];
  /** For an area: the request with those who are caught as its targets, and where it was aimed. */
  spread?: { request: Request } & Pick<Card, "aimedAt" | "area">;
}

function notesOn({ attack, measured, earlierTurns, map }: Prepared, request: Request): Text[] {
  const earlier = earlierTurns.find(({ id }) => id === request.earlier);
  const typedOver = measured.flatMap((metres, index) => {
    const typed = attack.aims[index]?.distance ?? 0;
    return metres === undefined || metres === typed ? [] : [say("card.typedDistance", { typed, metres })];
  });
  return [...(earlier ? [earlier.label] : []), ...typedOver, ...notesOnMap(attack, map)];
}

interface Trigger {
  assumed?: Assumed;
  /** Called once the attack is known to be allowed by the rules. */
  beforeRolling?: typeof askToAttack;
  /** Its targets are all who are caught. Any die that is still to be rolled is for a hidden one. */
  isAtCaught?: boolean;
  survey?: Survey;
}

async function fire(run: Run, { assumed, beforeRolling, isAtCaught, survey }: Trigger): Promise<Firing> {
  const { rules, request, job, tray } = run;
  const prepared = (isAtCaught ? prepareAsGiven : prepareAttack)(rules, request, job.sender, {
    time: job.time,
    survey,
    ahead: run.ahead,
    assumed: assumed?.ruleset === rules.id ? assumed : undefined,
  });
  const { seat, stored, opponents, attack } = prepared;
  const overruled = clearToFire(prepared, request).map((objection) => overruledNote(attack, objection));
  beforeRolling?.(prepared, job);
  const transcript = tray.transcriptOf("attacker");
  const live = isAtCaught ? unseenTable(tray, seat.actor) : soloTable(tray, job.sender, seat.actor);
  const roll = (rolled: Attack<Game>): Promise<Fired<Game>> => rules.fire(rolled, replaying(transcript, live));
  const fired = await roll(attack);
  const alone = await rollAtNobody(
    rules,
    attack,
    opponents.map(({ token }) => token),
    roll,
  );
  const cost = costPart(prepared, stored, attack, { ...fired, ...alone }, opponents.length > 0 && !alone);
  const own = opponents.findIndex(({ actorUuid }) => actorUuid === cost.actor);
  // Its standing choices share out what the throw has left.
  const standing = mapAims(attack, (aim, index) =>
    index === own && opponents[index]
      ? standingAt(aim, opponents[index], attack, timedPart(rules, fired.attacker))
      : aim,
  );
  return {
    prepared: { ...prepared, attack: withThrowerCaught(standing, fired, own) },
    fired,
    cost: { ...cost, transcript },
    overruled,
    notes: notesOn(prepared, request),
  };
}

export async function atPlaceOf(rules: Rules, request: Request, { sender, time }: Job): Promise<AtPlace | undefined> {
  if (!request.place) return undefined;
  const { aimedAtPlace } = await import("./caught");
  return aimedAtPlace(request, request.place, prepareAttack(rules, { ...request, targets: [] }, sender, { time }));
}

async function catchOf(
  { prepared, fired: { scatter } }: Firing,
  atPlace: AtPlace | undefined,
): Promise<Catch | undefined> {
  const { plan, token: thrower, opponents } = prepared;
  const target = opponents[0]?.token;
  if (!plan.area || !scatter || !(target ?? atPlace)) return atPlace?.swept;
  return (await import("./caught")).caughtByThrow({ plan, scatter, thrower, target, aiming: atPlace?.aiming });
}

/** An area is rolled as its attacker sees it first, and then, on the same dice, at all who are caught. */
export async function fireFirst(run: Run, assumed: Assumed | undefined): Promise<Firing> {
  const atPlace = await atPlaceOf(run.rules, run.request, run.job);
  const firing = await fire(
    { ...run, request: atPlace?.request ?? run.request },
    { assumed, beforeRolling: askToAttack },
  );
  const found = await catchOf(firing, atPlace);
  if (!found) return firing;
  const { attack, opponents } = firing.prepared;
  // A throw's action is settled, whoever it catches. So is any, where only hidden tokens could change it.
  const action = atPlace?.swept && opponents.length > 0 ? atPlace.request.action : { ...attack.action };
  const { withCaught } = await import("./caught");
  const request = withCaught({ ...run.request, action }, found.caught, attack.action.distance);
  const atCaught = await fire({ ...run, request }, { assumed, isAtCaught: true });
  return {
    ...atCaught,
    notes: [...firing.notes, ...(atPlace?.notes ?? []), ...found.notes],
    spread: { request, area: found.area, aimedAt: atPlace ? undefined : opponents[0]?.tokenUuid },
  };
}

/** The same shots, at the range and in the light that they were fired in, against the fighters as they now are. */
export async function fireAgain(run: Run, first: Firing): Promise<Firing> {
  const { rules, job } = run;
  const { notes, spread } = first;
  const request = spread?.request ?? run.request;
  const { attack, opponents: before, wielded, map } = first.prepared;
  const opponents = before.map(({ tokenUuid, name, nameHidden }) => ({
    ...findOpponent(rules, tokenUuid, job.sender, job.time),
    name,
    nameHidden,
  }));
  const actor = actorAt(request.actor);
  if (actor && (!wielded.item || actor.items.get(request.weapon))) {
    const targets = request.targets.map(({ token, typed }, index) => ({
      token,
      typed: { ...typed, distance: attack.aims[index]?.distance },
    }));
    const again = await fire(
      { ...run, request: { ...request, targets } },
      { isAtCaught: spread !== undefined, survey: map.survey },
    );
    return { ...again, notes, spread, prepared: { ...again.prepared, opponents } };
  }
  // The attacker or its weapon has been deleted, with the shots already in the air.
  const aimed = mapAims(attack, (aim, index) => (opponents[index] ? standingAt(aim, opponents[index], attack) : aim));
  return { ...first, prepared: { ...first.prepared, opponents, attack: aimed } };
}
