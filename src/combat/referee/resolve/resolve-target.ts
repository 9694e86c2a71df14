import { hasFighter } from "../../../core/attack";
import { describeChange } from "../../../core/change-text";
import type { Attack, Fired, Game, Impact } from "../../../core/ruleset";
import { replaying, type Transcript } from "../../../core/table";
import type { Seat } from "../../../hosts/storage/fighters";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import type { Opponent } from "../../request/opponent";
import { blankPart, bySetting, partOf } from "./parts";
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
export function unresolvedTarget({ fired, aim, opponent }: Shot): Part {
  const { actorUuid, tokenUuid, problem, seat } = opponent;
  return {
    ...blankPart("target", actorUuid, tokenUuid, opponent),
    steps: fired.volleys[aim]?.steps ?? [],
    aim,
    ...(seat ? { state: "unresolved" } : { remark: problem, lacksData: actorUuid !== "" }),
  };
}

/** Plays one target's half. What `transcript` already holds is not rolled or asked again. */
export async function resolveTarget(shot: Shot, transcript: Transcript, stage: Stage): Promise<Part> {
  const { attack, fired, aim, opponent } = shot;
  const { seat, token } = opponent;
  const target = attack.aims[aim];
  const volley = fired.volleys[aim];
  if (!seat || !volley || !hasFighter(target)) return unresolvedTarget(shot);
  const table = replaying(transcript, targetTable(stage, seat, opponent.name));
  const impact = await seat.rules.impact(attack, target, volley.shots, table);
  const steps = [...volley.steps, ...impact.steps];
  const part = bySetting(partOf("target", seat, token, { fighter: target.fighter }, { ...impact, steps }));
  const preview = is(part, "previewed") ? previewOf(seat, target.fighter, part) : [];
  return { ...part, preview, tone: toneOf(impact), damage: impact.damage, aim, transcript };
}
