// A viewer's half of showing dice. Each client shows its own, under its own user's settings.
import { canShow3dDice, playDiceSound, show3dDice, worldHas3dDice } from "../../foundry/dice-display";
import { actorAt, type FoundryUser } from "../../foundry/documents";
import { type MessageOf, send, type ShownRoll } from "./protocol";

/** Ends early if the tab is hidden, since its dice then stop in mid-air. False if nothing was shown. */
async function animate(rolls: ShownRoll[], sender: FoundryUser): Promise<boolean> {
  const rollerOf = (id: string): FoundryUser => (sender.isGM && game.users.get(id)) || sender;
  const shown = rolls.map(({ roll, roller, actor }) => show3dDice(roll, rollerOf(roller), actorAt(actor)));
  let onHidden = (): void => undefined;
  const wasShown = await new Promise<boolean>((resolve) => {
    onHidden = () => resolve(true);
    document.addEventListener("visibilitychange", onHidden);
    void Promise.allSettled(shown).then((ends) => resolve(ends.some((end) => end.status === "fulfilled" && end.value)));
  });
  document.removeEventListener("visibilitychange", onHidden);
  return wasShown;
}

/** A user who gets no 3D dice hears Foundry's own. */
export async function watchDice({ id, rolls }: MessageOf<"dice">, sender: FoundryUser): Promise<void> {
  const mine = rolls.filter(({ viewers }) => viewers.includes(game.user.id));
  if (mine.length === 0) return;
  const tab = foundry.utils.randomID();
  const report = (isRolling: boolean): void => {
    if (worldHas3dDice()) send({ type: "diceSeen", id, tab, isRolling });
  };
  const canShow = canShow3dDice();
  if (canShow) report(true);
  const wasShown = canShow && (await animate(mine, sender));
  report(false);
  if (!wasShown) playDiceSound();
}
