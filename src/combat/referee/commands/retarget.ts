// A card's shots, given to other tokens or played late, on a new card that costs the attacker nothing.
import { isSame } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { tokenAt } from "../../../foundry/documents";
import { nextState, partsOfTarget, placesOf, targetsOf } from "../../card/card";
import { originOf, partsGiving } from "../../card/linked-cards";
import type { Card, Part } from "../../card/schema";
import { firstState, is } from "../../card/states";
import { findOpponent } from "../../request/opponent";
import { UNTROUBLED } from "../apply/apply";
import { resolve } from "../pipeline";
import type { DiceTray } from "../resolve/dice-tray";
import { type Aimed, playOf, resolveAgain, type Rework, reworkOf, shotAt } from "../resolve/rework";
import { markForwarded } from "./forwarding";
import { isAttackUndone, isClear, takeBack } from "./linked-commands";
import type { Command } from "./part-commands";

function holdsAlready({ message }: Command, { aim, token }: Aimed): boolean {
  return partsGiving(message, aim, tokenAt(token)?.actor?.uuid).some((part) => is(part, "holdingShots"));
}

async function retargetedCard(command: Command, rework: Rework, tray: DiceTray, shots: Aimed[]): Promise<Card> {
  const { message, card, request } = command;
  const resolved = await Promise.all(
    shots.map((shot) => resolveAgain(rework, tray, shot, tray.transcriptOf(`${shot.aim} ${shot.token}`))),
  );
  // A world that never applies by itself still lets the GM, who has picked these tokens, confirm.
  const isPicked = request.command !== "resolve";
  const targets = resolved
    .flat()
    .map((part) => (isPicked && is(part, "previewed") ? { ...part, state: firstState(true, "confirm") } : part));
  // Worked out afresh, since a player's own card may say anything.
  const { summary, steps } = (await shotAt(rework, tray, { aim: 0, token: "" })).fired;
  const free = {
    ...UNTROUBLED,
    changes: [],
    weapon: undefined,
    deed: undefined,
    applied: false,
    state: firstState(false),
  };
  const cost: Part = { ...rework.cost, ...free, summary, steps, offers: [], luck: undefined };
  const { aims, ...situation } = rework.attack;
  const source = say(message.author?.isGM ? "card.dealt" : "card.rolledAlone");
  return {
    ...card,
    origin: originOf(message),
    by: rework.by,
    // A card that showed players nobody would tell them of a hidden token.
    privacy: targets.every(({ isUnseen }) => isUnseen) ? "blind" : card.privacy,
    scenario: { ...card.scenario, ...situation, targets: aims },
    overruled: rework.overruled,
    notes: [...card.notes.filter((note) => !isSame(note, source)), source],
    parts: [cost, ...targets],
  };
}

/** `givenUp` are the places of the parts that lose these shots. */
function retarget(command: Command, shots: Aimed[], givenUp?: number[]): Promise<void> {
  const rework = reworkOf(command);
  const takenFrom = givenUp && { card: command.message.id ?? "", parts: givenUp };
  return resolve(
    command.job,
    playOf(rework, async (tray) => ({
      cards: [{ ...(await retargetedCard(command, rework, tray, shots)), takenFrom }],
    })),
  );
}

function notYetHeld(command: Command, aim: number, tokens: string[]): Aimed[] {
  if (isAttackUndone(command)) throw invalid(say("notice.attackUndone"));
  const shots = tokens.map((token) => ({ aim, token })).filter((shot) => !holdsAlready(command, shot));
  if (shots.length === 0) throw invalid(say("notice.alreadyDealt"));
  return shots;
}

export async function applyToTokens(command: Command, tokens: string[]): Promise<void> {
  const [first] = targetsOf(command.card);
  await retarget(command, notYetHeld(command, first?.aim ?? 0, tokens));
}

/** Plays the targets' halves that had to wait, for a GM or for the target's data. */
export async function resolveWaiting(command: Command): Promise<void> {
  const { rules, message, card, request, job } = command;
  const open = card.parts.filter(
    (part, index) => request.parts.includes(index) && nextState(job.sender, "resolve", command, part),
  );
  for (const { lacksData, token = "" } of open) {
    const { problem } = findOpponent(rules, token, game.user);
    if (lacksData && problem) throw invalid(problem);
  }
  const shots = open.map(({ aim = 0, token = "" }) => ({ aim, token })).filter((shot) => !holdsAlready(command, shot));
  const places = placesOf(card, (part) => open.includes(part));
  if (shots.length > 0) await retarget(command, shots, places);
  await markForwarded(message, places);
}

/** The wrong target gets its hit back first. If that cannot be done cleanly, the shots stay where they are. */
export async function moveShots(command: Command, tokens: string[]): Promise<void> {
  const { message, card, request, job } = command;
  const [index = 0] = request.parts;
  const part = card.parts[index];
  if (!part || !nextState(job.sender, "move", command, part)) return;
  const shots = notYetHeld(command, part.aim ?? 0, tokens);
  const reached = partsOfTarget(card, part);
  const places = placesOf(card, (each) => reached.includes(each));
  await takeBack({ ...command, request: { ...request, parts: places, whole: false } });
  if (!isClear(message, places)) throw invalid(say("notice.notMoved"));
  await retarget(command, shots, [index]);
  await markForwarded(message, places);
}
