import * as v from "valibot";
import { orRefusal, Refusal } from "../../core/refusal";
import type { RulesetDescriptor } from "../../core/ruleset";
import { say } from "../../core/text";
import { flagOf, flagsOf, type FoundryActor, type FoundryCombat } from "../../foundry/documents";
import { adapterFor } from "../../hosts/links/system-links";
import type { Rules } from "../../hosts/rules";
import { tableSetting } from "../../hosts/settings";
import type { Seat } from "../../hosts/storage/fighters";
import { isFighter, rulesetOfActor } from "../../hosts/storage/recognise";
import { type Moment, readRecord } from "../../hosts/storage/records";
import { ownName } from "../../hosts/token-names";
import { RULESETS } from "../../rulesets";
import type { CombatTime } from "../card/schema";
import type { Place, Runner } from "./passes";

const combatSchema = v.object({
  /** The pass holds only for the round that it was set in. */
  place: v.nullish(v.object({ round: v.number(), pass: v.number() })),
  /** The highest round that has been opened, so that stepping back and forth opens none twice. */
  opened: v.nullish(v.number(), 0),
  /** The first of the opened rounds whose tick failed, and is still owed. */
  unticked: v.nullish(v.number()),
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

/** The same for those who share one initiative. Undefined for a combatant that rolls alone. */
export function groupOf(combatant: FoundryCombat["turns"][number]): string | undefined {
  const group = flagOf(combatant, "group");
  return typeof group === "string" ? group : undefined;
}

/**
 * The defeated get no further passes. Whether they keep their first is the tracker's own setting. A group has one turn,
 * which is its first member's.
 */
export function runnersOf(combat: FoundryCombat, fallen?: ReadonlySet<string>): Runner[] {
  const led = new Set<string>();
  const { skipDefeated } = combat.settings;
  return combat.turns.map((combatant) => {
    const { id, initiative, isDefeated } = combatant;
    const skipped = Boolean(fallen?.has(id ?? "") || (skipDefeated && isDefeated));
    const group = skipped || isDefeated || systemRunsPasses() ? undefined : groupOf(combatant);
    const place = `${group} ${initiative}`;
    const follows = led.has(place);
    if (group) led.add(place);
    const passCost = isDefeated || systemRunsPasses() ? undefined : descriptorOfActor(combatant.actor)?.passCost;
    return { initiative, passCost, skipped, follows };
  });
}

/** Where an actor stands in a combat's order. */
type TurnFinder = (combat: FoundryCombat, actor: FoundryActor) => { turn: number; id: string } | undefined;

const searchTurns: TurnFinder = ({ turns }, actor) => {
  const turn = turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid);
  return turn < 0 ? undefined : { turn, id: turns[turn]?.id ?? "" };
};

/** Every combat that has begun, the active one first. One whose record cannot be read is in its first pass. */
export function timeNow(): CombatTime[] {
  const begun = game.combats
    .filter(({ started }) => started)
    .sort((left, right) => Number(right.active) - Number(left.active));
  const phaseOf = adapterFor()?.phaseOf;
  return begun.map((combat) => {
    const place = orRefusal(() => placeOf(combat));
    const phases = phaseOf && Object.fromEntries(combat.turns.map((each) => [each.id ?? "", phaseOf(each, combat)]));
    const { pass, turn } = place instanceof Refusal ? { pass: 1, turn: combat.turn ?? -1 } : place;
    return { combat: combat.id, round: combat.round, pass, turn, ...(phases && { phases }) };
  });
}

/** Null outside combat. */
function momentOf(
  actor: FoundryActor,
  { turnSpan, passCost }: RulesetDescriptor,
  time: CombatTime[],
  findTurn: TurnFinder,
): Moment | null {
  for (const { combat: id, round, pass, turn, phases } of time) {
    const combat = game.combats.get(id);
    const own = combat && findTurn(combat, actor);
    if (!combat || !own) continue;
    // Nothing is charged to a combat whose record cannot be read.
    combatRecord(combat);
    const countsForNext = turnSpan === "ownTurn" && (pass > 1 || turn > own.turn);
    const phase = phases?.[own.id] ?? pass;
    return { combat: id, round: round + Number(countsForNext), pass: passCost ? phase : 1 };
  }
  return null;
}

/** The actor as it stands now, with what it had spent at that time. */
export function seatOf(actor: FoundryActor, rules: Rules, time: CombatTime[] = timeNow()): Seat {
  return { actor, rules, name: ownName(actor), moment: momentOf(actor, rules.descriptor, time, searchTurns) };
}

/** `seatOf` for many actors, going through each combat only once. It is good until a combat changes. */
export function seatsNow(): (actor: FoundryActor, rules: Rules) => Seat {
  const time = timeNow();
  const indexes = new Map<FoundryCombat, Map<string | undefined, ReturnType<TurnFinder>>>();
  const findTurn: TurnFinder = (combat, { uuid }) => {
    // Reversed, so that an actor with several combatants has its first.
    const index =
      indexes.get(combat) ??
      new Map(combat.turns.map(({ id, actor }, turn) => [actor?.uuid, { turn, id: id ?? "" }] as const).reverse());
    indexes.set(combat, index);
    return index.get(uuid);
  };
  return (actor, rules) => ({
    actor,
    rules,
    name: ownName(actor),
    moment: momentOf(actor, rules.descriptor, time, findTurn),
  });
}
