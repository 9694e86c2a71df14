import type { Data } from "./data";
import type { Headgear } from "./pictures";
import type { Text } from "./strings";

export interface SystemItem {
  id: string;
  uuid: string;
  name: string;
  type: string;
  system: Data;
}

export interface SystemActor {
  type: string;
  system: Data;
  items: Iterable<SystemItem>;
  statuses: Set<string>;
}

/** An actor in a game system's own shape. Its items' ids are `item<key>` and their number, as in a scene. */
export interface SystemFighter {
  key: string;
  name: string;
  owner: "player" | "gm";
  linked: boolean;
  headgear?: Headgear;
  positions: [number, number][];
  type: string;
  system: Data;
  flags?: Data;
  items: { name: string; type: string; system: Data; flags?: Data }[];
}

/**
 * The default export of `sandbox/systems/<system id>.ts`: as much of a real game system as the module meets.
 * `text` reads `lang/practice/<system id>/`, which must also give `title` and `scene`.
 */
export interface PracticeSystem {
  version: string;
  ruleset: string;
  sheet: "v1" | "v2";
  initiative?: string;
  actorType: string;
  itemTypes: string[];
  grid: { distance: number; units: string };
  /** Its world settings, with their values. */
  settings?: Data;
  /** Its status icons, besides dead, unconscious and prone. */
  statuses?: string[];
  /** It sets a Combat class of its own, after an `await` in `init`. */
  setsCombatClassLate?: boolean;
  /** On 14, it makes `CONFIG.statusEffects` a plain object in `ready`. */
  setsPlainStatuses?: boolean;
  /** Its rules that reach beyond its own sheets. */
  styles?: string;
  /** The Font Awesome icon of its own attack in the token HUD. */
  hudIcon?: string;
  /** By type, the `system` data that a new actor or item starts with. */
  blanks: Record<string, Data>;
  fighters(text: Text): SystemFighter[];
  /** Fills in derived data, as the system does after each change. `actor.system` is a copy to change. */
  prepare?(actor: SystemActor): void;
  /** An item's row, in the system's markup. */
  row(item: SystemItem, text: Text, actor: SystemActor): HTMLElement;
  /** What starts the system's own attack. */
  attackClick?: string;
  /** What its token bar shows. */
  bar(actor: SystemActor): { value: number; max: number };
  /** The icons that the active GM's client switches after an actor's update. */
  icons?(actor: SystemActor): Record<string, boolean>;
}

const files = import.meta.glob<PracticeSystem>("../systems/*.ts", { eager: true, import: "default" });

export const SYSTEMS = new Map(
  Object.entries(files).map(([path, system]) => [path.slice("../systems/".length, -".ts".length), system]),
);
