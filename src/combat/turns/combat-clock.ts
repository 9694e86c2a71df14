import * as v from "valibot";
import type { RulesetDescriptor } from "../../core/ruleset";
import { say, type Value } from "../../core/text";
import { flagsOf, type FoundryActor, type FoundryCombat } from "../../foundry/documents";
import { adapterFor } from "../../hosts/links/system-links";
import type { Rules } from "../../hosts/rules";
import { tableSetting } from "../../hosts/settings";
import { isFighter, rulesetOfActor, type Seat } from "../../hosts/storage/fighters";
import { type Moment, readRecord } from "../../hosts/storage/records";
import { RULESETS } from "../../rulesets";
import type { Place, Runner } from "./passes";

const combatSchema = v.object({
  /** The pass holds only for the round that it was set in. */
  place: v.nullish(v.object({ round: v.number(), pass: v.number() })),
  /** The highest round that has been opened, so that stepping back and forth opens none twice. */
  opened: v.nullish(v.number(), 0),
});

export function combatRecord(combat: FoundryCombat): v.InferOutput<typeof combatSchema> {
  return readRecord(combatSchema, flagsOf(combat), say("tracker.thisCombat"));
}

export function placeOf(combat: FoundryCombat): Place {
  const { place } = combatRecord(combat);
  return { pass: place?.round === combat.round ? place.pass : 1, turn: combat.turn ?? -1 };
}

/** Undefined for an actor that has no combat sheet. */
export function descriptorOfActor(actor: FoundryActor | null | undefined): RulesetDescriptor | undefined {
  return actor && isFighter(actor) ? RULESETS.find(({ id }) => id === rulesetOfActor(actor)) : undefined;
}

/** Such a system also rolls its own initiative, and the tracker is left to it. */
export function systemRunsPasses(): boolean {
  return adapterFor()?.phaseOf !== undefined;
}

export function rollsInitiative(): boolean {
  if (systemRunsPasses()) return false;
  const choice = tableSetting("initiative");
  const systemHasOne = Boolean(CONFIG.Combat.initiative.formula || game.system.initiative);
  return choice === "always" || (choice === "ifNone" && !systemHasOne);
}

/** The defeated get no further passes. Whether they keep their first is the tracker's own setting. */
export function runnersOf(combat: FoundryCombat): Runner[] {
  return combat.turns.map((combatant) => ({
    initiative: combatant.initiative,
    passCost: combatant.isDefeated || systemRunsPasses() ? undefined : descriptorOfActor(combatant.actor)?.passCost,
    skipped: Boolean(combat.settings.skipDefeated) && combatant.isDefeated,
  }));
}

function turnOf(combat: FoundryCombat, actor: FoundryActor): number {
  return combat.turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** Null outside combat. */
function momentOf(actor: FoundryActor, { turnSpan, passCost }: RulesetDescriptor): Moment | null {
  const fights = game.combats.filter((combat) => combat.started && turnOf(combat, actor) >= 0);
  const combat = fights.find(({ active }) => active) ?? fights[0];
  if (!combat) return null;
  const { pass, turn } = placeOf(combat);
  const countsForNext = turnSpan === "ownTurn" && (pass > 1 || turn > turnOf(combat, actor));
  const combatant = combat.turns[turnOf(combat, actor)];
  const phase = (combatant && adapterFor()?.phaseOf?.(combatant, combat)) ?? pass;
  return { combat: combat.id, round: combat.round + Number(countsForNext), pass: passCost ? phase : 1 };
}

/** The actor as it stands now. */
export function seatOf(actor: FoundryActor, rules: Rules, name: Value = actor.name): Seat {
  return { actor, rules, name, moment: momentOf(actor, rules.descriptor) };
}
