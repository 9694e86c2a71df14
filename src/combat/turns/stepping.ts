// What the tracker's buttons do in a combat that has fighters.
import { isSame } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import { say } from "../../core/text";
import type { Wrapper } from "../../foundry/combat-class";
import type { FoundryCombat } from "../../foundry/documents";
import { notify, reasonOf } from "../../hosts/notify";
import { numberedName } from "../../hosts/token-names";
import type { Request } from "../network/protocol";
import { submit } from "../network/submit";
import { descriptorOfActor, placeOf, rollsInitiative, runnersOf, systemRunsPasses, timeNow } from "./combat-clock";
import { fallenIn, runnersNow } from "./fallen";
import { type Place, placeAfter, placeBefore } from "./passes";

function ask(request: Request): Promise<void> {
  return submit(request).catch((error: unknown) => notify("warn", reasonOf(error)));
}

/** A combat whose record cannot be read has no passes: its turns are Foundry's own. */
function readablePlace(combat: FoundryCombat): Place | undefined {
  const place = orRefusal(() => placeOf(combat));
  if (!(place instanceof Refusal)) return place;
  notify("warn", place.reason);
  return undefined;
}

/** The pass is a flag of the combat, which a player may not write, so the referee makes these moves. */
async function step(
  combat: FoundryCombat,
  round: number,
  { pass, turn }: Place,
  forward: boolean,
): Promise<FoundryCombat> {
  await ask({ kind: "step", combat: combat.id ?? "", from: { round, pass, turn: turn < 0 ? null : turn }, forward });
  return combat;
}

/** Whether Foundry's own step leads to the same turn. It is left to Foundry, and the game system, whenever it does. */
function isPlainStep(combat: FoundryCombat, from: Place, to: Place | undefined, move: typeof placeAfter): boolean {
  if (from.pass > 1 || (to?.pass ?? 1) > 1) return false;
  const plain = runnersOf(combat).map(({ skipped }) => ({ initiative: null, passCost: undefined, skipped }));
  return !game.users.activeGM || move(plain, from)?.turn === to?.turn;
}

/** Only a GM is told: a player must not learn of hidden combatants. */
function nameSkipped(combatants: FoundryCombat["turns"]): void {
  const names = combatants
    .filter(({ actor }) => actor && !descriptorOfActor(actor))
    .filter(({ initiative, isDefeated }) => initiative === null && !isDefeated)
    .map(({ token, name }) => (token ? numberedName(token) : (name ?? "")));
  if (names.length > 0 && game.user.isGM && rollsInitiative()) notify("warn", say("tracker.skipped", { names }));
}

const opensRound: Wrapper = async (combat, inherited, ...args) => {
  const result = await inherited(...args);
  nameSkipped(combat.turns);
  await ask({ kind: "round", combat: combat.id ?? "" });
  return result;
};

/**
 * A game system that runs the passes keeps its own order. Its step is taken again for each of the fallen, as a GM would
 * take it, while it moves the tracker and someone else has a turn to come.
 */
async function stepPastFallen(combat: FoundryCombat, ownStep: () => Promise<unknown>): Promise<unknown> {
  const { round } = combat;
  for (;;) {
    const [from, result] = [timeNow(), await ownStep()];
    const fallen = await fallenIn(combat);
    const isAnyoneDue = combat.turns.some(({ id, initiative }) => !fallen.has(id ?? "") && Number(initiative) > 0);
    const isStuck = !isAnyoneDue || combat.round > round + 1 || isSame(from, timeNow());
    if (isStuck || !fallen.has(combat.combatant?.id ?? "")) return result;
  }
}

const nextTurn: Wrapper = async (combat, inherited, ...args) => {
  if (systemRunsPasses() && game.user.isGM) return stepPastFallen(combat, () => inherited(...args));
  const [{ round }, place] = [combat, readablePlace(combat)];
  if (!place || !combat.started) return inherited(...args);
  const next = placeAfter(await runnersNow(combat), place);
  if (isPlainStep(combat, place, next, placeAfter)) return inherited(...args);
  return next ? step(combat, round, place, true) : combat.nextRound();
};

const previousTurn: Wrapper = async (combat, inherited, ...args) => {
  const [{ round }, place] = [combat, readablePlace(combat)];
  if (!place || !combat.started) return inherited(...args);
  const previous = placeBefore(await runnersNow(combat), place);
  if (isPlainStep(combat, place, previous, placeBefore)) return inherited(...args);
  return previous ? step(combat, round, place, false) : combat.previousRound();
};

const rollInitiative: Wrapper = async (combat, inherited, ids: string | string[], ...args) => {
  const fallen = await fallenIn(combat);
  const asked = [ids].flat();
  const all = asked.filter((id) => !fallen.has(id));
  if (all.length === 0 && asked.length > 0) {
    notify("info", say("tracker.fallen", { names: asked.map((id) => combat.combatants.get(id)?.name ?? "") }));
    return combat;
  }
  const ours = rollsInitiative() ? all.filter((id) => descriptorOfActor(combat.combatants.get(id)?.actor)) : [];
  if (ours.length > 0) await ask({ kind: "initiative", combat: combat.id ?? "", combatants: ours });
  const others = all.filter((id) => !ours.includes(id));
  if (ours.length > 0 && others.length === 0) return combat;
  try {
    return await inherited(others.length === asked.length ? ids : others, ...args);
  } finally {
    nameSkipped(combat.turns.filter(({ id }) => others.includes(id ?? "")));
  }
};

export const WRAPPERS: Record<WrappedMethod, Wrapper> = {
  startCombat: opensRound,
  nextRound: opensRound,
  nextTurn,
  previousTurn,
  rollInitiative,
};

export type WrappedMethod = "startCombat" | "nextRound" | "nextTurn" | "previousTurn" | "rollInitiative";
