// Gives each test a page. Under `npm test`, a worker keeps its browser, its cache and its pages from test to test.
import type { Browser, BrowserContext, Page, Request } from "playwright-core";
import { afterAll, inject, onTestFinished } from "vitest";
import { launchBrowser } from "./browser";
import { keepFocusInItsFrame } from "./focus";
import { startCachedServer, startServer } from "./server";

export interface PageOptions {
  viewport?: { width: number; height: number };
  /** The address of a table that the test serves itself. */
  url?: string;
  /** Runs before the page loads: the place for `page.route` and `page.addInitScript`. The page is then a new one. */
  prepare?: (page: Page) => Promise<unknown>;
}

const VIEWPORT = { width: 1600, height: 900 };
/** A page lives for a second or two: too short for V8's optimising compilers to earn their cost. */
const SHORT_LIVED = ["--js-flags=--no-maglev --no-turbofan"];
const LISTENED = [
  "console",
  "pageerror",
  "request",
  "requestfinished",
  "requestfailed",
  "framenavigated",
  "framedetached",
];

// Benchmarks and screenshots get the browser and the server as a user has them.
const isReused: boolean = inject("reuseBrowser" as never) ?? false;

let browser: Promise<Browser> | undefined;
let context: Promise<BrowserContext> | undefined;
let server: Promise<{ url: string; stop?(): void }> | undefined;
const idle: Page[] = [];

if (!isReused) {
  afterAll(async () => {
    await Promise.allSettled([server?.then(({ stop }) => stop?.()), browser?.then((running) => running.close())]);
  });
}

/** The frames are laid out and take real clicks, but no pixel of theirs is drawn. That saves a fifth of the work. */
function skipPainting(): void {
  if (window !== window.top) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('main { opacity: 0 } h1::after { content: ": set PAINT=1 to see the frames" }');
  document.adoptedStyleSheets = [sheet];
}

async function newPage(viewport = VIEWPORT): Promise<Page> {
  const running = await (browser ??= launchBrowser(isReused ? SHORT_LIVED : []));
  if (!isReused || viewport !== VIEWPORT) return running.newPage({ viewport });
  const page = await (await (context ??= running.newContext({ viewport }))).newPage();
  await page.addInitScript(keepFocusInItsFrame);
  if (!process.env.PAINT) await page.addInitScript(skipPainting);
  return page;
}

/** Stops the clients, and takes back what a test may have added. The next test loads a new document. */
async function putBack(page: Page): Promise<void> {
  for (const event of LISTENED) page.removeAllListeners(event);
  await page.evaluate(() => {
    document.body.replaceChildren();
    sessionStorage.clear();
  });
  await Promise.all([page.unrouteAll({ behavior: "ignoreErrors" }), page.mouse.move(0, 0)]);
  idle.push(page);
}

/** Gives what waits for the files on their way, and says whether any has been on its way since it was last called. */
function watchLoading(page: Page): () => Promise<boolean> {
  const loading = new Set<Request>();
  let hasLoaded = false;
  const done = (request: Request) => (hasLoaded = loading.delete(request) || hasLoaded);
  page.on("request", (request) => loading.add(request));
  page.on("requestfinished", done).on("requestfailed", done);
  // A document that has gone may never report the end of its requests.
  const forget = (frame: unknown) => loading.forEach((request) => request.frame() === frame && done(request));
  page.on("framenavigated", forget).on("framedetached", forget);
  return async () => {
    while (loading.size > 0 && !page.isClosed()) await new Promise((resolve) => setTimeout(resolve, 5));
    const answer = hasLoaded;
    hasLoaded = false;
    return answer;
  };
}

function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (entry) => entry.type() === "error" && errors.push(`${entry.text()} (${entry.location().url})`));
  return errors;
}

/** Opens the outer page without waiting for its frames. */
export async function openPage(query = "", options: PageOptions = {}) {
  const isKept = isReused && !options.prepare && !options.viewport;
  const serving = options.url ?? (server ??= isReused ? startCachedServer() : startServer()).then(({ url }) => url);
  const [page, url] = await Promise.all([(isKept && idle.pop()) || newPage(options.viewport), serving]);
  let closing: Promise<void> | undefined;
  const close = (hasFailed = false) => (closing ??= isKept && !hasFailed ? putBack(page) : page.close());
  onTestFinished(({ task }) => close(task.result?.state === "fail"));
  const [errors, loaded] = [watchErrors(page), watchLoading(page)];
  // Whatever comes before the new document is the last test's.
  page.once("framenavigated", () => (errors.length = 0));
  await options.prepare?.(page);
  await page.goto(`${url}?${query.replace(/^\?/, "")}`);
  return { page, errors, loaded, close: () => close() };
}
