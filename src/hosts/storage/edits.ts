import { staleMarks } from "../../core/care";
import { hasShared } from "../../core/common";
import { byName, type Data, entryKey, isSame, withValue } from "../../core/data";
import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import { InvalidField, orError, validate } from "../../core/validate";
import { type FoundryActor, type FoundryItem, updateFlags } from "../../foundry/documents";
import { saveAnswers } from "../links/answers";
import { weaponLinks } from "../links/system-links";
import { checkFighter, planWrite, type Seat, storedFighter, withCondition } from "./fighters";
import { isFighter } from "./recognise";
import { actorRecord, FORMAT, itemRecord } from "./records";
import { patchOf } from "./stored-values";
import { checkWeapon, planWeaponWrite, storedWeapon } from "./weapons";
import { commit } from "./writes";

/** An edit may not spoil good data. Data that is already bad can be mended one field at a time. */
function checkEdit<Read>(
  read: (stored: Data) => Read,
  stored: Data,
  path: string[],
  value: unknown,
): { edited: Data; before?: Read; after?: Read } {
  const edited = withValue(stored, path, value) as Data;
  const [before, after] = [orError(() => read(stored)), orError(() => read(edited))];
  if (!(after instanceof InvalidField))
    return { edited, after, before: before instanceof InvalidField ? undefined : before };
  if (!(before instanceof InvalidField) || (isSame(after.path, path) && !isSame(before.reason, after.reason)))
    throw after;
  return { edited };
}

export async function editFighter(seat: Seat, path: string[], value: unknown): Promise<void> {
  const { actor, rules } = seat;
  const { edited, before, after } = checkEdit((stored) => checkFighter(seat, stored), storedFighter(seat), path, value);
  const stale = after ? staleMarks(rules, after) : [];
  const write = planWrite(seat, { ...edited, ...byName(stale, () => null) }, [path, ...stale.map((field) => [field])]);
  await commit(
    actor,
    before && after ? withCondition(write, seat, rules.condition(before), rules.condition(after)) : write,
  );
}

/** A path to a whole entry adds `value` as that entry, or with null removes it. A longer one sets a field of it. */
function asFighterEdit(seat: Seat, path: string[], value: unknown): [string[], unknown] {
  const [list = "", key, field] = path;
  const stored = storedFighter(seat)[list];
  const entries: unknown[] = Array.isArray(stored) ? stored : [];
  const others = entries.filter((entry, index) => entryKey(entry, index) !== key);
  if (field === undefined) return [[list], value === null ? others : [...others, value]];
  if (others.length === entries.length) throw invalid(say("error.entryGone"));
  return [path, value];
}

export function checkListEdit(seat: Seat, path: string[], value: unknown): void {
  checkEdit((stored) => checkFighter(seat, stored), storedFighter(seat), ...asFighterEdit(seat, path, value));
}

export async function editList(seat: Seat, path: string[], value: unknown): Promise<void> {
  await editFighter(seat, ...asFighterEdit(seat, path, value));
}

export async function editWeapon(
  { actor, rules }: Seat,
  item: FoundryItem,
  path: string[],
  value: unknown,
): Promise<void> {
  const { edited } = checkEdit((stored) => checkWeapon(rules, item, stored), storedWeapon(item, rules.id), path, value);
  const doubt = weaponLinks(item, rules.id)?.all.find((placed) => placed.link.doubt && isSame(placed.path, path));
  if (doubt) return saveAnswers(item, [{ doubt, value }]);
  const write = planWeaponWrite(rules, actor, item, edited, [path]);
  await commit(actor, { ...write, flags: {} }, { id: item.id ?? "", flags: write.flags });
}

export async function editStanding({ actor, rules, name }: Seat, path: string[], value: unknown): Promise<void> {
  const read = (stored: Data): object => validate(rules.id, rules.schemas.standing, stored, name);
  const { edited } = checkEdit(read, actorRecord(actor).standing[rules.id] ?? {}, path, value);
  await updateFlags(actor, { format: FORMAT, standing: { [rules.id]: patchOf(edited, [path]) } });
}

export async function setPrompted(actor: FoundryActor, prompted: boolean): Promise<void> {
  if (actorRecord(actor).prompted !== prompted) await updateFlags(actor, { format: FORMAT, prompted });
}

/** Gives the actor a sheet for that game or, if it has one, makes that its main game. Other games' sheets are kept. */
export async function enlist({ actor, rules: { id: ruleset, schemas, sheet } }: Seat): Promise<void> {
  const isNew = !actorRecord(actor).fighters[ruleset] && !isFighter(actor, ruleset);
  // Foundry may drop an empty object from an update.
  const skills = hasShared(schemas.fighter, "skills") ? [] : null;
  const blank = { skills, ...(sheet.following && { follows: byName(sheet.following, () => true) }) };
  const fighters = isNew ? { fighters: { [ruleset]: blank } } : {};
  await updateFlags(actor, { format: FORMAT, ...fighters, ...(!(isNew && isFighter(actor)) && { ruleset }) });
}

/** Makes one of the actor's items a weapon, or, with null, a plain item again. */
export async function setWeapon(item: FoundryItem, ruleset: string, weapon: Data | null): Promise<void> {
  if (!isSame(itemRecord(item).weapon, weapon)) await updateFlags(item, { format: FORMAT, ruleset, weapon });
}
