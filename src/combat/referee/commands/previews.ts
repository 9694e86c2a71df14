// A hit that waits for the GM, who confirms it or alters its damage.
import { isSame } from "../../../core/data";
import { say } from "../../../core/text";
import { isTimed } from "../../../hosts/storage/timed";
import { partsOfTarget } from "../../card/card";
import type { Part } from "../../card/schema";
import { is, type PartState } from "../../card/states";
import { UNTROUBLED } from "../apply/apply";
import { playTwice } from "../pipeline";
import { playOf, resolveAgain, reworkOf, withCounterDice, withDamage } from "../resolve/rework";
import type { Command } from "./part-commands";

/** The new preview waits where the old one did. */
function replacing(part: Part, next: Part): Part {
  return { ...next, state: part.state, earlier: part.earlier, revision: (part.revision ?? 0) + 1 };
}

export async function alter(command: Command, part: Part, damage: number): Promise<Part> {
  const rework = reworkOf(command, part);
  const play = playOf(rework, (tray) => withDamage(rework, tray, part, damage));
  return replacing(part, await playTwice(command.job, play));
}

/** The part as it would be now, and a counter-blow if it had none. That one rolls its own dice, and not its striker's. */
async function playedNow(command: Command, part: Part, hasCounter: boolean): Promise<[Part, ...Part[]]> {
  if (part.altered) return [await alter(command, part, part.damage ?? 0)];
  const rework = reworkOf(command, part);
  const shot = { aim: part.aim ?? 0, token: part.token ?? "" };
  const transcript = structuredClone(part.transcript);
  const [hit, ...counter] = await playTwice(
    command.job,
    playOf(rework, (tray) =>
      resolveAgain(rework, tray, shot, transcript, hasCounter ? undefined : tray.transcriptOf("counter")),
    ),
  );
  return hasCounter ? [hit] : [withCounterDice(hit, counter[0]), ...counter];
}

/**
 * A preview is applied only if it still holds, and is the one that was clicked. Otherwise the GM sees the new result first.
 * A second part is a counter-blow, for the end of the card.
 */
export async function confirm(command: Command, part: Part, state: PartState): Promise<[Part, Part?]> {
  const { request, rules, card } = command;
  if (request.revision !== undefined && request.revision !== (part.revision ?? 0)) return [part];
  const hasCounter = partsOfTarget(card, part).length > 1;
  // An exchange that the defender won stands as it was rolled, since either of its lines may be applied first.
  if (part.role === "counter" || (hasCounter && part.tone === "miss")) return [{ ...part, ...UNTROUBLED, state }];
  const [now, counter] = await playedNow(command, part, hasCounter);
  if (now.remark) return [{ ...part, remark: now.remark }];
  const changed = replacing(part, { ...now, remark: say("card.changed") });
  if (counter) {
    // A part is known to marks and histories by its place, so no other may be moved to make room.
    if (part !== card.parts.at(-1)) return [{ ...part, remark: say("card.nowStrikesBack") }];
    return [changed, is(counter, "asRolled") ? counter : { ...counter, state: part.state }];
  }
  const lasting = ({ changes }: Part): Part["changes"] =>
    changes.filter(({ path }) => path[0] !== "turn" || !isTimed(rules, "turn"));
  return isSame(lasting(now), lasting(part)) && now.damage === part.damage && now.blockedBy === part.blockedBy
    ? [{ ...part, ...UNTROUBLED, state, push: now.push }]
    : [changed];
}
