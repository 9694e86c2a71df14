// A posted attack, played again on the same dice: at another target, at one that has changed, or with the GM's damage.
import { offsetFields } from "../../../core/area";
import { approve, hasFighter, mapAims, planAttack, readAim } from "../../../core/attack";
import { boundsPassed, playChanges, withChangesSet } from "../../../core/changes";
import { byName, type Data, valueAt } from "../../../core/data";
import { readScenario } from "../../../core/read-scenario";
import { invalid } from "../../../core/refusal";
import type { Attack, Game } from "../../../core/ruleset";
import { replaying, type Transcript } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import { tell } from "../../../hosts/notify";
import type { Rules } from "../../../hosts/rules";
import { optionsOf } from "../../../hosts/settings";
import { readFighter } from "../../../hosts/storage/fighters";
import { isTimed, timedPart } from "../../../hosts/storage/timed";
import { findWielded } from "../../../hosts/storage/wielded";
import { costOf, isTrusted, type Posted } from "../../card/card";
import type { Card, Part } from "../../card/schema";
import type { Job } from "../../network/job";
import { findOpponent, standingAt } from "../../request/opponent";
import { suggestedPosition, suggestFromMap, surveyAttack } from "../../request/suggestions";
import type { Survey } from "../../request/survey";
import { seatOf } from "../../turns/combat-clock";
import type { Play } from "../pipeline";
import type { DiceTray } from "./dice-tray";
import { overruledNote, partOf } from "./parts";
import { previewOf, resolveTarget, type Shot, storedAim, toneOf } from "./resolve-target";
import { soloTable, type Stage, unseenTable } from "./tables";
import { isUnseenIn } from "./unseen";

export interface Rework {
  rules: Rules;
  job: Job;
  card: Card;
  attack: Attack<Game>;
  cost: Part;
  /** The id of the user who fired. */
  by: string;
  overruled: Text[];
  /** For a hit that is waiting: what its fighter had spent that round when it was hit, which later hits do not change. */
  timed?: Data;
  choices?: Game["choices"];
}

/** The shots of one of an attack's aims, bound for a token. */
export interface Aimed {
  aim: number;
  token: string;
}

/** From a player's own card, only the dice, the choices and what was spent are believed. The figures are read afresh. */
function withTrueFigures(rules: Rules, attack: Attack<Game>, cost: Part): Attack<Game> {
  const actor = actorAt(cost.actor);
  if (!actor) throw invalid(say("error.actorGone"));
  const attacker = { ...readFighter(seatOf(actor, rules)), ...timedPart(rules, attack.attacker) };
  const weapon = { ...findWielded(rules, actor, attack.weapon.id ?? "").read(), loaded: attack.weapon.loaded };
  return { ...attack, options: optionsOf(rules), attacker, weapon };
}

export function reworkOf({ rules, message, card, job }: Posted & { rules: Rules; job: Job }, waiting?: Part): Rework {
  const cost = costOf(card);
  if (!cost || !card.scenario || !isTrusted(message, cost)) throw invalid(say("error.untrusted"));
  const { attack } = readScenario(rules, card.scenario);
  if (message.author?.isGM) {
    const met = waiting && rules.schemas.fighter.read((waiting.met ?? attack.aims[waiting.aim ?? 0])?.fighter);
    // A card of format 1 does not know its time, and is charged to the present round.
    const timed = met && (card.time ? timedPart(rules, met) : {});
    const choices =
      waiting?.earlier && rules.schemas.choices.read((waiting.met ?? attack.aims[waiting.aim ?? 0])?.choices);
    return { rules, job, card, attack, cost, by: card.by, overruled: card.overruled, timed, choices };
  }

  // The choices go through the same check as a request's, and the GM reads what they overruled.
  const checked = withTrueFigures(rules, attack, cost);
  const overruled = approve(planAttack(rules, checked), true).map((objection) => overruledNote(checked, objection));
  return { rules, job, card, attack: checked, cost, by: message.author?.id ?? "", overruled };
}

/** New dice are as private as the card's, and the attacker's are still those of the user who fired. */
export function playOf<Result>({ card, by }: Rework, run: Play<Result>["run"]): Play<Result> {
  return { privacy: card.privacy, roller: game.users.get(by), run };
}

