import { orRefusal, Refusal } from "../../core/refusal";
import { wrapCombatMethods, type Wrapper } from "../../foundry/combat-class";
import type { FoundryCombat } from "../../foundry/documents";
import { notify, reasonOf } from "../../hosts/notify";
import type { Request } from "../network/protocol";
import { descriptorOfActor, placeOf, rollsInitiative, runnersOf } from "./combat-clock";
import { type Place, placeAfter } from "./passes";

async function ask(request: Request): Promise<void> {
  const { submit } = await import("../network/submit");
  await submit(request).catch((error: unknown) => notify("warn", reasonOf(error)));
}

async function openRound(combat: FoundryCombat): Promise<void> {
  if (combat.turns.some(({ actor }) => descriptorOfActor(actor))) await ask({ kind: "round", combat: combat.id ?? "" });
}

/** A combat whose record cannot be read has no passes: its turns are Foundry's own. */
function readablePlace(combat: FoundryCombat): Place | undefined {
  const place = orRefusal(() => placeOf(combat));
  if (!(place instanceof Refusal)) return place;
  notify("warn", place.reason);
  return undefined;
}

/** The pass is a flag of the combat, which a player may not write, so the referee makes these moves. */
function step(combat: FoundryCombat, forward: boolean): Promise<void> {
  const from = { round: combat.round, pass: placeOf(combat).pass, turn: combat.turn };
  return ask({ kind: "step", combat: combat.id ?? "", from, forward });
}

const opensRound: Wrapper = async (combat, inherited, ...args) => {
  const result = await inherited(...args);
  await openRound(combat);
  return result;
};

const nextTurn: Wrapper = async (combat, inherited, ...args) => {
  const place = readablePlace(combat);
  if (!place) return inherited(...args);
  const next = combat.started ? placeAfter(runnersOf(combat), place) : undefined;
  if ((next?.pass ?? place.pass) === 1) return inherited(...args);
  if (!next) return combat.nextRound();
  await step(combat, true);
  return combat;
};

const previousTurn: Wrapper = async (combat, inherited, ...args) => {
  if ((readablePlace(combat)?.pass ?? 1) === 1) return inherited(...args);
  await step(combat, false);
  return combat;
};

const rollInitiative: Wrapper = async (combat, inherited, ids: string | string[], ...args) => {
  const all = [ids].flat();
  const ours = rollsInitiative() ? all.filter((id) => descriptorOfActor(combat.combatants.get(id)?.actor)) : [];
  if (ours.length === 0) return inherited(ids, ...args);
  await ask({ kind: "initiative", combat: combat.id ?? "", combatants: ours });
  const others = all.filter((id) => !ours.includes(id));
  return others.length > 0 ? inherited(others, ...args) : combat;
};

/** Adds passes and the games' initiative to the system's own Combat class, and leaves it everything else. */
export function extendTracker(): void {
  wrapCombatMethods({ startCombat: opensRound, nextRound: opensRound, nextTurn, previousTurn, rollInitiative });
}
