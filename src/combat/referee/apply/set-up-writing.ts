import { byName, childOf, isData, isSame } from "../../../core/data";
import { refuseNewer } from "../../../core/format";
import { invalid } from "../../../core/refusal";
import { say, type Value } from "../../../core/text";
import { flagOf, flagsOf } from "../../../foundry/documents";
import { checkFighter, readFighter, type Seat, withCondition } from "../../../hosts/storage/fighters";
import { isFighter } from "../../../hosts/storage/recognise";
import { actorRecord, FORMAT } from "../../../hosts/storage/records";
import { createWeapon } from "../../../hosts/storage/weapons";
import { NO_WRITE, type Write } from "../../../hosts/storage/writes";
import type { SetUp, SetUpChange } from "../../card/set-up-schema";
import { t } from "../../tool-strings";

export function setUpOf(seat: Seat): SetUp {
  const { actor, rules } = seat;
  const { ruleset = null, fighters, standing } = actorRecord(actor);
  const condition = isFighter(actor, rules.id) ? rules.condition(readFighter(seat)) : "active";
  return { ruleset, fighter: fighters[rules.id] ?? null, standing: standing[rules.id] ?? {}, condition };
}

/** What to merge into `present` so that it becomes `wanted`. */
export function replacing(present: unknown, wanted: unknown): unknown {
  if (!isData(wanted)) return wanted ?? null;
  const keys = Object.keys({ ...(isData(present) && present), ...wanted });
  return byName(keys, (key) => replacing(childOf(present, key), wanted[key]));
}

/** Wounds that were taken and then undone leave their zeros behind, so set-ups are compared as the rules read them. */
function isAlike(seat: Seat, left: SetUp, right: SetUp): boolean {
  const read = ({ fighter }: SetUp): unknown => fighter && checkFighter(seat, fighter);
  return isSame(read(left), read(right)) && isSame(left.standing, right.standing);
}

export function setUpWrite(
  seat: Seat,
  { from, to }: SetUpChange,
  applied: boolean,
  overwrite: boolean,
): Write & { conflicts: Value[] } {
  const { id } = seat.rules;
  const [expected, wanted] = applied ? [from, to] : [to, from];
  const present = setUpOf(seat);
  const isEdited = !isAlike(seat, present, expected) && !isAlike(seat, present, wanted);
  const nothing = { ...NO_WRITE, conflicts: isEdited ? [t("copy.setUp")] : [] };
  if (isEdited && !overwrite) return nothing;
  // One game's key cannot be deleted, so beside another game's sheet an empty one stays.
  const isOnlySheet = Object.keys(actorRecord(seat.actor).fighters).every((game) => game === id);
  const fighter = replacing(present.fighter, wanted.fighter ?? { skills: [] });
  const flags = {
    format: FORMAT,
    ruleset: wanted.ruleset,
    fighters: !wanted.fighter && isOnlySheet ? null : { [id]: fighter },
    standing: { [id]: replacing(present.standing, wanted.standing) },
  };
  return { ...nothing, ...withCondition({ ...nothing, flags }, seat, present.condition, wanted.condition) };
}

/** Each new weapon names the part that made it, so none is made twice and an undo takes away no other. */
export async function moveCopiedWeapons(
  { actor, rules }: Seat,
  { weapons }: SetUpChange,
  key: string,
  applied: boolean,
): Promise<void> {
  for (const [index, { name, weapon }] of weapons.entries()) {
    const copiedBy = `${key}.${index}`;
    const copy = actor.items.find((item) => flagOf(item, "copiedBy") === copiedBy);
    if (copy) refuseNewer(flagsOf(copy), copy.name);
    const id = copy?.id;
    if (applied && !id) await createWeapon(actor, name, rules.id, weapon, { copiedBy });
    if (applied || !id) continue;
    await actor.deleteEmbeddedDocuments("Item", [id]);
    if (actor.items.get(id)) throw invalid(say("error.vetoed"));
  }
}
