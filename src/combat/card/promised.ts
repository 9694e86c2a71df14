import { playChanges } from "../../core/changes";
import type { Data } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import type { Game } from "../../core/ruleset";
import { readFighter, type Seat } from "../../hosts/storage/fighters";
import { isTimed } from "../../hosts/storage/timed";
import { glanceAtParts, readCard } from "./card";
import type { Part } from "./schema";
import { is } from "./states";

const RECENT_MESSAGES = 200;

function waitingParts({ actor, rules }: Seat): Part[] {
  return game.messages.contents
    .slice(-RECENT_MESSAGES)
    .filter((message) => glanceAtParts(message).some((part) => is(part, "unconfirmed")) && message.author?.isGM)
    .map((message) => orRefusal(() => readCard(message)))
    .flatMap((card) => (card instanceof Refusal || card.ruleset !== rules.id ? [] : card.parts))
    .filter((part) => is(part, "unconfirmed") && part.actor === actor.uuid);
}

/** The fighter, less the pool dice and defences of this round that it has promised to hits which await the GM. */
export function readAvailable(seat: Seat): Game["fighter"] {
  const fighter = readFighter(seat);
  const { moment: now, rules } = seat;
  if (!now) return fighter;
  const promised = waitingParts(seat).flatMap(({ moment, changes }) => {
    if (moment?.combat !== now.combat || moment.round !== now.round) return [];
    return changes.filter(
      ({ path: [field] }) => isTimed(rules, field) && (field !== "turn" || moment.pass === now.pass),
    );
  });
  return playChanges(fighter as unknown as Data, promised, true).state as unknown as Game["fighter"];
}
