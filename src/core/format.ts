import { isData } from "./data";
import { invalid } from "./refusal";
import { say, type Value } from "./text";

/** The version of everything that the module stores. A change to a stored shape raises it, with a migration. */
export const FORMAT = 1;

/** `known` is the latest format of a record that has a version of its own, as the armoury and the bindings do. */
export function refuseNewer(stored: unknown, name: Value, known = FORMAT): void {
  if (isData(stored) && Number(stored.format) > known) throw invalid(say("error.newerFormat", { name }));
}
