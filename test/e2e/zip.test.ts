import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { packageModule } from "../../scripts/package.mjs";
import { filesIn, ROOT } from "../cli/support";
import * as play from "./support/play";
import { TYPES } from "./support/server";
import { openTable } from "./support/table";

const PREFIX = "/games/vtt/";
const MODULE = "modules/fusillade/";

function zipOfBuild() {
  const root = mkdtempSync(join(tmpdir(), "fusillade-"));
  cpSync(join(ROOT, "dist"), join(root, "dist"), { recursive: true });
  packageModule(root);
  const files = unzipSync(readFileSync(join(root, "fusillade.zip")));
  rmSync(root, { recursive: true });
  return files;
}

const zip = zipOfBuild();
const textOf = (path: string) => strFromU8(zip[path] ?? new Uint8Array());
const manifest = JSON.parse(textOf("module.json"));
const templates = readdirSync(join(ROOT, "templates")).map((name) => `templates/${name}`);

/** The manifest's scripts, and all that they import, at start-up or on demand. */
const scripts = new Set<string>(manifest.esmodules);
for (const path of scripts) {
  for (const [, imported] of textOf(path).matchAll(/\b(?:from|import)\s*\(?["'`](\.[^"'`]+\.js)["'`]/g)) {
    scripts.add(posix.join(posix.dirname(path), imported!));
  }
}

/** Serves the table, and the zip as its module, under the prefix alone. */
async function serveUnderPrefix() {
  const files = new Map<string, string | Uint8Array>([
    ...Object.entries(filesIn(join(ROOT, "lib/table"))).map(([path, text]) => [PREFIX + path, text] as const),
    ...Object.entries(zip).map(([path, bytes]) => [PREFIX + MODULE + path, bytes] as const),
  ]);
  const [served, missed] = [new Set<string>(), new Set<string>()];
  const server = createServer(({ url }, response) => {
    const path = url!.replace(/\?.*/, "");
    (files.has(path) ? served : missed).add(path);
    response.writeHead(files.has(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(files.get(path));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}index.html`, served, missed };
}

test("the zip holds the manifest's files, the templates and the lazy scripts, and nothing else", () => {
  const languages = manifest.languages.map(({ path }: any) => path);
  const needed = ["module.json", manifest.license, ...manifest.styles, ...languages, ...templates, ...scripts];
  expect(Object.keys(zip).sort()).toEqual(needed.sort());
  for (const path of languages) expect(JSON.parse(textOf(path)).FUSILLADE).not.toHaveProperty("cli");
});

test("the module plays from the zip under a route prefix, and each of its files loads there", async () => {
  const { url, served, missed } = await serveUnderPrefix();
  const table = await openTable("ruleset=shadowrun3&lang=fr", { url });
  const { gm, player } = table;
  await play.attackControl(player).click();
  await play.fire(table);
  expect(await play.textOf(play.lastCard(player))).toContain("Détail du calcul");

  // An import is the one thing that fetches the language files by itself.
  await play.openSheet(gm, "Actor.samurai000000000");
  await (await play.openCombatSheet(gm, "gear")).locator(play.control("armoury")).click();
  const buffer = Buffer.from("Name,Damage,Category\nZip gun,6L,light pistol\n");
  await gm.setInputFiles(".fusillade-armoury input[type=file]", { name: "gear.csv", mimeType: "text/csv", buffer });
  await expect.poll(() => play.textOf(gm.locator(".fusillade-armoury"))).toContain("Zip gun");

  // As text, since the test runner rewrites an import() in a function.
  await gm.evaluate(`Promise.all(${JSON.stringify([...scripts])}.map((path) => import("${PREFIX + MODULE}" + path)))`);
  await gm.evaluate(
    (paths) => (globalThis as any).foundry.applications.handlebars.loadTemplates(paths).then(() => {}),
    templates.map((path) => MODULE + path),
  );
  expect(Object.keys(zip).filter((path) => !served.has(PREFIX + MODULE + path))).toEqual([manifest.license]);
  expect([...missed]).toEqual([]);
  expect(table.errors).toEqual([]);
});
