import { isSame } from "../../core/data";
import { invalid, type Refusal } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import type { FoundryUser } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { notify } from "../../hosts/notify";
import { runHere } from "./election";
import { receive, type Request, send } from "./protocol";
import { RefereeLost } from "./referee-lease";

const POLL_MS = 8000;

interface Pending {
  /** The GM who has taken it, once one has. */
  refereeId?: string | null;
  /** Whether the referee has spoken since the last poll. */
  heard: boolean;
  /** What the user has been told so far. Several questions to one defender are one wait. */
  said: Text[];
  finish(refusal?: Refusal): void;
}

const pending = new Map<string, Pending>();
/** What this client has done with no GM online. A GM who arrives gets no request until it is written. */
let ownJobs: Promise<unknown> = Promise.resolve();

function sendToReferee(id: string, request: Request): Promise<void> {
  return new Promise((resolve, reject) => {
    const polling = setInterval(() => {
      if (!entry.heard) return entry.finish(new RefereeLost());
      entry.heard = false;
      send({ type: "poll", id });
    }, POLL_MS);
    const entry: Pending = {
      heard: false,
      said: [],
      finish(refusal) {
        clearInterval(polling);
        pending.delete(id);
        if (refusal) reject(refusal);
        else resolve();
      },
    };
    pending.set(id, entry);
    send({ type: "request", id, request });
  });
}

/** Settles when the referee has finished. With no GM online, this client does what its own user may. */
export async function submit(request: Request, id: string = foundry.utils.randomID()): Promise<void> {
  if (game.users.activeGM) return ownJobs.then(() => sendToReferee(id, request));
  if (request.kind !== "attack" && request.kind !== "operation") throw invalid(say("error.noReferee"));
  const job = runHere(request, { id, sender: game.user, report: (text) => notify("info", text) });
  ownJobs = Promise.allSettled([ownJobs, job]).then(() => undefined);
  return job;
}

export function followRequests(): void {
  receive("notice", ({ id, state, text }, referee) => {
    const entry = pending.get(id);
    if (!entry) return;
    entry.heard = true;
    entry.refereeId = referee.id;
    if (state === "lost") entry.finish(new RefereeLost());
    else if (state !== "working") entry.finish(text && invalid(text));
    else if (text && !entry.said.some((said) => isSame(said, text))) {
      entry.said.push(text);
      notify("info", text);
    }
  });
  onHook("userConnected", (user: FoundryUser, connected: boolean) => {
    for (const entry of pending.values()) {
      const isOrphaned = entry.refereeId ? entry.refereeId === user.id : !game.users.activeGM;
      if (!connected && isOrphaned) entry.finish(new RefereeLost());
    }
  });
}
