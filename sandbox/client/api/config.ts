import { options, practiceSystem } from "../../shared/options";
import { symbol } from "../../shared/pictures";
import { strict } from "../strict";

export type StatusEffect = { id: string; name: string; img: string };

/** Foundry 14's list: keyed by id, though the array methods still work. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const withId = (key: PropertyKey): StatusEffect | undefined => list.find(({ id }) => id === key);
  return new Proxy(list, {
    get(_, key): unknown {
      if (key === "splice") throw new Error("splice corrupts CONFIG.statusEffects in Foundry 14.");
      return withId(key) ?? Reflect.get(list, key);
    },
    set(_, key, value: StatusEffect): boolean {
      if (key === "length" || /^\d+$/.test(String(key))) return Reflect.set(list, key, value);
      const old = withId(key);
      return Reflect.set(list, old ? list.indexOf(old) : list.length, value);
    },
    has: (_, key) => withId(key) !== undefined || key in list,
    ownKeys: () => [...new Set(list.map(({ id }) => id)), "length"],
    getOwnPropertyDescriptor(_, key): PropertyDescriptor | undefined {
      const value = withId(key);
      if (value) return { value, enumerable: true, configurable: true, writable: true };
      return Reflect.getOwnPropertyDescriptor(list, key);
    },
  });
}

const statusEffects: StatusEffect[] = (["dead", "unconscious", "prone"] as const).map((id) => ({
  id,
  name: `PRACTICE.statuses.${id}`,
  img: symbol(id),
}));

statusEffects.push(...(practiceSystem?.statuses ?? []).map((id) => ({ id, name: id, img: "" })));

export const CONFIG = strict("CONFIG", {
  statusEffects: options.foundry === "13" ? statusEffects : keyedById(statusEffects),
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  Combat: strict("CONFIG.Combat", {
    documentClass: undefined as unknown,
    initiative: strict("CONFIG.Combat.initiative", { formula: null as string | null, decimals: 2 }),
  }),
});
