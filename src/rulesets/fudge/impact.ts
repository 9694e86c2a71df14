import { Distribution } from "../../core/distribution";
import type { Prospect } from "../../core/odds";
import type { Attack, Impact, Target } from "../../core/ruleset";
import { type Step, totalOf } from "../../core/steps";
import type { Table } from "../../core/table";
import { signed, type Text } from "../../core/text";
import { dealtModifiers, sufferBlow } from "./damage";
import { blowLands, canLand, defend } from "./defence";
import { resultOf, wordFor } from "./ladder";
import { isMelee } from "./modes";
import { blowOdds } from "./odds";
import { shotHits } from "./range";
import type { Choices, Fighter, Fudge } from "./schemas";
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
  const secrets: Partial<Step> = isMelee(attack.weapon) ? { secret: "target", alsoSecret: "actor" } : {};
  const where = location && t(strayed ? "outcome.strayed" : "outcome.part", { part: t(`part.${location}`) });
  return {
    ...outcome,
    hits: 1,
    extras: location ? { location } : {},
    summary: [...outcome.summary, ...(where ? [{ text: where }] : [])],
    steps: [...steps, { text: t("step.dealt", { damage: dealt }), modifiers, ...secrets }, ...outcome.steps],
  };
}

function marginStep(result: number, against: number): Step {
  const values = { margin: signed(result - against), result: wordFor(result), against: wordFor(against) };
  return { text: t("step.margin", values) };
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

async function strike(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  result: number,
  table: Table,
): Promise<Impact<Fudge>> {
  if (!canLand(result)) return miss(target.fighter, t("outcome.feeble"), [{ text: t("step.feeble") }]);
  const forecast = (answer: Choices): Prospect =>
    blowOdds(attack, Distribution.certain(result), target.fighter, answer.defence);
  const { defence, step } = await defend(attack, target, { result, forecast }, table);
  const steps: Step[] = [step, { ...marginStep(result, defence), featured: true, secret: "target" }];
  if (blowLands(result, defence)) {
    return hit(attack, target.fighter, { margin: result - defence, location: attack.action.location }, steps);
  }
  return miss(target.fighter, t(result === defence ? "outcome.tie" : "outcome.defended"), steps);
}

export function impact(
  attack: Attack<Fudge>,
  target: Target<Fudge>,
  { roll, difficulty }: Fudge["shots"],
  table: Table,
): Promise<Impact<Fudge>> {
  const result = resultOf(roll);
  return typeof difficulty === "number"
    ? shoot(attack, target.fighter, { result, difficulty }, table)
    : strike(attack, target, result, table);
}
