// Gives an unlinked token's sheet to the actor that it is built on, and so to that actor's other tokens.
import { replacing, setUpOf, setUpWrite } from "../../combat/referee/apply/set-up-writing";
import { following, restedSetUpOf } from "../../combat/referee/gm-tools/copy-set-up";
import { reloaded } from "../../combat/referee/gm-tools/reset";
import { type Data, isData } from "../../core/data";
import { invalid, orRefusal, Refusal } from "../../core/refusal";
import { say } from "../../core/text";
import { type FoundryActor, type FoundryItem, owns, updateFlags } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { fighterLinks } from "../../hosts/links/system-links";
import { notify } from "../../hosts/notify";
import { setPrompted, setWeapon } from "../../hosts/storage/edits";
import { readFighter, type Seat } from "../../hosts/storage/fighters";
import { followActorAgain } from "../../hosts/storage/inheritance";
import { isFighter } from "../../hosts/storage/recognise";
import { actorRecord, itemRecord } from "../../hosts/storage/records";
import { readWeapon, weaponFlags, weaponsOf } from "../../hosts/storage/weapons";
import { commit } from "../../hosts/storage/writes";
import { confirmRemoval } from "../confirm-removal";

/** The module's own figures of a weapon, as they were before the fight. */
async function freshFigures(seat: Seat, item: FoundryItem): Promise<Data | undefined> {
  const figures = itemRecord(item).weapon ?? undefined;
  const before = orRefusal(() => readWeapon(seat.rules, item));
  if (!figures || before instanceof Refusal) return figures;
  const { weapon = before } = await reloaded(seat, seat.rules.reset.fighter(readFighter(seat)), before);
  return following(figures, before, weapon);
}

/** A new item keeps its id, so that the token's own copy stands for it and is not doubled. */
async function saveWeapons(seat: Seat, base: FoundryActor): Promise<void> {
  const { actor, rules } = seat;
  const weapons = weaponsOf(actor, rules.id);
  const added = [];
  for (const item of weapons) {
    const [figures, original] = [await freshFigures(seat, item), base.items.get(item.id ?? "")];
    if (!figures) continue;
    const flags = weaponFlags(rules.id, original ? (replacing(itemRecord(original).weapon, figures) as Data) : figures);
    if (original) await updateFlags(original, flags, { name: item.name });
    else added.push({ ...item.toObject(), flags: { ...item.toObject().flags, [MODULE_ID]: flags } });
  }
  if (added.length > 0) await base.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true });
  if (added.some(({ _id }) => !base.items.get(_id ?? ""))) throw invalid(say("error.noItem", { name: base.name }));
  // As on the sheet, a weapon that has been removed loses its figures and keeps its item.
  for (const item of weaponsOf(base, rules.id)) {
    const isRemoved = isData(itemRecord(item).weapon) && !weapons.some(({ id }) => id === item.id);
    if (isRemoved) await setWeapon(item, rules.id, null);
  }
}

/** The actor gets the fighter unhurt, with its weapons reloaded. The token keeps its wounds. */
export async function saveToActor(seat: Seat): Promise<void> {
  const { actor, rules } = seat;
  const base = game.actors.get(actor.id ?? "");
  if (!actor.token || !base) throw invalid(say("error.actorGone"));
  if (!owns(game.user, base)) throw invalid(say("error.notYours"));
  const { name } = base;
  const question = say(fighterLinks(actor, rules.id) ? "sheet.save.confirmLinked" : "sheet.save.confirm", { name });
  if (isFighter(base, rules.id) && !(await confirmRemoval(question, say("sheet.save.button")))) return;

  const target = { ...seat, actor: base, moment: null, name };
  const [from, to] = [setUpOf(target), restedSetUpOf(seat)];
  const condition = fighterLinks(base, rules.id) ? from.condition : to.condition;
  await commit(base, setUpWrite(target, { from, to: { ...to, condition }, weapons: [] }, true, true));
  const { prompted } = actorRecord(actor);
  if (typeof prompted === "boolean") await setPrompted(base, prompted);
  await saveWeapons(seat, base);
  const { field } = rules.schemas.fighter;
  await followActorAgain(
    seat,
    Object.keys(to.fighter ?? {}).filter((key) => field.kind === "group" && key in field.fields),
  );
  notify("info", say("sheet.save.done", { name }));
}
