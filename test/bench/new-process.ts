// Runs first-calls.mjs in a JavaScript engine that has seen none of its code.
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { launchBrowser } from "../e2e/support/browser";

export interface Times {
  ours: number[];
  theirs: number[];
}

const SCRIPT = "./test/bench/first-calls.mjs";
const PAGE = '<script type="importmap">{"imports":{"@yipe/dice":"/node_modules/@yipe/dice/dist/index.js"}}</script>';
/** Without these, the browser's clock ticks every 100 µs, not every 5. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const CALLS_A_MEAN = 10;

const callOf = (contest: object) => `import("${SCRIPT}").then((it) => it.firstCalls(${JSON.stringify(contest)}))`;

export async function inNode(contest: object): Promise<Times> {
  const script = `console.log(JSON.stringify(await ${callOf(contest)}))`;
  return JSON.parse(String(execFileSync(process.execPath, ["--input-type=module", "--eval", script])));
}

/** A call lasts only a few ticks of the browser's clock, so each time becomes the mean of its ten. */
function evenedOut(times: number[]) {
  return times.map((_, index) => {
    const first = index - (index % CALLS_A_MEAN);
    return times.slice(first, first + CALLS_A_MEAN).reduce((total, time) => total + time) / CALLS_A_MEAN;
  });
}

export async function inChromium(contest: object): Promise<Times> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      return pathname === "/"
        ? route.fulfill({ contentType: "text/html", body: PAGE, headers: ISOLATED })
        : route.fulfill({ contentType: "text/javascript", path: `.${pathname}` });
    });
    await page.goto("http://localhost/");
    expect(await page.evaluate("crossOriginIsolated")).toBe(true);
    const { ours, theirs } = await page.evaluate<Times>(callOf(contest));
    return { ours: evenedOut(ours), theirs: evenedOut(theirs) };
  } finally {
    await browser.close();
  }
}
