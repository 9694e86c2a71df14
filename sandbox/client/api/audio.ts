import { strict } from "../strict";

export const soundsPlayed: string[] = [];

/** The table has no sound files, and notes what it was asked to play. */
const AudioHelper = strict("AudioHelper", {
  async play({ src }: { src: string }, forOthersToo: boolean = false): Promise<void> {
    if (forOthersToo) throw new Error("The practice table plays no sound on other clients.");
    soundsPlayed.push(src);
  },
});

export const audio = strict("foundry.audio", { AudioHelper });
