import { offsetFields, type Scatter } from "../../core/area";
import { careFields, countField, suppliesField, supplyFields } from "../../core/care";
import { actionFields, armourField, hidden, MAX_TARGETS, namedEntry, turnField, weaponFields } from "../../core/common";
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
  type Schema,
  skillLevels,
  someOf,
  text,
  whole,
} from "../../core/fields";
import { parseDamageCode, writtenCode } from "./damage-code";
import { withFollowing } from "./following";
import { optionsSchema } from "./options";
import { t } from "./strings";
import {
  type Attribute,
  ATTRIBUTES,
  CATEGORIES,
  FAULTS,
  GRADES,
  IMPLANT_KINDS,
  isFireMode,
  MODES,
  type Visibility,
  VISIBILITY,
  VISIONS,
} from "./tables";

export const TRACK_BOXES = 10;
export const SLOTS = 6;
export const MOST_FRIENDS = 4;
const MAX_IMPLANTS = 100;
const MOST_RATING = 100;

export const ratingField = whole({ max: MOST_RATING, initial: 0 });
export const poolDiceField = whole({ max: 1000, initial: 0 });
const reachField = whole({ min: -10, max: 100, initial: 0 });
const reachUseField = choice(["own", "foe"], "own");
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

function bonusOf(implants: Read<typeof implant>[], attribute: Attribute): number {
  return implants.reduce((total, { bonus }) => total + bonus[attribute], 0);
}

const fighterFigures = completed(
  group({
    ...byName(ATTRIBUTES, () => whole({ max: 100, initial: 3 })),
    initiativeDice: whole({ min: 1, max: 10, initial: 1 }),
    vision: choice(VISIONS, "normal"),
    reach: reachField,
    physical: whole({ max: TRACK_BOXES, initial: 0 }),
    stun: whole({ max: TRACK_BOXES, initial: 0 }),
    overflow: whole({ max: 10_000, initial: 0 }),
    stabilised: hidden(flag()),
    /** Rounds since bleeding began, or last filled a box. */
    bledRounds: hidden(ratingField),
    ...careFields,
    /** The Physical level whose healing has been rolled, and the seconds of rest that it and a Stun box still take. */
    healingLevel: countField,
    healingLeft: countField,
    stunLeft: countField,
    awakened: flag(),
    poolBonus: whole({ min: -100, max: 100, initial: 0 }),
    poolSpent: whole({ max: 1000, initial: 0 }),
    karmaPool: ratingField,
    karmaSpent: described(whole({ max: 1000, initial: 0 }), { atMost: "karmaPool" }),
    prone: hidden(flag()),
    offBalance: hidden(flag()),
    skills: skillLevels(ratingField),
    natural: group(byName(ATTRIBUTES, () => maybe(ratingField))),
    bioBoost: group(byName(ATTRIBUTES, () => maybe(ratingField))),
    stress: group(byName(ATTRIBUTES, () => stressField)),
    brokenAttributes: hidden(list(choice(ATTRIBUTES), ATTRIBUTES.length)),
    faults: hidden(group(byName(ATTRIBUTES, () => described(maybe(choice(FAULTS.attribute)), { name: "fault" })))),
    armour: armourField(armourPiece),
    implants: list(implant, MAX_IMPLANTS),
    supplies: suppliesField(group(supplyFields)),
    turn: turnField({ mode: modeField }),
  }),
  (fighter) => {
    const { implants, natural, bioBoost } = fighter;
    const bioware = implants.filter(({ kind }) => kind === "bioware");
    for (const name of ATTRIBUTES) {
      natural[name] ??= Math.max(0, fighter[name] - bonusOf(implants, name));
      bioBoost[name] ??= Math.min(MOST_RATING, bonusOf(bioware, name));
    }
    return fighter as Omit<typeof fighter, "natural" | "bioBoost"> &
      Record<"natural" | "bioBoost", Record<Attribute, number>>;
  },
);

export const fighterSchema = withFollowing(fighterFigures);

/** For a form, which shows a field only to the modes that use it. */
function forModes<Output>(schema: Schema<Output>, uses: (mode: unknown) => boolean): Schema<Output> {
  return described(schema, {
    when: ({ modes }) => (Array.isArray(modes) && modes.length > 0 ? modes : ["SA"]).some(uses),
  });
}

