// Full auto at several targets: one burst for each, in order, just as if they were fired one by one.
import { spendRounds } from "../../core/common";
import type { Attack } from "../../core/ruleset";
import { afterAttack } from "./attack-test";
import { burstOf } from "./burst";
import type { Fighter, Shadowrun, Weapon } from "./schemas";

/** Shot covers its targets with one cone instead. */
export function mayWalk({ weapon, action, aims }: Attack<Shadowrun>): boolean {
  return action.mode === "FA" && weapon.ammunition !== "shot" && aims.length > 1;
}

export function isWalked(attack: Attack<Shadowrun>): boolean {
  return mayWalk(attack) && attack.aims.every(({ rounds }) => rounds !== undefined);
}

/** The shooter and the weapon once a shot or burst is fired, Karma aside. */
export function afterBurst(burst: Attack<Shadowrun>): { attacker: Fighter; weapon: Weapon; spent: number } {
  const { rounds, wasted } = burstOf(burst);
  const spent = rounds + wasted;
  return { attacker: afterAttack(burst, spent, burst.aims[0].id), weapon: spendRounds(burst.weapon, spent), spent };
}

/** The attack itself, unless it is walked. Aiming serves the first burst only. */
export function burstsOf(attack: Attack<Shadowrun>): Attack<Shadowrun>[] {
  if (!isWalked(attack)) return [attack];
  const { options, action } = attack;
  let { attacker, weapon } = attack;
  return attack.aims.map((aim, index) => {
    const own = index === 0 ? action : { ...action, wasted: 0, aim: 0, rerolls: action.laterRerolls[index - 1] ?? 0 };
    const burst: Attack<Shadowrun> = {
      options,
      attacker,
      weapon,
      action: { ...own, rounds: aim.rounds, wasted: aim.wasted ?? own.wasted, pool: aim.pool ?? own.pool },
      aims: [{ ...aim, id: aim.id ?? `target-${index + 1}` }],
    };
    ({ attacker, weapon } = afterBurst(burst));
    return burst;
  });
}
