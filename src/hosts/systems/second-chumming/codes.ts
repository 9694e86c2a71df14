import { parseDamageCode } from "../../../rulesets/shadowrun3/damage-code";
import { FIRE_MODES } from "../../../rulesets/shadowrun3/tables";
import { doubtful, fixed, type Link, soft } from "../../links/links";

const LEVELS = "LMSD";
const BURST_POWER = 3;

export interface Firing {
  /** The weapon's modes as typed. A "-" stands for a use that is not firing. */
  mode: string;
  loadsFlechettes: boolean;
  listsBurstDamage: boolean;
}

function alternatives(text: string): string[] {
  return text
    .split(/[/[\]]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** The rules add a burst's Power and level themselves. */
function singleRound(burst: string): string | undefined {
  const code = parseDamageCode(burst);
  const letter = code && !code.flechette && code.power > BURST_POWER ? LEVELS[code.level - 2] : undefined;
  return code && letter && `${code.power - BURST_POWER}${letter}${code.track === "stun" ? " Stun" : ""}`;
}

/** Of a slug's code and a flechette code, the load decides. */
function codeForLoad(codes: string[], loadsFlechettes: boolean): string | undefined {
  const [slug, shot] = codes.map(parseDamageCode);
  if (codes.length === 1) return slug && codes[0];
  const isPair = codes.length === 2 && slug?.flechette === false && shot?.flechette === true;
  return isPair ? codes[Number(loadsFlechettes)] : undefined;
}

export function damageLink(text: string, { mode, loadsFlechettes, listsBurstDamage }: Firing): Link {
  const modes = alternatives(mode);
  // A gun that is also a club or a knife lists that blow too.
  const codes = alternatives(text).filter((code, index) => modes[index] !== "-" && !/\bSTR\b/i.test(code));
  const listed = codeForLoad(codes, loadsFlechettes);
  const code = listed && listsBurstDamage ? singleRound(listed) : listed;
  if (code) return fixed(code);
  const choices = codes.filter((each) => parseDamageCode(each));
  return doubtful(text, choices.length > 1 ? choices : undefined);
}

export function codesIn(text: string): string[] {
  return alternatives(text).filter((code) => parseDamageCode(code));
}

/** For anything but a gun. */
export function handDamageLink(text: string): Link {
  if (parseDamageCode(text)) return fixed(text);
  const choices = codesIn(text);
  return doubtful(text, choices.length > 1 ? choices : undefined);
}

export function modesLink(text: string): Link {
  // A double-action revolver, which the packs also write as "DAR(SA)".
  if (/^DAR(\(SA\))?$/i.test(text)) return soft(["SA"]);
  const named = text
    .toUpperCase()
    .split(/[\s/.,]+/)
    .filter((part) => part !== "" && part !== "-");
  const modes = FIRE_MODES.filter((mode) => named.includes(mode));
  return modes.length > 0 && modes.length === new Set(named).size ? fixed(modes) : doubtful(text);
}
