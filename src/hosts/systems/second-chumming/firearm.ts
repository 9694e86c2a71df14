import { isSame } from "../../../core/data";
import type { Category } from "../../../rulesets/shadowrun3/tables";
import {
  doubtful,
  fixed,
  type Link,
  need,
  peek,
  type Reading,
  soft,
  stored,
  type SystemActor,
  type SystemDocument,
} from "../../links/links";
import { type Accessories, readAccessories } from "./accessories";
import { damageLink, modesLink } from "./codes";
import { type Notes, notesOf } from "./notes";
import { compensationIn, doublesRecoil, fittedVents } from "./recoil";
import { sightLink } from "./sight";
import { skillLink } from "./skills";
import { numberAt, textAt, unlessSet } from "./values";

/** The system's categories, each with the ruleset's category of the same ranges, and the system's skill for it. */
const KINDS = new Map<string, [Category, string]>([
  ["HOPist", ["holdOut", "Pistols"]],
  ["LPist", ["lightPistol", "Pistols"]],
  ["MPist", ["lightPistol", "Pistols"]],
  ["HPist", ["heavyPistol", "Pistols"]],
  ["VHP", ["heavyPistol", "Pistols"]],
  ["Tasr", ["taser", "Pistols"]],
  ["MaPist", ["lightPistol", "Submachine Guns"]],
  ["SMG", ["smg", "Submachine Guns"]],
  ["ShtG", ["shotgun", "Shotguns"]],
  ["LCarb", ["assaultRifle", "Assault Rifles"]],
  ["Carb", ["assaultRifle", "Assault Rifles"]],
  ["AsRf", ["assaultRifle", "Assault Rifles"]],
  ["SptR", ["sportingRifle", "Rifles"]],
  ["Snip", ["sniperRifle", "Rifles"]],
  ["LMG", ["lightMachineGun", "Heavy Weapons"]],
  ["MMG", ["mediumMachineGun", "Heavy Weapons"]],
  ["HMG", ["heavyMachineGun", "Heavy Weapons"]],
  ["MinG", ["assaultCannon", "Heavy Weapons"]],
  ["ACan", ["assaultCannon", "Gunnery"]],
]);
/** Missiles, mortars, lasers, nets, flamethrowers and blowguns have rules of their own. */
const NOT_COVERED = ["MisLn", "MrTr", "BlsTa", "GATGM", "VJMP", "Las", "Net", "NtGn", "Flthr", "BG"];
const KNOWN_LOADS = ["regular", "explosive", "exExplosive", "gel", "apds", "flechette"];

function isCovered(item: SystemDocument): boolean {
  const hasOwnRules = NOT_COVERED.includes(String(need(item, "system.category")));
  return !hasOwnRules && !peek(item, "system.isAoE") && !/^\(special\)/i.test(textAt(item, "system.damage"));
}

function rangesLink(item: SystemDocument, { ranges }: Accessories): Link {
  const typed = textAt(item, "system.rangeOverride");
  const limits = typed.split(/[/,\s]+/).map(Number);
  const ascend = limits.length === 4 && limits.every((limit, index) => limit >= (limits[index - 1] ?? 0));
  if (typed) return ascend ? fixed(limits) : doubtful(typed);
  if (ranges.unclear !== undefined) return doubtful(ranges.unclear);
  const category = textAt(item, "system.category");
  return ranges.value || KINDS.has(category) ? soft(ranges.value) : doubtful(category);
}

/** A figure typed on the weapon replaces what its notes state. The shooter's adds to either. */
function compensationLink(item: SystemDocument, actor: SystemActor, notes: Notes, modes: Link): Link {
  const shooters = numberAt(actor, "system.recoilCompensation");
  const own = numberAt(item, "system.recoilMod");
  if (own > 0 && own !== fittedVents(notes)) return fixed(own + shooters);
  const { value = own, unclear } = compensationIn(notes);
  return unclear !== undefined && !isSame(modes.value, ["SS"]) ? doubtful(unclear) : soft(value + shooters);
}

/** The system has no shot, so a shotgun's load can be changed to it. */
function ammunitionLink(load: string, category: Category | undefined): Link {
  if (!KNOWN_LOADS.includes(load)) return doubtful(load);
  return category === "shotgun" && ["regular", "flechette"].includes(load) ? soft(load) : fixed(load);
}

export function readFirearm(item: SystemDocument, actor: SystemActor, countsRounds: boolean): Reading | undefined {
  if (!isCovered(item)) return undefined;
  const damage = String(need(item, "system.damage")).trim();
  const mode = String(need(item, "system.mode")).trim();
  const load = textAt(item, "system.loadedAmmoType") || "regular";
  const [category, usualSkill] = KINDS.get(textAt(item, "system.category")) ?? [];
  const notes = notesOf(item);
  const accessories = readAccessories(notes, damage);
  const { listsBurstDamage, altersDamage, altersModes } = accessories;
  const skill = accessories.needsGunnery ? "Gunnery" : usualSkill;
  const modes = altersModes ? doubtful(`${mode}, ${altersModes}`) : modesLink(mode);
  return {
    damage: altersDamage
      ? doubtful(`${damage}, ${altersDamage}`)
      : damageLink(damage, { mode, loadsFlechettes: load === "flechette", listsBurstDamage }),
    modes,
    category: category && fixed(category),
    ranges: rangesLink(item, accessories),
    skill: skill ? unlessSet(item, "skill", skillLink(item, actor, skill)) : doubtful(""),
    ammunition: ammunitionLink(load, category),
    loaded: countsRounds ? stored(item, "system.loadedRounds") : fixed(undefined),
    // Without a capacity the module offers no reload. The system's own draws on the actor's stock, and sets the load.
    capacity: fixed(undefined),
    sight: unlessSet(item, "sight", sightLink(actor, notes)),
    recoilCompensation: unlessSet(item, "recoilCompensation", compensationLink(item, actor, notes, modes)),
    resistedBy: soft(category === "taser" && /stun/i.test(damage) ? "impact" : "ballistic"),
    highVelocity: soft(accessories.firesSixes),
    heavy: soft(doublesRecoil(notes)),
  };
}
