// A posted attack, played again with a point of luck or a forgotten modifier. The dice that were rolled stand.
import { mapAims, readAction, readAim } from "../../../core/attack";
import type { Data } from "../../../core/data";
import { readScenario } from "../../../core/read-scenario";
import { invalid } from "../../../core/refusal";
import type { Aim, Attack, Game } from "../../../core/ruleset";
import { replaying, type Transcript } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import { partsOfTarget, targetsOf } from "../../card/card";
import type { Card, Part } from "../../card/schema";
import { findOpponent, standingAt, withMeleeWeapons } from "../../request/opponent";
import { seatOf } from "../../turns/combat-clock";
import type { DiceTray } from "./dice-tray";
import { blankPart, costPart } from "./parts";
import { resolveTarget, type Shot, storedAim, withThrowerCaught } from "./resolve-target";
import { type Rework, stageOf, withCounterDice } from "./rework";
import { soloTable } from "./tables";
import { isUnseenIn, rollAtNobody } from "./unseen";

/** New values for the action, or for one target's choices. */
export interface Amendment {
  target?: Part;
  values: Data;
  /** What the card says of it. */
  note: Text;
}

/** Both runs add to one copy, and the card's own stays as it is until the new result is stored. */
export function transcriptFrom(tray: DiceTray, side: string, { transcript }: Pick<Part, "transcript">): Transcript {
  const copy = tray.transcriptOf(side);
  const isFresh = Object.keys({ ...copy.faces, ...copy.answers }).length === 0;
  return isFresh ? Object.assign(copy, structuredClone(transcript)) : copy;
}

/**
 * Both fighters roll a wound's dice under the same names. So where an exchange is reversed, the new loser must not find
 * those of the old one. A counter-blow that has kept no faces of its own shares its target's.
 */
function transcriptsFor(tray: DiceTray, aim: number, [old, oldCounter]: Part[]): [own: Transcript, apart?: Transcript] {
  const [ownSide, counterSide] = [`aim ${aim}`, `counter ${aim}`];
  if (!old) return [tray.transcriptOf(ownSide)];
  if (!oldCounter) return [transcriptFrom(tray, ownSide, old), tray.transcriptOf(counterSide)];
  const drawn = Object.keys(oldCounter.transcript.faces);
  const faces = Object.fromEntries(Object.entries(old.transcript.faces).filter(([name]) => !drawn.includes(name)));
  const own = transcriptFrom(tray, ownSide, { transcript: { ...old.transcript, faces } });
  return drawn.length > 0 ? [own, transcriptFrom(tray, counterSide, oldCounter)] : [own];
}

/** The fighters are as the attack met them, since it keeps its place in their histories. */
function amendedAttack({ rules, card, attack }: Rework, { target, values }: Amendment): Attack<Game> {
  const action = target ? attack.action : readAction(rules, attack.weapon, { ...attack.action, ...values }, card.title);
  return mapAims({ ...attack, action }, (aim, index) => {
    const part = [target, ...targetsOf(card)].find((each) => each?.aim === index);
    const [met = aim] = part?.met ? readScenario(rules, { ...card.scenario, targets: [part.met] }).targets : [];
    return target && part === target
      ? { ...met, choices: rules.schemas.choices.read({ ...met.choices, ...values }) }
      : met;
  });
}

/** A throw that lands elsewhere may catch others. Those whom it caught before stay on the card. */
async function withNewlyCaught(
  rework: Rework,
  attack: Attack<Game>,
  fire: (attack: Attack<Game>) => ReturnType<Rework["rules"]["fire"]>,
): Promise<{ attack: Attack<Game>; area: Card["area"] }> {
  const { rules, card, cost } = rework;
  const [target, { scatter }, plan] = [tokenAt(card.aimedAt), await fire(attack), rules.plan(attack)];
  const thrown = scatter && plan.area && { plan, scatter, target, thrower: tokenAt(cost.token), aiming: card.area };
  const blast = thrown && (target ?? card.area) && (await import("./caught")).caughtByThrow(thrown);
  if (!blast) return { attack, area: card.area };
  const known = targetsOf(card);
  const added = blast.caught
    .filter(({ token }) => !known.some(({ actor }) => actor === token.actor?.uuid))
    .map(({ token, offset }): Aim<Game> => {
      const opponent = findOpponent(rules, token.uuid, game.user, card.time);
      return standingAt(
        readAim(rules, { ...offset, distance: attack.action.distance }, opponent.label),
        opponent,
        attack,
      );
    });
  const [first, ...rest] = [...(known.length > 0 ? attack.aims : []), ...added];
  return { attack: first ? { ...attack, aims: [first, ...rest] } : attack, area: blast.area ?? card.area };
}

