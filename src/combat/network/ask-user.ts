import { type FoundryActor, type FoundryUser, owns } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import type { Job } from "./job";
import { receive, type RemotePrompt, send } from "./protocol";
import { isNamed } from "./referee-lease";
import { isWithdrawn } from "./withdrawal";

/** Time for a last-second answer to cross the network. */
const GRACE_SECONDS = 1.5;

const awaited = new Map<string, { userId: string; job: Job; settle(answer: unknown, isAbandoned?: boolean): void }>();

receive("answer", ({ id, answer }, sender) => {
  const entry = awaited.get(id);
  if (entry?.userId === sender.id) entry.settle(answer);
});

onHook("userConnected", (user: FoundryUser, connected: boolean) => {
  for (const entry of awaited.values()) if (!connected && entry.userId === user.id) entry.settle(undefined);
});

// Withdrawals and claims are both flags of users.
onHook("updateUser", () => {
  for (const { job, settle } of awaited.values())
    if (isWithdrawn(job) || (game.user.isGM && !isNamed())) settle(undefined, true);
});

/** The connected player who owns the actor: the one whose character it is, before any other. */
export function playerOf(actor: FoundryActor): FoundryUser | undefined {
  const players = game.users.filter((user) => user.active && !user.isGM && owns(user, actor));
  return players.find((user) => user.character?.id === actor.id) ?? players[0];
}

/** The first answer from any of that user's tabs, or undefined when time is up or they leave. A later one changes nothing. */
export function askUser(user: FoundryUser, prompt: RemotePrompt, seconds: number, job: Job): Promise<unknown> {
  if (isWithdrawn(job)) return Promise.resolve(undefined);
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const settle = (answer: unknown, isAbandoned?: boolean): void => {
      clearTimeout(timer);
      awaited.delete(id);
      send({ type: "close", id, isAbandoned });
      resolve(answer);
    };
    const timer = setTimeout(() => settle(undefined), (seconds + GRACE_SECONDS) * 1000);
    awaited.set(id, { userId: user.id ?? "", job, settle });
    send({ type: "ask", id, user: user.id ?? "", prompt });
  });
}
