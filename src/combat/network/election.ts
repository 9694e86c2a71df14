import type { FoundryUser } from "../../foundry/documents";
import { attempt, reasonOf } from "../../hosts/notify";
import type { Job } from "./job";
import { type MessageOf, receive, type Request, send } from "./protocol";
import { claim, HEARING_MS, holder, isClaiming, isNamed, pause, RefereeLost } from "./referee-lease";

/** How long the named tab has to take a request before a tab of the active GM steps in. */
const TAKEOVER_MS = 2500;
/** After this long without word, another tab's request no longer holds back a claim. */
const BUSY_MS = 25_000;

interface Untaken {
  message: MessageOf<"request">;
  sender: FoundryUser;
  /** No other tab will take it: it came while this one was named, or their time is up. */
  isOurs: boolean;
}

let referee: Promise<typeof import("../referee/dispatch")> | undefined;
let noticesHeard = 0;
const working = new Set<string>();
const untaken = new Map<string, Untaken>();
const busyElsewhere = new Map<string, number>();

/** Requests reach the referee's queue in the order in which this is called. */
export function runHere(request: Request, job: Job): Promise<void> {
  return (referee ??= import("../referee/dispatch")).then(({ dispatch }) => dispatch(request, job));
}

function take({ id, request }: MessageOf<"request">, sender: FoundryUser): void {
  working.add(id);
  send({ type: "notice", id, state: "working" });
  runHere(request, { id, sender, report: (text) => send({ type: "notice", id, state: "working", text }) })
    .then(() => send({ type: "notice", id, state: "done" }))
    .catch((error: unknown) =>
      send({ type: "notice", id, state: error instanceof RefereeLost ? "lost" : "refused", text: reasonOf(error) }),
    )
    .finally(() => working.delete(id));
}

/** No request overtakes one that another tab may still take. */
function takeInOrder(): void {
  for (const [id, { message, sender, isOurs }] of untaken) {
    if (!isOurs) return;
    untaken.delete(id);
    take(message, sender);
  }
}

/** Of two tabs that step in together, one claim stands. The other tab lets the request go. */
async function takeOverIfIgnored(entry: Untaken): Promise<void> {
  const heardBefore = noticesHeard;
  if (!isClaiming() && holder()?.user.active) await pause(TAKEOVER_MS);
  if (!untaken.has(entry.message.id)) return;
  // A referee who has spoken since has only missed this request. It keeps its job, and the sender is told.
  const isAlive = noticesHeard > heardBefore && holder()?.user.active;
  try {
    if ((game.users.activeGM?.isSelf && !isAlive) || isClaiming()) await claim();
    entry.isOurs = isNamed();
  } finally {
    if (!entry.isOurs) untaken.delete(entry.message.id);
    takeInOrder();
  }
}

function onRequest(message: MessageOf<"request">, sender: FoundryUser): void {
  if (untaken.has(message.id) || working.has(message.id)) return;
  const entry = { message, sender, isOurs: isNamed() && !isClaiming() };
  untaken.set(message.id, entry);
  if (entry.isOurs) takeInOrder();
  else attempt(() => takeOverIfIgnored(entry));
}

function onNotice({ id, state }: MessageOf<"notice">): void {
  noticesHeard++;
  if (state === "working" && !working.has(id)) busyElsewhere.set(id, Date.now());
  else busyElsewhere.delete(id);
  if (untaken.delete(id)) takeInOrder();
}

/** The tab in front runs unthrottled, so it takes the job, but not from a busy tab, nor from another GM who is online. */
async function claimIfIdle(): Promise<void> {
  for (const [id, heard] of busyElsewhere) if (Date.now() - heard > BUSY_MS) busyElsewhere.delete(id);
  const user = holder()?.user;
  const isEntitled = user?.active ? user.isSelf : game.users.activeGM?.isSelf;
  if (isEntitled && busyElsewhere.size === 0 && untaken.size === 0) await claim();
}

/** A tab that has just loaded knows nothing of the others, so it asks before it claims. */
async function introduce(): Promise<void> {
  if (holder()) {
    send({ type: "poll" });
    await pause(HEARING_MS);
  }
  window.addEventListener("focus", () => attempt(claimIfIdle));
  await claimIfIdle();
}

/** One tab of one GM rolls and writes everything: the one that made the latest claim. */
export function standForReferee(): void {
  if (!game.user.isGM) return;
  receive("request", onRequest);
  receive("notice", onNotice);
  receive("poll", (poll) => {
    for (const id of working) if ((poll.id ?? id) === id) send({ type: "notice", id, state: "working" });
  });
  attempt(introduce);
}
