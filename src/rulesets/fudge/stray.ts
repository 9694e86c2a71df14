import type { Attack } from "../../core/ruleset";
import { diceOf, type Step } from "../../core/steps";
import { inTheOpen, rollOne, type Table } from "../../core/table";
import { isMelee } from "./modes";
import { calledPart } from "./modifiers";
import type { Fudge } from "./schemas";
import { t } from "./strings";
import { CALLED_SHOTS, type Location, namesIn } from "./tables";

export const STRAY_SIDES = 2;
export const STRAY_MARGIN = 0;

/** Only a gun's called shot that misses by exactly 1 can hit another part. */
export function mayStray(attack: Attack<Fudge>, margin: number): boolean {
  return attack.options.strayShots && !isMelee(attack.weapon) && calledPart(attack) !== undefined && margin === -1;
}

/** The part that the shot hits instead, on a 1. Each of the other parts is as likely as the next. */
export async function rollStray(
  aimedAt: Location | undefined,
  table: Table,
): Promise<{ location: Location | undefined; steps: Step[] }> {
  const face = await rollOne(inTheOpen(table), { name: "stray", sides: STRAY_SIDES, by: "actor" });
  const chance = { text: t(face === 1 ? "step.strays" : "step.goesWide"), dice: diceOf([face], STRAY_SIDES) };
  const steps: Step[] = [{ ...chance, featured: true }];
  if (face !== 1) return { location: undefined, steps };

  const others = namesIn(CALLED_SHOTS).filter((part) => part !== aimedAt);
  const pick = await rollOne(inTheOpen(table), { name: "strayLocation", sides: others.length, by: "actor" });
  const location = others[pick - 1] ?? "torso";
  steps.push({ text: t("step.strayPart", { part: t(`part.${location}`) }), dice: diceOf([pick], others.length) });
  return { location, steps };
}
