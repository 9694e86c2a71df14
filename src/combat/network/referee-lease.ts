import * as v from "valibot";
import { Refusal } from "../../core/refusal";
import { say } from "../../core/text";
import { flagOf, type FoundryUser, updateFlags } from "../../foundry/documents";

/** Time for another tab to report that it is busy, or for a simultaneous claim to arrive. */
export const HEARING_MS = 750;
const CATCH_UP_TRIES = 2;

const claimSchema = v.object({ tab: v.string(), term: v.pipe(v.number(), v.safeInteger()) });

interface Holder extends v.InferOutput<typeof claimSchema> {
  user: FoundryUser;
}

/** The referee has left, or has been replaced, before finishing. */
export class RefereeLost extends Refusal {
  constructor() {
    super({ code: "invalid", reason: say("error.refereeLost") });
  }
}

let tab: string | undefined;
let claiming: Promise<void> | undefined;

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

/**
 * Makes a write, unless another tab has become the referee. After one that fails or is slow this tab may have been
 * offline, so it catches up before it goes on. A player who rolls with no GM online has no rival.
 */
export async function asReferee<Result>(write: () => Promise<Result>): Promise<Result> {
  if (!game.user.isGM) return write();
  if (!isNamed()) throw new RefereeLost();
  const sent = Date.now();
  const result = await write().catch(async (error: unknown) => {
    await catchUp();
    throw error;
  });
  if (Date.now() - sent >= HEARING_MS) await catchUp();
  return result;
}
