import { flagOf, type FoundryCombat, type FoundryUser } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { attempt } from "../../hosts/notify";
import { pointOutUnfinished } from "../card/unfinished";

/** A combat that the module has never opened a round of is left alone. */
function isOwed(combat: FoundryCombat): boolean {
  return combat.round > Number(flagOf(combat, "opened") || Infinity) || Boolean(flagOf(combat, "unticked"));
}

async function resume({ id }: FoundryCombat): Promise<void> {
  await (await import("../network/submit")).submit({ kind: "round", combat: id ?? "", resume: true });
}

/** A round that is taken up finishes its own card, so the GM hears only of those that are left after it. */
function takeUp(): void {
  const rounds = game.combats.contents.filter(isOwed).map(resume);
  for (const round of rounds) attempt(() => round);
  attempt(() => Promise.allSettled(rounds).then(pointOutUnfinished));
}

/** A GM takes up what was cut short: on arriving, and when another GM leaves. */
export function watchForInterruptions(): void {
  if (!game.user.isGM) return;
  takeUp();
  onHook("userConnected", (user: FoundryUser, connected: boolean) => {
    if (user.isGM && !connected) takeUp();
  });
}
