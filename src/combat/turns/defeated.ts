import { FORMAT, refuseNewer } from "../../core/format";
import { say } from "../../core/text";
import { flagOf, flagsOf, type FoundryActor, updateFlags } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { deadStatus, hasStatusIcon } from "../../foundry/statuses";
import { attempt } from "../../hosts/notify";
import { loadRules } from "../../hosts/rules";
import { isFighter } from "../../hosts/storage/recognise";
import { descriptorOfActor, seatOf } from "./combat-clock";

/** The flag says that the mark is the module's. One that the GM made is never taken away. */
async function markDefeated(actor: FoundryActor): Promise<void> {
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((combatant) => combatant.actor?.uuid === actor.uuid),
  );
  const ruleset = descriptorOfActor(actor)?.id;
  if (combatants.length === 0 || !ruleset || !isFighter(actor, ruleset)) return;
  const [rules, { readFighter }] = await Promise.all([loadRules(ruleset), import("../../hosts/storage/fighters")]);
  const defeated = rules.condition(readFighter(seatOf(actor, rules))) === "dead";
  for (const combatant of combatants) {
    const isDue = defeated ? !combatant.defeated : flagOf(combatant, "defeated") === true;
    if (!isDue) continue;
    refuseNewer(flagsOf(combatant), say("tracker.thisCombat"));
    await updateFlags(combatant, { format: FORMAT, defeated }, { defeated });
  }
}

/**
 * Foundry's tracker takes the dead icon for defeat. In a game system that has no such icon, whoever changes a fighter
 * marks its combatants instead, one change after the other.
 */
export function markTheDead(): void {
  let previous: Promise<unknown> = Promise.resolve();
  onHook("updateActor", (actor: FoundryActor, _changed: unknown, _options: unknown, userId: string) => {
    if (userId !== game.user.id || hasStatusIcon(deadStatus())) return;
    const marking = previous.then(() => markDefeated(actor));
    previous = Promise.allSettled([marking]);
    attempt(() => marking);
  });
}
