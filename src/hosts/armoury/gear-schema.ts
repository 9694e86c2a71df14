import * as v from "valibot";
import { type Data, isData } from "../../core/data";

/** One thing in the armoury. `list` is "weapons", or one of the fighter's lists. `data` holds only what was set. */
export interface Gear {
  ruleset: string;
  list: string;
  name: string;
  data: Data;
  /** The string key that names the built-in piece which it is, or replaces in every language. */
  original?: string;
}

/** Its figures are checked by `checkGear`, once its game's rules are loaded. */
export const gearSchema: v.GenericSchema<Gear> = v.object({
  ruleset: v.string(),
  list: v.string(),
  name: v.string(),
  data: v.custom<Data>(isData),
  original: v.optional(v.string()),
});
