import type { Data } from "../shared/data";
import type { Headgear } from "../shared/pictures";
import { type Text, textIn } from "../shared/strings";

export interface PracticeFighter {
  /** Letters and digits. Padded with zeros to 16 characters, it is the actor's id. */
  key: string;
  name: string;
  /** The player's first fighter is their character, and the GM's first token starts targeted. */
  owner: "player" | "gm";
  linked: boolean;
  headgear?: Headgear;
  /** The column and row of each token. The map is 12 squares by 9. */
  positions: [number, number][];
  /** Stored as the actor's `flags.fusillade.fighters.<ruleset>`. */
  fighter: Data;
  /** Each `weapon` is stored as its item's `flags.fusillade.weapon`. */
  weapons: { name: string; weapon: Data }[];
  /** The names of items that are no weapons. */
  gear?: string[];
  /** Listed after `gear`: an item's id is its place, and scripts rely on the ids that were released. */
  laterWeapons?: PracticeFighter["weapons"];
}

/**
 * The default export of `sandbox/scenes/<ruleset>.ts`.
 * `text` reads `lang/practice/<ruleset>/`, which must also give `title` (the game) and `scene` (the place).
 */
export type PracticeScene = (text: Text) => {
  /** The side of one square. */
  grid: { distance: number; units: string };
  fighters: PracticeFighter[];
};

const files = import.meta.glob<PracticeScene>("../scenes/*.ts", { eager: true, import: "default" });

export const SCENES = new Map(
  Object.entries(files).map(([path, scene]) => [path.slice("../scenes/".length, -".ts".length), scene]),
);

export function sceneText(ruleset: string): Text {
  return textIn(`${ruleset}/`);
}
