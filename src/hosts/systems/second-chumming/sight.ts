import { doubtful, type Link, soft, type SystemActor } from "../../links/links";
import { smartlinkOf } from "./implants";
import type { Notes } from "./notes";
import { carried } from "./values";

interface Device {
  /** Any word that may mean it. */
  mention: RegExp;
  /** The start of a note that says the gun has it, and no more. */
  present: RegExp;
}

const SMART: Device = {
  mention: /smart/i,
  present:
    /^((int|ext)\w*\.? |built-in )?smart ?(gun)? ?(link|system)?[ -]?(\d|I+)?( \((int|ext)\w*\))?($|\.| w\/| —| &| and )/i,
};
const LASER: Device = {
  mention: /laser(?! (target )?designator| I)|red.?dot|reflex sight/i,
  present: /^(dual |integral |(high|low)-power )?laser( ?sight| targeter)?( \(TN ?-1\))?($|\.| —| +&| +and )/i,
};
/** "Cannot take an int. smartlink", "no laser sight". */
const DENIAL =
  /(n['’]t|\b(cannot|not?|non|without))[ -]((take|have|accept|use|an?|(int|ext)\w*\.?) )*(smart|laser)\w*/gi;
const GOGGLES = /smart\s*(goggle|glasses|display)/i;

/** True if the gun has it. Otherwise, the notes that leave that open. */
function evidenceOf({ mention, present }: Device, { accessories, fitted, prose }: Notes): true | string[] {
  const listed = [...accessories, ...fitted];
  if (listed.some((note) => present.test(note))) return true;
  return [...listed, ...prose].filter((note) => mention.test(note.replace(DENIAL, "")));
}

/** What lets this shooter use a smart gun. */
function smartAidOf(actor: SystemActor): { sight: string; name: string } | undefined {
  const implant = smartlinkOf(actor);
  if (implant) return { sight: "smartlink", name: implant.name };
  const goggles = carried(actor, "gear", "armor", "cyberware").find(({ name }) => GOGGLES.test(name));
  return goggles && { sight: "goggles", name: goggles.name };
}

export function sightLink(actor: SystemActor, notes: Notes): Link {
  const [smart, laser] = [evidenceOf(SMART, notes), evidenceOf(LASER, notes)];
  const aid = smart === true || smart.length > 0 ? smartAidOf(actor) : undefined;
  const orLaser = laser === true || laser.length > 0 ? ["laser"] : [];
  if (aid && smart === true) return soft(aid.sight);
  // An answer holds wherever the text is the same, so the text names the shooter's aid.
  if (aid && smart !== true) return doubtful(`${smart.join(", ")}; ${aid.name}`, [aid.sight, ...orLaser]);
  return laser === true || laser.length === 0 ? soft(orLaser[0]) : doubtful(laser.join(", "), orLaser);
}
