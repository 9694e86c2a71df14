import type { Adapter } from "../links/adapter";

const ADAPTERS = import.meta.glob<Adapter>("./*/adapter.ts", { import: "adapter" });

/** The game systems that have an adapter: its folder, and the ruleset that it feeds. */
const SYSTEMS: Record<string, { folder: string; ruleset: string }> = {
  The2ndChumming3e: { folder: "second-chumming", ruleset: "shadowrun3" },
  mgt2: { folder: "mgt2", ruleset: "traveller" },
  mgt2e: { folder: "mgt2e", ruleset: "traveller" },
  twodsix: { folder: "twodsix", ruleset: "traveller" },
  unisystembymmfo: { folder: "unisystem-mmfo", ruleset: "unisystem" },
  conspiracyxmmfo: { folder: "unisystem-mmfo", ruleset: "unisystem" },
  "afmbe-jesuisfrog": { folder: "afmbe", ruleset: "unisystem" },
  "fudge-rpg": { folder: "fudge-rpg", ruleset: "fudge" },
};

interface KnownSystem {
  ruleset: string;
  load(): Promise<Adapter>;
}

const added = new Map<string, KnownSystem>();

/** It takes the place of the module's own adapter, so that a system's authors can keep up with their changes. */
export function addSystem(id: string, system: KnownSystem): void {
  added.set(id, system);
}

export function knownSystem(id: string): KnownSystem | undefined {
  if (added.has(id)) return added.get(id);
  const system = Object.hasOwn(SYSTEMS, id) ? SYSTEMS[id] : undefined;
  const load = ADAPTERS[`./${system?.folder}/adapter.ts`];
  return system && load && { ruleset: system.ruleset, load };
}
