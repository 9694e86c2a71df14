import { orRefusal, Refusal } from "../../core/refusal";
import type { FoundryCombat } from "../../foundry/documents";
import { notify, reasonOf } from "../../hosts/notify";
import type { Request } from "../network/protocol";
import { submit } from "../network/submit";
import { descriptorOfActor, placeOf, rollsInitiative, runnersOf } from "./combat-clock";
import { type Place, placeAfter } from "./passes";

/** The part of Foundry's Combat class that is extended. The types package cannot describe a subclass made at run time. */
interface Tracker {
  startCombat(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  previousTurn(): Promise<unknown>;
  rollInitiative(ids: string | string[], options?: object): Promise<unknown>;
}

async function ask(request: Request): Promise<void> {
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

/** Adds passes and the games' initiative to the system's own Combat class, and leaves it everything else. */
export function extendTracker(): void {
  const config = CONFIG.Combat as unknown as { documentClass: new () => Tracker };

  config.documentClass = class FusilladeCombat extends config.documentClass {
    override async startCombat(): Promise<unknown> {
      const result = await super.startCombat();
      await openRound(asCombat(this));
      return result;
    }

    override async nextRound(): Promise<unknown> {
      const result = await super.nextRound();
      await openRound(asCombat(this));
      return result;
    }

    override async nextTurn(): Promise<unknown> {
      const combat = asCombat(this);
      const place = readablePlace(combat);
      if (!place) return super.nextTurn();
      const next = combat.started ? placeAfter(runnersOf(combat), place) : undefined;
      if ((next?.pass ?? place.pass) === 1) return super.nextTurn();
      if (!next) return this.nextRound();
      await step(combat, true);
      return this;
    }

    override async previousTurn(): Promise<unknown> {
      if ((readablePlace(asCombat(this))?.pass ?? 1) === 1) return super.previousTurn();
      await step(asCombat(this), false);
      return this;
    }

    override async rollInitiative(ids: string | string[], options?: object): Promise<unknown> {
      const combat = asCombat(this);
      const all = [ids].flat();
      const ours = rollsInitiative() ? all.filter((id) => descriptorOfActor(combat.combatants.get(id)?.actor)) : [];
      if (ours.length === 0) return super.rollInitiative(ids, options);
      await ask({ kind: "initiative", combat: combat.id ?? "", combatants: ours });
      const others = all.filter((id) => !ours.includes(id));
      return others.length > 0 ? super.rollInitiative(others, options) : this;
    }
  };
}

function asCombat(tracker: Tracker): FoundryCombat {
  return tracker as unknown as FoundryCombat;
}
