import { checkListEdit, editList } from "../../hosts/storage/edits";
import type { Seat } from "../../hosts/storage/fighters";
import { RefereeLost } from "../network/referee-lease";
import { submit } from "../network/submit";

/**
 * Foundry replaces a list whole, so of two clients that write one at the same time, one loses its change. The referee
 * therefore makes this edit between its own writes. With no referee there is no other writer.
 */
export async function requestListEdit(seat: Seat, path: string[], value: unknown): Promise<void> {
  checkListEdit(seat, path, value);
  if (!game.users.activeGM) return editList(seat, path, value);
  const request = { actor: seat.actor.uuid, ruleset: seat.rules.id, path, value: value ?? null };
  await submit({ kind: "listEdit", ...request }).catch((error: unknown) => {
    if (error instanceof RefereeLost) return editList(seat, path, value);
    throw error;
  });
}
