import { doubtful, fixed, type Link, soft } from "../../links/links";
import { folded } from "./values";

/** How each trait is written in English and French. */
const SPELLINGS = {
  ap: "(?:ap|pa)(?![a-z])|armou?r.?piercing|perforante?",
  auto: "auto(?:matic|matique)?",
  stun: "stun|etourdissante?|incapacitante?",
  scope: "scope|lunette(?: de visee)?",
  laserSight: "laser.?sight|(?:viseur|visee|pointeur) laser",
  destructive: "destructi(?:ve|f)|destruct(?:eur|rice)",
  protection: "protection",
  area: "(?:blast|souffle|explosion)(?![a-z])",
  other: "linked|lo.?pen|one.?(?:use|shot)|psi.?(?:ap|dmg)|radiation",
};

type Trait = keyof typeof SPELLINGS;

/** A slash parts "Bulky/Stun", but not "Auto 2/3". */
export function splitTraits(text: string): string[] {
  return text.split(/[,;|\n]|\/(?= ?\p{L})/u).map((part) => part.trim());
}

export function mentions(traits: string[], name: Trait): string[] {
  const pattern = new RegExp(`\\b(?:${SPELLINGS[name]})`);
  return traits.filter((trait) => pattern.test(folded(trait)));
}

/** Undefined if nothing mentions the trait. It is read only where each mention is the name and the same `rest`. */
function readTrait(traits: string[], name: Trait, rest: string, read: (figure?: string) => unknown): Link | undefined {
  const said = mentions(traits, name);
  if (said.length === 0) return undefined;
  const pattern = new RegExp(`^(?:${SPELLINGS[name]})${rest}\\.?$`);
  const matches = said.map((trait) => pattern.exec(folded(trait)));
  const figure = matches[0]?.[1];
  if (matches.every((match) => match && match[1] === figure)) return fixed(read(figure));
  // Stored answers are filed under this spelling.
  const spelt = said.map((trait) => trait.replace(/^(ap|auto)(?![a-z]) ?/i, (_, word: string) => `${folded(word)} `));
  return doubtful(spelt.map((trait) => trait.trim()).join(", "));
}

/** Reads "AP5", "Auto (3)" or "auto: 3". */
export function figureOf(traits: string[], name: Trait): Link | undefined {
  return readTrait(traits, name, "[ :(+]*(\\d+) ?\\)?", Number);
}

export function flagOf(traits: string[], name: Trait): Link | undefined {
  return readTrait(traits, name, "", () => true);
}

/** A sight that no trait names can still be ticked on the combat sheet. */
export function sightsOf(traits: string[]): Record<"scope" | "laserSight", Link> {
  return { scope: flagOf(traits, "scope") ?? soft(false), laserSight: flagOf(traits, "laserSight") ?? soft(false) };
}

/** The rules have nothing for these. */
export function isBeyondTheRules(traits: string[]): boolean {
  return mentions(traits, "area").length + mentions(traits, "other").length > 0;
}
