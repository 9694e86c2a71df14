import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { tokenAt } from "../../../foundry/documents";
import { loadRules } from "../../../hosts/rules";
import { type Card, findCard, mayUndo, readCard } from "../../card/card";
import type { RequestOf } from "../../network/protocol";
import { applyToTokens, moveShots, resolveWaiting } from "./retarget";
import type { Job } from "../job";
import { changeParts } from "./part-commands";
import { inTurn } from "../queue";

type Request = RequestOf<"card">;

function checkAllowed({ command, parts }: Request, card: Card, { sender }: Job): void {
  if (sender.isGM) return;
  const isOwn = parts.every((index) => card.parts[index] && mayUndo(sender, card, card.parts[index]));
  if (!isOwn || (command !== "undo" && command !== "apply")) throw invalid(say("error.gmOnly"));
}

/** A click on a card. It waits its turn for the card and its fighters, and then reads the card afresh. */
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
    checkAllowed(request, card, job);
    if (game.messages.get(job.id)) throw invalid(say("error.alreadyDone"));
    const command = { rules: await loadRules(card.ruleset), message, card, request, job };
    if (request.command === "resolve") return resolveWaiting(command);
    if (request.command !== "applyTo" && request.command !== "move") return changeParts(command);
    if (tokens.length === 0) throw invalid(say("error.noSelection"));
    return request.command === "move" ? moveShots(command, tokens) : applyToTokens(command, tokens);
  });
}
