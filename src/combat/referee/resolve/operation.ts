import { pathsChanged } from "../../../core/changes";
import { withoutDefaults } from "../../../core/defaults";
import { invalid, Refusal } from "../../../core/refusal";
import type { Game, Operation, OperationContext } from "../../../core/ruleset";
import { replaying } from "../../../core/table";
import { say } from "../../../core/text";
import { validate } from "../../../core/validate";
import { forGms } from "../../../foundry/privacy";
import { loadRules, type Rules } from "../../../hosts/rules";
import type { Seat } from "../../../hosts/storage/fighters";
import { findWeapon, planWeaponWrite } from "../../../hosts/storage/weapons";
import { ownName } from "../../../hosts/token-names";
import { findCard, nextState, readCard } from "../../card/card";
import { messageIdOf } from "../../card/holders";
import type { Card, Part } from "../../card/schema";
import { firstState } from "../../card/states";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { findOperation, operationContext, operationTitle } from "../../request/operations";
import { actingActor, actingToken } from "../../request/prepare";
import { seatOf } from "../../turns/combat-clock";
import { saveCard } from "../apply/post";
import { resolve } from "../pipeline";
import { inTurn } from "../queue";
import type { DiceTray } from "./dice-tray";
import { partOf } from "./parts";
import { soloTable } from "./tables";

type Request = RequestOf<"operation">;

/** A card's offer is taken once. Returns what marks it so. */
function reserveOffer({ offer: place, actor, operation }: Request, { sender }: Job): () => Promise<void> {
  if (!place) return async () => undefined;
  const message = findCard(place.card);
  const card = readCard(message);
  const part = card.parts[place.part];
  const offer = part?.offers[place.index];
  const stands = part?.actor === actor && nextState(sender, "offer", { message, card }, part);
  if (!stands || offer?.operation !== operation || offer.used) throw invalid(say("error.alreadyDone"));
  offer.used = true;
  return async () => (game.user.isGM ? saveCard(message, card) : undefined);
}

/** A way that was blocked after all puts the token back where the hit found it. */
function pushBack({ offer, operation }: Request, { push: rules }: Rules): Part["push"] {
  const message = offer && operation === rules?.operation ? findCard(offer.card) : undefined;
  const push = offer && message?.author?.isGM ? readCard(message).parts[offer.part]?.push : undefined;
  return push && !push.isMissed ? { from: push.to, to: push.from } : undefined;
}

interface Run {
  request: Request;
  job: Job;
  operation: Operation<Game>;
  input: object;
}

function operatedOf({ rules }: Seat, operation: string, context: OperationContext<Game, object>): Card["operated"] {
  const fighter = withoutDefaults(rules.schemas.fighter, context.fighter);
  return { operation, input: { ...context.input }, fighter, options: { ...context.options } };
}

async function operationCard({ request, job, operation, input }: Run, seat: Seat, tray: DiceTray): Promise<Card> {
  const { actor, rules } = seat;
  const context = operationContext(seat, request.weapon, input);
  const transcript = tray.transcriptOf(actor.uuid);
  const outcome = await operation
    .run(context, replaying(transcript, soloTable(tray, job.sender, actor)))
    .catch((error: unknown) => {
      throw error instanceof Refusal
        ? invalid(say("error.at", { where: ownName(actor), problem: error.reason }))
        : error;
    });
  const part = partOf("actor", seat, actingToken(request, actor), context, outcome);
  if (request.weapon && outcome.weapon) {
    // A field that only the game system may set is refused here, before there is a card.
    const paths = pathsChanged(context.weapon, outcome.weapon);
    planWeaponWrite(rules, actor, findWeapon(actor, request.weapon), outcome.weapon, paths);
  }
  const isPreparation =
    job.sender.isGM && !actor.hasPlayerOwner && !seat.moment && !request.offer && outcome.damage === undefined;
  const privacy = isPreparation ? forGms(request.privacy) : request.privacy;
  const push = pushBack(request, rules);
  const luck = outcome.luck?.length ? outcome.luck : undefined;
  const name = operationTitle(rules.id, request.operation);
  return {
    kind: "operation",
    ruleset: rules.id,
    title: context.weapon?.name ? say("error.at", { where: name, problem: context.weapon.name }) : name,
    overruled: [],
    notes: [],
    by: job.sender.id ?? "",
    follows: request.offer && { card: request.offer.card, part: request.offer.part, offer: request.offer.index },
    privacy,
    gmOnly: operation.gmOnly === true,
    parts: [{ ...part, transcript, damage: outcome.damage, luck, ...(push && { push, state: firstState(true) }) }],
    ...(luck && { time: job.time, operated: operatedOf(seat, request.operation, context) }),
  };
}

async function runOf(request: Request, job: Job): Promise<Run & { rules: Rules }> {
  const actor = actingActor(request, job.sender);
  const rules = await loadRules(request.ruleset);
  const operation = findOperation(rules, request.operation, job.sender);
  return { rules, request, job, operation, input: validate(rules.id, operation.input, request.input, ownName(actor)) };
}

export async function checkOperation(request: Request, job: Job): Promise<void> {
  await runOf(request, job);
  reserveOffer(request, job);
}

export async function refereeOperation(request: Request, job: Job): Promise<void> {
  const actor = actingActor(request, job.sender);
  await inTurn([actor.uuid, job.id, ...(request.offer ? [messageIdOf(request.offer.card)] : [])], async () => {
    const run = await runOf(request, job);
    const markOffer = reserveOffer(request, job);
    await resolve(job, {
      privacy: request.privacy,
      run: async (tray) => ({ cards: [await operationCard(run, seatOf(actor, run.rules, job.time), tray)] }),
    });
    await markOffer();
  });
}
