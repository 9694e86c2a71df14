import { descriptorOfActor } from "../combat/turns/combat-clock";
import { invalid } from "../core/refusal";
import { say } from "../core/text";
import { actorAt, type FoundryActor, type FoundryItem, itemAt } from "../foundry/documents";
import { MODULE_ID } from "../foundry/module";
import { tell } from "../hosts/notify";
import { t } from "../hosts/shortcut-strings";

/** An item's UUID, or an actor's for its bare hands. */
export function ownWeapon(uuid: unknown): { actor: FoundryActor; item: FoundryItem | undefined } {
  const item = typeof uuid === "string" ? itemAt(uuid) : undefined;
  const bare = typeof uuid === "string" ? actorAt(uuid) : undefined;
  const actor = descriptorOfActor(bare)?.hasUnarmed ? bare : item?.parent;
  if (!actor) throw invalid(t("error.weaponGone", { uuid: String(uuid) }));
  if (!actor.isOwner) throw invalid(say("error.notYours"));
  return { actor, item };
}

export async function assignMacro(uuid: unknown, slot: number): Promise<void> {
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
