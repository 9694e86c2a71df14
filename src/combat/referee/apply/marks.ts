// A mark goes in the same update as a change, and says which part of which card made it. So none is made twice.
import type { Data } from "../../../core/data";
import type { FoundryActor, FoundryItem } from "../../../foundry/documents";
import type { Rules } from "../../../hosts/rules";
import { actorRecord, FORMAT, itemRecord, type Mark } from "../../../hosts/storage/records";
import { isUnsettled } from "../../card/card";
import type { Part } from "../../card/schema";

/** A mark is needed only until its card has been updated, a moment later. */
const KEPT_MARKS = 30;
/** With the older marks of cards that are still unfinished, whose Finish would otherwise write again. */
const MOST_MARKS = 100;

/** Taking one part of a card to applied, or back from it. */
export interface Move {
  rules: Rules;
  /** The card's id and the part's place in it. */
  key: string;
  part: Part;
  applied: boolean;
}

export function marksOf(document: FoundryActor | FoundryItem): Mark[] {
  const { marks } = document.documentName === "Actor" ? actorRecord(document) : itemRecord(document);
  return marks.filter((mark) => mark.document === document.uuid);
}

export function markOf(document: FoundryActor | FoundryItem, key: string): Mark | undefined {
  return marksOf(document).find(({ part }) => part === key);
}

export function isDone(document: FoundryActor | FoundryItem, move: Move): boolean {
  return (markOf(document, move.key) ?? move.part).applied === move.applied;
}

export function marked(
  document: FoundryActor | FoundryItem,
  flags: Data,
  mark: Pick<Mark, "part" | "applied"> & Partial<Mark>,
): Data {
  const all = [...marksOf(document).filter(({ part }) => part !== mark.part), { ...mark, document: document.uuid }];
  const marks = all
    .filter(({ part }, index) => index >= all.length - KEPT_MARKS || isUnsettled(part))
    .slice(-MOST_MARKS);
  return { ...flags, format: FORMAT, marks };
}
