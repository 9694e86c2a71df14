import { chartOf, damageBands, MISS, prospectOf } from "../../core/damage-odds";
import { sum } from "../../core/data";
import { Distribution, requireAffordable } from "../../core/distribution";
import type { Chart, TargetOdds } from "../../core/odds";
import type { Attack, Condition } from "../../core/ruleset";
import { armourAgainst, piecesCovering } from "./armour";
import { locationOf } from "./attack-roll";
import type { Blow } from "./blow";
import { codeValues } from "./dice-code";
import type { Fighter, Unisystem } from "./schemas";
import { t } from "./strings";
import { isLimb } from "./tables";
import { conditionOf, isDying } from "./vitality";
import { cripples, trackOf, type Wound, woundedBy, woundOf } from "./wound";

const BANDS = 3;
/** Working out one wound takes about as long as this many multiplications. */
const WOUND_COST = 10;

/** One branch of an attack: the chances of each number of hits, all with the same blow. */
export interface Salvo {
  blow: Blow;
  hits: Distribution;
}

/** The total damage of the salvos, or `MISS`. An attack with any wound that is not `kept` is left out. */
function outcomesOf(
  attack: Attack<Unisystem>,
  fighter: Fighter,
  salvos: readonly Salvo[],
  kept: (wound: Wound) => boolean = () => true,
): Distribution {
  const { options, weapon, action, aims } = attack;
  const pieces = piecesCovering(fighter, locationOf(action)).map(({ code }) => code);
  const largest = salvos
    .map(({ blow }) => blow.code)
    .sort((left, right) => right.count * right.sides - left.count * left.sides);
  const codes = [...largest.slice(0, 1), ...pieces].filter(() => !options.fixedDamage);
  const faces = sum(codes.map(({ count, sides }) => count * sides));
  const span = sum(codes.map(({ count, sides, multiplier }) => count * sides * Math.max(1, multiplier)));
  requireAffordable(aims.length * salvos.length * faces * span * WOUND_COST);
  const armours = pieces
    .reduce((worn, code) => worn.plus(codeValues(code, options.fixedDamage)), Distribution.certain(0))
    .map((worn) => armourAgainst(weapon.damageType, worn));

  const outcomes = new Distribution();
  for (const { blow, hits } of salvos) {
    const oneHit = new Distribution();
    codeValues(blow.code, options.fixedDamage).forEach((rolled, chance) =>
      armours.forEach((armour, armourChance) => {
        const wound = woundOf(fighter, blow, rolled, armour, options);
        if (kept(wound)) oneHit.add(wound.damage, chance * armourChance);
      }),
    );
    outcomes.addAll(totalOfHits(oneHit, hits, aims.length), 1);
  }
  return outcomes;
}

/** From the most hits down, each pass adds one more hit to every count above, so no count is summed on its own. */
function totalOfHits(oneHit: Distribution, hits: Distribution, targets: number): Distribution {
  const [most = 0] = hits.pairs().at(-1) ?? [];
  const damages = oneHit.pairs();
  const [heaviest = 0] = damages.at(-1) ?? [];
  requireAffordable(targets * most * (most - 1) * heaviest * damages.length);
  const chanceOf = (wanted: number): number => hits.chanceOf((count) => count === wanted);
  let total = new Distribution();
  for (let count = most; count > 0; count--) total = total.add(0, chanceOf(count)).plus(oneHit);
  return total.add(MISS, chanceOf(0));
}

/** No hit depends on those before it, so several leave a fighter in the same condition as one of their total. */
export function damageOdds(attack: Attack<Unisystem>, fighter: Fighter, salvos: readonly Salvo[]): TargetOdds {
  const strike = { damageType: attack.weapon.damageType, location: locationOf(attack.action) };
  const outcomes = outcomesOf(attack, fighter, salvos);
  const after = (damage: number): Fighter => woundedBy(fighter, strike, damage);

  function chart(): Chart {
    const track = fighter.weakSpot ? "life" : trackOf(strike.damageType);
    const bands = damageBands(fighter[track] - 1, BANDS);
    const limits = [MISS, 0, ...bands.map(({ upTo }) => upTo)];
    const atLimb = isLimb(strike.location) && !fighter.dead;
    const states = worstStates(fighter, atLimb);
    const barOf = (outcome: number): number => {
      const state = outcome > 0 ? stateOf(after(outcome)) : "active";
      if (state === "active") return limits.findIndex((limit) => outcome <= limit);
      return limits.length + states.findIndex((each) => each === state);
    };
    let bars = outcomes.map(barOf);
    if (atLimb) {
      // Whoever stays standing is crippled, but for the attacks in which no wound cripples.
      const crippled = limits.length;
      const whole = outcomesOf(attack, fighter, salvos, (wound) => !cripples(fighter, strike, wound));
      bars = bars.map((bar) => Math.max(bar, crippled));
      whole.map(barOf).forEach((bar, chance) => bar < crippled && bars.add(bar, chance).add(crippled, -chance));
    }
    const losses = bands.map(({ span }) => t(`odds.lost.${track}`, { span }));
    return chartOf([t("odds.miss"), t("odds.noDamage"), ...losses, ...states.map((state) => t(`odds.${state}`))], bars);
  }

  return { ...prospectOf(outcomes, (damage) => conditionOf(after(damage)) !== "active"), chart };
}

function worstStates({ weakSpot }: Fighter, atLimb: boolean): ("crippled" | "unconscious" | "dying" | "dead")[] {
  if (weakSpot) return atLimb ? ["crippled", "dead"] : ["dead"];
  return atLimb ? ["crippled", "unconscious", "dying"] : ["unconscious", "dying", "dead"];
}

function stateOf(fighter: Fighter): Condition | "dying" {
  return isDying(fighter) ? "dying" : conditionOf(fighter);
}
