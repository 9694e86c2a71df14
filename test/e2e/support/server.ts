import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../../", import.meta.url);
const START = fileURLToPath(new URL("lib/start.js", ROOT));
const MODULE = "/modules/fusillade/";
export const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Runs the built server, as `npm start` does, on any free port. */
export function startServer(): Promise<{ url: string; stop(): void }> {
  const child = spawn(process.execPath, [START], { env: { ...process.env, PORT: "0" } });
  let output = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => (output += chunk));
    child.stdout.on("data", (chunk) => {
      const [url] = /http:\/\/\S+\//.exec((output += chunk)) ?? [];
      if (url) resolve({ url, stop: () => child.kill() });
    });
    child.on("error", reject);
    child.on("close", () => reject(new Error(`The server stopped. Has \`npm run build\` been run?\n${output}`)));
  });
}

/** Serves the same files from this process, and lets the browser keep them and their compiled code. */
export async function startCachedServer(): Promise<{ url: string }> {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url!, "http://table");
    const path = pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(MODULE) ? `dist/${path.slice(MODULE.length)}` : `lib/table${path}`;
    const body = await readFile(new URL(file, ROOT)).catch(() => undefined);
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "max-age=3600" };
    response.writeHead(body ? 200 : 404, body && headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
