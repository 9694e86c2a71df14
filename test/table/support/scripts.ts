// The table and the built module, each as one function that can run once for every client.
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "vite";

export const ORIGIN = "http://table.invalid/";
export const MODULE_URL = `${ORIGIN}modules/fusillade/`;
export const ROOT = new URL("../../../", import.meta.url);

/** Runs with the members of `scope` as its globals. */
export type Script = (scope: object) => Promise<any>;

/** Names that every script reads all the time. As locals, they need no search of the scope. */
const BUILT_INS = "Object, Array, String, Number, Boolean, JSON, Map, Set, Promise, Reflect, Symbol, undefined";

export function asScript(code: string, filename: string): Script {
  const body = `(async (${BUILT_INS}) => { "use strict"; ${code}\n})(${BUILT_INS})`;
  return compileFunction(`with (scope) return ${body}`, ["scope"], { filename }) as Script;
}

async function bundle(entry: string): Promise<Script> {
  const { output }: any = await build({
    configFile: false,
    logLevel: "error",
    define: { "import.meta.url": JSON.stringify(`${MODULE_URL}scripts/main.js`) },
    plugins: [
      {
        name: "scripts",
        enforce: "pre",
        transform: (code) => code.replace(/import\(\s*\/\* @vite-ignore \*\//, "importScript("),
      },
    ],
    ssr: { noExternal: true, target: "webworker" },
    build: {
      ssr: fileURLToPath(new URL(entry, ROOT)),
      write: false,
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
  return asScript(output[0].code.replace(/^export \{\s*\};?$/m, ""), entry);
}

export const SCRIPTS = {
  server: await bundle("test/table/support/server-parts.ts"),
  client: await bundle("sandbox/client/main.ts"),
  module: await bundle("dist/scripts/main.js"),
};
