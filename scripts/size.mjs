// Prints the gzipped size of the built module's scripts by what a client loads, and fails if a budget is passed.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGETS = { startUp: 35, player: 110, referee: 133 };
const STATIC_IMPORT = /(?:from|import)\s*["']\.\/([^"']+)["']/g;

const folder = new URL("../dist/scripts/", import.meta.url);
const scripts = readdirSync(folder);
const games = readdirSync(new URL("../src/rulesets/", import.meta.url)).filter((name) => !name.includes("."));
const adapters = scripts.filter((name) => name.startsWith("system-"));

/**
 * The kilobytes of these scripts and of all that they cannot load without.
 * @param {string[]} names
 * @returns {number}
 */
function sizeOf(names) {
  const loaded = new Set(names);
  let bytes = 0;
  for (const name of loaded) {
    const source = readFileSync(new URL(name, folder), "utf8");
    for (const [, imported = ""] of source.matchAll(STATIC_IMPORT)) loaded.add(imported);
    bytes += gzipSync(source).length;
  }
  return bytes / 1000;
}

/**
 * @param {string[]} chunks Their names in chunks.mjs.
 * @returns {string[]}
 */
function scriptsOf(...chunks) {
  return chunks.flatMap((chunk) => {
    const found = scripts.filter((name) => name.replace(/-[\w-]{8}\.js$/, "") === chunk);
    if (found.length === 0) throw new Error(`The build has no script named “${chunk}”.`);
    return found;
  });
}

/**
 * The size with the heaviest game and adapter.
 * @param {string[]} common
 * @returns {number}
 */
function heaviest(common) {
  return Math.max(
    ...games.flatMap((game) => adapters.map((adapter) => sizeOf([...common, ...scriptsOf(game), adapter]))),
  );
}

const ofOneWorld = new Set([...scriptsOf(...games), ...adapters]);
const startUp = Math.max(...adapters.map((adapter) => sizeOf(["main.js", adapter])));
const asPlayer = ["main.js", ...scriptsOf("cards", "fight", "sheet")];
const playersFight = heaviest(asPlayer);
const fight = heaviest([...asPlayer, ...scriptsOf("referee")]);
const sizes = {
  "start-up, with no adapter": sizeOf(["main.js"]),
  "start-up, with the heaviest adapter": startUp,
  "the same, with cards in the chat": Math.max(
    ...adapters.map((adapter) => sizeOf(["main.js", adapter, ...scriptsOf("cards")])),
  ),
  "a player's fight in one game, with its combat sheet": playersFight,
  "the same, for the GM who referees it": fight,
  "the same, with every editor, tool and importer": heaviest(scripts.filter((name) => !ofOneWorld.has(name))),
  "every game and adapter too": sizeOf(scripts),
};
console.log("Gzipped script");
for (const [name, size] of Object.entries(sizes)) console.log(`${size.toFixed(1).padStart(7)} kB  ${name}`);
if (startUp > BUDGETS.startUp || playersFight > BUDGETS.player || fight > BUDGETS.referee) {
  console.error(
    `The budget is ${BUDGETS.startUp} kB at start-up, ${BUDGETS.player} for a player's fight and ${BUDGETS.referee} for the GM's.`,
  );
  process.exitCode = 1;
}
