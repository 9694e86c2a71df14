import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These touch no global and mock nothing, so their files can share one copy of the code. */
const RULES = ["test/{core,rulesets}/**/*.test.ts", "test/{cases,engine,fixtures,limits,typed-notation}.test.ts"];
const SLOW = ["test/e2e/installed.test.ts"];
const SOAK = ["test/table/soak.test.ts"];
/** A client lives for a moment: too short for the optimising compiler to earn its cost, or to outlive the nursery. */
const SHORT_LIVED = ["--no-opt", "--min-semi-space-size=64"];

const inNode = { testTimeout: 60_000 };
const inBrowser = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000, interval: 20 } } };

export default defineConfig(({ mode }) => ({
  test: {
    // A browser test spends part of its time waiting for a frame or a timer, which leaves its core to another.
    maxWorkers: mode === "slow" ? 1 : Math.min(availableParallelism() + 1, 8),
    projects:
      mode === "slow"
        ? [
            { test: { ...inBrowser, name: "slow", include: SLOW } },
            { test: { name: "soak", include: SOAK, execArgv: ["--min-semi-space-size=64"] } },
          ]
        : [
            { test: { ...inNode, name: "rules", include: RULES, isolate: false } },
            {
              test: {
                ...inNode,
                name: "table",
                include: ["test/table/**/*.test.ts"],
                exclude: SOAK,
                isolate: false,
                execArgv: SHORT_LIVED,
              },
            },
            {
              test: {
                ...inNode,
                name: "unit",
                include: ["test/**/*.test.ts"],
                exclude: [...RULES, "test/{e2e,table}/**"],
              },
            },
            {
              test: {
                ...inBrowser,
                name: "e2e",
                include: ["test/e2e/**/*.test.ts"],
                exclude: SLOW,
                isolate: false,
                provide: { reuseBrowser: true },
              },
            },
          ],
  },
}));
