import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ADVICE = `The public types have changed. Programs written against the released ones must still compile.
If they do, and you meant it, run "npm test -- public-types --update" and commit the report`;

/** Every declaration that an export reaches, by name, with no comments and no paths. */
function reportOf(types: string): string {
  const folder = mkdtempSync(join(tmpdir(), "fusillade-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entry = join(ROOT, types);
  const compilerOptions = { strict: true, types: [], lib: ["es2023"], module: "nodenext" };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, "package.json"),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFolder: folder,
        reportTempFolder: join(folder, "new"),
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  // Whether a declaration has a comment is no part of its type.
  return readFileSync(join(folder, "fusillade.api.md"), "utf8").replace(/^ *\/\/ .*\n/gm, "");
}

test.each(Object.entries(manifest.exports))("the built types of %s are as reported", async (name, { types }) => {
  await expect(reportOf(types), ADVICE).toMatchFileSnapshot(join("report", `${name}.md`));
});
