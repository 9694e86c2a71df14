import type { Game, Ruleset } from "../../../src/core/ruleset";
import { scriptedTable } from "../../../src/core/scripted-table";
import { validate } from "../../../src/core/validate";
import { resolveScenario } from "../../../src/engine";
import { rules as fudge } from "../../../src/rulesets/fudge/rules";

export const rules = fudge as Ruleset<Game>;

/** Four Fudge dice that add up to `total`. */
export const faces = (total: number) => [0, 1, 2, 3].map((index) => (index < Math.abs(total) ? Math.sign(total) : 0));

export const PISTOL = { damage: 4, range: 20, skill: "guns" };
export const SMG = { ...PISTOL, mechanism: "automatic" };
export const GRENADE = { damage: 6, range: 10, blast: 4, skill: "guns" };
export const SABRE = { size: "medium", sharp: true, skill: "sword" };

/** A Fair shot with a pistol at its base range, unless told otherwise. `roll` is the total of the attack dice. */
export function shot({ roll = 0, distance = 20, fighter = {}, choices, attacker, weapon, dice, ...rest }: any = {}) {
  return {
    ruleset: "fudge",
    attacker: { skills: { guns: 0, sword: 0 }, ...attacker },
    weapon: weapon ?? PISTOL,
    targets: [{ distance, fighter, choices }],
    dice: { attack: faces(roll), ...dice },
    ...rest,
  };
}

/** A Fair blow with a sabre at a Fair swordsman. `parry` is the total of the defence dice. */
export function blow({ parry = 0, fighter, ...rest }: any = {}) {
  const defender = { skills: { sword: 0 }, ...fighter };
  return shot({ weapon: SABRE, distance: 1, fighter: defender, dice: { defence: faces(parry) }, ...rest });
}

/** A Fair throw at its base range, with a fighter at each of `places`. */
export function lob({ places = [{}], action, ...rest }: any = {}) {
  const targets = places.map((place: any) => ({ fighter: {}, ...place }));
  return shot({ weapon: GRENADE, action: { distance: 10, ...action }, targets, ...rest });
}

export const resolve = (scenario: any): Promise<any> => resolveScenario(scenario);
export const outcome = async (scenario: any) => (await resolve(scenario)).targets[0];
export const refusal = (scenario: any) =>
  resolve(scenario).then(
    () => "none",
    ({ code }) => code,
  );

export const fighterOf = (data: any = {}): any => validate("fudge", rules.schemas.fighter, data, "");
export const weaponOf = (data: any): any => validate("fudge", rules.schemas.weapon, data, "");

export function contextOf(name: string, { fighter, weapon, input }: any): any {
  return {
    options: validate("fudge", rules.schemas.options, {}, ""),
    fighter: fighterOf(fighter),
    weapon: weapon && weaponOf(weapon),
    input: validate("fudge", rules.operations[name]!.input, input, ""),
  };
}

export function operate(name: string, { dice, ...given }: any): Promise<any> {
  return rules.operations[name]!.run(contextOf(name, given), scriptedTable(dice, undefined));
}
