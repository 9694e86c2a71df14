// A game system or a module may set the Combat class at any time, even after an `await` in `init`. So the module has no
// subclass: it wraps the methods of whatever class each combat turns out to have.
import type { FoundryCombat } from "./documents";
import { onHook } from "./hooks";

type Method = (this: FoundryCombat, ...args: unknown[]) => Promise<unknown>;
type Prototype = Record<string, Method>;

/** `inherited` is the method as the game system has it. */
export type Wrapper = (
  combat: FoundryCombat,
  inherited: (...args: unknown[]) => Promise<unknown>,
  ...args: never[]
) => Promise<unknown>;

const wrapped = new WeakSet<object>();

const prototypeOf = (child: object): Prototype => Object.getPrototypeOf(child) as Prototype;

export function isWrapped(combat: FoundryCombat): boolean {
  return wrapped.has(prototypeOf(combat));
}

function wrap(prototype: Prototype, wrappers: Record<string, Wrapper>): void {
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const [name, wrapper] of Object.entries(wrappers)) {
    const own = Object.hasOwn(prototype, name) ? prototype[name] : undefined;
    prototype[name] = function (...args) {
      const inherited = (...given: unknown[]): Promise<unknown> =>
        ((own ?? prototypeOf(prototype)[name]) as Method).apply(this, given);
      // A subclass that is wrapped too has already done the module's part.
      const isDone = prototypeOf(this) !== prototype && isWrapped(this);
      return isDone ? inherited(...args) : wrapper(this, inherited, ...(args as never[]));
    };
  }
}

/** A combat either is in the world when that is set up, or is created later. */
export function wrapCombatMethods(wrappers: Record<string, Wrapper>): void {
  const wrapClassOf = (combat: object): void => wrap(prototypeOf(combat), wrappers);
  onHook("setup", () => game.combats.contents.forEach(wrapClassOf));
  onHook("createCombat", wrapClassOf);
}
