import { hasFighter, mapAims } from "../../../core/attack";
import { describeChange } from "../../../core/change-text";
import type { Data } from "../../../core/data";
import type { Aim, Attack, Fired, Game, Impact } from "../../../core/ruleset";
import { replaying, type Transcript } from "../../../core/table";
import { say } from "../../../core/text";
import { tell } from "../../../hosts/notify";
import type { Seat } from "../../../hosts/storage/fighters";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import type { Opponent } from "../../request/opponent";
import { blankPart, bySetting, partOf, type Placement } from "./parts";
import { type Stage, targetTable } from "./tables";

/** One aim of a fired attack, and who stands there. */
export interface Shot {
  attack: Attack<Game>;
  fired: Fired<Game>;
  aim: number;
  opponent: Opponent;
  /** As a counter-blow would find it. Undefined once it has been deleted. */
  attacker: (Placement & { fighter: Game["fighter"] }) | undefined;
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

/** An aim as a scenario has it: with the weapon that it defended with, in place of all that it could have. */
export function storedAim(aim: Aim<Game> | undefined, { answers }: Transcript): Data | undefined {
  if (!aim?.weapons) return aim && { ...aim };
  const { weapons, ...rest } = aim;
  const { weaponId } = Object.assign({}, aim.choices, ...Object.values(answers)) as Data;
  const weapon = weapons.find(({ id }) => id === weaponId);
  return weapon ? { ...rest, choices: { ...aim.choices, weapon } } : rest;
}

/** A thrower caught in its own blast has only the pool dice and the luck that the throw has left it. */
export function withThrowerCaught(attack: Attack<Game>, { attacker }: Fired<Game>, aim: number): Attack<Game> {
  return mapAims(attack, (each, index) => (index === aim && hasFighter(each) ? { ...each, fighter: attacker } : each));
}

function struckPart(
  role: Part["role"],
  { seat, token }: Placement,
  before: Game["fighter"],
  impact: Impact<Game>,
): Part {
  const part = bySetting(partOf(role, seat, token, { fighter: before }, impact));
  const preview = is(part, "previewed") ? previewOf(seat, before, part) : [];
  return { ...part, preview, tone: toneOf(impact), damage: impact.damage };
}

/** Plays one target's half, then its counter-blow. What `transcript` already holds is not rolled or asked again. */
export async function resolveTarget(shot: Shot, transcript: Transcript, stage: Stage): Promise<[Part, ...Part[]]> {
  const { attack, fired, aim, opponent, attacker } = shot;
  const { seat, token } = opponent;
  const target = attack.aims[aim];
  const volley = fired.volleys[aim];
  if (!seat || !volley || !hasFighter(target)) return [unresolvedTarget(shot)];
  // One transcript serves both, as one queue of dice does in a scenario.
  let live = targetTable(stage, seat, opponent.name);
  const table = replaying(transcript, { roll: (request) => live.roll(request), ask: (question) => live.ask(question) });
  const impact = await seat.rules.impact(attack, target, volley.shots, table);
  const struck = struckPart("target", { seat, token }, target.fighter, {
    ...impact,
    steps: [...volley.steps, ...impact.steps],
  });
  const hit = { ...struck, aim, transcript, luck: impact.luck?.length ? impact.luck : undefined };
  if (!impact.counter || !attacker) return [hit];

  live = targetTable(
    { ...stage, attacker: hit, weaponName: tell(say("card.counterBlow")) },
    attacker.seat,
    stage.attacker.name,
  );
  return [hit, struckPart("counter", attacker, attacker.fighter, await impact.counter(attacker.fighter, table))];
}
