import { Distribution } from "../../core/distribution";
import { nameKey } from "../../core/notation";
import type { Attack, Target } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import type { Question, Table } from "../../core/table";
import { ladderResults, POOR, ratingText, resultOf, rollLadder, rollStep, TERRIBLE } from "./ladder";
import { defenceModifiers, levelIn, skillText } from "./modifiers";
import type { Choices, Fighter, Fudge, Standing } from "./schemas";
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
  return { defence: usualDefence ?? Object.keys(fighter.skills).filter(stopsBlows).reduce(better, weapon.skill) };
}

/** A target that names no skill answers with the attacking weapon's. */
export function chosenDefence({ weapon }: Attack<Fudge>, { choices }: Target<Fudge>): string | undefined {
  return choices.defence ?? weapon.skill;
}

/** The blow that the defender faces. */
type Incoming = { result: number } & Pick<Question<Choices>, "forecast">;

/** The defender is asked only if it has another skill to choose. */
async function askSkill(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  { result, forecast }: Incoming,
  table: Table,
): Promise<Choices> {
  const { fighter } = target;
  const usual = chosenDefence(attack, target);
  const others = Object.keys(fighter.skills).filter((skill) => nameKey(skill) !== nameKey(usual ?? ""));
  if (others.length === 0) return { defence: usual };
  const penalties = defenceModifiers(fighter, usual).filter(({ base }) => !base);
  const facts: Step[] = [{ text: t("prompt.incoming", { result: ratingText(result) }), featured: true }];
  if (penalties.length > 0)
    facts.push({ text: t("prompt.penalty", { total: totalOf(penalties) }), modifiers: penalties });
  const choices = [usual, ...others].map((skill) => ({ value: skill ?? "", label: skillText(fighter, skill) }));
  return table.ask({
    name: "defence",
    facts,
    inputs: [{ name: "defence", choices }],
    otherwise: { defence: usual },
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
function isHelpless(fighter: Fighter): boolean {
  return conditionOf(fighter) !== "active";
}

/** The chance of each result that `defend` can give. */
export function defenceResults(fighter: Fighter, skill: string | undefined): Distribution {
  return isHelpless(fighter) ? Distribution.certain(TERRIBLE) : ladderResults(defenceModifiers(fighter, skill));
}

/** What a blow has to beat. */
export async function defend(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  incoming: Incoming,
  table: Table,
): Promise<{ defence: number; step: Step }> {
  if (isHelpless(target.fighter)) {
    return { defence: TERRIBLE, step: { text: t("step.helpless", { result: ratingText(TERRIBLE) }), featured: true } };
  }
  const { defence: skill } = await askSkill(attack, target, incoming, table);
  const roll = await rollLadder(table, "defence", "target", defenceModifiers(target.fighter, skill || undefined));
  const defence = resultOf(roll);
  const step = rollStep(t("step.defence", { result: ratingText(defence) }), roll, "target");
  return { defence, step: { ...step, featured: true } };
}
