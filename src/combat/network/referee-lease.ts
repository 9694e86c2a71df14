import * as v from "valibot";
import { Refusal } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import { flagOf, type FoundryUser, updateFlags } from "../../foundry/documents";

/** Time for another tab to report that it is busy, or for a simultaneous claim to arrive. */
export const HEARING_MS = 750;
const CATCH_UP_TRIES = 2;
const TICK_MS = 1000;
/** Less than another tab waits before it takes over. */
const SLEEP_MS = 2000;

const claimSchema = v.object({ tab: v.string(), term: v.pipe(v.number(), v.safeInteger()) });

interface Holder extends v.InferOutput<typeof claimSchema> {
  user: FoundryUser;
}

/** The referee has left, or has been replaced, before finishing. */
export class RefereeLost extends Refusal {
  constructor(reason: Text = say("error.refereeLost")) {
    super({ code: "invalid", reason });
  }
}

let tab: string | undefined;
let claiming: Promise<void> | undefined;
let lastTick: number | undefined;
let hasSlept = false;
let waking: Promise<void> | undefined;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The latest claim on any GM's user, online or not. So a GM who returns does not resume what another has taken over. */
export function holder(): Holder | undefined {
  const claims = game.users
    .filter((user) => user.isGM)
    .flatMap((user) => {
      const claimed = flagOf(user, "referee");
      return v.is(claimSchema, claimed) ? [{ ...claimed, user }] : [];
    });
  return claims.sort((left, right) => right.term - left.term || (left.user.id < right.user.id ? -1 : 1))[0];
}

export function isNamed(): boolean {
  return tab !== undefined && holder()?.tab === tab;
}

export function isClaiming(): boolean {
  return claiming !== undefined;
}

async function writeClaim(): Promise<void> {
  const last = holder();
  tab ??= foundry.utils.randomID();
  await updateFlags(game.user, { referee: { tab, term: (last?.term ?? 0) + 1 } });
  if (last) await pause(HEARING_MS);
}

/** Settles when rival claims, and the last holder's writes, have had time to arrive. A rival may have won. */
export async function claim(): Promise<void> {
  if (!isNamed()) claiming ??= writeClaim().finally(() => (claiming = undefined));
  await claiming;
}

/** The server answers in order, so once it has answered, this tab knows all that it missed. */
async function catchUp(): Promise<void> {
  for (let tries = 0; tries < CATCH_UP_TRIES; tries++) {
    const sent = Date.now();
    const isAnswered = await updateFlags(game.user, { ping: foundry.utils.randomID() }).catch(() => false);
    if (isAnswered && Date.now() - sent < HEARING_MS) return;
  }
}

function tick(): void {
  const now = Date.now();
  hasSlept ||= now - (lastTick ?? now) > SLEEP_MS;
  lastTick = now;
}

/** A frozen or throttled tab finds a gap between the ticks of its timer. */
export function watchForSleep(): void {
  tick();
  setInterval(tick, TICK_MS);
}

/** A tab that has slept handles old messages before newer ones, such as a rival's claim or a withdrawal. */
export async function catchUpAfterSleep(): Promise<void> {
  tick();
  if (hasSlept) {
    hasSlept = false;
    const catching: Promise<void> = catchUp().finally(() => (waking = waking === catching ? undefined : waking));
    waking = catching;
  }
  await waking;
}

/** Throws if another tab has become the referee. A player who rolls with no GM online has no rival. */
export async function checkLease(): Promise<void> {
  if (!game.user.isGM) return;
  await catchUpAfterSleep();
  if (!isNamed()) throw new RefereeLost();
}

/**
 * Makes a write, unless another tab has become the referee. After one that fails or is slow this tab may have been
 * offline, so it catches up before it goes on.
 */
export async function asReferee<Result>(write: () => Promise<Result>): Promise<Result> {
  if (!game.user.isGM) return write();
  await checkLease();
  const sent = Date.now();
  const result = await write().catch(async (error: unknown) => {
    await catchUp();
    throw error;
  });
  if (Date.now() - sent >= HEARING_MS) await catchUp();
  return result;
}
