import { aimsOrEmpty, defaultDistance } from "../../../core/attack";
import type { Attack, Fired, Game } from "../../../core/ruleset";
import type { Rules } from "../../../hosts/rules";

/** Fire that sweeps a zone costs what it would with the hidden tokens away, or the magazine would give them away. */
export async function fireChargedAsSeen(
  rules: Rules,
  attack: Attack<Game>,
  areUnseen: boolean[],
  fire: (attack: Attack<Game>) => Promise<Fired<Game>>,
): Promise<Fired<Game>> {
  const fired = await fire(attack);
  // Only those who come last can be left out with no change to the others' dice.
  const seen = areUnseen.lastIndexOf(false) + 1;
  if (seen === areUnseen.length || !rules.plan(attack).zone) return fired;
  const aims = aimsOrEmpty(rules, attack.aims.slice(0, seen), defaultDistance(rules, attack.action));
  return { ...(await fire({ ...attack, aims })), volleys: fired.volleys };
}
