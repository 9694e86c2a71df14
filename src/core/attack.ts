import { distanceField, hasShared, idField, MAX_TARGETS } from "./common";
import { type Data, isData, unlessBlank } from "./data";
import { group, maybe } from "./fields";
import { byPrecedence, invalid, isOverrulable, type Objection, Refusal } from "./refusal";
import type { Aim, Attack, Game, Limits, Plan, Ruleset, Target } from "./ruleset";
import { say, type Value } from "./text";
import { validate } from "./validate";

/** Whoever reads it gives the distance where it is left out. */
export const placeSchema = group({ id: idField, distance: maybe(distanceField) });

/** An action that names no mode has the weapon's first. */
export function withMode(ruleset: Ruleset, weapon: Game["weapon"], typed: unknown): unknown {
  const given = unlessBlank(typed) ?? {};
  if (!isData(given) || unlessBlank(given.mode) !== undefined) return given;
  return Object.assign({}, given, { mode: ruleset.modes(weapon)[0] });
}

export function readAction(ruleset: Ruleset, weapon: Game["weapon"], typed: unknown, owner: Value): Game["action"] {
  return validate(ruleset.id, ruleset.schemas.action, withMode(ruleset, weapon, typed), owner);
}

/** Everything of a target but its fighter. */
export function readAim(ruleset: Ruleset, typed: Data, owner: Value): Aim<Game> {
  const position = validate(ruleset.id, ruleset.schemas.position, typed, owner);
  const { id, distance = 0 } = validate(ruleset.id, placeSchema, typed, owner);
  const choices = validate(ruleset.id, ruleset.schemas.choices, typed.choices, owner);
  return { id, distance, choices, fighter: undefined, ...position };
}

/** The distance of an attack at nobody, and of a scenario's target that gives none. */
export function defaultDistance({ schemas }: Ruleset, action: Game["action"]): number {
  return hasShared(schemas.action, "distance") ? action.distance : 0;
}

export function aimsOrEmpty(ruleset: Ruleset, aims: Aim<Game>[], distance: number): Attack<Game>["aims"] {
  if (aims.length > MAX_TARGETS) throw invalid(say("refusal.tooManyTargets", { count: MAX_TARGETS }));
  return aims.length > 0 ? (aims.slice() as Attack<Game>["aims"]) : [readAim(ruleset, { distance }, "")];
}

export function hasFighter<G extends Game>(aim: Aim<G> | undefined): aim is Target<G> {
  return aim?.fighter !== undefined;
}

/** The same attack with each aim replaced. Unlike `aims.map`, it is known to leave at least one. */
export function mapAims<G extends Game>(attack: Attack<G>, change: (aim: Aim<G>, index: number) => Aim<G>): Attack<G> {
  const [first, ...rest] = attack.aims;
  return { ...attack, aims: [change(first, 0), ...rest.map((aim, index) => change(aim, index + 1))] };
}

/** With those that every game shares, the weightiest first. */
function objectionsTo(ruleset: Ruleset, attack: Attack<Game>, limits: Limits): Objection[] {
  const objections = limits.objections.slice();
  if (attack.aims.length > limits.maxTargets) {
    objections.push({ code: "invalid", reason: say("refusal.tooManyTargets", { count: limits.maxTargets }) });
  }
  if (ruleset.condition(attack.attacker) !== "active") {
    objections.push({ code: "attackerDown", reason: say("refusal.attackerDown") });
  }
  if (!ruleset.modes(attack.weapon).includes(attack.action.mode)) {
    const mode = { key: `${ruleset.id}.choice.mode.${attack.action.mode}` };
    objections.push({ code: "modeUnavailable", reason: say("refusal.modeUnavailable", { mode }) });
  }
  return objections.length > 1 ? byPrecedence(objections) : objections;
}

export function planAttack(ruleset: Ruleset, attack: Attack<Game>): Plan {
  const plan = ruleset.plan(attack);
  return { ...plan, objections: objectionsTo(ruleset, attack, plan) };
}

/** For whoever needs no more of the plan. */
export function objectionsAlone(ruleset: Ruleset, attack: Attack<Game>): Pick<Plan, "objections"> {
  return { objections: objectionsTo(ruleset, attack, ruleset.limits?.(attack) ?? ruleset.plan(attack)) };
}

export function coversArea({ area, cone, zone }: Plan): boolean {
  return (area ?? cone ?? zone) !== undefined;
}

/** Throws the first objection that stands, and returns those that were overruled. */
export function approve({ objections }: Pick<Plan, "objections">, overrule: boolean): Objection[] {
  const standing = objections.find((objection) => !overrule || !isOverrulable(objection));
  if (standing) throw new Refusal(standing);
  return objections;
}
