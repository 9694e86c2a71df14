import { byName, type Data } from "../core/data";

/** What makes a game system's blank actor able to fight, and one of its own items a pistol. */
export interface Seed {
  actorType: string;
  system?: Data;
  weapon: { type: string; system: Data };
}

const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "perception", "willpower"];
const attributes = byName(ATTRIBUTES, () => ({ value: 3 }));
const pools = { hp: { value: 34 }, endurance_points: { value: 32 } };
const unisystemPistol = {
  type: "weapon",
  system: { damage: "1d6*2", damage_type: "4", range: "3/10/20/60/120", capacity: { value: 12, max: 12 } },
};
const mmfo = { actorType: "character", system: { ...attributes, ...pools }, weapon: unisystemPistol };

/** By game system. The damage is low, so that the system has no icon of its own to set. */
export const SEEDS: Record<string, Seed> = {
  The2ndChumming3e: {
    actorType: "character",
    weapon: { type: "firearm", system: { category: "HPist", damage: "9L", mode: "SA", loadedRounds: 12 } },
  },
  mgt2: {
    actorType: "character",
    system: { characteristics: byName(["strength", "dexterity", "endurance"], () => ({ base: 7 })) },
    weapon: {
      type: "weapon",
      system: {
        damage: "1D6",
        range: { value: 10, unit: "meter" },
        magazine: 12,
        loaded: 12,
        // Left open, so that the sample answers with its skill as the GM's language names it.
        roll: { skill: "" },
      },
    },
  },
  mgt2e: {
    actorType: "traveller",
    system: { skills: { guncombat: { trained: true, specialities: { slug: { value: 1 } } } } },
    weapon: {
      type: "weapon",
      system: { weapon: { damage: "1D6", range: 10, magazine: 12, ammo: 12, skill: "guncombat.slug" } },
    },
  },
  twodsix: {
    actorType: "traveller",
    weapon: { type: "weapon", system: { damage: "1d6", range: "10/40", weaponType: "ranged" } },
  },
  unisystembymmfo: mmfo,
  conspiracyxmmfo: mmfo,
  "afmbe-jesuisfrog": {
    actorType: "character",
    system: { primaryAttributes: attributes, secondaryAttributes: pools },
    weapon: unisystemPistol,
  },
  "fudge-rpg": { actorType: "character", weapon: { type: "equipment", system: { odf: 1 } } },
};