const isRanged = (mode: unknown): boolean => mode !== "melee";

const weaponGroup = group({
  damage: described(notation(parseDamageCode, "9M, 10S Stun, 9S(f), (STR+2)M"), { written: writtenCode }),
  category: forModes(maybe(choice(CATEGORIES)), isRanged),
  ranges: forModes(maybe(limits(4)), isRanged),
  ...weaponFields,
  loaded: forModes(weaponFields.loaded, isRanged),
  capacity: forModes(weaponFields.capacity, isRanged),
  modes: described(someOf(MODES, ["SA"]), { name: "mode" }),
  ammunition: forModes(
    choice(["regular", "apds", "explosive", "exExplosive", "gel", "flechette", "shot"], "regular"),
    isFireMode,
  ),
  choke: described(whole({ min: 1, max: 100, initial: 5 }), { when: ({ ammunition }) => ammunition === "shot" }),
  sight: forModes(maybe(choice(["laser", "goggles", "smartlink"])), isFireMode),
  recoilCompensation: forModes(ratingField, isFireMode),
  resistedBy: forModes(choice(["ballistic", "impact"], "ballistic"), isFireMode),
  highVelocity: forModes(flag(), isFireMode),
  heavy: forModes(flag(), isFireMode),
  reach: forModes(reachField, (mode) => mode === "melee"),
  falloff: forModes(decimal({ max: 100, initial: 1 }), (mode) => mode === "throw"),
});

export const weaponSchema = requiring(
  weaponGroup,
  ({ category, ranges, modes }) => category !== undefined || ranges !== undefined || !modes.some(isRanged),
  t("error.noRanges"),
);

const targetMovementField = choice(["normal", "stationary", "running"], "normal");
const visibilityField = choice(Object.keys(VISIBILITY) as Visibility[], "clear");

const actionSchema = group({
  mode: modeField,
  ...actionFields,
  rounds: maybe(roundsField),
  wasted: roundsField,
  pool: poolDiceField,
  aim: ratingField,
  calledShot: flag(),
  partialCover: flag(),
  blindFire: flag(),
  targetMovement: targetMovementField,
  movement: choice(["still", "walking", "running"], "still"),
  difficultGround: flag(),
  meleeOpponents: ratingField,
  secondFirearm: flag(),
  visibility: visibilityField,
  vision: maybe(choice(VISIONS)),
  friends: whole({ min: -MOST_FRIENDS, max: MOST_FRIENDS, initial: 0 }),
  superior: flag(),
  reachUse: reachUseField,
  resistDice: described(poolDiceField, { name: "counterDice" }),
  rerolls: ratingField,
  /** For the second burst of walked fire, and those after it. */
  laterRerolls: hidden(list(ratingField, MAX_TARGETS)),
});

/** `rounds`, `wasted` and `pool` are those of the target's own burst, in full auto at several targets. */
const positionSchema = group({
  blocked: flag(),
  ...offsetFields,
  rounds: maybe(roundsField),
  wasted: maybe(roundsField),
  pool: maybe(poolDiceField),
  partialCover: maybe(flag()),
  blindFire: maybe(flag()),
  targetMovement: maybe(targetMovementField),
  visibility: maybe(visibilityField),
});

const choicesSchema = group({
  dodgeDice: poolDiceField,
  resistDice: poolDiceField,
  weapon: hidden(maybe(weaponGroup)),
  // Never undefined, so that a stored answer of "unarmed" is still an answer.
  weaponId: completed(text(), (id) => id ?? ""),
  /** Standing choices leave the weapon to the rules. */
  picksWeapon: hidden(flag()),
  meleeDice: poolDiceField,
  fullDefence: flag(),
  reachUse: reachUseField,
  defenceRerolls: ratingField,
  dodgeRerolls: ratingField,
  resistRerolls: ratingField,
});

const SHARES = ["none", "half", "all"] as const;
const standingSchema = group({
  dodgeShare: choice(SHARES, "none"),
  meleeShare: choice(SHARES, "half"),
  resistShare: choice(SHARES, "half"),
  fullDefence: flag(),
});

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
  /** `first` is the throw that Karma replaced. */
  shots: {
    dice: number[];
    first?: number[];
    rerolls?: number;
    targetNumber: number;
    rounds: number;
    scatter?: Scatter;
  };
}
