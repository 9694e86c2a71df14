import { parseDamageCode } from "../../../rulesets/traveller/damage-code";
import { doubtful, fixed, type Link } from "../../links/links";
import { flagOf } from "./traits";

/** A roll formula, with a bonus and the destructive trait, as a damage code. Undefined if it makes none. */
function damageCode(formula: string, bonus: number, isDestructive: boolean): string | undefined {
  const written = formula.replace(/^(\d+)d6 ?x ?10$/i, "$1DD");
  const parsed = parseDamageCode(written);
  if (!parsed || (parsed.destructive && isDestructive)) return undefined;
  if (bonus === 0 && !isDestructive) return written;
  const flat = parsed.formula.flat + bonus;
  const suffix = flat === 0 ? "" : `${flat > 0 ? "+" : ""}${flat}`;
  const { dice } = parsed.formula;
  if (!isDestructive && !parsed.destructive)
    return dice.length > 0 ? dice.map(({ count, sides }) => `${count}D${sides}`).join("+") + suffix : String(flat);
  const [only, another] = dice;
  return only?.sides === 6 && !another ? `${only.count}DD${suffix}` : undefined;
}

export function damageOf(formula: string, bonus: number, traits: string[]): Link {
  const destructive = flagOf(traits, "destructive");
  if (destructive?.doubt) return doubtful(`${formula}, ${destructive.doubt.text}`);
  const code = damageCode(formula, bonus, destructive !== undefined);
  return code ? fixed(code) : doubtful(formula);
}
