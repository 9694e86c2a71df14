import { skillLevel } from "../../core/common";
import { nameKey } from "../../core/notation";
import type { Attack } from "../../core/ruleset";
import type { Input } from "../../core/table";
import { signed } from "../../core/text";
import type { Choices, Fighter, Standing, Unisystem, Weapon } from "./schemas";
import { isSameSkill } from "./skills";
import { t } from "./strings";

/** What a fighter with no skill for it defends with, untrained. */
const DODGE = "dodge";
const DODGING = /dodge|esquive/;
const CLOSE_COMBAT =
  /brawl|bagarre|martia|melee|corpsacorps|handweapon|armes?(blanche|demain|decontact)|parry|parade|sword|epee|fencing|escrime/;
const SHOOTING = /gun|firearm|pistol|rifle|revolver|archery|throw|afeu|fusil|^tir|lancer|^bow|crossbow|arbalete/;

/** Skills that are known to be for close combat, whatever they are called: the user's own choice, or a blade's. */
type Known = readonly (string | undefined)[];

/** Skills are named freely, so those that defend are known by their usual English and French names. */
function canDefend(skill: string, known: Known): boolean {
  const key = nameKey(skill);
  if (DODGING.test(key)) return true;
  return !SHOOTING.test(key) && (CLOSE_COMBAT.test(key) || known.some((each) => isSameSkill(each, skill)));
}

/** The skill of a weapon made for melee alone also parries. */
export function parrySkills(weapons: readonly Weapon[]): Known {
  return weapons.filter(({ modes }) => modes.every((mode) => mode === "melee")).map(({ skill }) => skill);
}

function bestSkill({ skills }: Fighter, suits: (skill: string) => boolean): string {
  const suitable = Object.entries(skills).filter(([skill]) => suits(skill));
  return suitable.sort(([, left], [, right]) => right - left)[0]?.[0] ?? DODGE;
}

export function bestDefence(fighter: Fighter, known: Known = []): string {
  return bestSkill(fighter, (skill) => canDefend(skill, known));
}

export function bestDodge(fighter: Fighter): string {
  return bestSkill(fighter, (skill) => DODGING.test(nameKey(skill)));
}

/** The fighter's skills that defend, with their levels, and an untrained dodge for those who have none. */
export function defenceInput(fighter: Fighter, known: Known = []): Input {
  const skills = Object.entries(fighter.skills)
    .filter(([skill]) => canDefend(skill, known))
    .map(([skill, level]) => ({ value: skill, label: `${signed(level)} ${skill}` }));
  const canDodge = skillLevel(fighter, bestDodge(fighter)) !== undefined;
  return { name: "defence", choices: canDodge ? skills : [...skills, { value: DODGE, label: t("prompt.untrained") }] };
}

export function isLame({ crippled }: Fighter): boolean {
  return crippled.includes("leg") || crippled.includes("foot");
}

export function standingChoices(
  { defends, defence, limps }: Standing,
  fighter: Fighter,
  { weapon }: Attack<Unisystem>,
): Choices {
  const isUsable = defence !== undefined && canDefend(defence, [defence]);
  const skill = isUsable ? defence : bestDefence(fighter, parrySkills([weapon]));
  return { defends, defence: skill, limps: limps && isLame(fighter), luck: 0 };
}
