// What the scene and the sheets say of a melee.
import { type Objection, orRefusal, Refusal } from "../../core/refusal";
import type { Attack, Condition, Game, Plan } from "../../core/ruleset";
import { say } from "../../core/text";
import type { FoundryActor, FoundryToken } from "../../foundry/documents";
import { gridDistance } from "../../foundry/grid";
import type { Rules } from "../../hosts/rules";
import { readFighter, type Seat } from "../../hosts/storage/fighters";
import { isFighter } from "../../hosts/storage/recognise";
import { readWeapon, weaponsOf } from "../../hosts/storage/weapons";
import { seatOf } from "../turns/combat-clock";
import { metresPerUnit } from "./distance";

/** A diagonal neighbour is in reach, by any rule for diagonals and on a grid of any size. */
const NEIGHBOUR_SPACES = 1.5;

function neighbourUnits(token: FoundryToken): number {
  return NEIGHBOUR_SPACES * (token.parent?.grid.distance ?? 0);
}

/** The rules may leave reach to the table, where it is a warning that can be overruled. */
export function withReach(plan: Plan, { aims }: Attack<Game>, token: FoundryToken | undefined): Plan {
  const { reach, objections } = plan;
  if (reach === undefined || objections.some(({ code }) => code === "outOfRange")) return plan;
  const limit = Math.max(reach, token ? neighbourUnits(token) * (metresPerUnit(token) ?? 0) : 0);
  const distance = Math.max(...aims.map((aim) => aim.distance));
  const tooFar: Objection = { code: "outOfRange", reason: say("refusal.outOfReach", { distance, reach }) };
  return distance > limit ? { ...plan, objections: [...objections, tooFar] } : plan;
}

export function sideOf({ actor, disposition }: FoundryToken): number {
  return actor?.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : disposition;
}

/** Undefined for one that cannot be read just now. */
function conditionOf(rules: Rules, actor: FoundryActor): Condition | undefined {
  const fighter = orRefusal(() => readFighter(seatOf(actor, rules, [])));
  return fighter instanceof Refusal ? undefined : rules.condition(fighter);
}

export function isDown(rules: Rules, actor: FoundryActor): boolean {
  return (conditionOf(rules, actor) ?? "active") !== "active";
}

export function isFighting(rules: Rules, { actor, hidden }: FoundryToken): boolean {
  return !!actor && !hidden && isFighter(actor, rules.id) && conditionOf(rules, actor) === "active";
}

/** The attacker's friends next to the target, less the target's friends next to the attacker. */
export function friendsInMelee(
  rules: Rules,
  attacker: FoundryToken | undefined,
  target: FoundryToken | undefined,
): number | undefined {
  if (!attacker || !target || sideOf(attacker) === sideOf(target)) return undefined;
  const helping = (friend: FoundryToken, foe: FoundryToken): number =>
    foe.parent?.tokens.filter(
      (other) =>
        other !== friend &&
        sideOf(other) === sideOf(friend) &&
        (gridDistance(other, foe) ?? Infinity) <= neighbourUnits(foe) &&
        isFighting(rules, other),
    ).length ?? 0;
  return helping(attacker, target) - helping(target, attacker);
}

/** One that cannot be read just now cannot defend. */
export function meleeWeaponsOf({ actor, rules }: Seat): Game["weapon"][] {
  return weaponsOf(actor, rules.id).flatMap((item) => {
    const weapon = orRefusal(() => readWeapon(rules, item));
    return weapon instanceof Refusal || !rules.modes(weapon).includes("melee") ? [] : [weapon];
  });
}
