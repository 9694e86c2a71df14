// Stands in for the Dice So Nice module: it draws nothing, and notes what it was asked to show, and what it would have.
import type { Dice3dCall, Dice3dSettings } from "../../shared/protocol";
import type { Speaker } from "../../shared/sources";
import { currentUser, lookUp } from "../documents/registry";
import type { User } from "../documents/user";
import { modules } from "../module-loader";
import { strict } from "../strict";
import type { Roll } from "./roll";
import { openChannels, socket } from "./socket";

const ID = "dice-so-nice";
const CHANNEL = `module.${ID}`;

export const dice3dCalls: Dice3dCall[] = [];
export const dice3dShown: Dice3dCall[] = [];

let settings: Dice3dSettings & { milliseconds: number | "never" } = { milliseconds: 0 };

/** A hidden tab keeps its animations until it is seen again. */
async function animate(call: Dice3dCall): Promise<boolean> {
  while (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  dice3dShown.push(call);
  const { milliseconds } = settings;
  return new Promise((resolve) => milliseconds !== "never" && setTimeout(resolve, milliseconds, true));
}

/** The caller's own settings decide whether anything is shown, even on the other clients. */
async function showForRoll(
  roll: Roll,
  user?: User,
  synchronize: boolean = false,
  whisper?: (User | string)[] | null,
  blind: boolean = false,
  _messageId?: string | null,
  speaker?: Speaker | null,
): Promise<boolean> {
  const call = {
    formula: roll.formula,
    faces: roll.dice[0].results.map(({ result }) => result),
    userId: user?.id ?? null,
    synchronize,
    whisper: whisper?.map((recipient) => (typeof recipient === "string" ? recipient : recipient.id)) ?? null,
    blind,
  };
  dice3dCalls.push(call);
  const isNpc = lookUp("Actor", speaker?.actor ?? null)?.hasPlayerOwner === false;
  if (settings.isOff || (settings.hideNpcRolls && isNpc)) return false;
  if (synchronize) socket.emit(CHANNEL, call);
  return !blind && animate(call);
}

export function fakeDice3d(milliseconds: number | "never", chosen: Dice3dSettings = {}): object {
  settings = { ...chosen, milliseconds };
  if (!modules.has(ID)) {
    modules.set(ID, strict("Module", { id: ID, title: "Dice So Nice", version: "5.1.6", active: true }));
    openChannels.add(CHANNEL);
    socket.on(CHANNEL, (payload) => {
      const call = payload as Dice3dCall;
      if (!settings.isOff && (call.whisper?.includes(currentUser().id) ?? true)) void animate(call);
    });
  }
  return strict("game.dice3d", { showForRoll });
}
