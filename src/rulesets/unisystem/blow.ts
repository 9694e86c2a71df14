import { reread } from "../../core/notation";
import type { Attack } from "../../core/ruleset";
import { type Modifier, type Step, totalOf, withoutZeros } from "../../core/steps";
import { signed } from "../../core/text";
import { bandOf, locationOf } from "./attack-roll";
import { codeText, type DiceCode, parseDiceCode } from "./dice-code";
import { successBonus } from "./fire-modes";
import type { Unisystem } from "./schemas";
import { attributeModifier } from "./skills";
import { t } from "./strings";
import type { DamageType, Location } from "./tables";
import type { Zone } from "./zones";

const WEAK_SPOT_IN_THE_DARK = 10;

/** What each bullet or blow of an attack brings. Its code's multiplier is final. */
export interface Blow {
  code: DiceCode;
  damageType: DamageType;
  location: Location;
  /** It hurts the undead, whatever their weak spot. */
  anySpot?: boolean;
  /** No factor multiplies it. */
  isBlast?: boolean;
}

/** The weapon's code as it was typed. The plan objects to a weapon that has none. */
export function damageCode({ weapon }: Attack<Unisystem>): DiceCode {
  return reread(parseDiceCode, weapon.damage ?? 0);
}

function multiplierParts(attack: Attack<Unisystem>, code: DiceCode, distance: number): Modifier[] {
  const band = attack.action.mode === "throw" ? undefined : bandOf(attack, distance);
  const own = { label: t("modifier.multiplier"), value: code.multiplier, base: !code.byStrength };
  const parts = withoutZeros([
    ...(code.byStrength ? [{ ...attributeModifier(attack.attacker, "strength", "actor"), base: true }] : []),
    own,
    ...(band ? [{ label: t(`band.${band.name}`), value: band.multiplier }] : []),
  ]);
  return withoutZeros([...parts, { label: t("modifier.atLeastOne"), value: Math.max(0, 1 - totalOf(parts)) }]);
}

export function blowOf(attack: Attack<Unisystem>, distance: number, levels: number): Blow {
  const code = damageCode(attack);
  const bonus = code.bonus + successBonus(attack.action.mode, levels);
  return {
    code: { ...code, bonus, multiplier: totalOf(multiplierParts(attack, code, distance)) },
    damageType: attack.weapon.damageType,
    location: locationOf(attack.action),
  };
}

/** In the dark the total is the die alone. */
export function findsWeakSpot({ action }: Attack<Unisystem>, total: number | undefined): boolean {
  return action.light === "dark" && total !== undefined && total >= WEAK_SPOT_IN_THE_DARK;
}

export function blastOf(attack: Attack<Unisystem>, { damage }: Zone): Blow {
  const typed = reread(parseDiceCode, damage);
  const code = { ...typed, multiplier: totalOf(multiplierParts(attack, typed, 0)) };
  return { code, damageType: attack.weapon.damageType, location: "body", anySpot: true, isBlast: true };
}

export function blowSteps(attack: Attack<Unisystem>, distance: number, levels: number): Step[] {
  const typed = damageCode(attack);
  const { code, damageType } = blowOf(attack, distance, levels);
  const parts = code.count > 0 ? multiplierParts(attack, typed, distance) : [];
  const bonus = code.count > 0 ? code.bonus - typed.bonus : 0;
  const damage: Step = {
    text: t("step.damageCode", { code: codeText(code), type: t(`choice.damageType.${damageType}`) }),
    modifiers: parts.length > 1 || code.byStrength ? parts : undefined,
    secret: code.byStrength ? "actor" : undefined,
  };
  return bonus > 0 ? [{ text: t("step.successBonus", { levels, bonus: signed(bonus) }) }, damage] : [damage];
}
