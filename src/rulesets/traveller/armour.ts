import type { Attack, Target } from "../../core/ruleset";
import { type Modifier, type Side, type Step, totalOf } from "../../core/steps";
import { say } from "../../core/text";
import { shelterModifier } from "./cover";
import { isRanged } from "./modes";
import type { ArmourPiece, Fighter, Position, Traveller, Weapon } from "./schemas";
import { t } from "./strings";
import type { DamageType } from "./tables";

type Piercing = Pick<Weapon, "ap" | "damageType">;

export function armourOf({ armour }: Fighter): number {
  return armour.reduce((total, { protection }) => total + protection, 0);
}

export function extraOf({ armour }: Fighter, type: DamageType): number {
  return armour.reduce((total, { extra }) => total + (extra?.[type] ?? 0), 0);
}

/** Armour, its extra against this type and shelter add, and AP then ignores up to all of it. */
export function protectionModifiers(
  fighter: Fighter,
  hiding: Position["hiding"],
  { ap, damageType }: Piercing,
): Modifier[] {
  const layers: Modifier[] = [{ label: say("field.armour"), value: armourOf(fighter), base: true }];
  const extra = extraOf(fighter, damageType);
  if (extra > 0) layers.push({ label: t(`field.against.${damageType}`), value: extra });
  if (hiding !== "none") layers.push(shelterModifier(hiding));
  const ignored = Math.min(ap, totalOf(layers));
  if (ignored > 0) layers.push({ label: t("modifier.ap", { ap }), value: -ignored });
  return layers;
}

/** A shelter is of no use in melee. */
export function protectionAgainst(attack: Attack<Traveller>, { fighter, hiding }: Target<Traveller>): Modifier[] {
  return protectionModifiers(fighter, isRanged(attack) ? hiding : "none", attack.weapon);
}

export function protectionStep(modifiers: Modifier[], secret: Side): Step {
  return { text: t("step.protection", { protection: totalOf(modifiers) }), modifiers, secret };
}

/** Each ablative piece loses 1 of its extra for each hit of that type. */
export function ablated(fighter: Fighter, type: DamageType, hits: number): Fighter {
  const worn = (piece: ArmourPiece): ArmourPiece => {
    const { ablative, extra } = piece;
    return ablative && extra ? { ...piece, extra: { ...extra, [type]: Math.max(0, extra[type] - hits) } } : piece;
  };
  return { ...fighter, armour: fighter.armour.map(worn) };
}

export function ablationSteps(before: Fighter, after: Fighter, type: DamageType, secret: Side): Step[] {
  const [from, to] = [extraOf(before, type), extraOf(after, type)];
  const change = t("step.change", { name: t(`field.against.${type}`), from, to });
  return from === to ? [] : [{ text: t("step.ablates", { change }), secret }];
}
