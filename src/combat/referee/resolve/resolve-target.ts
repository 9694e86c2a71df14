import { hasFighter, mapAims } from "../../../core/attack";
import { describeChange } from "../../../core/change-text";
import type { Data } from "../../../core/data";
import type { Point } from "../../../core/map/geometry";
import type { Aim, Attack, Fired, Game, Impact } from "../../../core/ruleset";
import { emptyTranscript, replaying, type Transcript } from "../../../core/table";
import { say } from "../../../core/text";
import type { FoundryToken } from "../../../foundry/documents";
import { tell } from "../../../hosts/notify";
import { tableSetting } from "../../../hosts/settings";
import type { Seat } from "../../../hosts/storage/fighters";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import type { Opponent } from "../../request/opponent";
import { blankPart, bySetting, partOf, type Placement } from "./parts";
import { type Ground, type Stage, targetTable } from "./tables";

/** One aim of a fired attack, and who stands there. */
export interface Shot {
  attack: Attack<Game>;
  fired: Fired<Game>;
  aim: number;
  opponent: Opponent;
  /** A hidden token in an area. */
  isUnseen: boolean;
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
export function unresolvedTarget({ fired, aim, opponent, isUnseen }: Shot): Part {
  const { actorUuid, tokenUuid, problem, seat } = opponent;
  return {
    ...blankPart("target", actorUuid, tokenUuid, opponent),
    steps: fired.volleys[aim]?.steps ?? [],
    aim,
    isUnseen: isUnseen || undefined,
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

/** Where a push comes from. Undefined for a throw that could not be placed. */
function sourceOf({ attack, attacker }: Shot, { rules }: Seat, { area }: Ground): Point | FoundryToken | undefined {
  if (!rules.plan(attack).area) return attacker?.token;
  return area?.shape.kind === "circle" ? area.shape.centre : undefined;
}

async function struckPart(
  role: Part["role"],
  { seat, token }: Placement,
  before: Game["fighter"],
  impact: Impact<Game>,
  { ground, source }: { ground: Ground; source(): Point | FoundryToken | undefined },
): Promise<Part> {
  const { push } = seat.rules;
  const isPushed = push && impact.offers?.some(({ operation }) => operation === push.operation);
  const from = isPushed && tableSetting("pushTokens") && source();
  const onMap = from ? (await import("./pushing")).pushOnMap(token, from, push.metres, ground) : {};
  const outcome = push && onMap.blockedBy ? push.blocked(impact) : impact;
  const why = say(onMap.blockedBy ? `push.blockedBy.${onMap.blockedBy}` : "push.byHand");
  const cause = from && !onMap.push ? [{ text: why, featured: true }] : [];
  const told = { ...outcome, steps: [...outcome.steps, ...cause] };
  const part = { ...bySetting(partOf(role, seat, token, { fighter: before }, told)), ...onMap };
  const preview = is(part, "previewed") ? previewOf(seat, before, part) : [];
  return { ...part, preview, tone: toneOf(impact), damage: impact.damage };
}

/**
 * Plays one target's half, then its counter-blow. What `transcript` already holds is not rolled or asked again. The
 * counter-blow draws from it too, unless it is given a transcript `apart`, and its own part keeps what it drew.
 */
export async function resolveTarget(
  shot: Shot,
  transcript: Transcript,
  stage: Stage,
  apart?: Transcript,
): Promise<[Part, ...Part[]]> {
  const { attack, fired, aim, opponent, attacker, isUnseen } = shot;
  const { ground } = stage;
  const { seat, token } = opponent;
  const target = attack.aims[aim];
  const volley = fired.volleys[aim];
  if (!seat || !volley || !hasFighter(target)) return [unresolvedTarget(shot)];
  // One transcript serves both, as one queue of dice does in a scenario.
  let live = targetTable(stage, seat, opponent.name, isUnseen);
  const table = replaying(transcript, { roll: (request) => live.roll(request), ask: (question) => live.ask(question) });
  const impact = await seat.rules.impact(attack, target, volley.shots, table);
  const told = { ...impact, steps: [...volley.steps, ...impact.steps] };
  const source = (): Point | FoundryToken | undefined => sourceOf(shot, seat, ground);
  const struck = await struckPart("target", { seat, token }, target.fighter, told, { ground, source });
  const luck = impact.luck?.length ? impact.luck : undefined;
  const hit = { ...struck, aim, transcript, luck, isUnseen: isUnseen || undefined };
  if (!impact.counter || !attacker) return [hit];

  live = targetTable(
    { ...stage, attacker: hit, weaponName: tell(say("card.counterBlow")) },
    attacker.seat,
    stage.attacker.name,
  );
  const drawn = apart ?? emptyTranscript();
  const counter = await impact.counter(attacker.fighter, replaying(drawn, apart ? live : table));
  const struckBack = await struckPart("counter", attacker, attacker.fighter, counter, { ground, source: () => token });
  return [hit, { ...struckBack, transcript: drawn }];
}