/** For one whom the throw caught before, and who now has a wall between. */
function shieldedPart({ opponent, aim, isUnseen }: Shot): Part {
  const blank = blankPart("target", opponent.actorUuid, opponent.tokenUuid, opponent);
  return { ...blank, aim, tone: "miss", summary: [{ text: say("area.behindWall") }], isUnseen: isUnseen || undefined };
}

export function after(old: Part | undefined, part: Part): Part {
  return old ? { ...part, earlier: [...(old.earlier ?? []), old.summary], revision: (old.revision ?? 0) + 1 } : part;
}

/** The card as it would have been. Parts that the amendment does not reach are the same objects. */
export async function amendedCard(rework: Rework, tray: DiceTray, amendment: Amendment): Promise<Card> {
  const { rules, card, cost } = rework;
  const { target, note } = amendment;
  const actor = actorAt(cost.actor);
  if (!actor) throw invalid(say("error.actorGone"));
  const transcript = transcriptFrom(tray, "attacker", cost);
  const fire = (attack: Attack<Game>): ReturnType<typeof rules.fire> =>
    rules.fire(attack, replaying(transcript, soloTable(tray, game.users.get(rework.by) ?? game.user, actor)));
  const asMet = amendedAttack(rework, amendment);
  const { attack, area } = target ? { attack: asMet, area: card.area } : await withNewlyCaught(rework, asMet, fire);
  const fired = await fire(attack);
  const attacker = { seat: seatOf(actor, rules, card.time), token: tokenAt(cost.token) };
  const replaced = target ? partsOfTarget(card, target) : card.parts;
  const stage = { ...stageOf(rework, tray), ground: { area, replaced, claimed: [] } };

  const replay = async (aim: number, token: string, old: Part | undefined): Promise<Part[]> => {
    const opponent = findOpponent(rules, token, game.user, card.time);
    const met = opponent.actorUuid === cost.actor ? withThrowerCaught(attack, fired, aim) : attack;
    const armed = mapAims(met, (each, index) => (index === aim ? withMeleeWeapons(each, opponent, attack) : each));
    const earlier = old ? partsOfTarget(card, old) : [];
    const [own, apart] = transcriptsFor(tray, aim, earlier);
    const isUnseen = old ? old.isUnseen === true : isUnseenIn(rules, attack, opponent.token);
    const shot = { attack: armed, fired, aim, opponent, isUnseen, attacker: { ...attacker, fighter: fired.attacker } };
    const isShielded = area?.shielded.some((each) => each.actor === opponent.actorUuid);
    const [hit, ...counter] =
      isShielded && !target ? [shieldedPart(shot)] : await resolveTarget(shot, own, stage, apart);
    return [
      { ...after(old, withCounterDice(hit, counter[0])), met: storedAim(armed.aims[aim], own) },
      ...counter.map((part) => after(earlier[1], part)),
    ];
  };

  const notes = [...card.notes, note];
  if (target) {
    const [start, count] = [card.parts.indexOf(target), partsOfTarget(card, target).length];
    return {
      ...card,
      notes,
      parts: card.parts.toSpliced(start, count, ...(await replay(target.aim ?? 0, target.token ?? "", target))),
    };
  }
  const aims = attack.aims.filter(({ id }) => id !== undefined);
  const hits = await Promise.all(aims.map(({ id = "" }, aim) => replay(aim, id, targetsOf(card)[aim])));
  const alone = await rollAtNobody(
    rules,
    attack,
    aims.map(({ id }) => tokenAt(id)),
    fire,
  );
  const spent = {
    ...costPart(attacker, attack.attacker, attack, { ...fired, ...alone }, aims.length > 0 && !alone),
    transcript,
  };
  const parts = [spent, ...hits.flat().map((part) => ({ ...part, met: undefined }))];
  return {
    ...card,
    notes,
    area,
    parts,
    scenario: { ...card.scenario, action: attack.action, targets: hits.map(([hit]) => hit?.met) },
  };
}
