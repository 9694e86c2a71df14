import { flagOf, type FoundryActor } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { attempt } from "../../hosts/notify";

/**
 * Whoever edits a fighter on the game system's own sheet clears the notes and icons that the module kept of wounds
 * that are gone. The module's own writes come with its flags, and keep those in step themselves.
 */
export function watchSystemEdits(): void {
  type Changed = { system?: object; flags?: { fusillade?: object } };
  onHook("updateActor", (actor: FoundryActor, { system, flags }: Changed, _options: unknown, userId: string) => {
    if (
      userId === game.user.id &&
      system &&
      !flags?.fusillade &&
      (flagOf(actor, "histories") ?? flagOf(actor, "icons"))
    )
      attempt(async () => (await import("./clear-marks")).clearStaleMarks(actor));
  });
}
