import { readNumber } from "../../../core/notation";
import { need, type SystemDocument } from "../../links/links";

/** What differs between the systems that descend from DogBoneZone's All Flesh Must Be Eaten. */
export interface Layout {
  /** The path of the object that holds the six attributes. */
  attributes: string;
  /** The path of the object that holds Life and Endurance. */
  pools: string;
  /** The path of what a weapon adds to the attribute that multiplies its damage. */
  multiplierBonus: string;
}

/** An emptied number field is stored as null, which these systems count as 0. */
export function figureAt(document: SystemDocument, path: string): unknown {
  return readNumber(need(document, path) || 0);
}

/** Vehicles and cells have none. */
export function hasAttributes({ type }: SystemDocument): boolean {
  return type === "character" || type === "creature";
}
