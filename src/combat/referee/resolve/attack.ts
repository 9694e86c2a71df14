import { invalid, type Objection } from "../../../core/refusal";
import type { Attack, Fired, Game } from "../../../core/ruleset";
import { emptyTranscript, replaying, type Transcript } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import { loadRules, type Rules } from "../../../hosts/rules";
import { findWeapon, rulesetOfWeapon } from "../../../hosts/storage/weapons";
import type { Card, Part } from "../../card/card";
import { clearToFire } from "../../request/launch";
import { findOpponent, standingAt } from "../../request/opponent";
import { actingActor, type Assumed, type Prepared, prepareAttack } from "../../request/prepare";
import type { RequestOf } from "../../network/protocol";
import { postAndApply } from "../apply/apply";
import { DiceTray } from "./dice-tray";
import { announceAttack, askToAttack } from "../hooks";
import type { Job } from "../job";
import { firstState, partOf, withWeapon } from "./parts";
import { queueFor } from "../queue";
import { strike, unstruck } from "./resolve-target";
import { soloTable, type Stage } from "./tables";

type Request = RequestOf<"attack">;

/** What the two runs of one attack share. The first transcript is the attacker's, then one for each target. */
interface Run {
  rules: Rules;
  request: Request;
  job: Job;
  tray: DiceTray;
  transcripts: Transcript[];
}

function notesOn({ attack, measured, earlierTurns }: Prepared, request: Request, overruled: Objection[]): Text[] {
  const earlier = earlierTurns.find(({ id }) => id === request.earlier);
  const typedOver = measured.flatMap((metres, index) => {
    const typed = attack.aims[index]?.distance ?? 0;
    return metres === undefined || metres === typed ? [] : [say("card.typedDistance", { typed, metres })];
  });
  return [
    ...overruled.map(({ reason }) => say("card.overruled", { reason })),
    ...(earlier ? [earlier.label] : []),
    ...typedOver,
  ];
}

/** The attacker's half. */
interface Firing {
  prepared: Prepared;
  fired: Fired<Game>;
  cost: Part;
  notes: Text[];
}

function transcriptOf({ transcripts }: Run, index: number): Transcript {
  return (transcripts[index] ??= emptyTranscript());
}

/** `beforeRolling` is called once the attack is known to be allowed by the rules. */
async function fire(
  run: Run,
  request: Request,
  assumed?: Assumed,
  beforeRolling?: typeof askToAttack,
): Promise<Firing> {
  const { rules, job, tray } = run;
  const prepared = prepareAttack(rules, request, job.sender, assumed?.ruleset === rules.id ? assumed : undefined);
  const notes = notesOn(prepared, request, clearToFire(prepared, request));
  beforeRolling?.(prepared, job);
  const { seat, token, stored, opponents, attack } = prepared;
  const transcript = transcriptOf(run, 0);
  const fired = await rules.fire(attack, replaying(transcript, soloTable(tray, job.sender, undefined)));
  const steps = opponents.length > 0 ? fired.steps : [...fired.steps, ...(fired.volleys[0]?.steps ?? [])];
  const spent = partOf("actor", seat, token, stored, { fighter: fired.attacker, summary: fired.summary, steps });
  const cost = withWeapon(spent, attack.weapon, fired.weapon);
  return { prepared, fired, cost: { ...cost, state: firstState(cost), transcript }, notes };
}

/** The same shots, at the range they were fired at, against the fighters as they now are. */
async function fireAgain(run: Run, first: Firing): Promise<Firing> {
  const { rules, request, job } = run;
  const { attack, opponents: before, item } = first.prepared;
  const opponents = before.map(({ tokenUuid, name, nameHidden }) => ({
    ...findOpponent(rules, tokenUuid, job.sender),
    name,
    nameHidden,
  }));
  if (actorAt(request.actor)?.items.get(item.id ?? "")) {
    const targets = request.targets.map(({ token, typed }, index) => ({
      token,
      typed: { ...typed, distance: attack.aims[index]?.distance },
    }));
    const again = await fire(run, { ...request, targets });
    const isOverruled = ({ key }: Text): boolean => key === say("card.overruled").key;
    const notes = [...again.notes.filter(isOverruled), ...first.notes.filter((note) => !isOverruled(note))];
    return { ...again, notes, prepared: { ...again.prepared, opponents } };
  }
  // The attacker or its weapon has been deleted, with the shots already in the air.
  const aims = attack.aims.map((aim, index) => (opponents[index] ? standingAt(aim, opponents[index], attack) : aim));
  return { ...first, prepared: { ...first.prepared, opponents, attack: { ...attack, aims } as Attack<Game> } };
}

/** The targets' halves, which only a GM's client plays. */
async function strikeAll(run: Run, { prepared: { attack, opponents, item }, fired, cost }: Firing): Promise<Part[]> {
  const shots = opponents.map((opponent, aim) => ({ attack, fired, aim, opponent }));
  if (!game.user.isGM) return shots.map(unstruck);
  const stage: Stage = { job: run.job, tray: run.tray, attacker: cost, weaponName: item.name };
  return Promise.all(shots.map((shot) => strike(shot, transcriptOf(run, shot.aim + 1), stage)));
}

function cardOf({ rules, request, job }: Run, { prepared, cost, notes }: Firing, targets: Part[]): Card {
  const { aims, ...situation } = prepared.attack;
  return {
    kind: "attack",
    ruleset: rules.id,
    title: prepared.item.name,
    notes,
    by: job.sender.id ?? "",
    privacy: request.privacy,
    gmOnly: false,
    scenario: { ruleset: rules.id, ...situation, targets: targets.length > 0 ? aims : [], overrule: request.overrule },
    parts: [cost, ...targets],
  };
}

/** Linked tokens of one actor share its wounds, so an attack hits that actor once. */
function oncePerActor(request: Request): { request: Request; actors: string[] } {
  const actorOf = ({ token }: Request["targets"][number]): string => tokenAt(token)?.actor?.uuid ?? token;
  const actors = request.targets.map(actorOf);
  const targets = request.targets.filter((target, index) => actors.indexOf(actorOf(target)) === index);
  return { request: { ...request, targets }, actors: [...new Set(actors)] };
}

/**
 * The attack is run twice on the same dice. The first run rolls and asks. A prompt blocks no edit, so the second
 * replays it against the actors as they are just before the writes.
 */
export async function refereeAttack(asked: Request, job: Job): Promise<void> {
  const actor = actingActor(asked, job.sender);
  const { request, actors } = oncePerActor(asked);
  const forTargets = queueFor([...actors, job.id]);
  const forAttacker = queueFor(actors.includes(actor.uuid) ? [] : [actor.uuid]);
  try {
    const rules = await loadRules(rulesetOfWeapon(actor, findWeapon(actor, request.weapon)));
    await forTargets.ready;
    if (game.messages.get(job.id)) throw invalid(say("error.alreadyDone"));
    const run: Run = { rules, request, job, tray: new DiceTray(job, request.privacy), transcripts: [] };
    // Its own defenders are asked while the attacker's previous attack still waits for another's answer.
    const first = await fire(run, request, await forAttacker.ahead, askToAttack);
    forAttacker.foretell({ ruleset: rules.id, attacker: first.fired.attacker, weapon: first.fired.weapon });
    await strikeAll(run, first);
    await run.tray.show();
    await forAttacker.ready;
    const final = await fireAgain(run, first);
    const card = cardOf(run, final, await strikeAll(run, final));
    await postAndApply(job.id, card, rules, () => announceAttack(final.prepared, job, card));
  } finally {
    forTargets.leave();
    forAttacker.leave();
  }
}
