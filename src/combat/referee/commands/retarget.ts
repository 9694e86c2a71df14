import { valueAt } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { flagOf, type FoundryMessage, tokenAt } from "../../../foundry/documents";
import { type Part, type PartState, readCard } from "../../card/card";
import { findOpponent } from "../../request/opponent";
import { postAndApply } from "../apply/apply";
import { changeParts, type Command, UNDOABLE } from "./part-commands";
import { saveCard } from "../apply/post";
import { reworkOf, shotAt, strikeAnew } from "../resolve/rework";

/** The shots of one of an attack's aims, bound for a token. */
interface Dealt {
  aim: number;
  token: string;
}

const HOLDS_ITS_SHOTS: readonly PartState[] = ["told", "waiting", ...UNDOABLE];

/** The card that first recorded the attack. A player's card cannot claim another's. */
function originOf(message: FoundryMessage): string {
  const origin = message.author?.isGM ? valueAt(flagOf(message, "card"), ["origin"]) : undefined;
  return typeof origin === "string" ? origin : (message.id ?? "");
}

/** Whether one of the attack's cards already gives that fighter these shots. The GMs' cards are the record of it. */
function isDealt({ message }: Command, { aim, token }: Dealt): boolean {
  const [origin, actor] = [originOf(message), tokenAt(token)?.actor?.uuid];
  return game.messages.contents
    .filter((each) => each.author?.isGM && originOf(each) === origin)
    .flatMap((each) => readCard(each).parts)
    .some(
      (part) => part.aim === aim && part.actor === actor && !part.lacksData && HOLDS_ITS_SHOTS.includes(part.state),
    );
}

/** Deals a card's shots to tokens, on a new card that costs the attacker nothing. */
async function deal({ rules, message, card, request, job }: Command, shots: Dealt[]): Promise<void> {
  const rework = reworkOf(rules, message, card, job);
  const struck = await Promise.all(shots.map(({ aim, token }) => strikeAnew(rework, aim, token)));
  // A world that never applies by itself still lets the GM, who has picked these tokens, confirm.
  const isPicked = request.command !== "resolve";
  const targets = struck.map((part): Part =>
    isPicked && part.state === "shown" ? { ...part, state: "waiting" } : part,
  );
  const free = { changes: [], weapon: undefined, problem: undefined, conflicts: undefined, applied: false };
  // Worked out afresh, since a player's own card may say anything.
  const { summary, steps } = (await shotAt(rework, 0, "")).fired;
  const cost: Part = { ...rework.cost, ...free, state: "told", summary, steps, offers: [] };
  const { aims, ...situation } = rework.attack;
  const scenario = { ...card.scenario, ...situation, targets: aims };
  const source = say(message.author?.isGM ? "card.dealt" : "card.rolledAlone");
  const notes = [...rework.notes.filter(({ key }) => key !== source.key), source];
  const { by } = rework;
  await postAndApply(
    job.id,
    { ...card, origin: originOf(message), by, scenario, notes, parts: [cost, ...targets] },
    rules,
  );
}

async function markForwarded(message: FoundryMessage, indices: readonly number[]): Promise<void> {
  const card = readCard(message);
  const forwarded = (part: Part): Part => ({ ...part, state: "forwarded", problem: undefined, lacksData: undefined });
  await saveCard(message, {
    ...card,
    parts: card.parts.map((part, index) => (indices.includes(index) ? forwarded(part) : part)),
  });
}

function notYetDealt(command: Command, aim: number, tokens: string[]): Dealt[] {
  const shots = tokens.map((token) => ({ aim, token })).filter((shot) => !isDealt(command, shot));
  if (shots.length === 0) throw invalid(say("notice.alreadyDealt"));
  return shots;
}

export async function applyToTokens(command: Command, tokens: string[]): Promise<void> {
  await deal(command, notYetDealt(command, command.card.parts[1]?.aim ?? 0, tokens));
}

/** Plays the targets' halves that had to wait, for a GM or for the target's data. */
export async function resolveWaiting(command: Command): Promise<void> {
  const { rules, message, card, request } = command;
  const open = card.parts.filter(
    ({ state, lacksData }, index) => request.parts.includes(index) && (state === "unresolved" || lacksData),
  );
  for (const { lacksData, token = "" } of open) {
    const { problem } = findOpponent(rules, token, game.user);
    if (lacksData && problem) throw invalid(problem);
  }
  const shots = open.map(({ aim = 0, token = "" }) => ({ aim, token })).filter((shot) => !isDealt(command, shot));
  if (shots.length > 0) await deal(command, shots);
  await markForwarded(
    message,
    open.map((part) => card.parts.indexOf(part)),
  );
}

/** The wrong target gets its hit back first. If that cannot be done cleanly, the shots stay where they are. */
export async function moveShots(command: Command, tokens: string[]): Promise<void> {
  const { message, card, request } = command;
  const [index = 0] = request.parts;
  const part = card.parts[index];
  if (part?.role !== "target" || part.state === "forwarded") return;
  const shots = notYetDealt(command, part.aim ?? 0, tokens);
  await changeParts({ ...command, request: { ...request, parts: [index] } });
  if (readCard(message).parts.some(({ state }, each) => each === index && UNDOABLE.includes(state))) {
    throw invalid(say("notice.notMoved"));
  }
  await deal(command, shots);
  await markForwarded(message, [index]);
}
