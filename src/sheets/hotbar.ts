import { valueAt } from "../core/data";
import { invalid } from "../core/refusal";
import { say } from "../core/text";
import { type FoundryActor, type FoundryItem, itemAt } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { MODULE_ID } from "../foundry/module";
import { t } from "../hosts/shortcut-strings";
import { attempt } from "../hosts/notify";

/** Game systems claim every drop of type "Item". */
const DRAG_TYPE = `${MODULE_ID}.weapon`;

export function dragWeapon(event: DragEvent, { uuid }: FoundryItem): void {
  // The row around the control would put its own data in place of this.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, uuid }));
}

export function makeWeaponDraggable(control: HTMLElement, item: FoundryItem): void {
  control.draggable = true;
  control.addEventListener("dragstart", (event) => dragWeapon(event, item));
}

export function ownWeapon(uuid: unknown): { actor: FoundryActor; item: FoundryItem } {
  const item = typeof uuid === "string" ? itemAt(uuid) : undefined;
  const actor = item?.parent;
  if (!item || !actor) throw invalid(t("error.weaponGone", { uuid: String(uuid) }));
  if (!actor.isOwner) throw invalid(say("error.notYours"));
  return { actor, item };
}

async function assignMacro(uuid: unknown, slot: number): Promise<void> {
  const { item } = ownWeapon(uuid);
  const command = `game.modules.get("${MODULE_ID}").api.attack(${JSON.stringify(item.uuid)});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name: item.name, type: "script", img: item.img, command }));
  if (!macro) throw invalid(t("error.noMacro", { weapon: item.name }));
  await game.user.assignHotbarMacro(macro, slot);
}

export function acceptHotbarDrops(): void {
  onHook("hotbarDrop", (_hotbar: unknown, data: unknown, slot: number) => {
    if (valueAt(data, ["type"]) !== DRAG_TYPE) return true;
    attempt(() => assignMacro(valueAt(data, ["uuid"]), slot));
    return false;
  });
}
