import { Distribution } from "../../core/distribution";
import { nameKey } from "../../core/notation";
import type { Attack, Target } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import type { Question, Table } from "../../core/table";
import { counterWeapon, meleeWeaponsOf, usualWeaponId, weaponInputs } from "./counter-weapon";
import { ladderResults, POOR, ratingText, resultOf, rollLadder, rollStep, TERRIBLE } from "./ladder";
import { defenceModifiers, levelIn, skillText } from "./modifiers";
import { pointsSpent } from "./points";
import type { Choices, Fighter, Fudge, Standing, Weapon } from "./schemas";
import { t } from "./strings";
import { conditionOf } from "./wounds";

/** Fudge has no fixed list of skills, so those that can stop a blow are known by a word of their name. */
const CLOSE_COMBAT = new Set(
  `dodge dodging parry block shield melee brawl brawling unarmed martial boxing wrestling fencing sword swords sabre
  saber knife club spear staff axe bayonet esquive parade blocage bouclier bagarre corps martiaux boxe lutte escrime
  blanche blanches epee couteau gourdin baton hache baionnette`.split(/\s+/),
);
const THROWN = new Set(["throw", "throwing", "thrown", "lancer", "jet"]);

function stopsBlows(skill: string): boolean {
  const words = skill.split(/[^\p{L}\p{M}]+/u).map(nameKey);
  return words.some((word) => CLOSE_COMBAT.has(word)) && !words.some((word) => THROWN.has(word));
}

/** The skill that the user named; otherwise the best of the attacking weapon's and the close-combat ones. */
export function standingChoices({ usualDefence }: Standing, fighter: Fighter, { weapon }: Attack<Fudge>): Choices {
  const better = (best: string | undefined, skill: string): string | undefined =>
    levelIn(fighter, skill) > levelIn(fighter, best) ? skill : best;
  const defence = usualDefence ?? Object.keys(fighter.skills).filter(stopsBlows).reduce(better, weapon.skill);
  return { defence, weapon: undefined, weaponId: undefined, points: 0 };
}

/** A target that names no skill answers with the attacking weapon's. */
export function chosenDefence({ weapon }: Attack<Fudge>, { choices }: Target<Fudge>): string | undefined {
  return choices.defence ?? weapon.skill;
}

export type Answer = Pick<Choices, "defence" | "weaponId">;

/** The blow that the defender faces. */
type Incoming = { result: number } & Pick<Question<Answer>, "forecast">;

/** Besides `usual`: its close-combat skills, those of its own melee weapons, and the attacking weapon's. */
function otherDefences(attack: Attack<Fudge>, target: Target<Fudge>, usual: string | undefined): string[] {
  const ofWeapons = [attack.weapon, ...meleeWeaponsOf(target)].map(({ skill }) => nameKey(skill ?? ""));
  return Object.keys(target.fighter.skills)
    .filter((skill) => stopsBlows(skill) || ofWeapons.includes(nameKey(skill)))
    .filter((skill) => nameKey(skill) !== nameKey(usual ?? ""));
}

function factsOf({ options }: Attack<Fudge>, target: Target<Fudge>, result: number): Step[] {
  const penalties = defenceModifiers(target, undefined).filter(({ base }) => !base);
  const penalty = { text: t("prompt.penalty", { total: totalOf(penalties) }), modifiers: penalties };
  const values = { result: ratingText(result) };
  return [
    { text: canLand(result) ? t("prompt.incoming", values) : t("prompt.feeble", values), featured: true },
    ...(options.simultaneous ? [{ text: t("prompt.simultaneous"), featured: true }] : []),
    ...(penalties.length > 0 ? [penalty] : []),
  ];
}

/** The defender is asked only if it has another skill to choose, or a weapon to strike back with. */
async function askDefence(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  { result, forecast }: Incoming,
  table: Table,
): Promise<Answer> {
  const usual = chosenDefence(attack, target);
  const others = otherDefences(attack, target, usual);
  const weapons = attack.options.simultaneous ? weaponInputs(target) : [];
  const otherwise = { defence: usual, weaponId: weapons.length > 0 ? usualWeaponId(target, usual) : undefined };
  if (others.length === 0 && weapons.length === 0) return otherwise;
  const choices = [usual, ...others].map((skill) => ({ value: skill ?? "", label: skillText(target.fighter, skill) }));
  return table.ask({
    name: "defence",
    facts: factsOf(attack, target, result),
    inputs: [{ name: "defence", choices }, ...weapons],
    otherwise,
    forecast,
    // The attacker's Strength is in the damage.
    secretHarm: true,
  });
}

/** However badly the target defends, a blow must be at least Poor. */
export function canLand(result: number): boolean {
  return result >= POOR;
}

/** A tie goes to the defender. */
export function blowLands(result: number, defence: number): boolean {
  return canLand(result) && result > defence;
}

/** A target that is out of the fight counts as Terrible, with no roll. */
export function isHelpless(fighter: Fighter): boolean {
  return conditionOf(fighter) !== "active";
}

/** The chance of each result that `defend` can give. */
export function defenceResults(target: Target<Fudge>, skill: string | undefined): Distribution {
  return isHelpless(target.fighter) ? Distribution.certain(TERRIBLE) : ladderResults(defenceModifiers(target, skill));
}

interface Defence {
  /** What a blow has to beat. */
  defence: number;
  step: Step;
  /** Fudge points. */
  spent: number;
  /** What it would strike back with. */
  weapon: Weapon;
}

export async function defend(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  incoming: Incoming,
  table: Table,
): Promise<Defence> {
  if (isHelpless(target.fighter)) {
    const step = { text: t("step.helpless", { result: ratingText(TERRIBLE) }), featured: true };
    return { defence: TERRIBLE, step, spent: 0, weapon: counterWeapon(target, undefined) };
  }
  const { defence: skill, weaponId } = await askDefence(attack, target, incoming, table);
  const roll = await rollLadder(table, "defence", "target", defenceModifiers(target, skill || undefined));
  const defence = resultOf(roll);
  const step = rollStep(t("step.defence", { result: ratingText(defence) }), roll, "target");
  const spent = pointsSpent(target.fighter, target.choices.points);
  return { defence, step: { ...step, featured: true }, spent, weapon: counterWeapon(target, weaponId) };
}
