// Which script each source file goes into. Few, large scripts gzip far better than one for each shared file.

/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

const MAIN = /\/src\/main\.ts$/;
const ADAPTER = /\/src\/hosts\/systems\/[^/]+\/adapter\.ts$/;
const DISTRIBUTION = /\/src\/core\/distribution\.ts$/;
const RULES = /\/src\/rulesets\/[^/]+\/rules\.ts$/;
const CARDS = /\/src\/chat\/draw-card\.ts$/;
/** What any client needs to attack, defend and follow a fight. */
const FIGHT =
  /\/(launch|operate|stepping|watch-dice|card-clicks|card-areas|damage-figure|attack-dialog|form-dialog|tracker-panel|token-hud|token-wounds)\.ts$/;
/** What the GM's tab adds to roll, apply and undo, and to turn the round. */
const REFEREE = /\/(referee\/dispatch|rounds\/upkeep|mark-defeated|store-token-names)\.ts$/;
const SHEET = /\/src\/sheets\/combat-sheet\/combat-sheet\.ts$/;

/**
 * The file, and every file that cannot load without it.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string[]}
 */
function dependantsOf(id, graph) {
  const found = new Set([id]);
  for (const each of found) for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found];
}

/**
 * A file goes with the earliest stage of play that needs it, so scripts never import each other in a circle.
 * Null leaves it to the bundler: a window that few open stays a script of its own.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | null}
 */
export function chunkOf(id, graph) {
  const dependants = dependantsOf(id, graph).map((path) => path.replaceAll("\\", "/"));
  /** @type {(entry: RegExp) => boolean} */
  const isNeededBy = (entry) => dependants.some((path) => entry.test(path));
  const [file = ""] = dependants;
  const [, game, system] = /\/src\/(?:rulesets\/([^/]+)|hosts\/systems\/([^/]+))\//.exec(file) ?? [];
  // No script may import main.js: a host that adds a query to its address would run it twice.
  if (MAIN.test(file)) return null;
  if (isNeededBy(MAIN)) return "start";
  if (system) return `system-${system}`;
  if (isNeededBy(CARDS) && !isNeededBy(ADAPTER)) return "cards";
  // Only Unisystem's adapters need it, and Traveller's have no room for it at start-up.
  if (DISTRIBUTION.test(file)) return null;
  if (isNeededBy(ADAPTER)) return game ? `${game}-tables` : "shared";
  if (game) return isNeededBy(RULES) ? game : null;
  if (isNeededBy(RULES) || isNeededBy(FIGHT)) return "fight";
  if (isNeededBy(SHEET)) return "sheet";
  return isNeededBy(REFEREE) ? "referee" : null;
}
