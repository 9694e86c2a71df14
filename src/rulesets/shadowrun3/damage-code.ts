import { nameKey, tidy } from "../../core/notation";
import { signed, type Text, type Value } from "../../core/text";
import { t } from "./strings";

export const LIGHT = 1;
export const MODERATE = 2;
const SERIOUS = 3;
export const DEADLY = 4;

const LEVEL_NAMES = ["none", "light", "moderate", "serious", "deadly"] as const;
const LEVEL_BOXES = [0, 1, 3, 6, 10];
/** G and F are the French Grave and Fatale. */
const LETTERS: Record<string, number> = { l: LIGHT, m: MODERATE, s: SERIOUS, g: SERIOUS, d: DEADLY, f: DEADLY };
const CODE = /^(?:(\d{1,3})|\((?:str|for)([+-]\d{1,3})?\))([lmsgdf])(\(f\))?(\(?(?:stun|etourdissante?s?)\)?)?$/;

export type Track = "physical" | "stun";

export interface Damage {
  power: number;
  level: number;
  track: Track;
}

export interface DamageCode extends Damage {
  flechette: boolean;
  /** `power` is then what is added to the user's Strength. */
  addsStrength: boolean;
}

export function parseDamageCode(typed: string): DamageCode | undefined {
  const parts = CODE.exec(nameKey(tidy(typed)));
  const level = LETTERS[parts?.[3] ?? ""];
  if (!parts || level === undefined) return undefined;
  const { 1: power, 2: bonus = 0, 4: flechette, 5: stun } = parts;
  const track = stun ? "stun" : "physical";
  return { power: Number(power ?? bonus), level, track, flechette: Boolean(flechette), addsStrength: !power };
}

/** For damage that has no user, and so no Strength. */
export function parseFixedCode(typed: string): DamageCode | undefined {
  const code = parseDamageCode(typed);
  return code?.addsStrength ? undefined : code;
}

export function withStrength(code: DamageCode, strength: number): DamageCode {
  return code.addsStrength ? { ...code, power: Math.max(0, strength + code.power) } : code;
}

export function boxesOf(level: number): number {
  return LEVEL_BOXES[level] ?? 0;
}

export function levelName(level: number): (typeof LEVEL_NAMES)[number] {
  return LEVEL_NAMES[level] ?? "none";
}

export function codeText({ power, level, track }: Damage): Text {
  return t(`code.${track}`, { power, letter: t(`letter.${levelName(level)}`) });
}

/** A code as the reader's own book prints it, whatever letters it was typed in. */
export function writtenCode(typed: string | number): Value {
  const code = parseDamageCode(String(typed));
  if (!code) return typed;
  const letter = t(`letter.${levelName(code.level)}`);
  return t(`code.${code.track}`, {
    power: code.addsStrength ? t("code.strength", { bonus: code.power === 0 ? "" : signed(code.power) }) : code.power,
    letter: code.flechette ? t("code.flechette", { letter }) : letter,
  });
}
