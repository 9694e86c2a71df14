import type { Attack, Impact, Outcome, Target } from "../../core/ruleset";
import type { Table } from "../../core/table";
import { ammunitionUsed, formulaOf } from "./ammunition";
import type { Fallout } from "./schemas";
import { t } from "./strings";
import { againstArmour } from "./to-hit";
import { absorb, type DamageSource, loseHitPoints, rollDamage } from "./wound";

/** The ammunition's dice are drawn before the weapon's. */
export function damageSources(attack: Attack<Fallout>): DamageSource[] {
  const ammunition = ammunitionUsed(attack);
  const weapon: DamageSource = { source: "weapon", formula: formulaOf(attack.weapon) };
  return ammunition.damage === undefined
    ? [weapon]
    : [{ source: "ammunition", formula: formulaOf(ammunition) }, weapon];
}

export async function impact(
  attack: Attack<Fallout>,
  { fighter }: Target<Fallout>,
  { roll, chance }: Fallout["shots"],
  table: Table,
): Promise<Impact<Fallout>> {
  const { needed, steps } = againstArmour(attack, chance, fighter);
  if (roll > needed) return { fighter, hits: 0, damage: 0, summary: [{ text: t("outcome.miss") }], steps };

  const type = attack.weapon.damageType;
  const rolled = await rollDamage(table, damageSources(attack), type);
  const blow = { damage: rolled.damage, type, ammunition: ammunitionUsed(attack), on: "target" } as const;
  const through = absorb(blow, fighter, attack.options);
  const hurt = loseHitPoints(fighter, through.damage, "target");
  return {
    ...hurt,
    hits: 1,
    damage: through.damage,
    summary: [{ text: t("outcome.hit") }, ...hurt.summary],
    steps: [...steps, rolled.step, ...through.steps],
  };
}

/** The GM's own figure, which is already past armour. */
export function wound(_attack: Attack<Fallout>, { fighter }: Target<Fallout>, damage: number): Outcome<Fallout> {
  const hurt = loseHitPoints(fighter, damage, "target");
  return { ...hurt, summary: [{ text: t("outcome.hit") }, ...hurt.summary], steps: [] };
}
