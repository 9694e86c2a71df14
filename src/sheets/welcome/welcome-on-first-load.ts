import { tableSetting } from "../../hosts/settings";
import { attempt } from "../../hosts/notify";

/** Of several GMs, only one is greeted. */
export function welcomeOnFirstLoad(): void {
  attempt(async () => {
    if (game.users.activeGM?.id !== game.user.id || !tableSetting("showWelcome")) return;
    await (await import("./welcome-dialog")).welcome();
  });
}
