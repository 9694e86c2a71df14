import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { tokenAt } from "../../../foundry/documents";
import { loadRules } from "../../../hosts/rules";
import { findCard, mayCommand, type Posted, readCard } from "../../card/card";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { refuseRepeat } from "../pipeline";
import { inTurn } from "../queue";
import { changeParts } from "./part-commands";
import { applyToTokens, moveShots, resolveWaiting } from "./retarget";

type Request = RequestOf<"card">;

function checkAllowed({ command, parts }: Request, posted: Posted, { sender }: Job): void {
  const isAllowed = (index: number): boolean => {
    const part = posted.card.parts[index];
    return part !== undefined && command !== "applyTo" && mayCommand(sender, command, posted, part);
  };
  if (!sender.isGM && !(parts.length > 0 && parts.every(isAllowed))) throw invalid(say("error.gmOnly"));
}

/** A click on a card. It is queued for the card and its fighters, and then reads the card afresh. */
export async function refereeCard(asked: Request, job: Job): Promise<void> {
  const request = { ...asked, parts: [...new Set(asked.parts)] };
  const byActor = new Map((request.tokens ?? []).map((token) => [tokenAt(token)?.actor?.uuid ?? token, token]));
  const tokens = [...byActor.values()];
  const actors = readCard(findCard(request.card))
    .parts.filter((_, index) => request.parts.includes(index))
    .map(({ actor }) => actor);

  await inTurn([request.card, job.id, ...actors, ...byActor.keys()], async () => {
    const message = findCard(request.card);
    const card = readCard(message);
    checkAllowed(request, { message, card }, job);
    refuseRepeat(job);
    const command = { rules: await loadRules(card.ruleset), message, card, request, job };
    if (request.command === "resolve") return resolveWaiting(command);
    if (request.command !== "applyTo" && request.command !== "move") return changeParts(command, request.command);
    if (tokens.length === 0) throw invalid(say("error.noSelection"));
    return request.command === "move" ? moveShots(command, tokens) : applyToTokens(command, tokens);
  });
}
