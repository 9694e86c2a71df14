import type { Data } from "../../core/data";
import { flagsUpdate, type FoundryActor, updateFlags, updateItems } from "../../foundry/documents";
import { removeIcon } from "../../foundry/icon-removals";
import { deadStatus, hasStatusIcon } from "../../foundry/statuses";
import type { SystemWrite } from "../links/links";
import type { ItemEdit } from "./records";
import { sourceValue, valueToStore } from "./source-values";

/** What a change to a fighter or a weapon comes to, in the order that it is written. */
export interface Write {
  /** The actor's own flags, and its fields in the game system by dotted path. */
  flags: Data;
  fields: Data;
  items: ItemEdit[];
  icons: Record<string, boolean>;
}

export const NO_WRITE: Write = { flags: {}, fields: {}, items: [], icons: {} };

/** Sorts an adapter's writes into the actor's and its items', as values to store. */
export function systemWrites(actor: FoundryActor, writes: readonly SystemWrite[]): Pick<Write, "fields" | "items"> {
  const toStore = writes.map((write) => ({ ...write, value: valueToStore(write) }));
  const isOwn = ({ document }: SystemWrite): boolean => document === (actor as object);
  return {
    fields: Object.fromEntries(toStore.filter(isOwn).map(({ path, value }) => [path, value ?? null])),
    items: toStore
      .filter((write) => !isOwn(write))
      .map(({ document, path, value }) => ({
        item: document.id,
        path,
        from: sourceValue(document, path) ?? null,
        to: value ?? null,
      })),
  };
}

/** One item's fields. A number goes by its difference, in case the item has changed since the edit was planned. */
export function itemFields(actor: FoundryActor, id: string, edits: readonly ItemEdit[]): Data {
  const valueOf = ({ path, from, to }: ItemEdit): unknown => {
    const now = sourceValue(actor.items.get(id), path);
    return typeof now === "number" && typeof from === "number" && typeof to === "number"
      ? Math.max(Math.min(0, to), now + to - from)
      : to;
  };
  return Object.fromEntries(edits.filter(({ item }) => item === id).map((edit) => [edit.path, valueOf(edit)]));
}

async function switchIcon(actor: FoundryActor, status: string, active: boolean): Promise<boolean> {
  if (!active) return removeIcon(actor, status).then(() => true);
  const effect = await actor.toggleStatusEffect(status, { active, overlay: status === deadStatus() });
  return Boolean(effect) || actor.statuses.has(status);
}

/** False if another module vetoed one. A write that fails because someone else made it first is a success. */
export async function switchIcons(actor: FoundryActor, icons: Record<string, boolean>): Promise<boolean> {
  for (const [status, active] of Object.entries(icons)) {
    if (!hasStatusIcon(status) || actor.statuses.has(status) === active) continue;
    try {
      if (!(await switchIcon(actor, status, active))) return false;
    } catch (error) {
      if (actor.statuses.has(status) !== active) throw error;
    }
  }
  return true;
}

/** For an edit that has no card, and so needs no marks. `weapon` holds flags for one of the items. */
export async function commit(actor: FoundryActor, write: Write, weapon?: { id: string; flags: Data }): Promise<void> {
  const { flags, fields, items, icons } = write;
  if (Object.keys({ ...flags, ...fields }).length > 0) await updateFlags(actor, flags, fields);
  const ids = new Set([...items.map(({ item }) => item), ...(weapon ? [weapon.id] : [])]);
  await updateItems(
    actor,
    [...ids].map((id) => ({
      _id: id,
      ...itemFields(actor, id, items),
      ...(id === weapon?.id && flagsUpdate(weapon.flags)),
    })),
  );
  await switchIcons(actor, icons);
}
