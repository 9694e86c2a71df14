// Works a fighter and its weapons out again from its history, with one part applied or taken out.
import { pathsChanged } from "../../../core/changes";
import { type Data, isData } from "../../../core/data";
import { type History, type Holdings, rewrite, weaponIdsOf } from "../../../core/history";
import type { Deed } from "../../../core/history-entries";
import { orRefusal, Refusal } from "../../../core/refusal";
import type { Game } from "../../../core/ruleset";
import { flagsUpdate, type FoundryItem } from "../../../foundry/documents";
import { peek } from "../../../hosts/links/links";
import { readFighter, type Seat, withCondition } from "../../../hosts/storage/fighters";
import { historyFlags } from "../../../hosts/storage/histories";
import { isWeapon } from "../../../hosts/storage/recognise";
import type { ItemEdit } from "../../../hosts/storage/records";
import { isTimed, timedPart } from "../../../hosts/storage/timed";
import { belowEmpty, shownOnlyTest, storedUnderEffects } from "../../../hosts/storage/under-effects";
import { checkWeapon, planWeaponWrite, readWeapon } from "../../../hosts/storage/weapons";
import type { Write } from "../../../hosts/storage/writes";
import { fighterWrite, type Pending, replay } from "./by-differences";
import type { Move } from "./marks";

/** Another weapon that cannot be read just now is left out, as a deleted one is. */
function weaponsNow(
  { actor, rules }: Seat,
  history: History | undefined,
  own: string | undefined,
): Holdings["weapons"] {
  const items = [...new Set([...weaponIdsOf(history), own])].flatMap((id) => (id && actor.items.get(id)) || []);
  const read = items.filter(isWeapon).flatMap((item): [string, Game["weapon"]][] => {
    const weapon = item.id === own ? readWeapon(rules, item) : orRefusal(() => readWeapon(rules, item));
    return weapon instanceof Refusal ? [] : [[item.id ?? "", weapon]];
  });
  return Object.fromEntries(read);
}

function editsOf(item: FoundryItem, update: Data, outer: string[] = []): ItemEdit[] {
  return Object.entries(update).flatMap(([key, to]) => {
    if (isData(to)) return editsOf(item, to, [...outer, key]);
    const path = [...outer, key].join(".");
    return [{ item: item.id ?? "", path, from: peek(item, path) ?? null, to }];
  });
}

/** A weapon's own flags join the edits that follow the actor's update, since the history is written with that. */
function weaponWrite(
  { actor, rules }: Seat,
  id: string,
  before: object,
  after: object,
): Pick<Write, "fields" | "items">[] {
  const item = actor.items.get(id);
  const paths = pathsChanged(before, after);
  if (!item || paths.length === 0) return [];
  const { flags, fields, items } = planWeaponWrite(rules, actor, item, checkWeapon(rules, item, after), paths);
  return [{ fields, items: [...items, ...editsOf(item, flagsUpdate({ weapon: flags.weapon ?? {} }))] }];
}

/** What lasts only a round is no part of the history, and goes by its differences. */
export function byHistory(move: Move, seat: Seat, deed: Deed, stored: History | undefined): Pending {
  const { rules, key, part, applied } = move;
  const now = { fighter: readFighter({ ...seat, moment: null }), weapons: weaponsNow(seat, stored, deed.weapon?.id) };
  const [entry, isShownOnly] = [{ key, applied, ...deed }, shownOnlyTest(seat, stored?.stored)];
  const { history, after, excess, conflicts } = rewrite(rules, stored, now, entry, part.overwrite, isShownOnly);

  const before = readFighter(seat);
  const timedChanges = part.changes.filter(({ path }) => isTimed(rules, path[0]));
  const timed = replay(move, rules.schemas.fighter.field, before, timedChanges);
  const unseen = [...excess, ...(applied ? [] : belowEmpty(seat, before, after.fighter))];
  const planned = fighterWrite(seat, before, { ...after.fighter, ...timedPart(rules, timed.state) }, unseen);
  const underEffects = storedUnderEffects(seat, planned);
  // An effect may have shown the fighter as well while it had the icon of the card that is now undone.
  const isUpAgain = !applied && (underEffects ?? stored?.stored) && rules.condition(after.fighter) === "active";
  const write = isUpAgain ? withCondition(planned, seat, "unconscious", "active") : planned;
  const weapons = Object.entries(now.weapons).flatMap(([id, weapon]) =>
    weaponWrite(seat, id, weapon, after.weapons[id] ?? weapon),
  );
  return {
    flags: { ...write.flags, ...historyFlags(seat, { ...history, stored: underEffects }) },
    fields: Object.assign({}, write.fields, ...weapons.map(({ fields }) => fields)) as Data,
    items: [write, ...weapons].flatMap(({ items }) => items),
    icons: write.icons,
    conflicts: [...conflicts.map(({ text }) => text), ...timed.conflicts],
    isOneWay: timed.conflicts.length === 0 && !conflicts.some(({ isEdit }) => isEdit),
  };
}
