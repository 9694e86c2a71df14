import { effectOf } from "../../core/effects";
import { choice, described, flag, group, maybe, type Read } from "../../core/fields";
import { amountField, rollAmount, rolledNothing } from "../../core/healing";
import { healingClauses } from "../../core/outcome";
import { invalid } from "../../core/refusal";
import type { Operation, Reset } from "../../core/ruleset";
import { inTheOpen } from "../../core/table";
import { chargedAsReload, move } from "./action-points";
import { formulaOf, NO_AMMUNITION } from "./ammunition";
import { LIMB, withLimb } from "./criticals";
import { NEW_DAY } from "./daily-uses";
import { HEAL, healed } from "./hit-points";
import { changeAmmunition, reload } from "./loading";
import { roll } from "./roll-operation";
import { damageField, damageTypeField, type Fallout, MAX_HIT_POINTS } from "./schemas";
import { t } from "./strings";
import { LIMBS } from "./tables";
import { absorb, conditionOf, hitPointsStep, loseHitPoints, rollDamage } from "./wound";

const typedDamageSchema = group({
  damage: described(damageField, { name: "typedDamage" }),
  damageType: damageTypeField,
  ignoresArmour: flag(),
});

/** Damage from what is no attack: a mine, a fire, a fall. */
const takeDamage: Operation<Fallout, Read<typeof typedDamageSchema>> = {
  input: typedDamageSchema,
  inputs: () => [{ name: "damage" }, { name: "damageType" }, { name: "ignoresArmour" }],
  async run({ fighter, options, input }, table) {
    const rolled = await rollDamage(
      inTheOpen(table),
      [{ source: "typed", formula: formulaOf(input) }],
      input.damageType,
    );
    const blow = { damage: rolled.damage, type: input.damageType, ammunition: NO_AMMUNITION, on: "actor" } as const;
    const through = input.ignoresArmour
      ? { damage: blow.damage, steps: [{ text: t("step.armourIgnored") }] }
      : absorb(blow, fighter, options);
    const wound = loseHitPoints(fighter, through.damage, "actor");
    return {
      ...wound,
      damage: through.damage,
      summary: [{ text: t("outcome.hit") }, ...wound.summary],
      steps: [rolled.step, ...through.steps],
    };
  },
};

const healSchema = group({ healed: maybe(amountField({ min: 1, max: MAX_HIT_POINTS })) });

/** The form needs an amount. A request that has none restores every hit point, and its card says so. */
const heal: Operation<Fallout, Read<typeof healSchema>> = {
  input: healSchema,
  inputs: () => [{ name: "healed", isNeeded: true }],
  async run({ fighter, input }, table) {
    if (fighter.hitPoints >= fighter.maxHitPoints) throw invalid(t("refusal.unhurt"));
    const { amount: points, steps } =
      input.healed === undefined
        ? { amount: undefined, steps: [{ text: t("step.healedInFull"), featured: true }] }
        : await rollAmount(table, input.healed, t("field.healed"));
    const nothing = rolledNothing(fighter, [{ amount: points, steps }]);
    if (nothing) return nothing;
    const after = healed(fighter, points);
    return {
      fighter: after,
      effects: [effectOf(HEAL, { points })],
      summary: [
        ...healingClauses(t("outcome.healed"), conditionOf(fighter), conditionOf(after)),
        hitPointsStep(fighter, after, "actor"),
      ],
      steps,
    };
  },
};

const limbSchema = group({ limb: choice(LIMBS) });

const restoreLimb: Operation<Fallout, Read<typeof limbSchema>> = {
  input: limbSchema,
  async run({ fighter, input: { limb } }) {
    const name = t(`choice.limb.${limb}`);
    if (!fighter.crippled.includes(limb)) throw invalid(t("refusal.notCrippled", { limb: name }));
    return {
      fighter: withLimb(fighter, limb, false),
      summary: [{ text: t("outcome.restored", { limb: name }) }],
      steps: [],
      effects: [effectOf(LIMB, { limb, crippled: false })],
    };
  },
};

export const operations: Record<string, Operation<Fallout>> = {
  roll,
  reload: chargedAsReload(reload),
  changeAmmunition: chargedAsReload(changeAmmunition),
  takeDamage,
  heal,
  restoreLimb,
  move,
};

/** Magazines are filled from the fighter's own spare rounds, where those are counted. A weapon keeps its wear. */
export const reset: Reset<Fallout> = {
  fighter: (fighter) => ({
    ...fighter,
    hitPoints: fighter.maxHitPoints,
    knockedOut: 0,
    rested: undefined,
    ...NEW_DAY,
    crippled: [],
    blind: false,
    prone: false,
    inCover: false,
    armour: fighter.armour.map((piece) => ({ ...piece, wear: 0 })),
  }),
  reload,
};
