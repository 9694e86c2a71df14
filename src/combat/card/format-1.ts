// A card of format 1. It kept in one field what are now two, and only its texts' keys tell them apart.
import type { Text } from "../../core/text";
import type { Card, Part } from "./schema";

function withRemark(part: Part): Part {
  const key = part.problem?.key ?? "";
  const isPublic = key.startsWith("card.") || key === "error.actorGone";
  return isPublic ? { ...part, problem: undefined, remark: part.problem } : part;
}

/** The private-use block, where each masked character has a twin. */
const TWINS = 0xe000;

/** Format 1 masked "." and "=" in keys that are users' words, since Foundry reads them as a path and an order. */
function withUnmaskedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withUnmaskedKeys);
  if (typeof value !== "object" || value === null) return value;
  const unmasked = (key: string): string =>
    key.replace(/[\ue02e\ue03d]/g, (twin) => String.fromCharCode(twin.charCodeAt(0) - TWINS));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [unmasked(key), withUnmaskedKeys(each)]));
}

export function fromFormat1(card: Card): Card {
  const isOverruled = ({ key }: Text): boolean => key === "card.overruled";
  return {
    ...card,
    overruled: [...card.overruled, ...card.notes.filter(isOverruled)],
    notes: card.notes.filter((note) => !isOverruled(note)),
    parts: card.parts.map(withRemark),
    scenario: withUnmaskedKeys(card.scenario) as Card["scenario"],
  };
}
