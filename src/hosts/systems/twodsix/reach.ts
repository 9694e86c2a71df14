import { doubtful, fixed, type Link, soft } from "../../links/links";

/** What a weapon says of its range, in lower case but for `band`. */
export interface ReachFacts {
  range: string;
  band: string;
  weaponType: string;
  damageType: string;
  damage: string;
  skill: string;
  hasAmmunition: boolean;
}

const FIGURES = /^(\d+(?:\.\d+)?) ?m?(?: ?\/ ?\d+(?:\.\d+)? ?m?)?$/;
const MELEE_WORDS = /^(melee|reach|close|personal|closeQuarters|extendedReach)( or thrown)?$/i;
/** Classic Traveller's bands are named after weapons. */
const MELEE_BANDS =
  /^(hands|claws|teeth|horns|hooves|stinger|thrasher|club|dagger|blade|foil|cutlass|sword|broadsword|bayonet|spear|halberd|pike|cudgel)$/;
const MELEE_SKILLS = /^(melee|blade combat|brawling)/;
const BLOWS = ["bludgeoning", "slashing", "piercing", "melee"];
const ARMS_LENGTH = 3;

/** The farthest that each band shoots with no penalty, in metres, by the world's kind of bands. */
const BAND_METRES: Record<string, Record<string, number>> = {
  CE_Bands: { pistol: 12, assaultWeapon: 50, rifle: 250, rocket: 250 },
  CU_Bands: { short: 15, medium: 50, long: 250, veryLong: 500, shotgun: 50 },
};

/** The first figure of "50/200" is the farthest with no penalty, as a Traveller weapon's range is. */
function parseRange(text: string): number | undefined {
  return Number(FIGURES.exec(text)?.[1]) || undefined;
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
  if (weaponType === "melee" || MELEE_WORDS.test(range)) return true;
  const metres = parseRange(range) ?? parseRange(band);
  if (weaponType === "ranged" || (metres ?? 0) > ARMS_LENGTH) return false;
  const shoots = hasAmmunition || damageType === "ballistic";
  if (MELEE_WORDS.test(band) || MELEE_BANDS.test(band)) return shoots ? undefined : true;
  if (band !== "" && band !== "none") return false;
  const strikes = BLOWS.includes(damageType) || MELEE_SKILLS.test(facts.skill) || facts.damage.includes("strength");
  return strikes && !shoots && (metres !== undefined || range === "" || range === "0") ? true : undefined;
}

/** `factor` is what the ammunition does to a range given in figures. */
export function reachOf(facts: ReachFacts, bandKind: unknown, factor: number): { melee: Link; range: Link } {
  const melee = isMelee(facts);
  if (melee) return { melee: fixed(true), range: fixed(0) };
  const said = [facts.range, facts.band === "none" ? "" : facts.band].filter(Boolean).join(", ");
  if (melee === undefined) return { melee: doubtful(said), range: doubtful(said) };
  const metres = parseRange(facts.range) ?? parseRange(facts.band);
  if (metres) return { melee: fixed(false), range: fixed(metres * factor) };
  const hint = bandMetres(facts.band, bandKind);
  return { melee: fixed(false), range: hint ? soft(hint) : doubtful(said) };
}
