import { actionFields, armourField, hidden, namedEntry, turnField, weaponFields } from "../../core/common";
import { byName, type Data } from "../../core/data";
import {
  choice,
  completed,
  decimal,
  described,
  flag,
  group,
  limits,
  list,
  maybe,
  notation,
  type Read,
  requiring,
  skillLevels,
  someOf,
  text,
  whole,
} from "../../core/fields";
import { parseDamageCode } from "./damage-code";
import { optionsSchema } from "./options";
import { t } from "./strings";
import {
  type Attribute,
  ATTRIBUTES,
  CATEGORIES,
  FAULTS,
  GRADES,
  IMPLANT_KINDS,
  MODES,
  type Visibility,
  VISIBILITY,
  VISIONS,
} from "./tables";

export const TRACK_BOXES = 10;
export const SLOTS = 6;
const MAX_IMPLANTS = 100;

export const ratingField = whole({ max: 100, initial: 0 });
export const damageField = notation(parseDamageCode, "9M, 10S Stun, 9S(f)");
const stressField = whole({ max: 1000, initial: 0 });
const roundsField = whole({ max: 1000, initial: 0 });
const modeField = choice(MODES);
const kindOf = (implant: Data): "cyberware" | "bioware" => (implant.kind === "bioware" ? "bioware" : "cyberware");

const armourPiece = completed(
  group({
    ...namedEntry,
    ballistic: described(ratingField, { atMost: "ballisticNew" }),
    impact: described(ratingField, { atMost: "impactNew" }),
    ballisticNew: maybe(ratingField),
    impactNew: maybe(ratingField),
  }),
  (piece) => ({
    ...piece,
    ballisticNew: Math.max(piece.ballisticNew ?? 0, piece.ballistic),
    impactNew: Math.max(piece.impactNew ?? 0, piece.impact),
  }),
);

const implant = group({
  ...namedEntry,
  kind: choice(IMPLANT_KINDS, "cyberware"),
  grade: described(choice([...GRADES.cyberware, "cosmetic", "cultured"], "basic"), {
    offers: (siblings) => GRADES[kindOf(siblings)],
  }),
  cost: decimal({ max: 100, initial: 0 }),
  slot: maybe(whole({ min: 1, max: SLOTS })),
  rating: whole({ min: 1, max: 100, initial: 1 }),
  integrity: described(ratingField, { when: (siblings) => kindOf(siblings) === "cyberware" }),
  serves: maybe(choice(["smartlink", "vision", "shooting"])),
  stress: stressField,
  permanentStress: stressField,
  broken: flag(),
  fault: described(maybe(choice(FAULTS.bioware)), {
    when: (siblings) => siblings.broken === true,
    offers: (siblings) => FAULTS[kindOf(siblings)],
  }),
  faultNote: described(text(), { when: (siblings) => siblings.broken === true && siblings.fault === "described" }),
  bonus: group(byName([...ATTRIBUTES, "initiativeDice"] as const, () => ratingField)),
});

export const fighterSchema = completed(
  group({
    ...byName(ATTRIBUTES, () => whole({ max: 100, initial: 3 })),
    initiativeDice: whole({ min: 1, max: 10, initial: 1 }),
    vision: choice(VISIONS, "normal"),
    physical: whole({ max: TRACK_BOXES, initial: 0 }),
    stun: whole({ max: TRACK_BOXES, initial: 0 }),
    overflow: whole({ max: 10_000, initial: 0 }),
    poolBonus: whole({ min: -100, max: 100, initial: 0 }),
    poolSpent: whole({ max: 1000, initial: 0 }),
    prone: hidden(flag()),
    offBalance: hidden(flag()),
    skills: skillLevels(ratingField),
    natural: group(byName(ATTRIBUTES, () => maybe(ratingField))),
    bioBoost: group(byName(ATTRIBUTES, () => ratingField)),
    stress: group(byName(ATTRIBUTES, () => stressField)),
    brokenAttributes: hidden(list(choice(ATTRIBUTES), ATTRIBUTES.length)),
    faults: hidden(group(byName(ATTRIBUTES, () => described(maybe(choice(FAULTS.attribute)), { name: "fault" })))),
    armour: armourField(armourPiece),
    implants: list(implant, MAX_IMPLANTS),
    turn: turnField({ mode: modeField }),
  }),
  (fighter) => {
    for (const name of ATTRIBUTES) fighter.natural[name] ??= fighter[name];
    return fighter as Omit<typeof fighter, "natural"> & { natural: Record<Attribute, number> };
  },
);

export const weaponSchema = requiring(
  group({
    damage: damageField,
    category: maybe(choice(CATEGORIES)),
    ranges: maybe(limits(4)),
    ...weaponFields,
    modes: described(someOf(MODES, ["SA"]), { name: "mode" }),
    ammunition: choice(["regular", "apds", "explosive", "exExplosive", "gel", "flechette", "shot"], "regular"),
    choke: described(whole({ min: 1, max: 100, initial: 5 }), { when: ({ ammunition }) => ammunition === "shot" }),
    sight: maybe(choice(["laser", "goggles", "smartlink"])),
    recoilCompensation: ratingField,
    resistedBy: choice(["ballistic", "impact"], "ballistic"),
    highVelocity: flag(),
    heavy: flag(),
  }),
  ({ category, ranges }) => category !== undefined || ranges !== undefined,
  t("error.noRanges"),
);

const actionSchema = group({
  mode: modeField,
  ...actionFields,
  rounds: maybe(roundsField),
  wasted: roundsField,
  pool: whole({ max: 1000, initial: 0 }),
  aim: ratingField,
  calledShot: flag(),
  partialCover: flag(),
  blindFire: flag(),
  targetMovement: choice(["normal", "stationary", "running"], "normal"),
  movement: choice(["still", "walking", "running"], "still"),
  difficultGround: flag(),
  meleeOpponents: ratingField,
  secondFirearm: flag(),
  visibility: choice(Object.keys(VISIBILITY) as Visibility[], "clear"),
  vision: maybe(choice(VISIONS)),
});

const positionSchema = group({ blocked: flag() });

export const poolDiceField = whole({ max: 1000, initial: 0 });
const choicesSchema = group({ dodgeDice: poolDiceField, resistDice: poolDiceField });

const SHARES = ["none", "half", "all"] as const;
const standingSchema = group({ dodgeShare: choice(SHARES, "none"), resistShare: choice(SHARES, "half") });

export const schemas = {
  options: optionsSchema,
  fighter: fighterSchema,
  weapon: weaponSchema,
  action: actionSchema,
  position: positionSchema,
  choices: choicesSchema,
  standing: standingSchema,
};

export type Options = Read<typeof optionsSchema>;
export type Fighter = Read<typeof fighterSchema>;
export type Implant = Fighter["implants"][number];
export type Weapon = Read<typeof weaponSchema>;
export type Action = Read<typeof actionSchema>;
export type Choices = Read<typeof choicesSchema>;
export type Standing = Read<typeof standingSchema>;

export interface Shadowrun {
  options: Options;
  fighter: Fighter;
  weapon: Weapon;
  action: Action;
  position: Read<typeof positionSchema>;
  choices: Choices;
  standing: Standing;
  shots: { dice: number[]; targetNumber: number; rounds: number };
}
