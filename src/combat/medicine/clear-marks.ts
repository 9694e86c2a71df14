import { staleMarks } from "../../core/care";
import { byName } from "../../core/data";
import { orRefusal, Refusal } from "../../core/refusal";
import type { Condition } from "../../core/ruleset";
import type { FoundryActor } from "../../foundry/documents";
import { deadStatus } from "../../foundry/statuses";
import { planWrite, readFighter, withCondition } from "../../hosts/storage/fighters";
import { actorRecord } from "../../hosts/storage/records";
import { commit, NO_WRITE } from "../../hosts/storage/writes";
import { seatOf } from "../turns/combat-clock";
import { rulesOfAll } from "../turns/fighters";

/** What the icons that the module has put on it say. An icon of the GM's own is not among them. */
function conditionShown(actor: FoundryActor): Condition | undefined {
  const { icons } = actorRecord(actor);
  if (icons.includes(deadStatus())) return "dead";
  return icons.includes("unconscious") ? "unconscious" : undefined;
}

/** A fighter whose data is bad is left as it is. Its sheet says what is wrong. */
export async function clearStaleMarks(actor: FoundryActor): Promise<void> {
  const rules = (await rulesOfAll([actor])).get(actor);
  if (!rules) return;
  const seat = seatOf(actor, rules, []);
  const fighter = orRefusal(() => readFighter(seat));
  if (fighter instanceof Refusal) return;
  const stale = staleMarks(rules, fighter);
  const [cleared, paths] = [byName(stale, () => null), stale.map((field) => [field])];
  const write = stale.length > 0 ? planWrite(seat, cleared, paths) : NO_WRITE;
  const condition = rules.condition(fighter);
  await commit(actor, withCondition(write, seat, conditionShown(actor) ?? condition, condition));
}
