import { isVersion14 } from "./module";
import { coreSetting } from "./settings";

export const PRIVACIES = ["public", "gm", "blind", "self"] as const;
export type Privacy = (typeof PRIVACIES)[number];

const MODES: Record<string, Privacy> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Reading version 13's setting on 14 makes private rolls public. */
export function knownPrivacy(): Privacy | undefined {
  return MODES[String(coreSetting(isVersion14() ? "messageMode" : "rollMode"))];
}

/** A mode that is not known stays private. */
export function chosenPrivacy(): Privacy {
  return knownPrivacy() ?? "gm";
}

/** For a GM's preparation, which players have no need to see. */
export function forGms(chosen: Privacy): Privacy {
  return chosen === "public" ? "gm" : chosen;
}

/** The chat's own menu reveals a message, or makes it private, by changing whom it is whispered to. */
export function privacyNow(whisper: readonly string[], posted: Privacy, userId: string): Privacy {
  if (whisper.length === 0) return "public";
  if (!whisper.includes(userId)) return "blind";
  return posted === "public" ? "gm" : posted;
}

/** The ids of those who may see a roll made for `userId`. Undefined means everyone. */
export function audienceOf(privacy: Privacy, userId: string): string[] | undefined {
  if (privacy === "public") return undefined;
  if (privacy === "self") return [userId];
  const masters = game.users.filter((user) => user.isGM).map((user) => user.id);
  return privacy === "blind" ? masters : [...new Set([...masters, userId])];
}
