import { readNumber } from "../../../core/notation";
import { doubtful, fixed, type Link, soft } from "../../links/links";
import { metresIn, saysMelee } from "../traveller-family/range";

/** What a weapon says of its range, in lower case but for `band`. `skill` has no accents. */
export interface ReachFacts {
  range: string;
  band: string;
  weaponType: string;
  damageType: string;
  damage: string;
  skill: string;
  hasAmmunition: boolean;
}

const NO_RANGE = /^(0|0\/0|-)?$/;
/** Classic Traveller's bands are named after weapons. */
const MELEE_BANDS =
  /^(hands|claws|teeth|horns|hooves|stinger|thrasher|club|dagger|blade|foil|cutlass|sword|broadsword|bayonet|spear|halberd|pike|cudgel)$/;
const MELEE_SKILLS = /^(melee|blade combat|brawling|corps.a.corps)/;
const BLOWS = ["bludgeoning", "slashing", "piercing", "melee"];
const ARMS_LENGTH = 3;

/** The farthest that each band shoots with no penalty, in metres, by the world's kind of bands. */
const BAND_METRES: Record<string, Record<string, number>> = {
  CE_Bands: { pistol: 12, assaultWeapon: 50, rifle: 250, rocket: 250 },
  CU_Bands: { short: 15, medium: 50, long: 250, veryLong: 500, shotgun: 50 },
};

/** The first figure of "50/200" is the farthest with no penalty, as a Traveller weapon's range is. */
function parseRange(text: string): number | undefined {
  const figures = text.split("/");
  // In "1/4 km", the unit is the last figure's.
  const unit = /\d ?$/.test(figures[0] ?? "") ? (/km$/i.exec(text)?.[0] ?? "") : "";
  const isPlain = figures.length <= 2 && figures.every((figure) => metresIn(figure) !== undefined);
  return (isPlain && metresIn(`${figures[0]}${unit}`)) || undefined;
}

/** A band whose name two tables share means nothing until the world has chosen one of them. */
function bandMetres(band: string, kind: unknown): number | undefined {
  const isShared = band === "rifle" ? kind === "CT_Bands" : band === "shotgun" && kind !== "CU_Bands";
  const table = Object.values(BAND_METRES).find((bands) => Object.hasOwn(bands, band));
  return isShared ? undefined : table?.[band];
}

/** Undefined when nothing says which. */
export function isMelee(facts: ReachFacts): boolean | undefined {
  const { range, band, weaponType, damageType, hasAmmunition } = facts;
  if (saysMelee(weaponType) || saysMelee(range)) return true;
  const metres = parseRange(range) ?? parseRange(band);
  if (weaponType === "ranged" || (metres ?? 0) > ARMS_LENGTH) return false;
  const shoots = hasAmmunition || damageType === "ballistic";
  if (saysMelee(band) || MELEE_BANDS.test(band)) return shoots ? undefined : true;
  if (band !== "" && band !== "none") return false;
  const strikes = BLOWS.includes(damageType) || MELEE_SKILLS.test(facts.skill) || facts.damage.includes("strength");
  return strikes && !shoots && (metres !== undefined || NO_RANGE.test(range)) ? true : undefined;
}

/** `change` is what the ammunition does to a range given in figures, in per cent. */
export function reachOf(facts: ReachFacts, bandKind: unknown, change: string): { melee: Link; range: Link } {
  const melee = isMelee(facts);
  if (melee) return { melee: fixed(true), range: fixed(0) };
  const said = [facts.range, facts.band === "none" ? "" : facts.band].filter(Boolean).join(", ");
  if (melee === undefined) return { melee: doubtful(said), range: doubtful(said) };
  // The band stands in only for a range that is left out, never for one that cannot be read.
  const band = NO_RANGE.test(facts.range) ? facts.band : "";
  const metres = parseRange(facts.range) ?? parseRange(band);
  const hint = bandMetres(band, bandKind);
  if (!metres) return { melee: fixed(false), range: hint ? soft(hint) : doubtful(said) };
  const percent = readNumber(change.replace(/ ?%$/, "") || "0");
  const range = typeof percent === "number" ? fixed((metres * (100 + percent)) / 100) : doubtful(`${said}, ${change}`);
  return { melee: fixed(false), range };
}
