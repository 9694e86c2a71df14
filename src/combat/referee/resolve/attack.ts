import { mapAims } from "../../../core/attack";
import type { Fired, Game } from "../../../core/ruleset";
import { replaying } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import { loadRules, type Rules } from "../../../hosts/rules";
import { findWeapon, rulesetOfWeapon } from "../../../hosts/storage/weapons";
import type { Card, Part } from "../../card/schema";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { findOpponent, standingAt } from "../../request/opponent";
import {
  actingActor,
  type Assumed,
  clearToFire,
  prepareAttack,
  type Prepared,
  unmeasured,
} from "../../request/prepare";
import { announceAttack, askToAttack } from "../hooks";
import { resolve, type Resolved } from "../pipeline";
import { queueFor } from "../queue";
import type { DiceTray } from "./dice-tray";
import { bySetting, partOf } from "./parts";
import { resolveTarget, unresolvedTarget } from "./resolve-target";
import { soloTable, type Stage } from "./tables";

type Request = RequestOf<"attack">;

/** What the two runs of one attack share. */
interface Run {
  rules: Rules;
  request: Request;
  job: Job;
  tray: DiceTray;
}

/** The attacker's half. */
interface Firing {
  prepared: Prepared;
  fired: Fired<Game>;
  cost: Part;
  overruled: Text[];
  notes: Text[];
}

function notesOn({ attack, measured, earlierTurns }: Prepared, request: Request): Text[] {
  const earlier = earlierTurns.find(({ id }) => id === request.earlier);
  const typedOver = measured.flatMap((metres, index) => {
    const typed = attack.aims[index]?.distance ?? 0;
    return metres === undefined || metres === typed ? [] : [say("card.typedDistance", { typed, metres })];
  });
  return [...(earlier ? [earlier.label] : []), ...typedOver];
}

/** `beforeRolling` is called once the attack is known to be allowed by the rules. */
async function fire(run: Run, assumed?: Assumed, beforeRolling?: typeof askToAttack): Promise<Firing> {
  const { rules, request, job, tray } = run;
  const prepared = prepareAttack(rules, request, job.sender, {
    time: job.time,
    assumed: assumed?.ruleset === rules.id ? assumed : undefined,
  });
  const overruled = clearToFire(prepared, request).map(({ reason }) => say("card.overruled", { reason }));
  beforeRolling?.(prepared, job);
  const { seat, token, stored, opponents, attack } = prepared;
  const transcript = tray.transcriptOf("attacker");
  const fired = await rules.fire(attack, replaying(transcript, soloTable(tray, job.sender, undefined)));
  const steps = opponents.length > 0 ? fired.steps : [...fired.steps, ...(fired.volleys[0]?.steps ?? [])];
  const { attacker: fighter, weapon, summary, effects } = fired;
  const before = { fighter: stored, weapon: attack.weapon };
  const cost = bySetting(partOf("actor", seat, token, before, { fighter, weapon, summary, steps, effects }));
  return { prepared, fired, cost: { ...cost, transcript }, overruled, notes: notesOn(prepared, request) };
}

/** The same shots, at the range they were fired at, against the fighters as they now are. */
async function fireAgain(run: Run, first: Firing): Promise<Firing> {
  const { rules, request, job } = run;
  const { attack, opponents: before, item } = first.prepared;
  const opponents = before.map(({ tokenUuid, name, nameHidden }) => ({
    ...findOpponent(rules, tokenUuid, job.sender, job.time),
    name,
    nameHidden,
  }));
  if (actorAt(request.actor)?.items.get(item.id ?? "")) {
    const targets = request.targets.map(({ token, typed }, index) => ({
      token,
      typed: { ...typed, distance: attack.aims[index]?.distance },
    }));
    const again = await fire({ ...run, request: { ...request, targets } });
    return { ...again, notes: first.notes, prepared: { ...again.prepared, opponents } };
  }
  // The attacker or its weapon has been deleted, with the shots already in the air.
  const aimed = mapAims(attack, (aim, index) => (opponents[index] ? standingAt(aim, opponents[index], attack) : aim));
  return { ...first, prepared: { ...first.prepared, opponents, attack: aimed } };
}

/** The targets' halves, which only a GM's client plays. */
async function resolveTargets({ job, tray }: Run, { prepared, fired, cost }: Firing): Promise<Part[]> {
  const { attack, opponents, item } = prepared;
  const shots = opponents.map((opponent, aim) => ({ attack, fired, aim, opponent }));
  if (!game.user.isGM) return shots.map(unresolvedTarget);
  const stage: Stage = { job, tray, attacker: cost, weaponName: item.name };
  return Promise.all(shots.map((shot) => resolveTarget(shot, tray.transcriptOf(`aim ${shot.aim}`), stage)));
}

function cardOf({ rules, request, job }: Run, { prepared, cost, overruled, notes }: Firing, targets: Part[]): Card {
  const { aims, ...situation } = prepared.attack;
  return {
    kind: "attack",
    ruleset: rules.id,
    title: prepared.item.name,
    overruled,
    notes,
    by: job.sender.id ?? "",
    privacy: request.privacy,
    gmOnly: false,
    time: job.time,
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

/** What the rules object to may change while it is queued, as when a reload is ahead of it. What is malformed cannot. */
export async function checkAttack(asked: Request, { sender, time }: Job): Promise<void> {
  const actor = actingActor(asked, sender);
  const rules = await loadRules(rulesetOfWeapon(actor, findWeapon(actor, asked.weapon)));
  const { request } = oncePerActor(asked);
  const prepared = prepareAttack(rules, request, sender, { time });
  if (unmeasured(prepared, request) ?? prepared.attack.aims.length > prepared.plan.maxTargets)
    clearToFire(prepared, request);
}

/**
 * The targets are queued apart from the attacker. So an attack rolls, and asks its defenders, while the same
 * attacker's previous one still waits for an answer. It is posted after that one.
 */
export async function refereeAttack(asked: Request, job: Job): Promise<void> {
  const actor = actingActor(asked, job.sender);
  const { request, actors } = oncePerActor(asked);
  const forTargets = queueFor([...actors, job.id]);
  const forAttacker = queueFor(actors.includes(actor.uuid) ? [] : [actor.uuid]);
  try {
    const rules = await loadRules(rulesetOfWeapon(actor, findWeapon(actor, request.weapon)));
    await forTargets.ready;
    await resolve<Resolved & { firing: Firing }>(job, {
      privacy: request.privacy,
      ready: forAttacker.ready,
      async run(tray, first) {
        const run = { rules, request, job, tray };
        const firing = await (first
          ? fireAgain(run, first.firing)
          : fire(run, await forAttacker.previousAttacker, askToAttack));
        const { attacker, weapon } = firing.fired;
        forAttacker.expectAttacker({ ruleset: rules.id, moment: firing.cost.moment, attacker, weapon });
        const cards = [cardOf(run, firing, await resolveTargets(run, firing))];
        return { firing, cards, announce: (posted) => announceAttack(firing.prepared, job, posted) };
      },
    });
  } finally {
    forTargets.release();
    forAttacker.release();
  }
}
