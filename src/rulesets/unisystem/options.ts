import { flag, group } from "../../core/fields";

export const optionsSchema = group({ woundPenalties: flag(true), doubledBullets: flag(), fixedDamage: flag() });
