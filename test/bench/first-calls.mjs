// For Node and the browser alike.
import { PMF } from "@yipe/dice";
import { scenarioOdds } from "../../lib/engine.js";
import * as rivals from "./rival.mjs";

const { performance } = globalThis;

/** The microseconds of each of the first calls, one of Fusillade's and one of the rival's in turn. */
export async function firstCalls({ scenario, rival, pools, calls }) {
  const times = { ours: [], theirs: [] };
  for (let call = 0; call < calls; call++) {
    let start = performance.now();
    await scenarioOdds(scenario);
    times.ours.push(1000 * (performance.now() - start));
    PMF.clearCache();
    start = performance.now();
    rivals[rival](...pools).mean();
    times.theirs.push(1000 * (performance.now() - start));
  }
  return times;
}
