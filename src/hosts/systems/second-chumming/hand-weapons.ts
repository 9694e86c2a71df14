// Blades, bows, thrown weapons and grenades.
import type { Category } from "../../../rulesets/shadowrun3/tables";
import {
  doubtful,
  fixed,
  Link,
  need,
  peek,
  type Reading,
  soft,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { codesIn, handDamageLink } from "./codes";
import { skillLink } from "./skills";
import { isStowed, numberAt, textAt, unlessSet } from "./values";

const MELEE_SKILLS = new Map([
  ["EDG", "Edged Weapons"],
  ["CLB", "Clubs"],
  ["POL", "Pole Arms"],
  ["WHP", "Whips"],
  ["CYB", "Cyber Implant Combat"],
  ["UNA", "Unarmed Combat"],
]);
const BOWS = new Map<string, Category>([
  ["Bow", "bow"],
  ["LCB", "lightCrossbow"],
  ["MCB", "mediumCrossbow"],
  ["HCB", "heavyCrossbow"],
]);
const THROWN = new Map<string, Category>([
  ["TK", "throwingKnife"],
  ["SH", "shuriken"],
]);
const [PROJECTILE_SKILL, THROWING_SKILL] = ["Projectile Weapons", "Throwing Weapons"];
/** The system counts these by `quantity`, as it does every item of the type `thrown`. */
const USED_UP = ["TK", "SH", "Imp", "Ctrp", "GR", "BOL", "THR", "other"];
/** The system has no field for a blast that fades faster than 1 Power a metre. */
const FADES_FASTER = /\bdef(ensive|\b)|phosphorus/i;
/** The character generator writes "(A)". */
const AERODYNAMIC = /(?<!non.?)aerodynamic|\(A\)/i;

/** With no `usualName`, the system names no skill for it. */
function skillFor(item: SystemDocument, actor: SystemActor, usualName: string | undefined, choices?: string[]): Link {
  return unlessSet(item, "skill", usualName ? skillLink(item, actor, usualName) : doubtful("", choices));
}

/** The module offers no reload, since the system's own draws on the actor's stock. */
function stockOf(item: SystemDocument, field: string | false): Reading {
  const path = `system.${field}`;
  const counted = new Link({ value: numberAt(item, path), write: (value) => [{ document: item, path, value }] });
  return { loaded: field ? counted : fixed(undefined), capacity: fixed(undefined) };
}

function damageText(item: SystemDocument): string {
  return String(need(item, "system.damage")).trim();
}

/** One in storage is left out, or it would be taken up to defend. */
export function readMelee(item: SystemDocument, actor: SystemActor): Reading | undefined {
  if (isStowed(item)) return undefined;
  return {
    damage: handDamageLink(damageText(item)),
    modes: fixed(["melee"]),
    reach: fixed(numberAt(item, "system.reach")),
    skill: skillFor(item, actor, MELEE_SKILLS.get(textAt(item, "system.category"))),
    ...stockOf(item, false),
  };
}

/** Its damage and blast are those of the grenade that it is loaded with, which the system does not record. */
export function readLauncher(item: SystemDocument, actor: SystemActor, countsRounds: boolean): Reading {
  return {
    damage: handDamageLink(damageText(item)),
    modes: fixed(["throw"]),
    category: fixed("grenadeLauncher"),
    falloff: unlessSet(item, "falloff", doubtful("")),
    skill: skillFor(item, actor, "Launch Weapons"),
    ...stockOf(item, countsRounds && "loadedRounds"),
  };
}

function readGrenade(item: SystemDocument, actor: SystemActor): Reading {
  return {
    modes: fixed(["throw"]),
    category: soft(AERODYNAMIC.test(item.name) ? "aerodynamicGrenade" : "grenade"),
    falloff: FADES_FASTER.test(item.name) ? unlessSet(item, "falloff", doubtful(item.name)) : soft(1),
    skill: skillFor(item, actor, THROWING_SKILL),
  };
}

function readMissile(item: SystemDocument, actor: SystemActor, kind: string): Reading {
  const category = BOWS.get(kind) ?? THROWN.get(kind);
  // The packs file slingshots with shuriken.
  const isThrown = THROWN.has(kind) && !/sling/i.test(item.name);
  const skill = BOWS.has(kind) ? PROJECTILE_SKILL : isThrown ? THROWING_SKILL : undefined;
  return {
    modes: fixed(["SS"]),
    ...(category ? { category: fixed(category) } : { ranges: doubtful(kind) }),
    resistedBy: soft("impact"),
    skill: skillFor(item, actor, skill, [PROJECTILE_SKILL, THROWING_SKILL]),
  };
}

/** Gas, smoke, nets and the like have no damage code, and are left to the system. */
export function readProjectile(item: SystemDocument, actor: SystemActor, countsRounds: boolean): Reading | undefined {
  const kind = textAt(item, "system.category");
  const damage = damageText(item);
  if (codesIn(damage).length === 0 && !BOWS.has(kind) && !THROWN.has(kind)) return undefined;
  const stock = item.type === "thrown" || USED_UP.includes(kind) ? "quantity" : BOWS.has(kind) && "loadedRounds";
  return {
    damage: handDamageLink(damage),
    ...(peek(item, "system.isAoE") ? readGrenade(item, actor) : readMissile(item, actor, kind)),
    ...stockOf(item, countsRounds && stock),
  };
}
