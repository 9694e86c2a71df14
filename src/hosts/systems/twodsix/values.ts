import { itemsOf, peek, type SystemActor, type SystemDocument } from "../../links/links";
import * as values from "../traveller-family/values";

export function textAt(document: SystemDocument | undefined, key: string): string {
  return values.textAt(document, `system.${key}`);
}

export function numberAt(document: SystemDocument | undefined, key: string): number {
  return values.numberAt(document, `system.${key}`);
}

/** The consumable that an attack draws its rounds from. */
export function magazineOf(weapon: SystemDocument, actor: SystemActor): SystemDocument | undefined {
  return itemsOf(actor, "consumable").find(({ id }) => id === textAt(weapon, "useConsumableForAttack"));
}

/** The weapon and all that adds to its AP and its attack roll: the magazine in use, and attachments that are on. */
export function partsOf(weapon: SystemDocument, actor: SystemActor): SystemDocument[] {
  const fitted = peek(weapon, "system.consumables");
  const magazine = magazineOf(weapon, actor);
  const isAttached = (item: SystemDocument): boolean =>
    Array.isArray(fitted) &&
    fitted.includes(item.id) &&
    peek(item, "system.isAttachment") === true &&
    (textAt(item, "subtype") !== "software" || peek(item, "system.softwareActive") === true);
  return [weapon, ...itemsOf(actor, "consumable").filter((item) => item === magazine || isAttached(item))];
}
