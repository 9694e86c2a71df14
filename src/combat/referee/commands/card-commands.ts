import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { tokenAt } from "../../../foundry/documents";
import { loadRules } from "../../../hosts/rules";
import { findCard, mayCommand, nextState, type Posted, readCard } from "../../card/card";
import { messageIdOf } from "../../card/holders";
import { originOf } from "../../card/linked-cards";
import { checkStillDue, type Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { actorsOnSceneOf } from "../bystanders";
import { refuseRepeat } from "../pipeline";
import { inTurn } from "../queue";
import { finishForwarding } from "./forwarding";
import { isHeld } from "./held-parts";
import { bringBack, selectionsOf, takeBack } from "./linked-commands";
import { changeParts, type Command } from "./part-commands";

type Request = RequestOf<"card">;

function postedAt({ card: id }: Request): Posted {
  const message = findCard(id);
  return { message, card: readCard(message) };
}

export function checkCardRequest(request: Request, { sender }: Job): void {
  const posted = postedAt(request);
  const { command, parts, whole } = request;
  const isAllowed = (index: number): boolean => {
    const part = posted.card.parts[index];
    return part !== undefined && command !== "applyTo" && !whole && mayCommand(sender, command, posted, part);
  };
  if (!sender.isGM && !(parts.length > 0 && parts.every(isAllowed))) throw invalid(say("error.gmOnly"));
}

function asWhole(request: Request): Request {
  return { ...request, whole: true, parts: [], overwrite: undefined };
}

/** Every card and fighter that the command may write to. */
function keysOf(request: Request): string[] {
  const posted = postedAt(request);
  const reaching = request.overwrite === undefined ? [request] : [request, asWhole(request)];
  const ofSelections = reaching
    .flatMap((each) => selectionsOf(each, posted))
    .flatMap(({ message, places }) => [
      messageIdOf(message.id ?? ""),
      ...readCard(message).parts.flatMap(({ actor }, place) => (places.includes(place) ? [actor] : [])),
    ]);
  const isAmendment = request.command === "luck" || request.command === "modify";
  const { parts, aimedAt, area, follows } = posted.card;
  const onScene = tokenAt(aimedAt) ?? (area && tokenAt(parts[0]?.token));
  const amended = isAmendment ? [...parts.map(({ actor }) => actor), ...actorsOnSceneOf(onScene)] : [];
  const offering = follows ? [messageIdOf(follows.card)] : [];
  return [messageIdOf(originOf(posted.message)), ...offering, ...ofSelections, ...amended];
}

/** Once the GM has ruled on a card's last conflict, the rest of the whole attack's undo or redo goes on. */
async function undoOrRedo(command: Command, given: "undo" | "apply"): Promise<void> {
  const { request, job } = command;
  const move = given === "undo" ? takeBack : bringBack;
  await move(command);
  if (request.overwrite === undefined || !job.sender.isGM) return;
  const posted = postedAt(request);
  const { parts } = posted.card;
  const isDue = parts.some((part) => isHeld(part) && nextState(job.sender, given, posted, part));
  if (isDue && !parts.some(({ conflicts }) => conflicts))
    await move({ ...command, ...posted, request: asWhole(request) });
}

async function obey(command: Command, tokens: string[]): Promise<void> {
  const given = command.request.command;
  if (given === "undo" || given === "apply") return undoOrRedo(command, given);
  if (given === "resolve") return (await import("./retarget")).resolveWaiting(command);
  if (given === "luck" || given === "modify") return (await import("./amend-card")).amendCard(command, given);
  if (given === "dismiss" || given === "alter") return changeParts(command, given);
  if (tokens.length === 0) throw invalid(say("error.noSelection"));
  const { applyToTokens, moveShots } = await import("./retarget");
  return given === "move" ? moveShots(command, tokens) : applyToTokens(command, tokens);
}

/** A click on a card. It is queued for the card and its fighters, and then reads the card afresh. */
export async function refereeCard(asked: Request, job: Job): Promise<void> {
  const request = { ...asked, parts: [...new Set(asked.parts)] };
  const picked = job.sender.isGM ? (request.tokens ?? []) : [];
  const byActor = new Map(picked.map((token) => [tokenAt(token)?.actor?.uuid ?? token, token]));
  await inTurn([job.id, ...keysOf(request), ...byActor.keys()], async () => {
    const rules = await loadRules(postedAt(request).card.ruleset);
    await checkStillDue(job);
    checkCardRequest(request, job);
    refuseRepeat(job);
    await finishForwarding(postedAt(request).message);
    await obey({ ...postedAt(request), rules, request, job, isLinked: false }, [...byActor.values()]);
  });
}
