import { nameKey, tidy } from "../../../core/notation";
import { parseDiceCode } from "../../../rulesets/unisystem/dice-code";
import type { DamageType } from "../../../rulesets/unisystem/tables";
import {
  doubtful,
  fixed,
  Link,
  need,
  peek,
  type Reading,
  soft,
  stored,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { figureAt, hasAttributes, type Layout } from "./layout";
import { parseRanges } from "./ranges";

/** One of the system's damage types. Without `damageType`, it could be any of the ruleset's, or of `choices`. */
interface Kind {
  damageType?: DamageType;
  choices?: DamageType[];
  use?: "hand" | "gun" | "explosive" | "uncovered";
  multiplierBonus?: number;
}

const HAND_TYPES: DamageType[] = ["blunt", "slashing", "piercing", "nonLethal"];

/** `damage_type` is an index into this list, held as text. */
const KINDS: Kind[] = [
  {}, // None
  { use: "hand", multiplierBonus: 1, choices: HAND_TYPES }, // Two-handed
  { use: "hand", damageType: "slashing" },
  { use: "hand", damageType: "piercing" },
  { use: "gun", damageType: "bullet" },
  { use: "gun", damageType: "hollowPoint" },
  { use: "gun", damageType: "armourPiercing" },
  { use: "gun", choices: ["buckshot", "birdshot", "bullet"] }, // Shotgun, whose slug is a bullet
  { use: "explosive" },
  { use: "uncovered" }, // Poison
  { use: "uncovered" }, // Corrosive
];

const NO_RANGE = /^(|0|-+|n\/?a|none|aucune)$/;
const MELEE_RANGE = /^(melee|close|touch|contact|cac|corps-?a-?corps|cuerpoacuerpo)$/;

function textAt(item: SystemDocument, path: string): string {
  return String(need(item, path) ?? "").trim();
}

function multiplyingAttribute(item: SystemDocument): string | undefined {
  const attribute = textAt(item, "system.damage_cha_multiplier");
  return attribute === "none" || attribute === "" ? undefined : attribute;
}

/** Built from its parts, since the derived `damage_string` hides that Strength is the multiplier. */
function damageCodeOf(item: SystemDocument, actor: SystemActor, layout: Layout, kind: Kind): string {
  const formula = textAt(item, "system.damage");
  const attribute = multiplyingAttribute(item);
  if (!attribute) return formula;
  const bonus = Number(peek(item, layout.multiplierBonus) ?? 0) + (kind.multiplierBonus ?? 0);
  const multiplier = Number(figureAt(actor, `${layout.attributes}.${attribute}.value`)) + bonus;
  if (/^\d+$/.test(formula)) return String(Number(formula) * multiplier);
  if (attribute !== "strength") return `${formula} x ${multiplier}`;
  return bonus === 0 ? `${formula} x Strength` : `${formula} x (Strength${bonus > 0 ? "+" : ""}${bonus})`;
}

function damageTypeOf(item: SystemDocument, index: string, { damageType, choices }: Kind): Link {
  if (damageType) return fixed(damageType);
  return choices ? doubtful(String(peek(item, `system.damage_types.${index}`) ?? index), choices) : doubtful("");
}

/** The system has no fire modes, and tells melee weapons from others only by their range. */
function reachOf(item: SystemDocument, { use }: Kind, hasMagazine: boolean): Reading {
  const range = textAt(item, "system.range");
  const key = nameKey(tidy(range));
  const isSwung = use === "hand" || (use !== "gun" && multiplyingAttribute(item) !== undefined);
  if (MELEE_RANGE.test(key) || (NO_RANGE.test(key) && isSwung && !hasMagazine)) return { modes: soft(["melee"]) };
  const limits = parseRanges(range);
  return { ranges: limits ? soft(limits) : doubtful(range), modes: doubtful("") };
}

/** The system gives an explosive one damage and no radius, so its zones are asked for. */
function explosiveOf(item: SystemDocument, code: string): Reading {
  const range = textAt(item, "system.range");
  const limits = parseRanges(range);
  return { zones: doubtful(code), modes: soft(["throw"]), ranges: limits ? soft(limits) : doubtful(range) };
}

function roundsOf(item: SystemDocument): Link {
  const path = "system.capacity.value";
  return new Link({ ...stored(item, path), value: figureAt(item, path) });
}

export function weaponOf(item: SystemDocument, actor: SystemActor, layout: Layout): Reading | undefined {
  if (item.type !== "weapon" || !hasAttributes(actor) || Number(textAt(item, "system.damage")) === 0) return undefined;
  const index = textAt(item, "system.damage_type");
  const kind = KINDS[Number(index)] ?? {};
  if (kind.use === "uncovered") return undefined;
  const code = damageCodeOf(item, actor, layout, kind);
  const capacity = Number(figureAt(item, "system.capacity.max"));
  const magazine = capacity > 0 && { loaded: roundsOf(item), capacity: fixed(capacity) };
  if (kind.use === "explosive") return { skill: doubtful(""), ...explosiveOf(item, code), ...magazine };
  return {
    skill: doubtful(""),
    damage: parseDiceCode(code) ? fixed(code) : doubtful(code),
    damageType: damageTypeOf(item, index, kind),
    ...reachOf(item, kind, capacity > 0),
    ...magazine,
  };
}
