import { MODULE_ID } from "./module";

export type FoundryActor = Actor.Implementation;
export type FoundryItem = Item.Implementation;
export type FoundryToken = TokenDocument.Implementation;
export type FoundryUser = User.Implementation;
export type FoundryMessage = ChatMessage.Implementation;
export type FoundryCombat = Combat.Implementation;

interface Flagged {
  flags: object;
}

/** A world document of that kind. A UUID comes from other clients, and may be malformed or name anything. */
function documentAt<Found>(uuid: string | undefined, documentName: string): Found | undefined {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  try {
    const found = fromUuidSync(uuid) as { documentName?: string } | null;
    return found?.documentName === documentName ? (found as Found) : undefined;
  } catch {
    return undefined;
  }
}

/** Once a token is linked, the UUID of its own actor may lead to the world's, which is another fighter. */
export function actorAt(uuid: string | undefined): FoundryActor | undefined {
  const actor = documentAt<FoundryActor>(uuid, "Actor");
  return actor?.uuid === uuid ? actor : undefined;
}

export function itemAt(uuid: string | undefined): FoundryItem | undefined {
  return documentAt(uuid, "Item");
}

export function tokenAt(uuid: string | undefined): FoundryToken | undefined {
  return documentAt(uuid, "Token");
}

/** The token that an actor acts through on the scene being viewed, the selected one first. */
export function tokenOf(actor: FoundryActor): FoundryToken | undefined {
  if (actor.token) return actor.token;
  if (!canvas.ready) return undefined;
  const selected = canvas.tokens?.controlled.find((token) => token.actor === actor);
  return selected?.document ?? actor.getActiveTokens(true, true)[0];
}

export function selectedTokens(): FoundryToken[] {
  return canvas.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

export function targetedTokens(): FoundryToken[] {
  return [...game.user.targets].map((token) => token.document);
}

export function owns(user: FoundryUser, actor: FoundryActor): boolean {
  return actor.testUserPermission(user, "OWNER");
}

export function flagsOf(document: Flagged): unknown {
  return (document.flags as Record<string, unknown>)[MODULE_ID];
}

export function flagOf(document: Flagged, name: string): unknown {
  return (flagsOf(document) as Record<string, unknown> | null | undefined)?.[name];
}

export function flagsUpdate(flags: object): { flags: object } {
  return { flags: { [MODULE_ID]: flags } };
}

/** The same, for an update that names other flags by their paths. */
export function flagsByPath(flags: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(flags).map(([key, value]) => [`flags.${MODULE_ID}.${key}`, value]));
}

/** Merges into the module's flags. False if nothing was written: the same values, or another module's veto. */
export async function updateFlags(document: Flagged, flags: object, more: object = {}): Promise<boolean> {
  const updatable = document as unknown as { update(data: object): Promise<unknown> };
  return Boolean(await updatable.update({ ...more, ...flagsUpdate(flags) }));
}

/** On an unlinked token's actor, the value of the actor that it is built on then shows again. */
export async function unsetFlag(actor: FoundryActor, key: string): Promise<void> {
  await actor.unsetFlag(MODULE_ID, key);
}

/** In one operation. */
export async function updateItems(actor: FoundryActor, updates: { _id: string }[]): Promise<void> {
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}
