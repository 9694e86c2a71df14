import type { DamageType } from "../../../rulesets/traveller/tables";
import { doubtful, fixed, type Link } from "../../links/links";

/** Only those that a system calls by the same word. Plasma, say, may or may not count as energy at a given table. */
const SHARED_TYPES: readonly DamageType[] = ["laser", "energy", "fire"];

export function sharedTypes(words: readonly unknown[]): DamageType[] {
  return SHARED_TYPES.filter((type) => words.includes(type));
}

export function damageTypeOf(words: readonly unknown[]): Link | undefined {
  const [type, another] = sharedTypes(words);
  return another ? doubtful(sharedTypes(words).join(", ")) : type && fixed(type);
}

/** What protects against a type that the rules lack is shown in the piece's name. */
export function nameWithUnread(name: string, extra: number, words: readonly unknown[]): string {
  const unread = words.filter((word) => sharedTypes([word]).length === 0);
  return extra > 0 && unread.length > 0 ? `${name} (+${extra} ${unread.join(", ")})` : name;
}