/** The shots keep the range that they were fired at, and their place in a blast. A new target brings its own cover. */
export async function shotAt(rework: Rework, tray: DiceTray, { aim, token }: Aimed): Promise<Shot> {
  const { rules, attack: original, cost, card, timed, choices } = rework;
  const opponent = findOpponent(rules, token, game.user, card.time);
  const place = original.aims[aim] ?? original.aims[0];
  const at = (position: Data): Attack<Game> => {
    const standing = standingAt(readAim(rules, position, opponent.label), opponent, original, timed);
    // Luck that a waiting hit has spent stays spent.
    const target = choices ? { ...standing, choices } : standing;
    return mapAims(original, (each) => (each === place ? target : each));
  };
  const { distance } = place;
  const asked = at({ distance });
  const tokens = original.aims.map((each) => (each === place ? opponent.token : undefined));
  const survey = (): Survey => surveyAttack(rules, tokenAt(cost.token), tokens);
  const suggested = (): Data => ({
    ...rules.suggest?.(asked, { metresFromLastTarget: undefined }).positions?.[aim],
    ...suggestedPosition(suggestFromMap(rules, asked, survey()), aim),
  });
  const offset = rules.plan(original).area && byName(Object.keys(offsetFields), (name) => valueAt(place, [name]));
  const attack = at(place.id === token ? { ...place } : { ...suggested(), ...offset, distance });
  const actor = actorAt(cost.actor);
  const isUnseen = isUnseenIn(rules, attack, opponent.token);
  const live = isUnseen ? unseenTable(tray, actor) : soloTable(tray, game.user, actor);
  const fired = await rules.fire(attack, replaying(cost.transcript, live));
  const seat = actor && seatOf(actor, rules, card.time);
  const attacker = seat && { seat, token: tokenAt(cost.token), fighter: readFighter(seat) };
  return { attack, fired, aim: original.aims.indexOf(place), opponent, attacker, isUnseen };
}

export function stageOf({ job, cost, card }: Rework, tray: DiceTray): Stage {
  return { job, tray, attacker: cost, weaponName: tell(card.title), ground: { area: card.area, claimed: [] } };
}

/** The target's part, and that of its counter-blow. */
export async function resolveAgain(
  rework: Rework,
  tray: DiceTray,
  aimed: Aimed,
  transcript: Transcript,
  apart?: Transcript,
): Promise<[Part, ...Part[]]> {
  const shot = await shotAt(rework, tray, aimed);
  const [hit, ...counter] = await resolveTarget(shot, transcript, stageOf(rework, tray), apart);
  return [{ ...hit, met: shot.opponent.seat && storedAim(shot.attack.aims[shot.aim], transcript) }, ...counter];
}

/** A target's transcript replays its counter-blow too. */
export function withCounterDice(hit: Part, counter: Part | undefined): Part {
  const faces = { ...hit.transcript.faces, ...counter?.transcript.faces };
  return { ...hit, transcript: { ...hit.transcript, faces } };
}

/** As far as the fighter still has it to spend. */
function afterLuckOf({ changes }: Part, { luckField, schemas }: Rules, fighter: Game["fighter"]): Game["fighter"] {
  const [before, spending] = [{ ...fighter }, changes.filter(({ path }) => path[0] === luckField)];
  const { state } = playChanges(before, spending, true);
  return withChangesSet(state, boundsPassed(schemas.fighter.field, before, state)) as unknown as Game["fighter"];
}

/** The GM's figure replaces all but the attacker's roll. What the target spent on defence stays spent. */
export async function withDamage(rework: Rework, tray: DiceTray, part: Part, damage: number): Promise<Part> {
  const { rules } = rework;
  const { attack, fired, aim, opponent } = await shotAt(rework, tray, { aim: part.aim ?? 0, token: part.token ?? "" });
  const target = attack.aims[aim];
  if (!opponent.seat || !hasFighter(target)) return { ...part, remark: opponent.problem };
  const outcome = rules.wound?.(attack, target, damage);
  if (!outcome) throw invalid(say("error.noOperation"));
  const fighter = afterLuckOf(part, rules, outcome.fighter);
  const wounded = partOf("target", opponent.seat, opponent.token, { fighter: target.fighter }, { ...outcome, fighter });
  const changes = [...part.changes.filter(({ path }) => isTimed(rules, path[0])), ...wounded.changes];
  const rolled = fired.volleys[aim]?.steps ?? [];
  const steps = [...rolled, { text: say("card.altered", { damage }), featured: true }, ...outcome.steps];
  const altered = {
    ...part,
    ...wounded,
    remark: undefined,
    luck: undefined,
    push: undefined,
    blockedBy: undefined,
    moment: part.moment,
    transcript: part.transcript,
    changes,
    steps,
  };
  const preview = previewOf(opponent.seat, target.fighter, altered);
  return { ...altered, preview, tone: toneOf({ hits: 1, damage }), damage, altered: true };
}
