import { metresFromLanding, type Scatter } from "../../core/area";
import { Distribution } from "../../core/distribution";
import type { Prospect } from "../../core/odds";
import type { Attack, Impact, Target } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { dealtModifiers, sufferBlow } from "./damage";
import { type Answer, blowLands, canLand, defend, isHelpless } from "./defence";
import { resultOf } from "./ladder";
import { blowOdds } from "./odds";
import { afterSpending, onePointMore, pointsSteps } from "./points";
import { marginStep, shotHits } from "./range";
import type { Fighter, Fudge, Weapon } from "./schemas";
import { mayStray, rollStray, STRAY_MARGIN } from "./stray";
import { t } from "./strings";
import type { Location } from "./tables";

interface Hit {
  margin: number;
  location: Location | undefined;
  strayed?: boolean;
}

function miss(fighter: Fighter, why: Text, steps: Step[]): Impact<Fudge> {
  return { fighter, hits: 0, damage: 0, summary: [{ text: why }], steps };
}

function hit(
  attack: Attack<Fudge>,
  fighter: Fighter,
  { margin, location, strayed }: Hit,
  steps: Step[],
): Impact<Fudge> {
  const modifiers = dealtModifiers(attack, margin);
  const dealt = totalOf(modifiers);
  const outcome = sufferBlow(fighter, { dealt, armourCounts: true, on: "target" });
  // A blow's damage holds the attacker's Strength, and its margin over the target's defence.
  const secrets: Partial<Step> = attack.action.mode === "melee" ? { secret: "target", alsoSecret: "actor" } : {};
  const where = location && t(strayed ? "outcome.strayed" : "outcome.part", { part: t(`part.${location}`) });
  return {
    ...outcome,
    hits: 1,
    extras: location ? { location } : {},
    summary: [...outcome.summary, ...(where ? [{ text: where }] : [])],
    steps: [...steps, { text: t("step.dealt", { damage: dealt }), modifiers, ...secrets }, ...outcome.steps],
  };
}

async function shoot(
  attack: Attack<Fudge>,
  fighter: Fighter,
  { result, difficulty }: { result: number; difficulty: number },
  table: Table,
): Promise<Impact<Fudge>> {
  const margin = result - difficulty;
  const steps = [marginStep(result, difficulty)];
  if (shotHits(margin)) return hit(attack, fighter, { margin, location: attack.action.location }, steps);

  const missed = t("outcome.miss", { by: -margin });
  if (!mayStray(attack, margin)) return miss(fighter, missed, steps);
  const { location, steps: stray } = await rollStray(attack.action.location, table);
  steps.push(...stray);
  return location
    ? hit(attack, fighter, { margin: STRAY_MARGIN, location, strayed: true }, steps)
    : miss(fighter, missed, steps);
}

/** The defender's own blow, as an attack. Its steps name the weapon, since nothing else on the card does. */
function counterBlow(
  attack: Attack<Fudge>,
  striker: Fighter,
  weapon: Weapon,
  margin: number,
): Impact<Fudge>["counter"] {
  const riposte = { ...attack, attacker: striker, weapon };
  const steps = weapon.name ? [{ text: t("step.counterWith", { name: weapon.name }), featured: true }] : [];
  return async (attacker) => hit(riposte, attacker, { margin, location: undefined }, steps);
}

async function strike(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  result: number,
  table: Table,
): Promise<Impact<Fudge>> {
  const { simultaneous } = attack.options;
  const feeble: Step[] = canLand(result) ? [] : [{ text: t("step.feeble") }];
  if (!canLand(result) && !simultaneous) return miss(target.fighter, t("outcome.feeble"), feeble);
  const forecast = (answer: Answer): Prospect => blowOdds(attack, Distribution.certain(result), target, answer.defence);
  const { defence, step, spent, weapon } = await defend(attack, target, { result, forecast }, table);
  const fighter = afterSpending(target.fighter, spent);
  const steps: Step[] = [
    ...feeble,
    step,
    ...pointsSteps(target.fighter, spent, "target"),
    { ...marginStep(result, defence), featured: true, secret: "target" },
  ];
  const luck = isHelpless(fighter) ? [] : onePointMore(target.fighter, spent);
  if (simultaneous && blowLands(defence, result)) {
    const counter = counterBlow(attack, fighter, weapon, defence - result);
    return { ...miss(fighter, t("outcome.strikesBack"), steps), luck, counter };
  }
  const fended = result === defence ? "outcome.tie" : "outcome.defended";
  const outcome = blowLands(result, defence)
    ? hit(attack, fighter, { margin: result - defence, location: attack.action.location }, steps)
    : miss(fighter, t(canLand(result) ? fended : "outcome.feeble"), steps);
  return { ...outcome, luck, ...(simultaneous && { extras: { ...outcome.extras, counter: 0 } }) };
}

/** `margin` is the throw's, and adds to the damage only if it hit. */
function blast(attack: Attack<Fudge>, target: Target<Fudge>, margin: number, scatter: Scatter): Impact<Fudge> {
  const metres = metresFromLanding(scatter, target);
  const steps = [{ text: t("step.fromBlast", { metres, blast: attack.weapon.blast }), featured: true }];
  return metres <= attack.weapon.blast
    ? hit(attack, target.fighter, { margin: Math.max(0, margin), location: undefined }, steps)
    : miss(target.fighter, t("outcome.outOfBlast"), steps);
}

export async function impact(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  { roll, difficulty, scatter }: Fudge["shots"],
  table: Table,
): Promise<Impact<Fudge>> {
  const result = resultOf(roll);
  if (typeof difficulty !== "number") return strike(attack, target, result, table);
  return scatter
    ? blast(attack, target, result - difficulty, scatter)
    : shoot(attack, target.fighter, { result, difficulty }, table);
}
