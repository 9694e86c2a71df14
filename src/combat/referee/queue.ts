import type { Assumed } from "../request/prepare";

/** A place in the line for some actors and cards. */
export interface Place {
  /** Settles when all those ahead have left. */
  ready: Promise<unknown>;
  /** What the one just ahead says it will leave behind, or undefined once it has left. */
  ahead: Promise<Assumed | undefined>;
  foretell(assumed: Assumed): void;
  leave(): void;
}

interface Holder {
  gone: Promise<unknown>;
  foretold: Promise<Assumed | undefined>;
}

const lastInLine = new Map<string, Holder>();

/** Places are given at once and in order of arrival, so two jobs can never wait for each other. */
export function queueFor(keys: readonly string[]): Place {
  const before = keys.flatMap((key) => lastInLine.get(key) ?? []);
  const ready = Promise.all(before.map(({ gone }) => gone));
  let leave = (): void => undefined;
  let foretell: Place["foretell"] = () => undefined;
  const gone = new Promise<void>((resolve) => (leave = resolve)).then(() => ready).then(() => undefined);
  const holder = { gone, foretold: Promise.race([gone, new Promise<Assumed>((resolve) => (foretell = resolve))]) };
  for (const key of keys) lastInLine.set(key, holder);
  void gone.then(() => keys.forEach((key) => lastInLine.get(key) === holder && lastInLine.delete(key)));
  return { ready, ahead: before[0]?.foretold ?? Promise.resolve(undefined), foretell, leave };
}

export async function inTurn<Result>(keys: readonly string[], work: () => Promise<Result>): Promise<Result> {
  const place = queueFor(keys);
  try {
    await place.ready;
    return await work();
  } finally {
    place.leave();
  }
}
