// The declarations behind "fusillade/api". They come from the source, so they cannot drift from it.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import ts from "typescript";

/**
 * Node's resolution wants extensions, and the language files are not shipped beside the declarations.
 * @param {string} path
 * @param {string} text
 * @returns {void}
 */
function writeStandalone(path, text) {
  const standalone = text
    .replace(/import type (\w+) from ".*\.json";/g, "declare const $1: object;")
    .replace(/(from "|import\(")(\.[^"]*)"/g, '$1$2.js"');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, standalone);
}

/** @returns {void} */
export function buildApiTypes() {
  const program = ts.createProgram(["src/api/types.ts"], {
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    noCheck: true,
    strict: true,
    types: [],
    lib: ["lib.es2023.d.ts"],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    resolveJsonModule: true,
    rootDir: ".",
    outDir: "lib/types",
  });
  const [problem] = program.emit(undefined, writeStandalone).diagnostics;
  if (problem)
    throw new Error(`${problem.file?.fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, "\n")}`);
}
