import { sum } from "../../../core/data";
import { SHELTER_PROTECTION, SHELTERS } from "../../../rulesets/traveller/tables";
import {
  doubtful,
  type Entry,
  entry,
  fixed,
  itemsOf,
  Link,
  need,
  peek,
  type Reading,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { nameWithUnread, sharedTypes } from "../traveller-family/damage-types";
import { figureOf, splitTraits } from "../traveller-family/traits";
import { numberAt, textAt } from "../traveller-family/values";

function isEquipped(item: SystemDocument): boolean {
  return textAt(item, "system.status") === "equipped";
}

/** The system has one figure for all of a piece's types, and wears that down as the rules do. */
function armourPiece(item: SystemDocument): Entry {
  const path = "system.armour.otherProtection";
  const points = Math.max(0, Math.trunc(numberAt(item, path)));
  const words = textAt(item, "system.armour.otherTypes")
    .split(/[\s,;/]+/)
    .filter(Boolean);
  const types = sharedTypes(words);
  const isAblative = textAt(item, "system.armour.ablat") === "1";
  // The name of an ablative piece would change with each hit.
  const name = isAblative && types.length > 0 ? item.name : nameWithUnread(item.name, points, words);
  const { fields } = piece(item.id, name, textAt(item, "system.armour.protection"));
  const link = new Link({ value: points, write: (value) => [{ document: item, path, value }] });
  const extra = Object.fromEntries(types.map((type) => [type, link]));
  return entry({ id: item.id, name }, { ...fields, extra, ablative: isAblative ? fixed(true) : undefined });
}

/** Protection may be a dice formula, which the rules cannot express. */
function piece(id: string, name: string, protection: string): Entry {
  return entry(
    { id, name },
    { protection: /^\d*$/.test(protection) ? fixed(Number(protection)) : doubtful(protection) },
  );
}

/** The actor's own total is saved by its sheet, and is stale until that is opened. So the items are read. */
function wornBy(actor: SystemActor): Entry[] {
  for (const item of itemsOf(actor, "armour")) need(item, "system.armour.protection");
  const armour = [...actor.items]
    .filter((item) => peek(item, "system.armour"))
    .filter((item) => isEquipped(item) || textAt(item, "system.armour.form") === "natural")
    .map(armourPiece);
  const shields = itemsOf(actor, "weapon").flatMap((item) => {
    const protection = figureOf(splitTraits(textAt(item, "system.weapon.traits")), "protection");
    return protection && isEquipped(item) ? [entry(item, { protection })] : [];
  });
  return [...armour, ...shields];
}

function platingOf(robot: SystemActor): number {
  const options = itemsOf(robot, "option").map((item) => peek(item, "system.option"));
  const plates = options.filter((each) => textAt(each, "model") === "robot" && textAt(each, "type") === "armour");
  return sum(plates.map((plate) => Math.max(0, numberAt(plate, "armour.value"))));
}

/** What the system's effect for a status adds to `modifiers.armour.effect`. One set from the token's icons adds nothing. */
function bonusFrom(actor: SystemActor, status: string): number {
  if (!actor.statuses.has(status)) return 0;
  const effects = [...((peek(actor, "effects") ?? []) as Iterable<unknown>)];
  const own = effects.filter((effect) => peek(effect, "flags.mgt2e.effect") === status && !peek(effect, "disabled"));
  return sum(own.map((effect) => numberAt(effect, "flags.mgt2e.value")));
}

/**
 * The system counts cover and hiding as armour. The rules have a DM for the one and a shelter for the other, so they
 * come out of the armour. Hiding becomes the best shelter that its value reaches, and what is over stays armour.
 */
export function protectionOf(actor: SystemActor): Reading {
  const hiding = bonusFrom(actor, "hiding");
  const shelter = SHELTERS.findLast((name) => SHELTER_PROTECTION[name] <= hiding);
  const counted = bonusFrom(actor, "inCover") + (shelter ? SHELTER_PROTECTION[shelter] : hiding);
  const modifiers =
    numberAt(actor, "system.modifiers.armour.custom") + numberAt(actor, "system.modifiers.armour.effect");
  const own = modifiers - counted + (actor.type === "robot" ? platingOf(actor) : 0);
  return { armour: withOwn(wornBy(actor), own, actor.name), shelter: shelter && fixed(shelter) };
}

/** A piece cannot be below 0, so a penalty is taken off the pieces in turn. */
function withOwn(worn: Entry[], own: number, name: string): Entry[] {
  if (own >= 0) return own === 0 ? worn : [...worn, piece("own", name, String(own))];
  let penalty = -own;
  return worn.map((each) => {
    const points = peek(each, "fields.protection.value");
    if (typeof points !== "number") return each;
    const taken = Math.min(points, penalty);
    penalty -= taken;
    return entry(each, { ...each.fields, protection: fixed(points - taken) });
  });
}
