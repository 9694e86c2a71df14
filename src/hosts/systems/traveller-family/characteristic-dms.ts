import { dmOfScore } from "../../../rulesets/traveller/characteristics";

/** The DM that the rules take from a current score, and what gear adds to it. */
export interface Dms {
  plain: number;
  extra: number;
}

export const NO_DMS: Dms = { plain: 0, extra: 0 };

export function dmsOf(score: number, systemsDm: number): Dms {
  return { plain: dmOfScore(score), extra: systemsDm - dmOfScore(score) };
}

/** What gear adds to an attack, which uses DEX, or in melee the better of STR and DEX. */
export function extraAttackDm(str: Dms, dex: Dms, isMelee: boolean): number {
  const usable = isMelee ? [str, dex] : [dex];
  return Math.max(...usable.map(({ plain, extra }) => plain + extra)) - Math.max(...usable.map(({ plain }) => plain));
}
