import { descriptorOfActor } from "../combat/turns/combat-clock";
import { valueAt } from "../core/data";
import { invalid } from "../core/refusal";
import { say } from "../core/text";
import { actorAt, type FoundryActor, type FoundryItem, itemAt } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { MODULE_ID } from "../foundry/module";
import { attempt, tell } from "../hosts/notify";
import { t } from "../hosts/shortcut-strings";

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

/** An item's UUID, or an actor's for its bare hands. */
export function ownWeapon(uuid: unknown): { actor: FoundryActor; item: FoundryItem | undefined } {
  const item = typeof uuid === "string" ? itemAt(uuid) : undefined;
  const bare = typeof uuid === "string" ? actorAt(uuid) : undefined;
  const actor = descriptorOfActor(bare)?.hasUnarmed ? bare : item?.parent;
  if (!actor) throw invalid(t("error.weaponGone", { uuid: String(uuid) }));
  if (!actor.isOwner) throw invalid(say("error.notYours"));
  return { actor, item };
}

async function assignMacro(uuid: unknown, slot: number): Promise<void> {
  const { actor, item } = ownWeapon(uuid);
  const { uuid: held, img } = item ?? actor;
  const name = item?.name ?? tell(t("unarmed"));
  const command = `game.modules.get("${MODULE_ID}").api.attack(${JSON.stringify(held)});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name, type: "script", img, command }));
  if (!macro) throw invalid(t("error.noMacro", { weapon: name }));
  await game.user.assignHotbarMacro(macro, slot);
}

export function acceptHotbarDrops(): void {
  onHook("hotbarDrop", (_hotbar: unknown, data: unknown, slot: number) => {
    if (valueAt(data, ["type"]) !== DRAG_TYPE) return true;
    attempt(() => assignMacro(valueAt(data, ["uuid"]), slot));
    return false;
  });
}
