import type { Prospect } from "../../core/odds";
import type { Attack, Target } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import type { Input, Table } from "../../core/table";
import { signed, type Text } from "../../core/text";
import { attackModifiers } from "./attack-roll";
import { currentScore, dmOf } from "./characteristics";
import { dodgeModifiers, dodgesMade, dodgeValue } from "./dodge";
import { isRanged } from "./modes";
import { volleyOdds } from "./odds";
import { mayDodge, parrySkills, parryValue, type Reaction, reactionOf } from "./reaction";
import type { Choices, Fighter, Shot, Standing, Traveller } from "./schemas";
import { t } from "./strings";
import { type Overflow, OVERFLOWS } from "./tables";
import { defaultOverflow, pastEndurance, pointsLeft, wound } from "./wounds";

/** One hit among those of an attack. */
export interface IncomingHit {
  number: number;
  points: number;
  /** Its own points, and those of the hits that follow it. */
  pointsToCome: number;
  isStun: boolean;
}

export function preferredOverflow(policy: Standing["overflow"]): Overflow | undefined {
  return policy === "higher" ? undefined : policy;
}

/** Nobody pays for a reaction that takes nothing off. A fighter who may do either takes the better. */
export function standingChoices(standing: Standing, fighter: Fighter, attack: Attack<Traveller>): Choices {
  const dodge = standing.dodge ? dodgeValue(fighter, attack.options) : 0;
  const [skill] = standing.parry ? parrySkills(attack, { fighter }) : [];
  const parry = parryValue(fighter, skill) > dodge ? skill : undefined;
  return { dodge: dodge > 0 && !parry, parry, overflow: preferredOverflow(standing.overflow) };
}

function parryInput(fighter: Fighter, skills: string[]): Input {
  const labelled = skills.map((skill) => ({
    value: skill,
    label: t("prompt.parryWith", { skill, value: parryValue(fighter, skill) }),
  }));
  return { name: "parry", choices: [{ value: "", label: t("prompt.noParry") }, ...labelled] };
}

/** The defender decides blind: the facts and the forecast say nothing of the dice. */
export async function askReaction(
  attack: Attack<Traveller>,
  target: Target<Traveller>,
  shots: Shot[],
  table: Table,
): Promise<Reaction | undefined> {
  const { fighter, choices } = target;
  if (!mayDodge(attack, fighter)) return undefined;
  const oddsAt = (dm: number, chosen: Choices): Prospect =>
    volleyOdds(attack, { ...target, choices: chosen }, { attacks: shots.length, dm });
  const openDm = (): number => totalOf(attackModifiers(attack, target).filter(({ secret }) => !secret));
  const modifiers = dodgeModifiers(fighter, attack.options);
  const value = totalOf(modifiers);
  const skills = parrySkills(attack, target);
  const inputs = [
    ...(value > 0 ? [{ name: "dodge" }] : []),
    ...(skills.length > 0 ? [parryInput(fighter, skills)] : []),
  ];
  if (inputs.length === 0) return reactionOf(attack, fighter, choices);
  const answer = await table.ask({
    name: "dodge",
    facts: [
      {
        text: t("prompt.incoming", { mode: t(`choice.mode.${attack.action.mode}`), count: shots.length }),
        featured: true,
      },
      ...(value > 0 ? [{ text: t("prompt.dodgeGain", { value }), modifiers }] : []),
      ...(skills.length > 0 ? [{ text: t("prompt.parryGain") }] : []),
      ...(!isRanged(attack) && attack.weapon.smasher ? [{ text: t("step.smasher") }] : []),
      { text: t("prompt.dodgeCost", { dm: signed(-dodgesMade(fighter) - 1) }) },
    ],
    inputs,
    otherwise: choices,
    forecast: (chosen) => oddsAt(shots[0]?.dm ?? 0, chosen),
    estimate: { forecast: (chosen) => oddsAt(openDm(), chosen), caveat: { text: t("prompt.estimated") } },
    secretHarm: !isRanged(attack),
  });
  return reactionOf(attack, fighter, answer);
}

/** The choice matters when damage gets past END, both can take some, and the attack does not kill either way. */
function overflowMatters(fighter: Fighter, { points, pointsToCome, isStun }: IncomingHit): boolean {
  if (fighter.hits || isStun || pastEndurance(fighter, points) === 0) return false;
  return OVERFLOWS.every((name) => currentScore(fighter, name) > 0) && pointsToCome < pointsLeft(fighter);
}

function consequenceOf(fighter: Fighter, points: number, name: Overflow): Text {
  const after = wound(fighter, points, false, name);
  const values = { name: t(`field.${name}`), from: currentScore(fighter, name), to: currentScore(after, name) };
  return values.to === 0 ? t("prompt.falls", values) : t("prompt.drops", { ...values, dm: signed(dmOf(after, name)) });
}

/** Each hit is a choice of its own. Undefined when none is made. */
export async function askOverflow(
  fighter: Fighter,
  hit: IncomingHit,
  choices: Choices,
  table: Table,
): Promise<Overflow | undefined> {
  if (!overflowMatters(fighter, hit)) return choices.overflow;
  const usual = choices.overflow ?? defaultOverflow(fighter);
  const { number, points, pointsToCome } = hit;
  const later = pointsToCome - points;
  const answer = await table.ask<Choices>({
    name: `overflow${number}`,
    facts: [
      { text: t("prompt.overflow", { points, count: pastEndurance(fighter, points) }), featured: true },
      ...(later > 0 ? [{ text: t("prompt.moreToCome", { count: later }) }] : []),
    ],
    inputs: [
      {
        name: "overflow",
        choices: OVERFLOWS.map((value) => ({ value, label: consequenceOf(fighter, points, value) })),
      },
    ],
    otherwise: { ...choices, overflow: usual },
  });
  return answer.overflow ?? usual;
}
