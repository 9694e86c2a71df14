// Jobs that share a key, such as an actor or a card, run one at a time and in order of arrival.
import type { Assumed } from "../request/prepare";

export interface Ticket {
  /** Settles when every earlier job that shares a key has been released. */
  ready: Promise<unknown>;
  /** The attacker as the previous job expects to leave it, as soon as it knows. Undefined if it has been released. */
  previousAttacker: Promise<Assumed | undefined>;
  /** Gives the next job its `previousAttacker`, so that it can roll before this one has written. */
  expectAttacker(assumed: Assumed): void;
  release(): void;
}

interface Queued {
  released: Promise<unknown>;
  attacker: Promise<Assumed | undefined>;
}

const lastByKey = new Map<string, Queued>();

/** All of a job's keys are taken in one step, so two jobs can never wait for each other. */
export function queueFor(keys: readonly string[]): Ticket {
  const earlier = keys.flatMap((key) => lastByKey.get(key) ?? []);
  const ready = Promise.all(earlier.map(({ released }) => released));
  let release = (): void => undefined;
  let expectAttacker: Ticket["expectAttacker"] = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve)).then(() => ready).then(() => undefined);
  const expected = new Promise<Assumed>((resolve) => (expectAttacker = resolve));
  const queued = { released, attacker: Promise.race([released, expected]) };
  for (const key of keys) lastByKey.set(key, queued);
  void released.then(() => keys.forEach((key) => lastByKey.get(key) === queued && lastByKey.delete(key)));
  return { ready, previousAttacker: earlier[0]?.attacker ?? Promise.resolve(undefined), expectAttacker, release };
}

export async function inTurn<Result>(keys: readonly string[], work: () => Promise<Result>): Promise<Result> {
  const ticket = queueFor(keys);
  try {
    await ticket.ready;
    return await work();
  } finally {
    ticket.release();
  }
}

/** For reading an actor and writing it back, which no other write of this tab may come between. */
export function whileWriting<Result>(actor: string, work: () => Promise<Result>): Promise<Result> {
  return inTurn([`writing ${actor}`], work);
}
