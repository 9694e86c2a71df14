// Format 1 kept in one field what are now two, and only its texts' keys tell them apart.
import type { Text } from "../../core/text";
import type { Card, Part } from "./schema";

function withRemark(part: Part): Part {
  const key = part.problem?.key ?? "";
  const isPublic = key.startsWith("card.") || key === "error.actorGone";
  return isPublic ? { ...part, problem: undefined, remark: part.problem } : part;
}

function withRolledSteps(part: Part): Part {
  const rolledSteps = part.steps.findIndex(({ text }) => text.key === "card.altered");
  return rolledSteps < 0 ? part : { rolledSteps, ...part };
}

export function fromFormat1(card: Card): Card {
  const isOverruled = ({ key }: Text): boolean => key === "card.overruled";
  return {
    ...card,
    overruled: [...card.overruled, ...card.notes.filter(isOverruled)],
    notes: card.notes.filter((note) => !isOverruled(note)),
    parts: card.parts.map(withRemark).map(withRolledSteps),
  };
}
