import { describeChange } from "../../../core/change-text";
import type { Attack, Fired, Game, Impact, Target } from "../../../core/ruleset";
import { replaying, type Transcript } from "../../../core/table";
import type { Seat } from "../../../hosts/storage/fighters";
import type { Part } from "../../card/card";
import type { Opponent } from "../../request/opponent";
import { blankPart, firstState, partOf } from "./parts";
import { type Stage, targetTable } from "./tables";

/** One aim of a fired attack, and who stands there. */
export interface Shot {
  attack: Attack<Game>;
  fired: Fired<Game>;
  aim: number;
  opponent: Opponent;
}

export function toneOf({ hits, damage }: Pick<Impact<Game>, "hits" | "damage">): Part["tone"] {
  if (hits === 0) return "miss";
  return damage > 0 ? "wound" : "harmless";
}

export function previewOf({ rules }: Seat, before: Game["fighter"], { changes }: Part): Part["preview"] {
  return changes.map((change) => describeChange(rules.id, rules.schemas.fighter.field, before, change));
}

/** The attacker's roll at a target whose own half is not played. */
export function unstruck({ fired, aim, opponent }: Shot): Part {
  const { actorUuid, tokenUuid, problem, seat } = opponent;
  return {
    ...blankPart("target", actorUuid, tokenUuid, opponent),
    steps: fired.volleys[aim]?.steps ?? [],
    aim,
    ...(seat ? { state: "unresolved" } : { problem, lacksData: actorUuid !== "" }),
  };
}

/** Plays one target's half. What `transcript` already holds is not rolled or asked again. */
export async function strike(shot: Shot, transcript: Transcript, stage: Stage): Promise<Part> {
  const { attack, fired, aim, opponent } = shot;
  const { seat, token } = opponent;
  const target = attack.aims[aim] as Target<Game>;
  const volley = fired.volleys[aim];
  if (!seat || !volley) return unstruck(shot);
  const table = replaying(transcript, targetTable(stage, seat, opponent.name));
  const impact = await seat.rules.impact(attack, target, volley.shots, table);
  const part = partOf("target", seat, token, target.fighter, { ...impact, steps: [...volley.steps, ...impact.steps] });
  const state = firstState(part);
  const preview = state === "applying" ? [] : previewOf(seat, target.fighter, part);
  return { ...part, state, preview, tone: toneOf(impact), damage: impact.damage, aim, transcript };
}
