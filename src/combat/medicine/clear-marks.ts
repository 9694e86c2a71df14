import { staleMarks } from "../../core/care";
import { byName } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import type { FoundryActor } from "../../foundry/documents";
import { planWrite, readFighter } from "../../hosts/storage/fighters";
import { commit } from "../../hosts/storage/writes";
import { seatOf } from "../turns/combat-clock";
import { rulesOfAll } from "../turns/fighters";

/** A fighter whose data is bad is left as it is. Its sheet says what is wrong. */
export async function clearStaleMarks(actor: FoundryActor): Promise<void> {
  const rules = (await rulesOfAll([actor])).get(actor);
  if (!rules) return;
  const seat = seatOf(actor, rules, []);
  const stale = orRefusal(() => staleMarks(rules, readFighter(seat)));
  if (stale instanceof Refusal || stale.length === 0) return;
  const paths = stale.map((field) => [field]);
  await commit(
    actor,
    planWrite(
      seat,
      byName(stale, () => null),
      paths,
    ),
  );
}
