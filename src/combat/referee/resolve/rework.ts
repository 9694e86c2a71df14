import { approve, planAttack, readAim } from "../../../core/attack";
import { type Data, isData } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import type { Attack, Game, Target } from "../../../core/ruleset";
import { readScenario } from "../../../core/scenario";
import { emptyTranscript, replaying } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, type FoundryMessage } from "../../../foundry/documents";
import { readFighter } from "../../../hosts/storage/fighters";
import type { Rules } from "../../../hosts/rules";
import { optionsOf } from "../../../hosts/settings";
import { isTimed } from "../../../hosts/storage/timed";
import { findWeapon, readWeapon } from "../../../hosts/storage/weapons";
import { tell } from "../../../hosts/notify";
import { type Card, isTrusted, type Part } from "../../card/card";
import { seatOf } from "../../turns/combat-clock";
import { findOpponent, standingAt } from "../../request/opponent";
import { DiceTray } from "./dice-tray";
import type { Job } from "../job";
import { partOf } from "./parts";
import { previewOf, type Shot, strike, toneOf } from "./resolve-target";
import { soloTable, type Stage } from "./tables";

/** A card's attack, ready to be played again on the same dice. */
export interface Rework {
  rules: Rules;
  attack: Attack<Game>;
  cost: Part;
  /** The id of the user who fired. */
  by: string;
  notes: Text[];
  stage: Stage;
}

/** From a player's own card, only the dice, the choices and what was spent are believed. The figures are read afresh. */
function withTrueFigures(rules: Rules, attack: Attack<Game>, cost: Part): Attack<Game> {
  const actor = actorAt(cost.actor);
  if (!actor) throw invalid(say("error.actorGone"));
  const timed = Object.entries(attack.attacker).filter(([key]) => isTimed(rules, key));
  const attacker = { ...readFighter(seatOf(actor, rules)), ...Object.fromEntries(timed) };
  const weapon = { ...readWeapon(rules, findWeapon(actor, attack.weapon.id ?? "")), loaded: attack.weapon.loaded };
  return { ...attack, options: optionsOf(rules), attacker, weapon };
}

export function reworkOf(rules: Rules, message: FoundryMessage, card: Card, job: Job): Rework {
  const [cost] = card.parts;
  if (!cost || !card.scenario || !isTrusted(message, cost)) throw invalid(say("error.untrusted"));
  const { attack } = readScenario(rules, card.scenario);
  const by = message.author?.isGM ? card.by : (message.author?.id ?? "");
  const tray = new DiceTray({ ...job, sender: game.users.get(by) ?? job.sender }, card.privacy);
  const stage = { job, tray, attacker: cost, weaponName: tell(card.title) };
  if (message.author?.isGM) return { rules, attack, cost, by, notes: card.notes, stage };

  // The choices go through the same check as a request's, and the GM reads what they overruled.
  const checked = withTrueFigures(rules, attack, cost);
  const overruled = approve(planAttack(rules, checked), true).map(({ reason }) => say("card.overruled", { reason }));
  const others = card.notes.filter(({ key }) => key !== say("card.overruled").key);
  return { rules, attack: checked, cost, by, notes: [...overruled, ...others], stage };
}

/** The shots keep the range that they were fired at. A new target brings its own cover. */
export async function shotAt(
  { rules, attack: original, cost, stage }: Rework,
  aim: number,
  token: string,
): Promise<Shot> {
  const opponent = findOpponent(rules, token, game.user);
  const place = original.aims[aim] ?? original.aims[0];
  const at = (position: Data): Attack<Game> => {
    const target = standingAt(readAim(rules, position, opponent.label), opponent, original);
    return { ...original, aims: original.aims.map((each) => (each === place ? target : each)) as Attack<Game>["aims"] };
  };
  const { distance } = place;
  const suggested = rules.suggest?.(at({ distance }), { metresFromLastTarget: undefined }).positions?.[aim];
  const attack = at(place.id === token ? { ...place } : { ...(isData(suggested) ? suggested : {}), distance });
  const fired = await rules.fire(attack, replaying(cost.transcript, soloTable(stage.tray, game.user, undefined)));
  return { attack, fired, aim: original.aims.indexOf(place), opponent };
}

/** As for an attack, a first run rolls and asks, and a second meets the target as it then is. */
export async function strikeAnew(
  rework: Rework,
  aim: number,
  token: string,
  transcript = emptyTranscript(),
): Promise<Part> {
  await strike(await shotAt(rework, aim, token), transcript, rework.stage);
  await rework.stage.tray.show();
  const shot = await shotAt(rework, aim, token);
  const met = shot.opponent.seat && { ...shot.attack.aims[shot.aim] };
  return { ...(await strike(shot, transcript, rework.stage)), met };
}

/** The GM's figure replaces the rolled damage and its after-effects. What the target spent on defence stays spent. */
export async function withDamage(rework: Rework, part: Part, damage: number): Promise<Part> {
  const { rules } = rework;
  const { attack, aim, opponent } = await shotAt(rework, part.aim ?? 0, part.token ?? "");
  if (!opponent.seat) return { ...part, problem: opponent.problem };
  const target = attack.aims[aim] as Target<Game>;
  const outcome = rules.wound?.(attack, target, damage);
  if (!outcome) throw invalid(say("error.noOperation"));
  const wounded = partOf("target", opponent.seat, opponent.token, target.fighter, outcome);
  const changes = [...part.changes.filter(({ path }) => isTimed(rules, path[0])), ...wounded.changes];
  const rolled = part.altered
    ? part.steps.slice(
        0,
        part.steps.findIndex(({ text }) => text.key === say("card.altered").key),
      )
    : part.steps;
  const steps = [...rolled, { text: say("card.altered", { damage }), featured: true }, ...outcome.steps];
  const altered = {
    ...part,
    ...wounded,
    condition: wounded.condition,
    problem: undefined,
    moment: part.moment,
    transcript: part.transcript,
    changes,
    steps,
  };
  const preview = previewOf(opponent.seat, target.fighter, altered);
  return { ...altered, preview, state: "waiting", tone: toneOf({ hits: 1, damage }), damage, altered: true };
}
