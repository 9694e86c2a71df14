// Builds the module into dist/, and the engine, the command and the practice table into lib/.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { buildApiTypes } from "./api-types.mjs";
import { chunkOf } from "./chunks.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {import("vite").InlineConfig} */
const quiet = { configFile: false, logLevel: "warn", publicDir: false };

/**
 * A library is one file, which goes whole into the earliest script that needs any of it. As a second copy, the half of
 * fflate that deflates stays out of the start-up script.
 * @type {import("vite").Plugin}
 */
const deflateApart = {
  name: "deflate-apart",
  enforce: "pre",
  async resolveId(source, importer) {
    if (source !== "fflate" || !importer?.endsWith("/pack.ts")) return null;
    return `${(await this.resolve(source, importer))?.id}?deflate`;
  },
};

/** @returns {Promise<unknown>} */
function buildModule() {
  return build({
    ...quiet,
    plugins: [deflateApart],
    build: {
      outDir: "dist/scripts",
      target: "es2022",
      lib: { entry: "src/main.ts", formats: ["es"] },
      // Foundry names its render hooks after classes, so their names must survive.
      rolldownOptions: {
        preserveEntrySignatures: false,
        output: {
          entryFileNames: "main.js",
          comments: { annotation: false },
          codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: "stages" }] },
          minify: {
            mangle: { keepNames: { class: true, function: false } },
            compress: { keepNames: { class: true, function: false } },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  });
}

/** @returns {Promise<unknown>} */
function buildForNode() {
  return build({
    ...quiet,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: "lib",
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { input: { engine: "src/engine.ts", start: "src/cli/start.ts", fusillade: "src/cli/bin.ts" } },
    },
  });
}

/** @returns {Promise<unknown>} */
function buildPracticeTable() {
  const pages = readdirSync("sandbox").filter((name) => name.endsWith(".html"));
  return build({
    ...quiet,
    root: "sandbox",
    base: "./",
    build: {
      outDir: "../lib/table",
      emptyOutDir: true,
      target: "es2022",
      minify: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: pages.map((page) => resolve("sandbox", page)) },
    },
  });
}

/**
 * Each game keeps its strings in a folder of its own. Foundry gets one file for each language.
 * @param {string} language
 * @returns {void}
 */
function mergeStrings(language) {
  const folders = ["", ...readdirSync("lang").filter((name) => name !== "practice" && name !== "cli")];
  const files = folders.map((folder) => join("lang", folder, `${language}.json`)).filter(existsSync);
  const strings = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
  writeFileSync(`dist/lang/${language}.json`, JSON.stringify({ FUSILLADE: Object.assign({}, ...strings) }, null, 1));
}

/** @returns {void} */
function mergeStyles() {
  const sheets = readdirSync("styles").map((name) => readFileSync(join("styles", name), "utf8"));
  writeFileSync("dist/styles/fusillade.css", sheets.join("\n"));
}

for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
for (const folder of ["dist/lang", "dist/styles"]) mkdirSync(folder, { recursive: true });
for (const path of ["module.json", "LICENSE", "templates"]) cpSync(path, join("dist", path), { recursive: true });
for (const language of ["en", "fr"]) mergeStrings(language);
mergeStyles();
buildApiTypes();
await Promise.all([buildModule(), buildForNode(), buildPracticeTable()]);
