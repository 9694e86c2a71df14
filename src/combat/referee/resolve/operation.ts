import { changesBetween } from "../../../core/changes";
import { invalid, Refusal } from "../../../core/refusal";
import { emptyTranscript, replaying } from "../../../core/table";
import { say } from "../../../core/text";
import { validate } from "../../../core/validate";
import { loadRules } from "../../../hosts/rules";
import { findWeapon, planWeaponWrite } from "../../../hosts/storage/weapons";
import { type Card, findCard, readCard } from "../../card/card";
import { seatOf } from "../../turns/combat-clock";
import { findOperation, operationContext, operationTitle } from "../../request/operate";
import { actingActor, actingToken } from "../../request/prepare";
import type { RequestOf } from "../../network/protocol";
import { postAndApply } from "../apply/apply";
import { DiceTray } from "./dice-tray";
import type { Job } from "../job";
import { partOf, withWeapon } from "./parts";
import { saveCard } from "../apply/post";
import { inTurn } from "../queue";
import { soloTable } from "./tables";

type Request = RequestOf<"operation">;

/** A card's offer is taken once. Returns what marks it so. */
function reserveOffer({ offer: place, actor, operation }: Request): () => Promise<void> {
  if (!place) return async () => undefined;
  const message = findCard(place.card);
  const card = readCard(message);
  const part = card.parts[place.part];
  const offer = part?.offers[place.index];
  const stands = part?.actor === actor && (part.state === "applied" || part.state === "told");
  if (!stands || offer?.operation !== operation || offer.used) throw invalid(say("error.alreadyDone"));
  offer.used = true;
  return async () => (game.user.isGM ? saveCard(message, card) : undefined);
}

export async function refereeOperation(request: Request, job: Job): Promise<void> {
  const actor = actingActor(request, job.sender);
  await inTurn([actor.uuid, job.id, ...(request.offer ? [request.offer.card] : [])], async () => {
    if (game.messages.get(job.id)) throw invalid(say("error.alreadyDone"));
    const rules = await loadRules(request.ruleset);
    const operation = findOperation(rules, request.operation, job.sender);
    const input = validate(rules.id, operation.input, request.input, actor.name);
    const markOffer = reserveOffer(request);
    const tray = new DiceTray(job, request.privacy);
    const transcript = emptyTranscript();

    const resolve = async (): Promise<Card> => {
      const seat = seatOf(actor, rules);
      const context = operationContext(seat, request.weapon, input);
      const outcome = await operation
        .run(context, replaying(transcript, soloTable(tray, job.sender, actor)))
        .catch((error: unknown) => {
          throw error instanceof Refusal
            ? invalid(say("error.at", { where: actor.name, problem: error.reason }))
            : error;
        });
      const part = partOf("actor", seat, actingToken(request, actor), context.fighter, outcome);
      if (request.weapon && outcome.weapon) {
        // A field that only the game system may set is refused here, before there is a card.
        const paths = changesBetween(context.weapon, outcome.weapon).map(({ path }) => path);
        planWeaponWrite(rules, actor, findWeapon(actor, request.weapon), outcome.weapon, paths);
      }
      const name = operationTitle(rules.id, request.operation);
      return {
        kind: "operation",
        ruleset: rules.id,
        title: context.weapon?.name ? say("error.at", { where: name, problem: context.weapon.name }) : name,
        notes: [],
        by: job.sender.id ?? "",
        privacy: request.privacy,
        gmOnly: operation.gmOnly === true,
        parts: [{ ...withWeapon(part, context.weapon, outcome.weapon), transcript, damage: outcome.damage }],
      };
    };

    await resolve();
    await tray.show();
    await postAndApply(job.id, await resolve(), rules);
    await markOffer();
  });
}
