// The roller's half of showing dice: sending them to their viewers, and waiting for them to land.
import { worldHas3dDice } from "../../foundry/dice-display";
import { receive, send, type ShownRoll } from "./protocol";

/** How long a viewer has to say that it is showing the dice. */
const ANSWER_LIMIT_MS = 1000;
/** Dice So Nice may never say that it has finished, and must not be able to stop an attack. */
const ANIMATION_LIMIT_MS = 6000;

interface Showing {
  viewers: ReadonlySet<string>;
  /** The users who have yet to answer. */
  silent: Set<string>;
  /** The tabs whose dice are in the air. */
  rolling: Set<string>;
  finish(): void;
}

const showings = new Map<string, Showing>();

function finishIfLanded(showing: Showing): void {
  if (showing.silent.size + showing.rolling.size === 0) showing.finish();
}

receive("diceSeen", ({ id, tab, isRolling }, sender) => {
  const [showing, user] = [showings.get(id), sender.id ?? ""];
  if (!showing?.viewers.has(user)) return;
  showing.silent.delete(user);
  if (isRolling) showing.rolling.add(tab);
  else showing.rolling.delete(tab);
  finishIfLanded(showing);
});

/** Settles when nobody is watching these dice roll any more, so that the card does not spoil them. */
export async function sendDice(rolls: ShownRoll[]): Promise<void> {
  const viewers = new Set(rolls.flatMap((roll) => roll.viewers));
  if (viewers.size === 0) return;
  const id = foundry.utils.randomID();
  send({ type: "dice", id, rolls });
  if (!worldHas3dDice()) return;
  return new Promise((resolve) => {
    const finish = (): void => {
      for (const timer of timers) clearTimeout(timer);
      showings.delete(id);
      resolve();
    };
    const showing: Showing = { viewers, silent: new Set(viewers), rolling: new Set(), finish };
    const stopListening = (): void => {
      showing.silent.clear();
      finishIfLanded(showing);
    };
    const timers = [setTimeout(stopListening, ANSWER_LIMIT_MS), setTimeout(finish, ANIMATION_LIMIT_MS)];
    showings.set(id, showing);
  });
}
