import { valueAt } from "../core/data";
import type { FoundryActor, FoundryItem } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { MODULE_ID } from "../foundry/module";
import { attempt } from "../hosts/notify";

/** Game systems claim every drop of type "Item". */
const DRAG_TYPE = `${MODULE_ID}.weapon`;

/** An actor stands for its bare hands. */
export function dragWeapon(event: DragEvent, { uuid }: FoundryItem | FoundryActor): void {
  // The row around the control would put its own data in place of this.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, uuid }));
}

export function makeWeaponDraggable(control: HTMLElement, item: FoundryItem | FoundryActor): void {
  control.draggable = true;
  control.addEventListener("dragstart", (event) => dragWeapon(event, item));
}

export function acceptHotbarDrops(): void {
  onHook("hotbarDrop", (_hotbar: unknown, data: unknown, slot: number) => {
    if (valueAt(data, ["type"]) !== DRAG_TYPE) return true;
    attempt(async () => (await import("./weapon-macro")).assignMacro(valueAt(data, ["uuid"]), slot));
    return false;
  });
}
