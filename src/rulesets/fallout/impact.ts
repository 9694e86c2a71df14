import type { Attack, Impact, Outcome, Target } from "../../core/ruleset";
import type { Table } from "../../core/table";
import { takeHits } from "./hits";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { blastImpact } from "./throw";
import { againstArmour } from "./to-hit";
import { loseHitPoints } from "./wound";

export async function impact(
  attack: Attack<Fallout>,
  target: Target<Fallout>,
  shots: Fallout["shots"],
  table: Table,
): Promise<Impact<Fallout>> {
  if ("scatter" in shots) return blastImpact(attack, target, shots.scatter, table);
  const { fighter } = target;
  // A burst's chance is fixed before its first bullet wears any armour.
  const { needed, steps } = againstArmour(attack, shots.chance, fighter);
  const rolls = shots.rolls.filter((roll) => roll <= needed);
  if (rolls.length === 0) return { fighter, hits: 0, damage: 0, summary: [{ text: t("outcome.miss") }], steps };

  const hit = await takeHits(attack, fighter, rolls, table);
  const text = attack.action.mode === "burst" ? t("outcome.bullets", { count: rolls.length }) : t("outcome.hit");
  return { ...hit, summary: [{ text }, ...hit.summary], steps: [...steps, ...hit.steps] };
}

/** The GM's own figure, which is already past armour. */
export function wound(_attack: Attack<Fallout>, { fighter }: Target<Fallout>, damage: number): Outcome<Fallout> {
  const hurt = loseHitPoints(fighter, damage, "target");
  return { ...hurt, summary: [{ text: t("outcome.hit") }, ...hurt.summary], steps: [] };
}
