import { isSame, valueAt } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import { unsetFlag } from "../../foundry/documents";
import { readFighter, type Seat } from "./fighters";
import { isFighter } from "./recognise";

/**
 * An unlinked token keeps whatever was written to it, and a list hides its actor's whole. Of these fields, each that is
 * now as the actor has it goes back to following the actor.
 */
export async function followActorAgain(seat: Seat, fields: readonly string[]): Promise<void> {
  const { actor, rules } = seat;
  const base = actor.token && game.actors.get(actor.id ?? "");
  if (!base || !isFighter(base, rules.id)) return;
  const inherited = orRefusal(() => readFighter({ ...seat, actor: base, moment: null }));
  if (inherited instanceof Refusal) return;
  const own = readFighter({ ...seat, moment: null });
  for (const field of fields) {
    const key = `fighters.${rules.id}.${field}`;
    if (isSame(valueAt(own, [field]), valueAt(inherited, [field]))) await unsetFlag(actor, key);
  }
}
