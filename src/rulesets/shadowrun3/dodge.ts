import type { Target } from "../../core/ruleset";
import type { Modifier } from "../../core/steps";
import type { Table } from "../../core/table";
import { coneWidth } from "./ammunition";
import { fullThrees } from "./burst";
import { balancePenalty } from "./faults";
import { type KarmaResult, type KarmaTest, rollKarmaTest } from "./karma-test";
import { woundModifier } from "./monitors";
import type { Fighter, Shadowrun, Weapon } from "./schemas";
import { t } from "./strings";

export function dodgeModifiers(weapon: Weapon, { fighter, distance }: Target<Shadowrun>, rounds: number): Modifier[] {
  const modifiers: Modifier[] = [{ label: t("modifier.dodge"), value: 4, base: true }];
  const threes = fullThrees(rounds);
  if (threes > 0) modifiers.push({ label: t("modifier.burst", { rounds }), value: threes });
  const width = coneWidth(weapon, distance);
  if (width > 0) modifiers.push({ label: t("modifier.cone", { width }), value: width });
  const wounds = woundModifier(fighter);
  if (wounds > 0) modifiers.push({ label: t("modifier.wounds"), value: wounds });
  modifiers.push(...balancePenalty(fighter));
  return modifiers;
}

/** `net` is the attack's successes less the dodge's. A tie still hits. */
export function isDodged(net: number): boolean {
  return net < 0;
}

/** A dodge is a test, and so uses up the penalty for being off balance. */
export function afterDodge(fighter: Fighter, dice: number): Fighter {
  return dice > 0 ? { ...fighter, poolSpent: fighter.poolSpent + dice, offBalance: false } : fighter;
}

/** With no dice there is no test. */
export async function rollDodge(
  table: Table,
  fighter: Fighter,
  test: Pick<KarmaTest, "dice" | "modifiers" | "rerolls">,
): Promise<KarmaResult> {
  if (test.dice === 0) return { fighter, successes: 0, highest: 0, steps: [], next: [] };
  return rollKarmaTest(table, afterDodge(fighter, test.dice), {
    ...test,
    roll: "dodge",
    label: t("test.dodge"),
    by: "target",
  });
}
