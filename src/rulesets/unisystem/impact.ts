import { Distribution } from "../../core/distribution";
import type { Prospect } from "../../core/odds";
import type { Attack, Impact, Outcome, Target } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { blowOf, blowSteps, findsWeakSpot } from "./blow";
import { successLevels } from "./d10-test";
import { defend } from "./defence";
import { countsBullets, hitsOf, isAutomatic } from "./fire-modes";
import { rolledOdds } from "./odds";
import type { Choices, Fighter, Shots, Unisystem } from "./schemas";
import { t } from "./strings";
import { lossOutcome, suffer } from "./suffer";
import { rollBullets } from "./suppression";
import type { Mode } from "./tables";
import { blastImpact } from "./throw";
import { afterLoss, lossOf } from "./wound";

function miss(fighter: Fighter, why: Text, steps: Step[]): Impact<Unisystem> {
  return { fighter, hits: 0, damage: 0, summary: [{ text: why }], steps };
}

/** What would land if the target did nothing about it. */
async function incoming(
  table: Table,
  mode: Mode,
  { total, rounds, bullets }: Shots,
): Promise<{ hits: number; levels: number; steps: Step[] }> {
  if (total !== undefined) {
    const levels = successLevels(total);
    const hits = hitsOf(mode, levels, rounds);
    const isExplained = countsBullets(mode) && hits > 0;
    return { hits, levels, steps: isExplained ? [{ text: t("step.bulletPerLevel", { hits, rounds }) }] : [] };
  }
  if (bullets !== undefined) return { hits: bullets, levels: 0, steps: [] };
  const share = await rollBullets(table, rounds);
  return { hits: share.bullets, levels: 0, steps: [share.step] };
}

export async function impact(
  attack: Attack<Unisystem>,
  target: Target<Unisystem>,
  shots: Shots,
  table: Table,
): Promise<Impact<Unisystem>> {
  if (shots.scatter) return blastImpact(attack, target, shots.scatter, table);
  const { mode } = attack.action;
  const { hits, levels, steps } = await incoming(table, mode, shots);
  if (hits === 0) return miss(target.fighter, t("outcome.miss"), steps);

  const { total } = shots;
  const forecast = (choices: Choices): Prospect | undefined =>
    total === undefined
      ? undefined
      : rolledOdds(
          attack,
          { ...target, choices: { ...choices, luck: target.choices.luck } },
          Distribution.certain(total),
        );
  const defence = await defend(table, attack, target, { total, forecast });
  if (defence.stoppedBy) return miss(defence.fighter, defence.stoppedBy, defence.steps);

  const blow = { ...blowOf(attack, target.distance, levels), anySpot: findsWeakSpot(attack, total) };
  const outcome = await suffer(table, defence.fighter, { blow, hits, options: attack.options, on: "target" });
  return {
    ...outcome,
    hits,
    luck: defence.luck,
    summary: [
      { text: isAutomatic(mode) ? t("outcome.bullets", { count: hits }) : t("outcome.hit") },
      ...outcome.summary,
    ],
    steps: [...defence.steps, ...steps, ...blowSteps(attack, target.distance, levels), ...outcome.steps],
  };
}

/** The GM's own figure is final: no location multiplies it, limits it or cripples, and the undead lose it in Life. */
export function wound(
  { weapon: { damageType } }: Attack<Unisystem>,
  { fighter }: Target<Unisystem>,
  damage: number,
): Outcome<Unisystem> {
  const loss = lossOf({ damageType: fighter.weakSpot ? "blunt" : damageType, location: "body" }, damage);
  const outcome = lossOutcome(fighter, afterLoss(fighter, loss), loss, "target");
  return { ...outcome, summary: [{ text: t("outcome.hit") }, ...outcome.summary] };
}
