import { afterEach, expect, test, vi } from "vitest";
import { merged } from "../../src/hosts/links/linked-data";

vi.mock("../../src/hosts/systems", async () => {
  const load = async () => {
    const { stored } = await import("../../src/hosts/links/links");
    return {
      fighter: (actor: any) => ({ hitPoints: stored(actor, "system.hp"), sequence: stored(actor, "system.speed") }),
      weapon: (item: any) => (item.type === "gun" ? { damage: stored(item, "system.harm") } : undefined),
    };
  };
  return { knownSystem: () => ({ ruleset: "fallout", load }) };
});

afterEach(() => vi.unstubAllGlobals());

const bind = (of: string, field: string, path: string) => ({ ruleset: "fallout", of, field, path });
const bindings = [
  bind("fighter", "hitPoints", "system.life"),
  bind("weapon", "damage", "system.dice"),
  bind("weapon", "loaded", "system.rounds"),
];

async function world(setting: unknown = { format: 1, bindings }) {
  const warn = vi.fn();
  vi.stubGlobal("ui", { notifications: { warn } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: String } });
  const i18n = { lang: "en", localize: String };
  vi.stubGlobal("game", { ready: true, i18n, system: { id: "any", version: "9" }, settings: { get: () => setting } });
  vi.resetModules();
  const { fighterLinks, weaponLinks, loadAdapter } = await import("../../src/hosts/links/system-links");
  await loadAdapter();
  const plain = (links: any) => links && merged({}, links);
  const parent = { system: { hp: 1, speed: 2 } };
  return {
    warn,
    fighter: (system: object, ruleset = "fallout") => plain(fighterLinks({ system } as any, ruleset)),
    weapon: (type: string, system: object, flags = {}) =>
      plain(weaponLinks({ type, system, flags, parent } as any, "fallout")),
  };
}

test("a binding wins over the adapter, in its own game only", async () => {
  const { fighter } = await world();
  expect(fighter({ hp: 1, speed: 2, life: 9 })).toEqual({ hitPoints: 9, sequence: 2 });
  expect(fighter({ hp: 1, speed: 2 })).toEqual({ hitPoints: 1, sequence: 2 });
  expect(fighter({ life: 9 }, "unisystem")).toBeUndefined();
});

test("bindings work on a layout that the adapter does not know, and only what is not bound is warned of", async () => {
  const { fighter, weapon, warn } = await world();
  expect(fighter({ life: 9 })).toEqual({ hitPoints: 9 });
  expect(weapon("gun", { dice: "1d6" })).toEqual({ damage: "1d6" });
  expect(warn).not.toHaveBeenCalled();
  expect(fighter({})).toBeUndefined();
  expect(warn).toHaveBeenCalledOnce();
});

test("an item needs a damage to become a weapon, but a weapon takes any binding", async () => {
  const { weapon } = await world();
  expect(weapon("gear", { dice: "", rounds: 3 })).toBeUndefined();
  expect(weapon("gear", { dice: "1d6", rounds: 3 })).toEqual({ damage: "1d6", loaded: 3 });
  expect(weapon("gun", { harm: 4, rounds: 3 })).toEqual({ damage: 4, loaded: 3 });
  expect(weapon("gear", { rounds: 3 }, { fusillade: { weapon: {} } })).toEqual({ loaded: 3 });
});

test("a setting that cannot be read binds nothing, and is reported once", async () => {
  const { fighter, warn } = await world({ format: 1, bindings: [...bindings, bind("fighter", "sequence", "name")] });
  const system = { hp: 1, speed: 2, life: 9 };
  expect([fighter(system).hitPoints, fighter(system).hitPoints]).toEqual([1, 1]);
  expect(warn).toHaveBeenCalledOnce();
});
