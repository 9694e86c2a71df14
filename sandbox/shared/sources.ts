// The stored form of each kind of document.
import type { Data } from "./data";
import { portrait, symbol } from "./pictures";
import { randomID } from "./random";

export const ROLES = { player: 1, trusted: 2, assistant: 3, gm: 4 };
export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const GRID_TYPES = { gridless: 0, square: 1, hex: 2 };
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

export type Source = { _id: string; flags: Data };
export type TypedSource = Source & { name: string; img: string; type: string; system: Data };
export type UserSource = Source & { name: string; role: number; character: string | null };
/** On 13 it has a `mode`, and is in the effect's `changes`. On 14 it has a `type`, and is in `system.changes`. */
export type EffectChange = { key: string; value: string; mode?: number; type?: string };
export type EffectSource = TypedSource & { statuses: string[]; changes?: EffectChange[] };
export type ActorSource = TypedSource & {
  ownership: Record<string, number>;
  prototypeToken: { name: string; displayName: number; actorLink: boolean };
  items: TypedSource[];
  effects: EffectSource[];
};
/** An embedded document that an unlinked token has changed, held whole, or the mark that it deleted one. */
export type Override = { _id: string; _tombstone?: true };
export type TokenSource = Source & {
  name: string;
  actorId: string | null;
  actorLink: boolean;
  delta: Data & { items: Override[]; effects: Override[] };
  x: number;
  y: number;
  width: number;
  height: number;
  elevation: number;
  hidden: boolean;
  displayName: number;
  disposition?: number;
  texture: { src: string };
};
export type GridSource = { type: number; size: number; distance: number; units: string };
export type SceneSource = Source & {
  name: string;
  width: number;
  height: number;
  active: boolean;
  navigation: boolean;
  grid: GridSource;
  tokens: TokenSource[];
};
export type Speaker = { scene: string | null; token: string | null; actor: string | null; alias?: string };
export type MessageSource = Source & {
  type: string;
  system: Data;
  author: string | null;
  speaker: Speaker;
  content: string;
  whisper: string[];
  blind: boolean;
  rolls: unknown[];
  timestamp: number;
};
export type CombatantSource = Source & {
  sceneId: string | null;
  tokenId: string | null;
  actorId: string | null;
  initiative: number | null;
  hidden: boolean;
  defeated: boolean;
};
export type CombatSource = Source & {
  scene: string | null;
  active: boolean;
  round: number;
  turn: number | null;
  combatants: CombatantSource[];
};

export interface Sources {
  User: UserSource;
  Actor: ActorSource;
  Item: TypedSource;
  ActiveEffect: EffectSource;
  Scene: SceneSource;
  Token: TokenSource;
  ChatMessage: MessageSource;
  Combat: CombatSource;
  Combatant: CombatantSource;
}
export type DocumentName = keyof Sources;

const typed = { name: "", type: "base", system: {} };

const DEFAULTS: { [Name in DocumentName]: Omit<Sources[Name], keyof Source> } = {
  User: { name: "", role: ROLES.player, character: null },
  Actor: {
    ...typed,
    img: portrait(220),
    ownership: { default: OWNERSHIP.NONE },
    prototypeToken: { name: "", displayName: TOKEN_DISPLAY_MODES.NONE, actorLink: false },
    items: [],
    effects: [],
  },
  Item: { ...typed, img: symbol("gear") },
  ActiveEffect: { ...typed, img: "", statuses: [], changes: [] },
  Scene: {
    name: "",
    width: 1200,
    height: 900,
    active: false,
    navigation: true,
    grid: { type: GRID_TYPES.square, size: 100, distance: 1, units: "m" },
    tokens: [],
  },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    delta: { items: [], effects: [] },
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    elevation: 0,
    hidden: false,
    displayName: TOKEN_DISPLAY_MODES.NONE,
    disposition: TOKEN_DISPOSITIONS.HOSTILE,
    texture: { src: portrait(220) },
  },
  ChatMessage: {
    type: "base",
    system: {},
    author: null,
    speaker: { scene: null, token: null, actor: null },
    content: "",
    whisper: [],
    blind: false,
    rolls: [],
    timestamp: 0,
  },
  Combat: { scene: null, active: false, round: 0, turn: null, combatants: [] },
  Combatant: { sceneId: null, tokenId: null, actorId: null, initiative: null, hidden: false, defeated: false },
};

/** A new document with a fresh id and every field at its default. */
export function blankSource<Name extends DocumentName>(type: Name): Sources[Name] {
  return { _id: randomID(), flags: {}, ...structuredClone(DEFAULTS[type]) } as Sources[Name];
}
