import { actionFields, armourField, namedEntry, shared, turnField, weaponFields } from "../../core/common";
import { byName, type Data } from "../../core/data";
import {
  choice,
  completed,
  decimal,
  described,
  group,
  list,
  MAX_METRES,
  maybe,
  notation,
  perCent,
  type Read,
  skillLevels,
  someOf,
  text,
  whole,
} from "../../core/fields";
import { type Formula, parseFormula } from "../../core/formula";
import { optionsSchema } from "./options";
import { MAX_PER_CENT, parseProtection } from "./protection";

export const DAMAGE_TYPES = ["normal", "laser", "fire", "plasma", "explosion"] as const;
const MODES = ["single", "melee"] as const;

export const MAX_HIT_POINTS = 1_000_000;
export const MAX_STOCKS = 100;
export const MAX_STOCK_ROUNDS = 1_000_000;

/** Ammunition may take damage away, but a weapon's own is never a negative number. */
function parseOwnDamage(typed: string): Formula | undefined {
  const formula = parseFormula(typed);
  return formula && (formula.dice.length > 0 || formula.flat >= 0) ? formula : undefined;
}

const canShoot = ({ modes }: Data): boolean => !Array.isArray(modes) || modes.includes("single");

export const damageField = notation(parseOwnDamage, "20, 1d10, 2d6+3");
export const damageTypeField = choice(DAMAGE_TYPES, "normal");
const perCentField = perCent({ max: MAX_PER_CENT, initial: 0 });
const modifierField = perCent({ min: -MAX_PER_CENT, max: MAX_PER_CENT, initial: 0 });
const modeField = choice(MODES);

const ammunitionFields = {
  name: namedEntry.name,
  damage: described(maybe(notation(parseFormula, "1d10, 4")), { name: "ammunitionDamage" }),
  armourClass: described(modifierField, { name: "armourClassModifier" }),
  resistance: described(modifierField, { name: "resistanceModifier" }),
};

export const ammunitionSchema = group(ammunitionFields);

const stock = group({
  ...namedEntry,
  calibre: text(),
  rounds: described(maybe(whole({ max: MAX_STOCK_ROUNDS })), { name: "spareRounds" }),
  ...ammunitionFields,
});

const armourPiece = group({
  ...namedEntry,
  armourClass: perCentField,
  ...byName(DAMAGE_TYPES, () => notation(parseProtection, "2/25%", "0/0")),
  price: decimal({ max: 1_000_000_000, initial: 0 }),
  weight: decimal({ max: 1_000_000, initial: 0 }),
});

export const fighterSchema = completed(
  group({
    hitPoints: described(maybe(whole({ max: MAX_HIT_POINTS })), { atMost: "maxHitPoints" }),
    maxHitPoints: whole({ min: 1, max: MAX_HIT_POINTS, initial: 30 }),
    sequence: whole({ max: 1000, initial: 10 }),
    skills: skillLevels(perCentField),
    armour: armourField(armourPiece),
    ammunition: described(list(stock, MAX_STOCKS), { name: "stocks" }),
    turn: turnField({ mode: modeField }),
  }),
  (fighter) => ({ ...fighter, hitPoints: fighter.hitPoints ?? fighter.maxHitPoints }),
);

export const weaponSchema = group({
  damage: damageField,
  damageType: damageTypeField,
  modes: described(someOf(MODES, ["single"]), { name: "mode" }),
  range: described(maybe(decimal({ max: MAX_METRES })), { when: canShoot }),
  ...weaponFields,
  calibre: described(text(), { when: canShoot }),
  ammunition: described(ammunitionSchema, { when: canShoot }),
});

export const schemas = {
  options: optionsSchema,
  fighter: fighterSchema,
  weapon: weaponSchema,
  action: group({ mode: modeField, ...actionFields, modifier: shared(modifierField) }),
  position: group({}),
  choices: group({}),
  standing: group({}),
};

export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Options = Read<typeof optionsSchema>;
export type Fighter = Read<typeof fighterSchema>;
export type ArmourPiece = Fighter["armour"][number];
export type Stock = Fighter["ammunition"][number];
export type Weapon = Read<typeof weaponSchema>;
export type Ammunition = Weapon["ammunition"];

export interface Fallout {
  options: Options;
  fighter: Fighter;
  weapon: Weapon;
  action: Read<typeof schemas.action>;
  position: object;
  choices: object;
  standing: object;
  /** `chance` is before armour class, and is neither rounded nor bounded. */
  shots: { roll: number; chance: number };
}
