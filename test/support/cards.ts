import { fromFormat2 } from "../../src/combat/card/format-2";

/** The card of a stored chat message, unpacked. Its scenario leaves out the values that are their defaults. */
export function cardIn({ flags }: any): any {
  return flags.fusillade.format === 1 ? flags.fusillade.card : fromFormat2(flags.fusillade.card);
}
